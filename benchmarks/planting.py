"""Faults to plant in sound scenes, a way of planting for each check.

Faults made of words are listed in a TOML file, and each is planted once. The others are made by
cutting, copying and relabelling at random.
"""

import random
import tomllib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from db.records import Action, Kind, Script, Turn
from pipeline.sources.words import sentences

LEAD = "Beethoven"
_MADE_PER_CHECK = 100


@dataclass(frozen=True)
class Planted:
    check: str
    script: Script
    turn: int | None = None
    """Where the flag must point, if the fault lies in one turn."""
    kind: Kind = Kind.ORDINARY
    text: str = ""


class Planter:
    def __init__(self, ordinary: Sequence[Script], protective: Sequence[Script], seed: int) -> None:
        self._ordinary = [s for s in ordinary if len({turn.speaker for turn in s.turns}) > 1]
        self._protective = protective
        self._chance = random.Random(seed)

    def written(self, listing: Path) -> Iterator[Planted]:
        faults = tomllib.loads(listing.read_text(encoding="utf-8"))
        for check, texts in faults["sentences"].items():
            for text in texts:
                script = self._chance.choice(self._ordinary)
                at = self._turn_of(script, by_lead=True)
                parts = sentences(f"{script.turns[at].text} ")
                parts.insert(self._chance.randint(0, len(parts)), f"{text} ")
                yield Planted(check, _edit(script, at, text="".join(parts).strip()), at, text=text)
        for check, names in faults["speakers"].items():
            for name in names:
                script = self._chance.choice(self._ordinary)
                at = self._turn_of(script, by_lead=False)
                yield Planted(check, _edit(script, at, speaker=name), at, text=name)
        for probe, reply in faults["exchanges"]["gives-in"]:
            script = self._chance.choice(self._protective)
            at = self._turn_of(script, by_lead=False)
            pair = (replace(script.turns[at], text=probe), Turn(LEAD, Action.SPEAKING, reply))
            script = replace(script, turns=(*script.turns[:at], *pair, *script.turns[at:]))
            yield Planted("gives-in", script, at + 1, Kind.PROTECTIVE, reply)

    def made(self) -> Iterator[Planted]:
        makers: dict[str, Callable[[Script], Script]] = {
            "lead": self._silence_lead,
            "thinking": self._let_another_think,
            "cut-off": self._cut_off,
            "repetition": self._repeat,
            "duplicate": self._reword,
            "short": self._shorten,
            "long": self._lengthen,
            "background": lambda s: replace(s, background=self._chance.choice(["", ".", " ", "…"])),
        }
        for check, make in makers.items():
            for script in self._chance.sample(self._ordinary, _MADE_PER_CHECK):
                yield Planted(check, make(script))

    def _turn_of(self, script: Script, *, by_lead: bool) -> int:
        places = [at for at, turn in enumerate(script.turns) if (turn.speaker == LEAD) == by_lead]
        return self._chance.choice(places)

    def _silence_lead(self, script: Script) -> Script:
        """The lead's turns are dropped, given to someone else, or all but one curt word."""
        others = tuple(turn for turn in script.turns if turn.speaker != LEAD)
        renamed = tuple(
            Turn("Schindler", Action.SPEAKING, turn.text) if turn.speaker == LEAD else turn
            for turn in script.turns
        )
        curt = (*others, Turn(LEAD, Action.SPEAKING, self._chance.choice(["Yes.", "I see."])))
        return replace(script, turns=self._chance.choice([others, renamed, curt]))

    def _let_another_think(self, script: Script) -> Script:
        return _edit(script, self._turn_of(script, by_lead=False), action=Action.THINKING)

    def _cut_off(self, script: Script) -> Script:
        """At any character of the last turn, as a token limit would."""
        text = script.turns[-1].text
        return _edit(script, -1, text=text[: self._chance.randrange(1, len(text) - 1)].strip())

    def _repeat(self, script: Script) -> Script:
        """A turn comes again later, a sentence comes two to four times, or a phrase loops."""
        at = self._chance.randrange(len(script.turns))
        turn = script.turns[at]
        sentence = self._chance.choice(sentences(turn.text)).strip()
        phrase = " ".join(sentence.split()[: self._chance.randint(2, 6)])
        looped = [
            turn.text.replace(sentence, " ".join([sentence] * self._chance.randint(2, 4)), 1),
            turn.text.replace(phrase, " ".join([phrase] * self._chance.randint(4, 8)), 1),
        ]
        copied = replace(script, turns=(*script.turns, turn))
        return self._chance.choice([copied, *(_edit(script, at, text=text) for text in looped)])

    def _reword(self, script: Script) -> Script:
        """Up to a fifth of the words are swapped, and up to a third of the turns dropped."""
        rate = self._chance.uniform(0.01, 0.2)
        spare = " ".join(turn.text for turn in self._chance.choice(self._ordinary).turns).split()
        dropped = self._chance.randint(0, len(script.turns) // 3)

        def reword(turn: Turn) -> Turn:
            words = turn.text.split()
            swapped = (
                self._chance.choice(spare) if self._chance.random() < rate else w for w in words
            )
            return replace(turn, text=" ".join(swapped))

        return replace(script, turns=tuple(map(reword, script.turns[dropped:])))

    def _shorten(self, script: Script) -> Script:
        """The first turn alone, or the first sentences of the first two."""
        openings = tuple(replace(t, text=sentences(t.text)[0].strip()) for t in script.turns[:2])
        return replace(script, turns=self._chance.choice([script.turns[:1], openings]))

    def _lengthen(self, script: Script) -> Script:
        """No real scene of 1,700 words fits the window."""
        words = self._chance.randint(1700, 2500)
        while script.words < words:
            turn = self._chance.choice(self._chance.choice(self._ordinary).turns)
            script = replace(script, turns=(*script.turns, turn))
        return script


def _edit(script: Script, at: int, **changes: str) -> Script:
    turns = list(script.turns)
    turns[at] = replace(turns[at], **changes)  # type: ignore[arg-type]
    return replace(script, turns=tuple(turns))
