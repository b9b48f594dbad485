import json

import pytest
from hypothesis import given, settings

from db import characters, scenes
from db.records import Action, Character, Kind, NewScene, Scene, Script, Status, Turn
from pipeline.errors import StudioError
from pipeline.scenes.exchange.exporting import export_scenes
from pipeline.scenes.exchange.importing import import_files
from pipeline.scenes.exchange.rows import FORMATS, OPENING_CUE, paper_row
from pipeline.scenes.exchange.shapes import read_record
from pipeline.scenes.review.verdicts import set_status
from pipeline.training.template import Template
from pipeline.workspace import Workspace
from tests.pipeline.scenes.parsing.strategies import scripts

TURNS = (
    Turn("Beethoven", Action.THINKING, '"Fool."'),
    Turn("Beethoven", Action.SPEAKING, "Sit.\n\nNote: [laughs] {x} 안녕"),
    Turn("Karl", Action.SPEAKING, "No."),
    Turn("Beethoven", Action.SPEAKING, "Then stand."),
    Turn("Karl", Action.SPEAKING, "I am going."),
)
APPROVED = [
    (Script("A room", "Night.", TURNS), Kind.ORDINARY),
    (Script("Bonn", "", TURNS[2:4]), Kind.PROTECTIVE),
]


@pytest.fixture
def export(workspace, character, tmp_path):
    written = [*APPROVED, (Script("Linz", "Day.", TURNS[2:3]), Kind.ORDINARY)]
    ids = [scenes.add(workspace.db, character.id, NewScene(*each, "test"), []) for each in written]
    set_status(workspace, character, ids[:2], Status.APPROVED)
    return lambda format, name="out/scenes.jsonl", **options: export_scenes(
        workspace, character, format, tmp_path / name, **options
    )


def rows(exported):
    return [json.loads(line) for line in exported.path.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("name", ["scenes.jsonl", "scenes.json"])
@pytest.mark.parametrize("format", FORMATS)
def test_approved_scenes_round_trip_into_another_workspace(export, tmp_path, format, name):
    other = Workspace(tmp_path / "other")
    twin = characters.add(other.db, "Ludwig van Beethoven", "Beethoven")
    import_files(other, twin, [export(format, name).path])
    assert [(scene.script, scene.kind) for scene in scenes.every(other.db, twin.id)] == APPROVED


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(scripts())
def test_a_paper_row_holds_any_script(script):
    lead = Character(1, "Ludwig van Beethoven", "Beethoven")
    scene = Scene(1, 1, Kind.ORDINARY, Status.APPROVED, 1, script, (), "", None, False)
    row = paper_row(scene, Template(lead.name, lead.label, "{status}"), lead)
    assert read_record(json.loads(json.dumps(row)), lead).script == script


def test_a_paper_row_has_the_workspaces_prompt(workspace, export):
    (workspace.root / "prompts").mkdir()
    (workspace.root / "prompts/agent_meta_prompt_sft.txt").write_text("{character} in {loc_time}.")
    row = rows(export("paper"))[1]
    assert row["prompt"] == "Ludwig van Beethoven in Bonn.\n\n"
    assert row["output"] == "Karl (speaking): No.<|eot|>\nBeethoven (speaking): Then stand.<|eot|>"


def test_chat_roles_alternate_from_the_user_to_the_assistant(export):
    row = rows(export("sharegpt"))[0]
    assert [m["from"] for m in row["conversations"]] == ["system", "human", "gpt", "human", "gpt"]
    assert row["conversations"][1]["value"] == OPENING_CUE
    assert row["unanswered"] == "Karl (speaking): I am going."


def test_a_scene_without_the_lead_is_no_conversation(export):
    exported = export("messages", status=None)
    assert (exported.scenes, len(rows(exported))) == (2, 2)
    assert "Left out 1 scene" in exported.message


def test_a_file_is_replaced_only_when_asked(export):
    first = export("paper")
    with pytest.raises(StudioError, match="already exists"):
        export("messages")
    assert "output" in rows(first)[0]
    assert "messages" in rows(export("messages", overwrite=True))[0]


def test_a_place_that_cannot_be_written(export):
    export("paper", "file")
    with pytest.raises(StudioError, match="Cannot write"):
        export("paper", "file/below.jsonl")


def test_nothing_approved_writes_nothing(workspace, character, tmp_path):
    with pytest.raises(StudioError, match="No approved scenes"):
        export_scenes(workspace, character, "paper", tmp_path / "out.jsonl")
    assert not (tmp_path / "out.jsonl").exists()
