"""Spotting an outline that retells another, before its script is paid for."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from db.records import Outline

MOST_SHARED = 0.6


class OutlineSet:
    def __init__(self, outlines: Iterable[Outline] = ()) -> None:
        self._sizes: list[int] = []
        self._holders: dict[str, list[int]] = defaultdict(list)
        for outline in outlines:
            self.add(outline)

    def add(self, outline: Outline) -> bool:
        """Hold the outline, unless it is a near-duplicate of one already held."""
        terms = set(re.findall(r"\w{4,}", f"{outline.location} {outline.background}".casefold()))
        shared = Counter(held for term in terms for held in self._holders[term])
        for held, count in shared.items():
            if count >= MOST_SHARED * (len(terms) + self._sizes[held] - count):
                return False
        for term in terms:
            self._holders[term].append(len(self._sizes))
        self._sizes.append(len(terms))
        return True
