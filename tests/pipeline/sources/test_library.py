from dataclasses import replace
from pathlib import Path

import pytest

from db import characters, sources
from pipeline import sample
from pipeline.errors import StudioError
from pipeline.sources import curation, library, words

PROFILE = Path(sample.__file__).with_name("profile.md")


@pytest.fixture
def added(workspace):
    return library.add(workspace, "Louis", str(PROFILE))


def test_the_sample_has_one_chunk_for_each_section(workspace, added):
    text = PROFILE.read_text()
    headings = [line[3:] for line in text.splitlines() if line.startswith("## ")]
    chunks = sources.chunks(workspace.db, added.character.id)
    assert [chunk.section for chunk in chunks] == ["Opening", *headings]
    assert [chunk.section for chunk in chunks if chunk.excluded] == ["Legacy"]
    assert (added.character.name, added.character.cutoff) == ("Louis", 1827)
    assert library.opening(workspace, added.character) == text.split("\n\n")[1]


def test_no_source_no_opening(workspace, character):
    assert library.opening(workspace, character) == ""


def test_the_same_text_adds_nothing_even_after_an_edit(workspace, added):
    curation.edit(workspace, 1, "Shorter.")
    again = library.add(workspace, "LOUIS", str(PROFILE))
    assert (again.chunks, again.source) == (0, added.source)
    assert len(sources.every(workspace.db, added.character.id)) == 1


def test_a_grown_text_adds_what_is_new_and_leaves_a_cleared_cutoff(workspace, added, tmp_path):
    characters.update(workspace.db, replace(added.character, cutoff=None))
    grown = tmp_path / "grown.md"
    grown.write_text(PROFILE.read_text() + "\n## Pets\n\nHe kept none.\n")
    again = library.add(workspace, "Louis", str(grown))
    assert (again.chunks, again.known, again.character.cutoff) == (1, added.chunks, None)


def test_add_matches_whole_names_and_never_the_sample(workspace):
    library.create_character(workspace, "Louis", is_sample=True)
    library.create_character(workspace, "Louis XIV")
    library.add(workspace, "Louis", str(PROFILE))
    assert [c.title for c in characters.every(workspace.db)] == [
        "Louis (sample)",
        "Louis XIV",
        "Louis",
    ]


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("gone.txt", None, "Cannot read"),
        ("blank.txt", b" \n", "is empty"),
        ("bare.md", b"# Title\n## Heading\n", "no paragraphs"),
        ("life.pdf", b"%PDF-1.7", "not text, Markdown or HTML"),
        ("life.txt", "Gödel".encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_failed_add_leaves_no_character(workspace, tmp_path, file, content, message):
    if content:
        (tmp_path / file).write_bytes(content)
    with pytest.raises(StudioError, match=message):
        library.add(workspace, "Ada", str(tmp_path / file))
    assert characters.every(workspace.db) == []


def test_edits_keep_every_earlier_text(workspace, added):
    original = sources.chunk(workspace.db, 2).text
    for text in ("First.", "First.", "Second.\n \n\nThird.\n"):
        curation.edit(workspace, 2, text)
    with pytest.raises(StudioError, match="cannot be empty"):
        curation.edit(workspace, 2, " ")
    assert sources.chunk(workspace.db, 2).text == "Second.\n\nThird."
    assert sources.earlier_texts(workspace.db, 2) == [original, "First."]


def test_another_characters_chunk_cannot_be_excluded(workspace, added, character):
    with pytest.raises(StudioError, match="has no chunk 1"):
        curation.set_excluded(workspace, character, [1], True)


@pytest.mark.parametrize(
    ("name", "cutoff", "section"),
    [
        ("Beethoven", 1827, "Life and career › 1823–1827: The final years › Death"),
        ("Caesar", -44, "Civil war › Alexandrine war and Asia Minor"),
        ("CassiusDio", None, "Roman History"),
        ("Cleopatra", -30, "Biography › Battle of Actium"),
        ("Hermione", None, "Characterisation › Personality"),
        ("Socrates", -399, "Biography › Trial of Socrates"),
    ],
)
def test_real_profiles(workspace, real_data, name, cutoff, section):
    character = library.add(workspace, name, f"{real_data}/profiles/wiki_{name}.txt").character
    chunks = sources.chunks(workspace.db, character.id)
    assert (character.name, character.cutoff) == (name, cutoff)
    assert section in {chunk.section for chunk in chunks}
    assert max(words.count(chunk.text) for chunk in chunks) <= 300
    assert not any(mark in chunk.text for chunk in chunks for mark in ("[11]", "needed]"))
    assert "ˈ" not in library.opening(workspace, character)
