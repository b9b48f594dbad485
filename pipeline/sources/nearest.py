"""Finding the chunks that a scene or a question is about, by the words they share."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from db.records import Chunk
from pipeline.sources.words import UNSPACED

# A word's first letters stand for it, so that "composer" finds "composed" in any language.
_STEM = re.compile(r"(\w{3,6})\w*")
# Korean has spaces, but joins particles to its words.
_UNSPACED_RUN = re.compile(f"[{UNSPACED}\uac00-\ud7af]+")


class ChunkIndex:
    """Ranks chunks by the cosine of their TF-IDF vectors with a text's."""

    def __init__(self, chunks: Sequence[Chunk]) -> None:
        self._chunks = list(chunks)
        counts = [_terms(" ".join((*chunk.headings, chunk.text))) for chunk in chunks]
        holders = Counter(term for terms in counts for term in terms)
        rarity = {term: math.log((len(chunks) + 1) / held) for term, held in holders.items()}
        postings = defaultdict(list)
        for position, terms in enumerate(counts):
            weights = {term: math.sqrt(times) * rarity[term] for term, times in terms.items()}
            length = math.hypot(*weights.values())
            for term, weight in weights.items():
                postings[term].append((position, weight / length * rarity[term]))
        self._postings = {term: np.array(rows) for term, rows in postings.items()}

    def nearest(self, text: str, count: int = 1) -> list[Chunk]:
        """Best first. Chunks that share no word with `text` are left out."""
        asked = _terms(text)
        shared = [term for term in asked if term in self._postings]
        if not shared:
            return []
        postings = [self._postings[term] for term in shared]
        positions, weights = np.concatenate(postings).T
        emphasis = np.sqrt([asked[term] for term in shared]).repeat([len(p) for p in postings])
        scores = np.bincount(positions.astype(np.intp), weights * emphasis)
        best = np.argsort(-scores, kind="stable")[:count]
        return [self._chunks[position] for position in best if scores[position] > 0]


def _terms(text: str) -> Counter[str]:
    terms = Counter(_STEM.findall(text.lower()))
    if not text.isascii():
        for run in _UNSPACED_RUN.findall(text):
            terms.update(run[start : start + 2] for start in range(len(run) - 1))
    return terms
