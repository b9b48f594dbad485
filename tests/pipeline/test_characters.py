from dataclasses import replace

import pytest

from db import characters, scenes, search
from db.records import Action, Kind, NewScene, Script, Status, Turn
from pipeline import renaming
from pipeline.characters import default_label
from pipeline.errors import StudioError
from pipeline.scenes.review.verdicts import set_status
from pipeline.sources import library
from tests import desk


def add_scene(workspace, character, *speakers, chunk_id=None):
    turns = tuple(Turn(speaker, Action.SPEAKING, "Beethoven is here.") for speaker in speakers)
    scene = NewScene(Script("Vienna", "A visit.", turns), Kind.ORDINARY, "test", chunk_id)
    return scenes.add(workspace.db, character.id, scene, [])


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("Ludwig van Beethoven", "Beethoven"),
        ("Socrates", "Socrates"),
        ("Cleopatra VII", "Cleopatra"),
        ("Cleopatra VII Thea Philopator", "Cleopatra"),
        ("Julius Caesar", "Caesar"),
        ("Martin Luther King Jr.", "King"),
        ("Martin Luther King, Jr.", "King"),
        ("Alexander the Great", "Alexander"),
        ("Joan of Arc", "Joan"),
        ("Queen Elizabeth II", "Elizabeth"),
        ("Malcolm X", "Malcolm"),
        ("Mercury (mythology)", "Mercury"),
        ("紫式部", "紫式部"),
    ],
)
def test_default_label(name, label):
    assert default_label(name) == label


def test_a_label_follows_the_name_until_a_scene_uses_it(workspace, character):
    renamed = renaming.rename(workspace, character, " Franz  Schubert ", None)
    assert (renamed.name, renamed.label) == ("Franz Schubert", "Schubert")
    add_scene(workspace, renamed, "Schubert")
    assert renaming.rename(workspace, renamed, "Franz Liszt", None).label == "Schubert"


def test_a_new_label_reaches_the_scenes_and_keeps_their_verdicts(workspace, character):
    scene_id = add_scene(workspace, character, "Karl", "Beethoven")
    set_status(workspace, character, [scene_id], Status.APPROVED)
    renaming.edit(workspace, replace(character, label="Ludwig"))

    scene = scenes.get(workspace.db, scene_id)
    assert [turn.speaker for turn in scene.script.turns] == ["Karl", "Ludwig"]
    assert (scene.script.turns[1].text, scene.status) == ("Beethoven is here.", Status.APPROVED)


def test_a_new_label_keeps_flags_and_spares_a_text_that_looks_like_a_label(workspace, character):
    lookalike = Turn("Karl", Action.SPEAKING, '{"speaker": "Beethoven", "action": "thinking"}')
    flags = [desk.name_flag("Napoleon")]
    before = scenes.get(workspace.db, desk.add(workspace, character, flags=flags, more=[lookalike]))
    renaming.edit(workspace, replace(character, label='Lü "B"'))

    after = scenes.get(workspace.db, before.id)
    assert {turn.speaker for turn in after.script.turns} == {"Pupil", 'Lü "B"', "Karl"}
    assert (after.flags, after.script.turns[-1]) == (before.flags, lookalike)
    assert scenes.script(workspace.db, before.script_id) == before.script
    assert search.ids(workspace.db, character.id, search.Filter(speaker="Lü")) == [before.id]


def test_a_search_finds_relabelled_scenes_by_their_words_and_present_speakers(workspace, character):
    def found(**wanted):
        return search.ids(workspace.db, character.id, search.Filter(**wanted))

    def add(lead, text):
        turns = (Turn("Karl", Action.SPEAKING, text), Turn(lead, Action.SPEAKING, "So be it."))
        scene = NewScene(Script("Bonn", "At dusk.", turns), Kind.ORDINARY, "typed")
        return scenes.add(workspace.db, character.id, scene, [])

    harvest, storm = add("Beethoven", "The harvest is in."), add("Beethoven", "A storm, Beethoven!")
    for label in ("Ludwig", "Louis"):
        renaming.edit(workspace, replace(character, label=label))
    later = add("Louis", "A poor harvest.")

    assert found(search="louis harvest dusk") == [harvest, later]
    assert found(search="storm", speaker="Louis") == found(search="beethoven") == [storm]
    assert found(speaker="Beethoven") == found(search="ludwig") == found(speaker="storm") == []
    assert found(search="harvest storm") == []
    assert found(search="louis storm " * 300) == [storm]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"label": "Karl"}, "Someone else speaks as Karl in scene 2"),
        ({"label": "Ludwig: the man"}, "no colon"),
        ({"name": "émilie"}, "already a character named Émilie"),
        ({"name": " "}, "needs a name"),
    ],
)
def test_a_refused_edit_changes_nothing(workspace, character, change, message):
    library.create_character(workspace, "Émilie")
    first = add_scene(workspace, character, "Beethoven")
    add_scene(workspace, character, "Karl", "Beethoven")
    with pytest.raises(StudioError, match=message):
        renaming.edit(workspace, replace(character, **change))
    assert characters.get(workspace.db, character.id) == character
    assert scenes.get(workspace.db, first).script.turns[0].speaker == "Beethoven"
