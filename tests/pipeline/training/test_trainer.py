"""The trainer, run in this process on a folder."""

import errno
import json
import math
import signal

import pytest
import torch
from peft import PeftModel
from transformers import AutoModelForCausalLM, AutoTokenizer

from db.records import Action, Turn
from pipeline.errors import StudioError
from pipeline.training.folder import RunFolder, read_answers
from pipeline.training.heartbeat import Heartbeat, RunState
from pipeline.training.template import Template
from pipeline.training.trainer import checkpoints
from pipeline.training.trainer.__main__ import main
from pipeline.training.trainer.learner import Learner
from tests.pipeline.training.miniature import INTERVIEW, make_run, save_base, weights


@pytest.fixture(autouse=True)
def keep_signal_handlers(monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *_: None)


def train(folder):
    main(folder)
    return Heartbeat(folder.path).state()


def after_step(monkeypatch, number, happening):
    add_step = RunFolder.add_step

    def add_step_then(folder, step):
        add_step(folder, step)
        if step.step == number:
            monkeypatch.setattr(RunFolder, "add_step", add_step)
            happening()

    monkeypatch.setattr(RunFolder, "add_step", add_step_then)


def raising(error):
    def fail(*_, **__):
        raise error

    return fail


@pytest.mark.parametrize(
    ("family", "rank", "tied"),
    [("llama", 8, True), ("llama", 8, False), ("llama", 0, True), ("gpt2", 0, False)],
)
def test_it_learns_to_stop_and_plain_transformers_gives_the_same_reply(
    tmp_path, family, rank, tied
):
    base = save_base(tmp_path / "base", family, tie_word_embeddings=tied)
    folder = make_run(tmp_path / "run", base, lora_rank=rank, epochs=30, learning_rate=8e-3)
    assert train(folder)[0] is RunState.DONE
    assert folder.checkpoint_steps() == [45, 90]
    for step in (45, 90):
        assert [each.stopped for each in read_answers(folder.checkpoint(step))] == [True, True]

    saved = folder.checkpoint(90)
    tokenizer, template = AutoTokenizer.from_pretrained(saved), Template.load(saved)
    model = AutoModelForCausalLM.from_pretrained(base if rank else saved)
    if rank:
        model = PeftModel.from_pretrained(model, saved).merge_and_unload()
    for answer in read_answers(saved):
        asked = [Turn("Visitor", Action.SPEAKING, answer.question)]
        setting = (INTERVIEW.location, INTERVIEW.status, asked, template.label, Action.SPEAKING)
        prompt = template.prompt_ids(tokenizer, *setting)
        assert prompt == template.prompt_ids(AutoTokenizer.from_pretrained(base), *setting)
        reply = model.generate(torch.tensor([prompt]), max_new_tokens=8)[0, len(prompt) :]
        assert tokenizer.decode(reply, skip_special_tokens=True).strip() == answer.reply
        assert answer.reply == "A composer."


@pytest.mark.parametrize("rank", [0, 4])
@pytest.mark.parametrize("precision", ["fp32", "bf16"])
def test_stopping_saves_and_resuming_is_exact(tmp_path, base, monkeypatch, rank, precision):
    straight, halted = (
        make_run(tmp_path / name, base, lora_rank=rank, precision=precision) for name in "ab"
    )
    train(straight)
    after_step(monkeypatch, 2, Heartbeat(halted.path).request_stop)

    assert train(halted) == (RunState.STOPPED, "Stopped after step 2 of 9.")
    assert len(read_answers(halted.checkpoint(2))) == 2
    assert train(halted)[0] is RunState.DONE
    torch.testing.assert_close(
        weights(halted.checkpoint(9)), weights(straight.checkpoint(9)), rtol=0, atol=0
    )
    assert [step.loss for step in halted.steps()] == [step.loss for step in straight.steps()]


def test_steps_record_the_schedule_and_validation_loss(tmp_path, base):
    folder = make_run(tmp_path / "run", base, warmup=0.2)
    train(folder)
    steps = folder.steps()

    assert [step.learning_rate / 3e-3 for step in steps] == pytest.approx(
        [1 / 2, 1, 7 / 8, 6 / 8, 5 / 8, 4 / 8, 3 / 8, 2 / 8, 1 / 8]
    )
    validation = [step.validation_loss for step in steps if step.validation_loss]
    assert len(validation) == 3
    assert validation[-1] < validation[0]
    assert steps[-1].epoch == 3


def test_the_last_word_gives_the_mean_loss_of_the_last_tenth(tmp_path, base):
    folder = make_run(tmp_path / "run", base, max_steps=12, answer_tokens=0)
    _, message = train(folder)
    before, last = (step.loss for step in folder.steps()[-2:])
    assert message == f"Trained for 12 steps, to a loss of {(before + last) / 2:.2f}."


def test_only_the_latest_checkpoint_keeps_optimizer_state(tmp_path, base, monkeypatch):
    folder = make_run(tmp_path / "run", base, checkpoints=3)
    after_step(monkeypatch, 7, Heartbeat(folder.path).request_stop)
    train(folder)
    assert folder.checkpoint_steps() == [3, 6, 7]
    assert [each.parent.name for each in folder.path.rglob("resume")] == ["step-7"]
    train(folder)
    assert not list(folder.path.rglob("resume"))


def flip_a_byte(tensors, file, save_file=checkpoints.save_file):
    save_file(tensors, file)
    data = bytearray(file.read_bytes())
    data[-1] ^= 1
    file.write_bytes(data)


@pytest.mark.parametrize(
    ("owner", "name", "fault", "said"),
    [
        (Learner, "accumulate", lambda *_, **__: math.nan, "diverged"),
        (
            Learner,
            "accumulate",
            lambda *_, **__: torch.empty(2**60, dtype=torch.uint8),
            "Out of memory",
        ),
        (
            Learner,
            "accumulate",
            raising(torch.OutOfMemoryError("CUDA out of memory.")),
            "Out of memory",
        ),
        (checkpoints, "save_file", raising(OSError(errno.ENOSPC, "No space left")), "is full"),
        (checkpoints, "save_file", flip_a_byte, "did not read back"),
    ],
)
def test_a_failure_says_why_and_leaves_the_last_checkpoint_to_resume_from(
    tmp_path, base, monkeypatch, owner, name, fault, said
):
    folder = make_run(tmp_path / "run", base, checkpoints=3)
    sound = getattr(owner, name)
    after_step(monkeypatch, 4, lambda: monkeypatch.setattr(owner, name, fault))
    state, message = train(folder)

    assert state is RunState.FAILED
    assert said in message
    assert "step 3 is intact" in message
    assert [each.name for each in folder.checkpoint(3).parent.iterdir()] == ["step-3"]
    monkeypatch.setattr(owner, name, sound)
    assert train(folder)[0] is RunState.DONE
    assert [step.step for step in folder.steps()] == list(range(1, 10))


def test_a_rate_far_too_high_ends_as_divergence(tmp_path, base):
    state, message = train(make_run(tmp_path / "run", base, learning_rate=1e30))
    assert state is RunState.FAILED
    assert "lower learning_rate" in message


def test_no_second_trainer_starts_while_a_heartbeat_is_fresh(tmp_path, base):
    folder = make_run(tmp_path / "run", base)
    with Heartbeat(folder.path).beating(), pytest.raises(StudioError, match="is training in"):
        main(folder)

    file = folder.path / "heartbeat.json"
    elsewhere = json.loads(file.read_text()) | {"host": "node7"}
    file.write_text(json.dumps(elsewhere))
    with pytest.raises(StudioError, match="on node7"):
        main(folder)

    file.write_text(json.dumps(elsewhere | {"time": elsewhere["time"] - 600}))
    assert Heartbeat(folder.path).state()[0] is RunState.DEAD
    assert train(folder)[0] is RunState.DONE


def test_files_emptied_by_a_power_cut_count_as_absent(tmp_path):
    for name in ("heartbeat.json", "ending.json"):
        (tmp_path / name).touch()

    assert Heartbeat(tmp_path).state()[0] is RunState.PREPARED
