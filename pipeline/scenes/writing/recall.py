"""Planning recall scenes, and checking their answers against the chunk."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from db.records import Action, Character, Chunk, Kind, Outline, Script, Turn
from pipeline.chat.memory.life import Life
from pipeline.chat.memory.status import content_stems
from pipeline.scenes.checks.reading import words_of
from pipeline.scenes.writing.plan import Footing, Planned, outline_of
from pipeline.scenes.writing.retelling import Retold

FACTS_IN_A_SCENE = 3
WAYS = 3
"""How many times a fact is asked for, each time with another word."""

_LEAST_SUPPORTED = 0.4
_NAME_OR_NUMBER = re.compile(r"(?<=[\w,] )[A-Z]\w+|\b\d\w*")
_CLUES = {
    "Who": re.compile(r"\b(?:by|with|to|from|under) [A-Z]\w+ [A-Z]|^[A-Z]\w+ [A-Z]"),
    "Where": re.compile(r"\b(?:in|at|to) (?:the )?[A-Z][a-z]+\b(?! \d)"),
    "When": re.compile(r"\d{3,4}|\d BC"),
    "Why": re.compile(r"\b(?:because|in order to|due to|so that)\b"),
}


def recall_outlines(
    life: Life, facts: Sequence[Retold], chunks: Sequence[Chunk], done: Sequence[Outline]
) -> Iterator[Outline]:
    """Those that `done` lacks. Every chunk has a turn before any has another."""
    by_chunk = defaultdict(list)
    for fact in facts:
        by_chunk[fact.passage.chunk_id].append(fact)
    plans = {outline.plan for outline in done}
    for way in range(WAYS):
        rounds = [_of_chunk(life, chunk, by_chunk[chunk.id], way) for chunk in chunks]
        for outlines in zip_longest(*rounds):
            yield from (each for each in outlines if each and each.plan not in plans)


def _of_chunk(life: Life, chunk: Chunk, facts: Sequence[Retold], way: int) -> Iterator[Outline]:
    """Seeded by the chunk's text, so that a later order finds the same plans, and skips them."""
    chance = random.Random(f"{way} {chunk.text}")
    plan = [Planned(Footing.FACT, _question_word(fact.text, way), fact.text) for fact in facts]
    chance.shuffle(plan)
    scenes = max(1, len(plan) // FACTS_IN_A_SCENE) if len(plan) > 1 else 0
    for number in range(scenes):
        yield outline_of(Kind.RECALL, plan[number::scenes], life.character, chunk.id, chance)


def _question_word(fact: str, way: int) -> str:
    fitting = [word for word, clue in _CLUES.items() if clue.search(fact)] + ["What"]
    random.Random(fact).shuffle(fitting)
    return [*fitting, "How", "Which"][way]


def borne_out(script: Script, chunk: Chunk, character: Character) -> Script:
    """Without the exchanges whose answers stray from the chunk."""
    source = f"{character.name} {chunk.section} {chunk.text}"
    kept: list[Turn] = []
    asked: list[Turn] = []
    for turn in script.turns:
        asked.append(turn)
        if turn.speaker == character.label and turn.action is Action.SPEAKING:
            kept += asked if keeps_to(turn.text, source, _LEAST_SUPPORTED) else []
            asked = []
    return replace(script, turns=tuple(kept))


def keeps_to(text: str, source: str, least_shared: float) -> bool:
    """Whether `source` has every name and number of `text`, and that share of its other words."""
    held = set(words_of(source))
    for word in _NAME_OR_NUMBER.findall(text):
        if word.lower() not in held and word.lower() not in ("god", "sir"):
            return False
    said = content_stems(text)
    return len(said & content_stems(source)) >= least_shared * len(said)
