from dataclasses import replace

from hypothesis import given, settings

from db.records import Action, Character, Script, Turn
from pipeline.scenes.parsing.script import parse_reply, parse_script, render_script
from tests.pipeline.scenes.parsing.strategies import scripts, texts

LEAD = Character(1, "Ludwig van Beethoven", "Beethoven", aliases=("Maestro",))
seeded = settings(derandomize=True, max_examples=200, deadline=None, database=None)


@seeded
@given(scripts())
def test_any_script_parses_back(script):
    assert parse_script(render_script(script), LEAD).script == script


@seeded
@given(scripts())
def test_editing_one_word_changes_nothing_else(script):
    def opening_with(word):
        first = replace(script.turns[0], text=f"{word} {script.turns[0].text}")
        return replace(script, turns=(first, *script.turns[1:]))

    edited = render_script(opening_with("fortissimo")).replace("fortissimo", "piano")
    assert parse_script(edited, LEAD).script == opening_with("piano")


@seeded
@given(texts)
def test_whatever_a_reply_parses_to_can_be_edited(text):
    script = parse_reply(text, LEAD).script
    assert parse_script(render_script(script), LEAD).script == script


def test_only_lines_that_look_like_labels_are_escaped():
    said = "Read this.\n\nNote: it is late.\nKarl: Goodbye.\n\\o/"
    script = Script("Bonn", "Night.", (Turn("Beethoven", Action.SPEAKING, said),))
    assert render_script(script) == (
        "Location: Bonn\nBackground: Night.\n\n"
        "Beethoven (speaking): Read this.\n\nNote: it is late.\n\\Karl: Goodbye.\n\\o/\n"
    )


def test_a_curator_may_type_loosely():
    text = 'Location: Bonn\r\nBackground:\r\n\r\nmaestro (Thinking): "Fool."\r\nKarl: No.'
    parsed = parse_script(f"{text}\r\nAnna (speaking):", LEAD)
    assert parsed.script.turns == (
        Turn("Beethoven", Action.THINKING, '"Fool."'),
        Turn("Karl", Action.SPEAKING, "No."),
    )
    assert parsed.problems == ("Anna has a turn with no words.", "There is no background.")
