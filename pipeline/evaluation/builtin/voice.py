"""Whether a sentence sounds like the character, by how likely a language model finds it."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from pipeline.evaluation.builtin.marks import Note, quoted
from pipeline.evaluation.builtin.readers import Readers
from pipeline.evaluation.inspection import sentences
from pipeline.evaluation.judging import Dossier

_INTRODUCTION_WORDS = 30
# The model takes nearly as long over one sentence as over a row full of them.
_READ_AHEAD = 24
# Odds of e to this power, about 400 to 1, count as three quarters of the most that a sentence can.
_DECISIVE = 6
_BRACKETS = re.compile(r" ?[(\[][^()\[\]]*[)\]]")


class Voice:
    def __init__(self, dossier: Dossier, readers: Readers) -> None:
        self._readers = readers
        self._lead = lead = dossier.character.label
        first = sentences(_BRACKETS.sub("", _BRACKETS.sub("", dossier.opening)))[:1]
        self.introduction = who = " ".join(" ".join(first).split()[:_INTRODUCTION_WORDS])
        # Both openings say who the talk is about, so a sentence gains nothing by its subject.
        self._own = f"{who}\n\nFrom a play. A visitor asks, and {lead} answers.\n\n{lead}:"
        self._anyone = f"{who}\n\nFrom an online chat.\n\nSomeone:"
        self._expected: dict[str, None] = {}
        self._heard: set[str] = set()

    def expect(self, said: Iterable[str]) -> None:
        """These will be asked about soon, and may as well be read along with others."""
        self._expected.update(dict.fromkeys(said))

    def notes(self, said: Sequence[str]) -> Iterator[Note]:
        asked = list(said)
        if not self._heard.issuperset(asked):
            unheard = (each for each in list(self._expected) if each not in self._heard)
            asked += islice(unheard, _READ_AHEAD)
            self._heard.update(asked)
        own, anyone = (self._readers.likelihoods(o, asked) for o in (self._own, self._anyone))
        for sentence, log_odds in zip(said, (own - anyone).tolist(), strict=False):
            likelier = self._lead if log_odds > 0 else "a stranger"
            times = math.exp(min(abs(log_odds), _DECISIVE + 1))
            odds = "over 1,000" if times > 1000 else f"{times:.{int(times < 10)}f}"
            text = f"{quoted(sentence)} is {odds} times as likely from {likelier}."
            yield Note(math.tanh(log_odds / _DECISIVE), text)
