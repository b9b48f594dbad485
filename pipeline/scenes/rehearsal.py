"""The status lines with which a scene teaches a model to use its memory.

They are worked out when a run is drawn up, so a scene stays plain text for its curator, and an
edit to it or to the sources is heeded.
"""

import random
from collections.abc import Mapping, Sequence
from itertools import pairwise

from db.records import Action, Kind, Scene
from pipeline.chat.memory.life import Life, Passage
from pipeline.chat.memory.status import (
    MOST_PASSAGES,
    WordIndex,
    asks_who,
    content_stems,
    remembrance,
    without_a_search,
)

_LEAST_RETOLD = 0.5
# Shares of turns. Those without memory keep the model able to answer when it is switched off.
_SWITCHED_OFF = 0.1
_WITH_RUNNER_UP = 0.3
_RUNNER_UP_FIRST = 0.1
_DISTRACTED = 0.1


def statuses(life: Life, scenes: Sequence[Scene]) -> dict[int, Mapping[int, str]]:
    """By scene and turn, the status that stands before a question.

    With no recall scene there are none: that is the paper's recipe.
    """
    if not any(scene.kind is Kind.RECALL for scene in scenes):
        return {}
    rehearsal = _Rehearsal(life)
    return {s.id: rehearsal.statuses(s) for s in scenes if s.kind is not Kind.ORDINARY}


class _Rehearsal:
    def __init__(self, life: Life) -> None:
        self._life, self._passages = life, life.passages
        self._lead = life.character.label
        self._words = WordIndex(life)

    def statuses(self, scene: Scene) -> dict[int, str]:
        chance, turns = random.Random(scene.script.fingerprint), scene.script.turns
        found = {}
        for index, (asked, reply) in enumerate(pairwise(turns)):
            is_exchange = asked.speaker != self._lead == reply.speaker
            if is_exchange and reply.action is Action.SPEAKING and chance.random() > _SWITCHED_OFF:
                recalled = self._recalled(asked.text, reply.text, scene.kind, chance)
                found[index] = remembrance(self._lead, [each.text for each in recalled])
        if 0 in found:  # The first stands in the header.
            found[0] = f"{scene.script.background} {found[0]}"
        return found

    def _recalled(
        self, question: str, reply: str, kind: Kind, chance: random.Random
    ) -> list[Passage]:
        """What a good search finds: the passage that the reply tells of, or mostly nothing."""
        if asks_who(question):
            return [self._life.introduction]
        near = [self._passages[n] for n in self._words.nearest(question, MOST_PASSAGES)]
        best = [self._passages[n] for n in self._words.nearest(reply, 1)]
        if not best or not (kind is Kind.RECALL or _retells(reply, best[0].text)):
            if near and chance.random() < _DISTRACTED:
                return near[:1]
            return [without_a_search(self._life, question) or self._words.gap(question)]
        if chance.random() < _WITH_RUNNER_UP:
            best += [each for each in near if each not in best][:1]
        return best[::-1] if chance.random() < _RUNNER_UP_FIRST else best


def _retells(reply: str, passage: str) -> bool:
    said, source = content_stems(reply), content_stems(passage)
    return len(said & source) >= max(3, _LEAST_RETOLD * min(len(said), len(source)))
