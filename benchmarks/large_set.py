"""Any number of distinct scenes of real length, for benchmarks.

Each borrows a real scene's speakers and the lengths of its turns. Its words are a fresh walk along
the word pairs of all the real scenes, so the vocabulary and the names are real, and no two scenes
are copies of each other.
"""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from db.records import Character, Script
from pipeline.files import read_text
from pipeline.scenes.exchange.entries import read_entries
from pipeline.scenes.exchange.shapes import read_record

BEETHOVEN = Character(0, "Ludwig van Beethoven", "Beethoven")
PROFILE = Path("profiles/wiki_Beethoven.txt")
SCENES = Path("scenes/prompted_agent_dialogue_Beethoven.jsonl")

_START = ("", "")
# A walk ends with its sentence, about this many words after it has enough.
_OVERSHOOT = 11


def large_set(data: Path, count: int, seed: int = 0) -> Iterator[Script]:
    """`count` scripts led by "Beethoven". `data` is the folder that holds `SCENES`."""
    real = list(real_scripts(data / SCENES))
    speech = _Chain([turn.text for script in real for turn in script.turns])
    settings = _Chain([script.background for script in real])
    chance = random.Random(seed)
    for _ in range(count):
        model = chance.choice(real)
        turns = (replace(turn, text=speech.like(turn.text, chance)) for turn in model.turns)
        yield Script(model.location, settings.like(model.background, chance), tuple(turns))


def real_scripts(path: Path) -> Iterator[Script]:
    for entry in read_entries(path, read_text(path)):
        if script := read_record(entry.value, BEETHOVEN).script:
            yield script


class _Chain:
    def __init__(self, texts: list[str]) -> None:
        self._after: dict[tuple[str, str], list[str]] = defaultdict(list)
        for text in texts:
            state = _START
            for word in text.split():
                self._after[state].append(word)
                state = _START if word[-1] in ".!?" else (state[1], word)

    def like(self, text: str, chance: random.Random) -> str:
        """New sentences, about as long as `text`."""
        enough = max(1, len(text.split()) - _OVERSHOOT)
        words: list[str] = []
        state = _START
        while len(words) < enough or state != _START:
            choices = self._after[state] or self._after[_START]
            word = choices[int(chance.random() * len(choices))]
            words.append(word)
            state = _START if word[-1] in ".!?" else (state[1], word)
        return " ".join(words)
