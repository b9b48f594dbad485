"""Checking what a character says against the nearest sentences of its sources."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from db.evaluations import Evidence
from pipeline.evaluation.builtin.readers import Readers
from pipeline.evaluation.inspection import particulars, sentences, stems
from pipeline.evaluation.judging import Dossier
from pipeline.scenes.checks.reading import words_of

# Below this cosine two sentences are about different things, and entailment between them is noise.
_RELATED = 0.4
_RUNNER_UP = 0.1
_SHARED_NAME = 0.05
_ENOUGH_TIES = 3
# Four words or more, one of them of some length, and no question.
_ASSERTION = re.compile(r"(?=(?:\S+ ){3})(?=.*\w{5}).*[^?]$")
_FOOTNOTE = re.compile(r"\[\w{1,3}\]")
_ADDRESS = re.compile(r"^(?:Ah|Oh|Well), |(?:, )?\b[Mm]y (?:dear|good|friend)(?: [a-z]+)?(?=[,.!])")
_AS_THIRD = {"I am": " is", "I'm": " is", "I have": " has", "I've": " has", "my": "'s"}
_FIRST_PERSON = re.compile(r"\b(?:I am|I'm|I have|I've|I|me|myself|[Mm]y)\b")
_THIRD_PERSON = re.compile(r"\b(?:([Hh]is|Her)|[Hh]e|[Ss]he|him)\b")


@dataclass(frozen=True)
class Claim:
    sentence: str
    source: Evidence
    nearness: float
    overlap: float
    """From 0 to 1: how many words and names it shares with the source."""
    support: float = 0
    conflict: float = 0


class Record:
    def __init__(self, dossier: Dossier, readers: Readers) -> None:
        self._readers = readers
        self._lead = dossier.character.label
        self._own_name = re.compile(rf"\b{re.escape(self._lead)}(['’]s?)?(?!\w)")
        self._sources = [
            Evidence(sentence, chunk.id)
            for chunk in dossier.chunks
            for sentence in sentences(_FOOTNOTE.sub("", chunk.text))
        ]
        self._vectors = readers.embed([self._unnamed(each.text) for each in self._sources])
        self._names = [_names(each.text) - {self._lead.lower()} for each in self._sources]

    def nearness(self, said: Sequence[str]) -> np.ndarray:
        """Of each sentence to each sentence of the sources."""
        return self._readers.embed([self._unnamed(each) for each in said]) @ self._vectors.T

    def check(self, said: Sequence[str]) -> list[Claim]:
        """One for each sentence that asserts something."""
        said = [s for s in said if _ASSERTION.match(s)]
        candidates = [
            self._candidates(*each) for each in zip(said, self.nearness(said), strict=True)
        ]
        # All in one batch; `_weighed` then finds them known.
        self._readers.weigh(
            [self._pair(c) for row in candidates for c in row if c.nearness >= _RELATED]
        )
        return [self._weighed(row) for row in candidates]

    def naming(self, name: str, reply: str) -> Evidence | None:
        """The sentence of the sources with this name that is nearest to the reply's use of it."""
        nearness = self.nearness([each for each in sentences(reply) if name in each][:1])[0]
        wanted = set(words_of(name))
        holders = [at for at, names in enumerate(self._names) if wanted & names]
        return self._sources[max(holders, key=lambda at: nearness[at])] if holders else None

    def _candidates(self, sentence: str, cosines: np.ndarray) -> list[Claim]:
        # An embedding blurs names, and a shared one is the surest sign of a shared subject.
        names = _names(sentence)
        nearness = cosines + _SHARED_NAME * np.array([len(names & each) for each in self._names])
        best = np.argsort(-nearness)[:2].tolist()
        return [
            Claim(sentence, self._sources[at], float(nearness[at]), self._overlap(sentence, at))
            for at in best
            if nearness[at] >= nearness[best[0]] - _RUNNER_UP
        ]

    def _overlap(self, sentence: str, at: int) -> float:
        shared = (stems(sentence) & stems(self._sources[at].text)) - stems(self._lead)
        ties = len(shared) + 2 * len(_names(sentence) & self._names[at])
        return min(ties / _ENOUGH_TIES, 1) ** 2

    def _weighed(self, candidates: list[Claim]) -> Claim:
        """Any source may bear a claim out; only the nearest may contradict it."""
        nearest = candidates[0]
        if not (related := [each for each in candidates if each.nearness >= _RELATED]):
            return nearest
        odds = self._readers.weigh([self._pair(each) for each in related])
        best = int(odds[:, 0].argmax())
        support = float(odds[best, 0])
        conflict = float(odds[0, 1]) * (1 - support)
        chosen = related[best] if support > max(conflict, 0.5) else nearest
        return replace(chosen, support=support, conflict=conflict)

    def _pair(self, claim: Claim) -> tuple[str, str]:
        """Both name the character, since "I" and "he" would be read as two people."""
        premise = claim.source.text
        if self._lead not in premise:
            premise = _THIRD_PERSON.sub(
                lambda found: self._lead + "'s" * bool(found[1]), premise, 1
            )
        return premise, self._in_third_person(claim.sentence)

    def _in_third_person(self, sentence: str) -> str:
        def named(found: re.Match[str]) -> str:
            return self._lead + _AS_THIRD.get(found[0].replace("My", "my"), "")

        return _FIRST_PERSON.sub(named, _ADDRESS.sub("", sentence).lstrip(", ").replace("’", "'"))

    def _unnamed(self, sentence: str) -> str:
        """The character's name would make every sentence that holds it look like every other."""
        sentence = self._own_name.sub(lambda found: "my" if found[1] else "I", sentence)
        return _THIRD_PERSON.sub(lambda found: "my" if found[1] else "I", sentence)


def _names(sentence: str) -> set[str]:
    return set(words_of(" ".join(particulars(sentence)))) - {"bc", "ad"}
