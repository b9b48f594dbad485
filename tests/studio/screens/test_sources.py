from contextlib import nullcontext

import pytest

from db import characters, sources
from pipeline.sample.install import install
from pipeline.sources import curation, library
from tests.pipeline.sources.fake_wiki import default_wiki_of

WIDE = (160, 48)


@pytest.fixture(autouse=True)
def wiki(workspace):
    with default_wiki_of(workspace) as wiki:
        yield wiki


@pytest.fixture
def ada(workspace):
    return library.add(workspace, "Ada Lovelace").character


def excluded(workspace, character):
    return [chunk.id for chunk in sources.chunks(workspace.db, character.id) if chunk.excluded]


async def test_an_empty_screen_leads_to_a_source_and_back(studio, workspace):
    library.create_character(workspace, "Ada Lovelace")
    async with studio("sources") as ui:
        await ui.sees("No source yet")
        await ui.press("x", "e", "G", "a", "enter")
        await ui.sees("knows nothing after 1852")
        await ui.sees("⊘ 1 excluded")
        await ui.press("D")
        await ui.sees('Remove the source "Ada Lovelace"')
        await ui.press("y")
        await ui.sees("No source yet")


async def test_a_narrow_screen_reads_one_pane_at_a_time(studio, ada):
    async with studio("sources") as ui:
        await ui.sees("Legacy")
        await ui.press("enter")
        await ui.sees("was an English")
        assert "Legacy" not in ui.text
        await ui.press("right")
        await ui.sees("Analytical Engine")
        await ui.press("escape", "x")
        await ui.sees("⊘ 2")


async def test_search_mark_exclude_and_generate(studio, workspace):
    sample = install(workspace)
    async with studio("sources", WIDE) as ui:
        await ui.sees("3✓")
        await ui.press("slash", *"teplitz", "enter")
        await ui.sees("2 of 15 chunks")
        assert "Patrons" not in ui.text
        await ui.press("space", "space", "escape", "g")
        await ui.sees("From 2 chosen chunks")
        await ui.press("escape", "x")
        assert excluded(workspace, sample) == [9, 13, 15]
        await ui.press("G")
        await ui.sees("No scene is written from excluded chunks")
        await ui.press("escape", "escape", "k", "G")
        await ui.sees("From 1 chosen chunk")
        await ui.press("escape", "g")
        await ui.sees("From all included chunks")


async def test_a_search_that_finds_nothing_selects_nothing(studio, workspace, ada):
    async with studio("sources", WIDE) as ui:
        await ui.press("slash", "z", "z", "enter")
        await ui.sees("No chunk has all of those words")
        await ui.press("x", "e", "space", "n", "D", "escape")
        await ui.sees("was an English")
        assert excluded(workspace, ada) == [3]


async def test_an_edit_is_guarded_and_can_be_taken_back(studio, workspace, ada):
    original = sources.chunk(workspace.db, 1).text
    async with studio("sources", WIDE) as ui:
        await ui.press("e", *"[/b] ", "escape")
        await ui.sees("Discard your changes?")
        await ui.press("n", "ctrl+s")
        await ui.sees("Chunk 1 ·")
        await ui.sees("[/b] Ada Lovelace")
        await ui.press("e", "ctrl+r")
        await ui.sees("from 1 edit ago")
        await ui.press("ctrl+s")
        assert sources.chunk(workspace.db, 1).text == original


async def test_editing_in_the_users_own_editor(studio, ada, monkeypatch):
    monkeypatch.setenv("VISUAL", "echo She rode. >")
    async with studio("sources", WIDE) as ui:
        monkeypatch.setattr(ui.app, "suspend", nullcontext)
        await ui.press("E")
        await ui.sees("She rode.")


async def test_a_new_cutoff_flags_chunks(studio, ada):
    async with studio("sources", WIDE) as ui:
        await ui.press("p", "tab", "tab", "tab", "x", "enter")
        await ui.sees("is not a year")
        await ui.press("backspace", *"1840", "enter")
        await ui.sees("⚑ 2")
        await ui.press("n")
        await ui.sees("Past the cut-off: 1843")


async def test_changes_from_elsewhere_show_without_moving_the_cursor(studio, workspace, ada):
    async with studio("sources", WIDE) as ui:
        await ui.press("j")
        curation.edit(workspace, 2, "She [laughs] at \x1b[31m 안녕.")
        await ui.sees("She [laughs] at ␛[31m 안녕.")


async def test_adding_an_unclear_name_asks_which_article(studio, character):
    async with studio("sources") as ui:
        await ui.press("c", "a", *"Ada", "enter")
        await ui.sees("Ada (ship), a [/b] ketch")
        await ui.press("down", "enter")
        await ui.sees("Speaks as Lovelace")


async def test_switching_to_the_sample_and_removing_characters(studio, workspace, ada):
    async with studio("sources") as ui:
        await ui.press("c", "s")
        await ui.sees("Speaks as Beethoven")
        await ui.press("c", "up", "enter")
        await ui.sees("Speaks as Lovelace")
        await ui.press("c", "D", "enter")
        await ui.sees("Remove Ada Lovelace?")
        await ui.press("y")
        await ui.sees("Speaks as Beethoven")
        await ui.press("c", "D", "y")
        await ui.until(lambda: ui.app.character is None)
        assert characters.every(workspace.db) == []
