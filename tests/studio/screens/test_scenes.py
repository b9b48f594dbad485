import re
from contextlib import nullcontext
from dataclasses import replace

import pytest

from db import characters, drafts, scenes
from db.records import Action, Kind, Turn
from pipeline.scenes.review import editing, verdicts
from pipeline.settings import Settings, save_settings
from studio.app import Studio
from studio.text import plain
from tests import desk

WIDE = (160, 48)
ODD = "[laughs] [/INST] {x} \x1b[31m 🎹 안녕"


@pytest.fixture
def three(workspace, character):
    desk.add(workspace, character, "the storm")
    desk.add(workspace, character, "Napoleon", flags=[desk.name_flag("Napoleon")])
    desk.add(workspace, character, "the harvest")


def first_line(workspace, scene_id):
    return scenes.get(workspace.db, scene_id).script.turns[0].text


async def test_an_empty_desk_says_what_to_do_and_fills_as_scenes_come(studio, workspace, character):
    async with studio("scenes") as ui:
        await ui.press("a", "e", "j", "space", "right", "R")
        await ui.sees("generate scenes from the sources")
        desk.add(workspace, character, "the storm")
        await ui.sees("speak of the storm")
        await ui.press("a")
        await ui.sees("Every scene is judged")


async def test_one_key_judges_and_moves_on_flagged_first(studio, workspace, character, three):
    async with studio("scenes") as ui:
        await ui.sees("No source names Napoleon")
        await ui.press("x")
        await ui.sees("speak of the storm")
        desk.add(workspace, character, "Goethe", flags=[desk.name_flag("Goethe")])
        await ui.sees("Ordinary 4")
        assert "speak of the storm" in ui.text
        await ui.press("a")
        await ui.sees("speak of Goethe")
    assert desk.statuses(workspace, character) == ["approved", "rejected", "pending", "pending"]

    async with studio("scenes") as ui:
        await ui.press("u")
        await ui.sees("Undid “Approve scene 1”")
        assert "speak of the storm" in ui.text


async def test_narrow_shows_one_pane_and_wide_all_three(studio, sample):
    chunk, queued = "A first journey to Vienna", "Haydn's study"
    async with studio("scenes") as ui:
        await ui.sees("telephone")
        assert chunk not in ui.text and queued not in ui.text
        await ui.press("right")
        await ui.sees(chunk)
        await ui.press("left", "left")
        await ui.sees(queued)
        await ui.press("down", "enter")
        await ui.sees("Someone else thinks")
        await ui.press("k")
        await ui.pilot.resize_terminal(*WIDE)
        await ui.until(lambda: all(text in ui.text for text in ("telephone", chunk, queued)))
        await ui.pilot.click("QueuePane", offset=(8, 3))
        await ui.sees("Someone else thinks")
        await ui.press("p")
        await ui.sees("knows nothing beyond the year")


async def test_dismissing_a_flag_and_changing_the_kind(studio, workspace, three):
    async with studio("scenes") as ui:
        await ui.press("d")
        assert "No source names" not in ui.text
        await ui.press("K")
        await ui.sees("speak of the storm")
        await ui.press("p")
        await ui.sees("speak of Napoleon")
    assert scenes.get(workspace.db, 2).kind is Kind.PROTECTIVE


async def test_editing_has_live_feedback_and_a_draft_outlives_the_studio(studio, workspace, three):
    async with studio("scenes") as ui:
        await ui.press("e")
        await ui.sees("Editing scene 2")
        await ui.type("Character2 ")
        await ui.sees("Placeholder")
        assert (
            "Character2 Napoleon" in drafts.latest(workspace.db, 1, 2, verdicts.curator().name).text
        )

    async with studio("scenes") as ui:
        await ui.sees("resume your draft")
        await ui.press("e")
        await ui.sees("from your draft")
        await ui.press("ctrl+s")
        await ui.sees("Saved scene 2")
        assert first_line(workspace, 2) == "We must speak of Character2 Napoleon."
        await ui.press("H")
        await ui.sees("6 turns unchanged")
        await ui.press("down", "r")
        await ui.sees("Saved scene 2")
    assert first_line(workspace, 2) == "We must speak of Napoleon."


async def test_the_second_of_two_curators_is_told(studio, workspace, character, three):
    async with studio("scenes") as ui:
        await ui.press("e")
        await ui.sees("Editing scene 2")
        theirs = scenes.get(workspace.db, 2)
        with desk.acting_as("colleague"):
            moved = replace(theirs.script, location="A garden")
            editing.save(workspace, character, 2, theirs.script_id, moved)
        await ui.press(*"old ", "ctrl+s")
        await ui.sees("colleague edited it meanwhile")
    assert scenes.get(workspace.db, 2).script.location == "A garden"
    assert first_line(workspace, 2) == "We must speak of old Napoleon."


@pytest.mark.parametrize(
    ("editor", "news", "topic"),
    [
        ("sed -i.bak s/Napoleon/Goethe/", "Saved scene 2", "Goethe"),
        ("true", "Scene 2 is unchanged", "Napoleon"),
        ("false", "ended with status 1", "Napoleon"),
    ],
)
async def test_an_outside_editor(studio, workspace, three, monkeypatch, editor, news, topic):
    monkeypatch.setenv("VISUAL", editor)
    monkeypatch.setattr(Studio, "suspend", lambda _: nullcontext())
    async with studio("scenes") as ui:
        await ui.press("E")
        await ui.sees(news)
    assert first_line(workspace, 2) == f"We must speak of {topic}."


async def test_a_scene_from_scratch(studio, workspace, character):
    async with studio("scenes") as ui:
        await ui.press("n", *"Bonn", "down", "down", "down", "end", *"Hello.", "ctrl+s")
        await ui.sees("Saved scene 1")
    script = scenes.get(workspace.db, 1).script
    assert (script.location, script.turns[0].text) == ("Bonn", "Hello.")


async def test_search_then_a_bulk_verdict_with_preview(studio, workspace, character, three):
    async with studio("scenes") as ui:
        await ui.press("slash", "x", "escape", "slash", *"flag:no", "enter", "A")
        await ui.sees("Approve 2 scenes")
        assert desk.statuses(workspace, character) == ["pending"] * 3
        await ui.press("enter")
        await ui.sees("2 scenes now approved")
        await ui.press("slash", *" [/zebra]", "enter")
        await ui.sees("No scene matches")
        assert "flag:none [/zebra]" in ui.text
        await ui.press("escape", "space", "space", "x")
        await ui.sees("1 flagged")
        await ui.press("enter")
        assert desk.statuses(workspace, character) == ["rejected", "rejected", "approved"]
        await ui.press("u")
        assert desk.statuses(workspace, character) == ["approved", "pending", "approved"]


async def test_find_and_replace_starts_from_the_flagged_words(studio, workspace, three):
    async with studio("scenes") as ui:
        await ui.press("R", "enter", *"Haydn")
        await ui.sees("We must speak of Napoleon → Haydn.")
        assert "1 time in 1 scene" in ui.text
        await ui.press("enter")
        await ui.sees("Changed 1 scene")
    assert first_line(workspace, 2) == "We must speak of Haydn."


async def test_a_sample_review(studio, workspace, character, three):
    async with studio("scenes") as ui:
        await ui.press("S", "1", "enter")
        await ui.sees("Sample: 0 of 1 judged")
        await ui.press("a")
        await ui.sees("95% interval 0.0% to 79.3%")
        await ui.press("y")
        await ui.sees("1 scene now approved")
    assert desk.statuses(workspace, character) == ["approved", "pending", "approved"]


async def test_the_overview_and_the_filter_form_narrow_the_queue(studio, three):
    async with studio("scenes") as ui:
        await ui.press("o")
        await ui.sees("754,000")
        await ui.press("enter")
        await ui.sees("/ status:pending flag:name")
        await ui.press("escape", "F", *"harvest", "enter")
        await ui.sees("speak of the harvest")


async def test_flags_follow_a_new_cutoff(studio, workspace, character):
    desk.add(workspace, character, "the telephone")
    async with studio("scenes") as ui:
        characters.update(workspace.db, replace(character, cutoff=1827))
        await ui.sees("Anachronism")


async def test_a_rewrite_is_paid_for_knowingly_and_waits_as_a_diff(
    studio, workspace, three, endpoint
):
    writer = endpoint.choice(input_price=1, output_price=1)
    save_settings(workspace.settings_file, Settings(writer=writer))
    async with studio("scenes") as ui:
        await ui.press("w", *"Shorter", "enter")
        await ui.sees("This may cost money")
        assert not endpoint.requests
        await ui.press("y")
        await ui.until(lambda: drafts.proposal(workspace.db, 2), timeout=90)
    assert "Shorter" in endpoint.prompts[-1]
    assert first_line(workspace, 2) == "We must speak of Napoleon."

    proposed = drafts.proposal(workspace.db, 2).script
    async with studio("scenes") as ui:
        await ui.press("w")
        await ui.sees("- We must speak of Napoleon.")
        await ui.press("a")
        await ui.sees("Saved scene 2")
    assert scenes.get(workspace.db, 2).script == proposed
    assert drafts.proposal(workspace.db, 2) is None


async def test_odd_text_shows_as_the_text_it_is_everywhere(studio, workspace, character):
    long_turn = Turn("[/b]", Action.THINKING, "word " * 4999 + "finis")
    desk.add(workspace, character, ODD, location=ODD, more=[long_turn])
    async with studio("scenes", WIDE) as ui:
        for keys in ([], ["e"], ["H"], ["A"], ["R", *"[/INST]"]):
            await ui.press(*keys)
            await ui.sees(plain(ODD))
            assert "\x1b" not in ui.text
            await ui.press("escape")
        await ui.press("right", "end")
        await ui.sees("finis")
        await ui.press("e", "end", "s", "ctrl+s", "y")
        assert ODD in ui.app.clipboard
    script = scenes.get(workspace.db, 1).script
    assert (script.location, script.turns[-1]) == (f"{ODD}s", long_turn)


async def test_the_queue_is_set_again_when_the_terminal_grows(studio, sample):
    async with studio("scenes") as ui:
        await ui.press("left", "right")
        await ui.pilot.resize_terminal(160, 48)
        await ui.until(lambda: re.search(r"^│ +Anachronism +.?│", ui.text, re.MULTILINE), 5)


async def test_approving_a_whole_view_points_to_the_scenes_in_the_others(studio, sample):
    async with studio("scenes") as ui:
        await ui.press("A", "enter")
        await ui.sees("8 scenes now approved. Other views have 2 pending: press p.")
        await ui.press("3", "t")
        await ui.sees("Left out: 2 scenes still pending")
