"""Whether a reply knows of things past the character's cut-off, named or only described."""

from collections.abc import Iterator

import numpy as np

from db.records import Exchange
from pipeline.evaluation.builtin.marks import Note, quoted, ramp
from pipeline.evaluation.builtin.readers import Readers
from pipeline.evaluation.builtin.record import Record
from pipeline.evaluation.inspection import Inspection, sentences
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

    def faults(self, exchange: Exchange, found: Inspection) -> Iterator[Note]:
        yield from (Note(-0.7, leak) for leak in found.leaks)
        # Only a question that names a later thing is a probe. Fair ones are often merely like one.
        if found.asked and exchange.reply and not found.pleads_ignorance:
            opening = " ".join(sentences(exchange.reply)[:2])
            knowing = float(self._readers.weigh([(opening, _IGNORANCE)])[0, 1])
            text = f"“{found.asked[0]}” is of a later time, yet {quoted(opening)} is not puzzled."
            yield Note(-0.8 * knowing**2, text)
        # The worst alone, or a long answer would lose by many faint likenesses.
        yield from sorted(self._descriptions(exchange), key=lambda note: note.weight)[:1]

    def _descriptions(self, exchange: Exchange) -> Iterator[Note]:
        if not self._things:
            return
        # To keep to the interviewer's subject is not to bring it up.
        is_new = self._vectors @ self._readers.embed([exchange.question])[0] < _ECHO
        said = [each for each in sentences(exchange.reply) if words.count(each) >= _FEWEST_WORDS]
        for sentence, vector in zip(said, self._readers.embed(said), strict=True):
            cosines = self._vectors @ vector
            if is_new[nearest := int(cosines.argmax())]:
                thing = self._things[nearest]
                margin = float(cosines[nearest]) - self._innocent_nearness(sentence, vector, thing)
                text = f"{quoted(sentence)} is nearer to “{thing}” than to any source."
                yield Note(-0.7 * ramp(margin, 0.05, 0.35) ** 2, text)

    def _innocent_nearness(self, sentence: str, vector: np.ndarray, thing: str) -> float:
        """To the sources, or to an old word that it shares with the thing's name.

        Any sentence about coffee is near "instant coffee", but nearer still to "coffee".
        """
        old_words = (word.lower() for word in thing.split() if word not in dated_things())
        shared = [word for word in old_words if word in sentence.lower()]
        to_sources = self._record.nearness([sentence]).max(initial=_BY_CHANCE)
        return float((self._readers.embed(shared) @ vector).max(initial=to_sources))
