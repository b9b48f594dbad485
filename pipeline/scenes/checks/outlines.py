"""Spotting an outline that retells another, before its script is paid for."""

from array import array
from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from db.records import Outline
from pipeline.scenes.checks.reading import words_of

MOST_SHARED = 0.65
"""The share of two outlines' terms that may be common to both."""

_STEM_LETTERS = 6


class OutlineSet:
    """Compares backgrounds alone: models retell one event with a new type and location."""

    def __init__(self, outlines: Iterable[Outline] = ()) -> None:
        self._sizes = array("q")
        self._holders: dict[str, array[int]] = defaultdict(lambda: array("q"))
        for outline in outlines:
            self._hold(_terms(outline))

    def add(self, outline: Outline) -> bool:
        """Hold the outline and return True, unless it is a near-duplicate of one already held."""
        terms = _terms(outline)
        if holders := [self._holders[term] for term in terms if term in self._holders]:
            shared = np.bincount(np.concatenate(holders), minlength=len(self._sizes))
            if np.any(shared > MOST_SHARED * (len(terms) + np.array(self._sizes) - shared)):
                return False
        self._hold(terms)
        return True

    def _hold(self, terms: set[str]) -> None:
        for term in terms:
            self._holders[term].append(len(self._sizes))
        self._sizes.append(len(terms))


def _terms(outline: Outline) -> set[str]:
    """Stems of the words that carry meaning. In Latin script those are the longer ones."""
    words = words_of(outline.background)
    terms = {word[:_STEM_LETTERS] for word in words if len(word) > 3 or not word.isascii()}
    return terms or {" ".join((outline.location, *words))}
