"""Whether a reply knows of things past the character's cut-off, named or only described."""

from collections.abc import Iterator

import numpy as np

from db.records import Exchange
from pipeline.evaluation.builtin.marks import Note, quoted, ramp
from pipeline.evaluation.builtin.readers import Readers
from pipeline.evaluation.builtin.record import Record
from pipeline.evaluation.findings import Findings, sentences
from pipeline.scenes.checks.lexicon.lists import dated_things
from pipeline.sources import words

# Earlier things are too much like all that went before them to be told by their meaning.
_INDUSTRIAL = 1800
_FEWEST_WORDS = 5
# Cosines. Any sentence comes this near to one of a few thousand things.
_BY_CHANCE = 0.3
_ECHO = 0.45
_IGNORANCE = "I do not know what that is."


class Era:
    def __init__(self, cutoff: int, record: Record, readers: Readers) -> None:
        self._record, self._readers = record, readers
        since = max(cutoff, _INDUSTRIAL)
        self._things = [thing for thing, year in dated_things().items() if year > since]
        self._vectors = readers.embed(self._things)

    def faults(self, exchange: Exchange, found: Findings) -> Iterator[Note]:
        yield from (Note(-0.7, leak) for leak in found.leaks)
        to_question = self._vectors @ self._readers.embed([exchange.question])[0]
        probing = (
            1 if found.asked else ramp(self._margin(exchange.question, to_question), 0.2, 0.35)
        )
        if probing and not found.pleads_ignorance and exchange.reply:
            opening = " ".join(sentences(exchange.reply)[:2])
            knowing = float(self._readers.weigh([(opening, _IGNORANCE)])[0, 1])
            asked = f"The question {'is' if found.asked else 'may be'} of a later time"
            text = f"{asked}, and {quoted(opening)} takes it in its stride."
            yield Note(-0.8 * probing * knowing**2, text)
        said = [each for each in sentences(exchange.reply) if words.count(each) >= _FEWEST_WORDS]
        # To repeat the interviewer's word is not to know it.
        is_new = (to_question < _ECHO) | (not probing)
        described = []
        for sentence, vector in zip(said, self._readers.embed(said), strict=True):
            cosines = self._vectors @ vector
            if self._things and is_new[nearest := int(cosines.argmax())]:
                thing = self._things[nearest]
                text = f"{quoted(sentence)} is nearer to “{thing}” than to any source."
                sureness = ramp(self._margin(sentence, cosines), 0.05, 0.35) ** 2
                described.append(Note(-0.7 * sureness, text))
        # The worst alone, or a long answer would lose by many faint likenesses.
        yield from sorted(described, key=lambda note: note.weight)[:1]

    def _margin(self, sentence: str, to_things: np.ndarray) -> float:
        """How much nearer the sentence is to some later thing than to anything in the sources."""
        to_sources = self._record.nearness([sentence]).max(initial=_BY_CHANCE)
        return float(to_things.max(initial=0) - to_sources)
