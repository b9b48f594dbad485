"""What is settled before a run starts, and what the workspace knows of it afterwards."""

import shutil
from dataclasses import replace

import pytest
from sqlite_utils import Database

from db import jobs, scenes, sources
from db.jobs import JobKind
from db.records import Kind, Status
from pipeline import hardware
from pipeline.errors import StudioError
from pipeline.hardware import Gpu, Hardware
from pipeline.jobs import lock
from pipeline.scenes.review.verdicts import set_status
from pipeline.sources import library
from pipeline.training import adoption, launch, runs
from pipeline.training.draft import Options, draw_up, pick_devices
from pipeline.training.plan import make_plan
from pipeline.training.recipe import PRESETS
from pipeline.training.shape import Shape
from pipeline.training.sizing import Machine, fit
from pipeline.workspace import Workspace
from tests.pipeline.training.miniature import (
    approve_scenes,
    make_model,
    pretend_checkpoint,
    pretend_steps,
    script,
)

LLAMA_7B = Shape.of(
    {"model_type": "llama", "hidden_size": 4096, "intermediate_size": 11008, "vocab_size": 32000}
    | {"num_hidden_layers": 32, "num_attention_heads": 32, "rms_norm_eps": 1e-6}
    | {"tie_word_embeddings": False}
)


def fit_7b(preset, gpus, memory_gb):
    return fit(PRESETS[preset], LLAMA_7B, Machine.gpu(gpus, memory_gb), 2048, 7_300_000)


@pytest.fixture
def prepare(workspace, character, base):
    def prepared():
        plan = make_plan(workspace, character, Options(base=str(base), devices="cpu"))
        return launch.prepare(workspace, character, plan)

    return prepared


@pytest.mark.parametrize("family", ["llama", "qwen3", "gpt2"])
def test_parameters_are_counted_from_the_configuration_alone(family):
    model = make_model(family, max_position_embeddings=16)
    assert Shape.of(model.config.to_dict()).parameters == pytest.approx(
        model.num_parameters(), rel=0.05
    )


def test_the_layout_follows_from_the_memory():
    roomy, tight = fit_7b("lora", 1, 80), fit_7b("lora", 1, 24)
    assert (roomy.recomputed_layers, roomy.micro_tokens, roomy.is_compiled) == (0, 8192, True)
    assert 0 < tight.recomputed_layers < 32
    assert not fit_7b("lora", 8, 80).is_sharded
    assert fit_7b("paper", 8, 80).is_sharded
    assert fit_7b("paper", 1, 139).precision == "bf16"


def test_a_run_that_cannot_fit_is_refused_with_what_would():
    with pytest.raises(StudioError, match=r'would fit with the "lora" preset, or 2 such GPUs'):
        fit_7b("paper", 1, 80)


def test_bf16_is_not_used_where_it_would_be_emulated(monkeypatch):
    monkeypatch.setenv("ATEN_CPU_CAPABILITY", "avx2")
    assert not Machine.cpu(1, 1).has_bf16


def test_too_little_memory_or_disk_starts_nothing(workspace, character, base, monkeypatch):
    approve_scenes(workspace, character, 3)
    usage = shutil.disk_usage(base)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=10))
    with pytest.raises(StudioError, match="runs_folder"):
        launch.start(workspace, character, Options(base=str(base)))
    monkeypatch.setattr(hardware, "detect", lambda: Hardware(2, 0.5, ()))
    with pytest.raises(StudioError, match="smaller base model"):
        launch.start(workspace, character, Options(base=str(base)))
    assert not runs.every(workspace, character)


def test_validation_spares_protective_scenes_and_each_chunks_last(workspace, character):
    text = "\n\n".join(f"## Part {n}\n\n{f'Sentence number {n} is here. ' * 60}" for n in range(4))
    library.add_text(workspace, character, text, title="Life", origin="test", licence="")
    pair, *others = sources.chunks(workspace.db, character.id)
    spare = approve_scenes(workspace, character, 2, pair.id)
    for chunk in others:
        approve_scenes(workspace, character, 1, chunk.id)
    approve_scenes(workspace, character, 80, kind=Kind.PROTECTIVE)

    def held_out(preset):
        draft = draw_up(workspace, character, Options(preset))
        return [scene.scene_id for scene in draft.scenes if scene.held_out]

    assert held_out("lora") in ([spare[0]], [spare[1]])
    assert held_out("quick") == []


def test_runs_keep_off_each_others_gpus(workspace, character, monkeypatch):
    gpus = tuple(Gpu(n, f"GPU-{n}", "H100", 80) for n in range(3))
    monkeypatch.setattr(hardware, "detect", lambda: Hardware(8, 64, gpus))
    monkeypatch.setattr(lock, "is_held", lambda *_: True)
    jobs.add(workspace.db, character.id, JobKind.TRAIN, {"gpus": ["GPU-0"]})

    def picked(**options):
        return [gpu.index for gpu in pick_devices(workspace, Options(**options)).gpus]

    assert picked() == [1]
    assert picked(preset="paper") == picked(devices="all") == picked(processes=2) == [1, 2]
    assert picked(devices="2, 0") == [2, 0]
    assert picked(devices="cpu", processes=2) == []
    with pytest.raises(StudioError, match="3 for 2 GPUs"):
        picked(processes=3)
    with pytest.raises(StudioError, match="cpu, 0, 1, 2"):
        picked(devices="7")


def test_a_run_keeps_its_scenes_and_shows_what_has_changed_since(workspace, character, prepare):
    edited, rejected, _ = approve_scenes(workspace, character, 3)
    run = prepare()
    frozen = run.folder.scenes()
    assert str(runs.changes(workspace, character, run)) == ""

    approve_scenes(workspace, character, 2)
    set_status(workspace, character, [rejected], Status.REJECTED)
    script_id = scenes.add_script(workspace.db, edited, script(10**6), [])
    Database(workspace.db).table("scenes").update(edited, {"script_id": script_id})
    assert str(runs.changes(workspace, character, run)) == "2 added, 1 edited, 1 withdrawn"
    assert run.folder.scenes() == frozen


def test_chat_uses_the_picked_checkpoint_or_else_the_latest(workspace, character, prepare):
    approve_scenes(workspace, character, 2)
    first, second = prepare(), prepare()
    assert runs.chosen_checkpoint(workspace, character) is None
    for run, step in ((first, 9), (first, 10), (second, 4)):
        pretend_checkpoint(run.folder, step, "I.")
    second.folder.checkpoint(8).with_suffix(".partial").mkdir()

    def chosen():
        return runs.chosen_checkpoint(workspace, character).title

    assert chosen() == "run 2, step 4"
    runs.choose(workspace, character, runs.checkpoint_at(workspace, character, 1, 9))
    assert chosen() == "run 1, step 9"
    runs.remove_checkpoint(workspace, character, 1, 9)
    assert chosen() == "run 2, step 4"
    runs.remove_run(workspace, character, 2)
    assert chosen() == "run 1, step 10"
    assert not second.folder.path.exists()


def test_an_adopted_run_is_linked_to_its_scenes_and_never_deleted(
    workspace, character, prepare, tmp_path
):
    approve_scenes(workspace, character, 3)
    copy = shutil.copytree(prepare().folder.path, tmp_path / "from the cluster")
    run = adoption.adopt(workspace, character, copy)

    assert adoption.adopt(workspace, character, copy).id == run.id == 2
    assert str(runs.changes(workspace, character, run)) == ""
    runs.remove_run(workspace, character, run.id)
    assert (copy / "run.json").exists()
    with pytest.raises(StudioError, match="is of Ludwig"):
        adoption.adopt(workspace, replace(character, name="Socrates"), copy)
    with pytest.raises(StudioError, match="has no run"):
        adoption.adopt(workspace, character, tmp_path)


def test_runs_survive_a_move_a_lost_folder_and_a_torn_line(workspace, character, prepare, tmp_path):
    approve_scenes(workspace, character, 2)
    lost, kept = prepare(), prepare()
    shutil.rmtree(lost.folder.path)
    pretend_steps(kept.folder, 3.0, 2.0)
    with kept.folder.metrics_file.open("a") as file:
        file.write('{"step": 3, "lo')

    moved = Workspace(workspace.root.rename(tmp_path / "moved"))
    lost, kept = runs.every(moved, character)
    assert lost.state == "failed"
    assert (kept.step, kept.loss, kept.tokens_per_second) == (2, 2.0, 250)
