"""The check for a scene that is another with a few words changed."""

from collections.abc import Iterator
from sqlite3 import Connection

import numpy as np
from numpy.typing import NDArray

from db import likeness, scenes
from db.records import Flag, Kind, Script
from pipeline.scenes.checks.reading import hash_phrases, words_of

MOST_SHARED = 0.3
"""The share of the shorter scene's phrases that two different scenes may have in common."""

# Hashing shuffles phrases alike in every scene, so a scene's lowest hashes are a sample that its
# near-duplicates have largely drawn too. Only scenes that share some of it are compared.
_SAMPLED = 24
_SAMPLED_IN_COMMON = 4
_COMPARED = 2
# Two short exchanges that open with the same question are not the same scene.
_FEWEST_PHRASES = 100
_WORDS_IN_MATCHED_PAIRS = 200


def goes_by_questions(script: Script, kind: Kind) -> bool:
    """In recall scenes and matched pairs, the same answers are meant to come up again."""
    is_pairs = kind is Kind.PROTECTIVE and script.words < _WORDS_IN_MATCHED_PAIRS
    return is_pairs or kind is Kind.RECALL


class Likeness:
    """What a scene has to compare with others: its distinct phrases, hashed and sorted."""

    def __init__(self, phrases: NDArray[np.uint32]) -> None:
        ordered = np.sort(phrases)  # np.unique takes ten times as long.
        self._phrases = np.delete(ordered, np.flatnonzero(ordered[1:] == ordered[:-1]))
        self._sample: list[int] = self._phrases[:_SAMPLED].tolist()

    @classmethod
    def of(cls, script: Script, kind: Kind) -> "Likeness":
        turns = script.turns[::2] if goes_by_questions(script, kind) else script.turns
        return cls(hash_phrases([word for turn in turns for word in words_of(turn.text)]))

    def store(self, db: Connection, character_id: int, scene_id: int) -> None:
        likeness.add(db, character_id, scene_id, self._sample)

    def duplicates(self, db: Connection, character_id: int, own_id: int | None) -> Iterator[Flag]:
        if len(self._sample) < _SAMPLED_IN_COMMON:
            return
        alike = likeness.scenes_sharing(db, character_id, self._sample, _SAMPLED_IN_COMMON)
        for scene_id in [other for other in alike if other != own_id][:_COMPARED]:
            other = scenes.get(db, scene_id)
            if self.shared_with(Likeness.of(other.script, other.kind)) > MOST_SHARED:
                yield Flag("duplicate", f"Much of this is also in scene {scene_id}. Keep one.")
                return

    def shared_with(self, other: "Likeness") -> float:
        shared = np.intersect1d(self._phrases, other._phrases, assume_unique=True)
        return len(shared) / max(min(len(self._phrases), len(other._phrases)), _FEWEST_PHRASES)
