import json
from pathlib import Path

import pytest

from db import imports, outlines, scenes, sources
from db.records import Kind, Status
from pipeline.errors import StudioError
from pipeline.scenes.exchange.importing import import_files
from pipeline.scenes.exchange.report import ALREADY_THERE
from pipeline.scenes.review.verdicts import set_status
from pipeline.sources import library

OUTPUT = "Ludwig (speaking): Who is there?<|eot|>\nKarl (speaking): Your nephew.<|eot|>"
HEADER = (
    "I want you to act like him.\n\nLocation: {}\nStatus: {}\n\nThe interactions are as follows:"
)
DIALOGUE = [
    {"role": "Beethoven", "action": "(speaking)", "content": "Who is there?"},
    {"role": "Karl", "action": "", "content": "Your nephew."},
]
PASSAGE = "He fought his brother's widow in court for the custody of his nephew Karl."


def row(number):
    return {"instruction": "", "output": f"Beethoven (speaking): Opus {number}."}


@pytest.fixture
def load(workspace, character, tmp_path):
    """Imports records, or a file's exact text."""

    def run(records, name="scenes.jsonl", **options):
        text = records if isinstance(records, str) else "\n".join(map(json.dumps, records))
        (tmp_path / name).write_text(text, encoding="utf-8")
        return import_files(workspace, character, [tmp_path / name], **options)

    return run


@pytest.fixture
def stored(workspace, character):
    return lambda: list(scenes.every(workspace.db, character.id))


def said(scene):
    return [(turn.speaker, turn.text) for turn in scene.script.turns]


@pytest.mark.parametrize(
    "record",
    [
        {"prompt": HEADER.format("Bonn", "Night."), "output": OUTPUT},
        {"instruction": HEADER.format("Bonn", "Type: Chat\nStatus: Night."), "output": OUTPUT},
        {"setting": ["Night."], "dialogue": DIALOGUE, "location": "Bonn", "background": "."},
        {"prompt": "- Location: Bonn\n- Status: Night.", "completions": OUTPUT},
        {
            "messages": [
                {"role": "system", "content": "Location: Bonn\nStatus: Night."},
                {"role": "assistant", "content": "<think>Hm.</think>Who is there?"},
                {"role": "user", "name": "Karl", "content": [{"text": "Your nephew."}]},
            ]
        },
        {
            "system": "Location: Bonn\nStatus: Night.",
            "conversations": [
                {"from": "gpt", "value": "Beethoven: Who is there?"},
                {"from": "human", "value": "Karl (speaking): Your nephew."},
            ],
        },
    ],
)
def test_every_shape_gives_the_same_pending_scene_once(load, stored, record):
    assert load([record]).imported == 1
    assert [remark.reason for remark in load([record]).skipped] == [ALREADY_THERE]
    [scene] = stored()
    assert said(scene) == [("Beethoven", "Who is there?"), ("Karl", "Your nephew.")]
    assert (scene.script.location, scene.script.background) == ("Bonn", "Night.")
    assert (scene.status, scene.kind) == (Status.PENDING, Kind.ORDINARY)


def test_a_plain_answer_is_the_leads_word_for_word(load, stored):
    answer = "Two things.\n\n**Coffee:** Sixty beans.\n**Walks:** Long ones."
    load([{"instruction": "What do you like?", "input": "Be brief.", "output": answer}])
    assert said(stored()[0]) == [
        ("Visitor", "What do you like?\n\nBe brief."),
        ("Beethoven", answer),
    ]


def test_a_text_file_is_one_script(load, stored):
    load("Background: Night.\n\n" + OUTPUT, "scene.md")
    assert len(stored()[0].script.turns) == 2


@pytest.mark.parametrize(
    "layout",
    [
        json.dumps,
        lambda rows: json.dumps({"data": rows}),
        lambda rows: "\ufeff" + json.dumps(rows, indent=2).replace("\n", "\r\n"),
        lambda rows: "\n\n".join(json.dumps(each, indent=2) for each in rows),
    ],
)
def test_json_layouts_read_alike(load, layout):
    report = load(layout([row(1), row(2)]))
    assert (report.imported, report.skipped) == (2, [])


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ('{"instruction": "cut sho', "Not valid JSON"),
        ("a note", "Not valid JSON"),
        ("12", "not a JSON object"),
        ('{"title": "x"}', "none of the keys"),
        ('{"output": 3}', '"output" must be text'),
        ('{"messages": "hello"}', "list of objects"),
        ('{"messages": [{"content": "x"}]}', 'no "role"'),
        ('{"messages": [{"role": "a: b", "content": "x"}]}', "speaker's name"),
        ('{"output": "\\ud83d"}', "half of a Unicode character"),
        ('{"completions": ""}', "empty"),
        ('{"completions": "I cannot assist with that."}', "refused"),
        ('{"completions": "A fine day."}', "no dialogue"),
    ],
)
def test_a_bad_record_is_reported_by_position_and_the_rest_arrive(load, line, reason):
    report = load(f"{json.dumps(row(1))}\n\n{line}\n{json.dumps(row(2))}\n")
    [remark] = report.skipped
    assert report.imported == 2
    assert remark.where == "scenes.jsonl, record 2, line 3"
    assert reason in remark.reason


@pytest.mark.parametrize("indent", [None, 2])
def test_a_broken_list_loses_only_its_broken_records(load, indent):
    text = json.dumps([row(n) for n in range(4)], indent=indent)
    report = load(text.replace('Opus 1."', 'Opus "1."')[:-12])
    assert report.imported == 2
    assert [remark.where.split(", ")[1] for remark in report.skipped] == ["record 2", "record 4"]


def test_a_file_with_nothing_to_import_is_an_error(load):
    with pytest.raises(StudioError, match=r"no scene or outline in table\.csv"):
        load("name,text\nKarl,No\n", "table.csv")


def test_nothing_arrives_if_one_of_the_files_is_missing(workspace, character, tmp_path, stored):
    (tmp_path / "good.jsonl").write_text(json.dumps(row(1)))
    with pytest.raises(StudioError, match=r"gone\.jsonl"):
        import_files(workspace, character, [tmp_path / "good.jsonl", tmp_path / "gone.jsonl"])
    assert stored() == []


@pytest.mark.parametrize("path", ["~no-such-user/a.json", "a" * 5000, "*.nothing"])
def test_a_path_that_leads_nowhere(workspace, character, path):
    with pytest.raises(StudioError, match="Check the path"):
        import_files(workspace, character, [Path(path)])


def test_what_makes_a_scene_protective(load, stored):
    load([{**row(1), "instruction": HEADER.format("A room", "Night.")}])
    load([row(2)], "my-protective.json")
    load([row(3)], kind=Kind.PROTECTIVE)
    load([row(4)], "my-protective.json", kind=Kind.ORDINARY)
    assert [scene.kind for scene in stored()] == [Kind.PROTECTIVE] * 3 + [Kind.ORDINARY]


def test_a_second_file_fills_in_the_setting_of_pending_scenes(workspace, character, load, stored):
    load([row(1), row(2)])
    set_status(workspace, character, [stored()[1].id], Status.APPROVED)
    fuller = [{**row(n), "instruction": HEADER.format("Bonn", "Night.")} for n in (1, 2)]
    assert load(fuller).completed == 1
    assert load([{**row(1), "instruction": HEADER.format("Linz", "Day.")}]).completed == 0
    assert [(s.script.location, s.script.background) for s in stored()] == [
        ("Bonn", "Night."),
        ("", ""),
    ]
    assert "background" not in [flag.check for flag in stored()[0].flags]


def test_raw_replies_are_kept_once_refusals_too(workspace, character, load):
    records = [{"completions": OUTPUT}, {"completions": "I cannot assist with that."}]
    load(records)
    load(records)
    kept = [text for _, _, text in imports.imported_replies(workspace.db, character.id)]
    assert sorted(kept) == sorted(record["completions"] for record in records)


def test_outlines_find_their_chunk_and_their_scene(workspace, character, load, stored):
    for title, text in (("Music", "He wrote symphonies at night in Bonn."), ("Family", PASSAGE)):
        library.add_text(workspace, character, text, title=title, origin=title, licence="")
    listing = {
        "prompt": f"Context:\n{PASSAGE}\n\nImagine 20 scenes",
        "completions": "Type: Chat\nLocation: Bonn\nBackground: A visitor knocks at night.\n"
        "Type: Chat\nLocation: Bonn\nBackground: The judge reads his verdict.",
    }
    load([{"prompt": HEADER.format("Bonn", "Late at night, a visitor knocks."), "output": OUTPUT}])
    assert (load([listing]).outlines, load([listing]).outlines) == (2, 0)
    family = sources.chunks(workspace.db, character.id)[1]
    [unwritten] = outlines.unwritten(workspace.db, character.id)
    assert (unwritten.background, unwritten.chunk_id) == ("The judge reads his verdict.", family.id)
    assert (stored()[0].chunk_id, stored()[0].chunk_inferred) == (family.id, True)

    load([{"prompt": f"Context:\n{PASSAGE}\n\nThe setting is", "completions": row(9)["output"]}])
    assert (stored()[1].chunk_id, stored()[1].chunk_inferred) == (family.id, False)


def test_the_report_says_when_the_scenes_are_someone_elses(load):
    report = load([{"output": "Han (speaking): Punch it."}])
    assert "If Han is another name" in report.details()[0]


@pytest.mark.parametrize("reverse", [False, True])
def test_the_authors_files_are_one_set_in_any_order(
    workspace, character, real_data, stored, reverse
):
    files = sorted((real_data / "scenes").glob("*Beethoven*"), reverse=reverse)
    report = import_files(workspace, character, files)
    assert (report.imported, report.protective, report.outlines) == (557, 17, 560)
    assert {remark.reason for remark in report.skipped} == {ALREADY_THERE}
    for scene in stored():
        assert len(scene.script.location) > 1
        assert len(scene.script.background) > 1
        assert "is chatting with a person" not in scene.script.background
        assert not any("(speaking)" in turn.text for turn in scene.script.turns)
