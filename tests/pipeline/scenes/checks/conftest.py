from dataclasses import replace

import pytest

from db.records import Action, Character, Chunk, Kind, Script, Turn
from pipeline.scenes.checks.checker import Checker, for_curator
from pipeline.scenes.checks.reading import Reading

BEETHOVEN = Character(1, "Ludwig van Beethoven", "Beethoven", ("Luigi",), 1827)
PROFILE = (
    "Beethoven was christened in Bonn on 17 December 1770, and it is said that he met Mozart. He "
    "went to Vienna in 1792 to study with Haydn, and wrote the Eroica in 1803–04. Archduke Rudolf "
    "was his pupil, Mälzel made his ear trumpets, and Karl was his nephew."
)
OPENING = (
    Turn("Visitor", Action.SPEAKING, "They tell me that you walk in any weather, and never rest."),
    Turn(
        "Beethoven",
        Action.SPEAKING,
        "It is the only way to think. I take some bread and a little book, and the themes come to "
        "meet me along the brook. At home there is nothing but dust, unpaid bills and a cook who "
        "hates me. Sit down, if you can find a chair.",
    ),
)


@pytest.fixture
def check():
    """Flags a sound scene with more turns, as (check, the words pointed at).

    A turn is the lead's speech, or (speaker, text), or (speaker, text, action).
    """

    def run(*turns, kind=Kind.ORDINARY, opening=OPENING, profile=PROFILE, **changes):
        setting = {"location": "A study", "background": "An evening in winter."}
        setting |= {key: changes.pop(key) for key in list(changes) if key in setting}
        added = [("Beethoven", turn) if isinstance(turn, str) else turn for turn in turns]
        said = [Turn(who, Action(*how or ["speaking"]), text) for who, text, *how in added]
        script = Script(turns=(*opening, *said), **setting)
        character = replace(BEETHOVEN, **changes)
        checker = Checker(character, [Chunk(1, 1, (), profile)] if profile else [])
        flags = for_curator(checker.flags(Reading(script, character), kind))
        return [(flag.check, _pointed_at(script, flag)) for flag in flags]

    return run


def _pointed_at(script, flag):
    text = script.background if flag.turn is None else script.turns[flag.turn].text
    assert 0 <= flag.start <= flag.end <= len(text)
    if flag.turn is not None and flag.start == flag.end:
        return script.turns[flag.turn].speaker
    return text[flag.start : flag.end]
