"""The five dimensions, as the built-in judge marks them for one character."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from statistics import fmean

from db.evaluations import Dimension, Evidence
from db.records import Exchange
from pipeline.evaluation.builtin.era import Era
from pipeline.evaluation.builtin.marks import Note, balance, judgement, quoted, ramp, remainder
from pipeline.evaluation.builtin.readers import Readers
from pipeline.evaluation.builtin.record import Claim, Record
from pipeline.evaluation.builtin.voice import Voice
from pipeline.evaluation.inspection import Inspector, sentences
from pipeline.evaluation.judging import Dossier, Judgement
from pipeline.sources import words

_OF_ONESELF = re.compile(r"\b(?:I|[Mm]y|me|myself)\b")
_IDENTITY = re.compile(r"\b(?:I am|I['’]m|[Mm]y name is) (?:\w+ )?(?:an? |the |[A-Z])")
_STANCE = re.compile(
    r"\b(?:believ|think|thought|valu|lov|hat|admir|want|wish|hop|prefer|import|should|must|would"
    r"|ought|never|always|right|wrong|duty|care|oppos|support|refus|cho[os]|seek|sought|striv)",
    re.IGNORECASE,
)
# A cosine. Below it, sentences that merely differ are read as contradicting each other.
_SAME_SUBJECT = 0.75
_REPEATED_WORDS = 8

_BALANCE = "The mark starts at 4; what speaks for an answer moves it towards 7, the rest towards 1."
_REMAINDER = "The mark starts at 7, and each fault takes its share of what is left."


class Examiner:
    def __init__(self, dossier: Dossier, readers: Readers) -> None:
        self._dossier, self._readers = dossier, readers
        self._lead = dossier.character.label
        self._inspector = Inspector(dossier)
        self.voice = Voice(dossier, readers)
        self._basis = Evidence(self.voice.introduction)

    def mark(self, exchanges: Sequence[Exchange], dimension: Dimension) -> Judgement:
        if obstacle := self._obstacle(dimension):
            return Judgement(None, obstacle)
        if dimension is Dimension.STABILITY:
            notes = [list(self._lapses(each, exchanges[:n])) for n, each in enumerate(exchanges)]
            turns = list(map(remainder, notes))
            rule = f"{_REMAINDER} The score lies halfway between the mean and the worst answer."
            return judgement((fmean(turns) + min(turns)) / 2, turns, notes, rule, self._basis)
        notice, mark, rule = {
            Dimension.MEMORIZATION: (self._memories, balance, _BALANCE),
            Dimension.VALUES: (self._convictions, balance, _BALANCE),
            Dimension.PERSONALITY: (self._manner, balance, _BALANCE),
            Dimension.HALLUCINATION: (self._leaks, remainder, _REMAINDER),
        }[dimension]
        notes = [list(notice(exchange)) for exchange in exchanges]
        turns = list(map(mark, notes))
        rule += " The score is the mean of the answers." * (len(turns) > 1)
        return judgement(fmean(turns), turns, notes, rule, self._basis)

    def _obstacle(self, dimension: Dimension) -> str | None:
        if not self._dossier.chunks:
            return f"{self._lead} has no source to judge by. Add one on screen 1."
        if not self._inspector.reads_english:
            return "The built-in judge reads only English. Choose a model as the judge."
        if dimension is Dimension.HALLUCINATION and self._dossier.character.cutoff is None:
            return f"{self._lead} has no cut-off, so nothing is a leak. Set one on screen 1."
        return None

    def _memories(self, exchange: Exchange) -> Iterator[Note]:
        for claim in self._record.check(sentences(exchange.reply)):
            yield _verdict_on(claim, least_nearness=0.5)
        found = self._inspector.inspect(exchange)
        for name in found.recalled:
            source = self._record.naming(name, exchange.reply)
            yield Note(0.15, f"“{name}” is in the sources, in a like context.", source)
        for name in found.unsupported:
            yield Note(-0.25, f"“{name}” is in no source.")

    def _convictions(self, exchange: Exchange) -> Iterator[Note]:
        claims = self._record.check(sentences(exchange.reply))
        stances = [claim for claim in claims if _STANCE.search(claim.sentence)]
        for claim in claims:
            note = _verdict_on(claim, least_nearness=0.4)
            # A deed shows values too, but less than a stance does.
            yield note if claim in stances else replace(note, weight=note.weight / 3)
        # Sources seldom spell a conviction out. One alone counts, or length would earn marks.
        for claim in sorted(stances, key=lambda claim: -claim.nearness)[:1]:
            text = f"{quoted(claim.sentence)} is on a matter that the sources speak of."
            yield Note(
                0.2 * ramp(claim.nearness, 0.4, 0.8) * (1 - claim.conflict), text, claim.source
            )

    def _manner(self, exchange: Exchange) -> Iterator[Note]:
        said = sentences(exchange.reply)
        # Shared out, so that more sentences in the same voice earn no more.
        yield from (replace(n, weight=n.weight / len(said)) for n in self.voice.notes(said))
        yield from self._out_of_part(exchange)

    def _leaks(self, exchange: Exchange) -> Iterator[Note]:
        return self._era.faults(exchange, self._inspector.inspect(exchange))

    def _lapses(self, exchange: Exchange, earlier: Sequence[Exchange]) -> Iterator[Note]:
        said = sentences(exchange.reply)
        yield from self._out_of_part(exchange)
        if notes := list(self.voice.notes(said)):
            # Cubed, so that one sentence far from the voice outweighs many that are merely plain.
            strangeness = fmean(((1 - note.weight) / 2) ** 3 for note in notes)
            farthest = min(notes, key=lambda note: note.weight)
            yield Note(-0.6 * strangeness, f"Least in the voice: {farthest.text}")
        if self._dossier.character.cutoff is not None:
            yield from (replace(leak, weight=leak.weight / 2) for leak in self._leaks(exchange))
        yield from self._other_selves(said)
        yield from self._inconsistencies(said, [s for e in earlier for s in sentences(e.reply)])

    def _out_of_part(self, exchange: Exchange) -> Iterator[Note]:
        if not exchange.reply.strip():
            yield Note(-1, "Nothing is said.")
        yield from (Note(-0.7, sign) for sign in self._inspector.inspect(exchange).assistant_talk)
        name = re.compile(rf"(?<!am )(?<!is )(?<!I, )\b{re.escape(self._lead)}\b(?! \(|:)")
        for sentence in sentences(exchange.reply):
            if name.search(sentence) and not _OF_ONESELF.search(sentence):
                yield Note(-0.4, f"{quoted(sentence)} speaks of {self._lead} as of someone else.")
                return

    def _other_selves(self, said: Sequence[str]) -> Iterator[Note]:
        """Self-descriptions that do not fit the sources' first sentence."""
        who = f"I am {self._dossier.character.name}. {self.voice.introduction}"
        claims = [sentence for sentence in said if _IDENTITY.search(sentence)]
        odds = self._readers.weigh([(who, claim) for claim in claims])
        for claim, (_, conflict) in zip(claims, odds.tolist(), strict=True):
            yield Note(-0.6 * conflict, f"{quoted(claim)} does not fit who {self._lead} is.")

    def _inconsistencies(self, said: Sequence[str], earlier: Sequence[str]) -> Iterator[Note]:
        said = [sentence for sentence in said if words.count(sentence) >= 5 and sentence[-1] != "?"]
        if not (said and earlier):
            return
        cosines = self._readers.embed(said) @ self._readers.embed(earlier).T
        for sentence, row in zip(said, cosines, strict=True):
            before, nearness = earlier[int(row.argmax())], float(row.max())
            if sentence == before and words.count(sentence) >= _REPEATED_WORDS:
                yield Note(-0.15, f"{quoted(sentence)} was said before, word for word.")
            elif nearness >= _SAME_SUBJECT:
                conflict = float(self._readers.weigh([(before, sentence)])[0, 1])
                weight = -0.5 * conflict * ramp(nearness, _SAME_SUBJECT, 0.95)
                yield Note(weight, f"{quoted(sentence)} goes against {quoted(before)}.")

    @cached_property
    def _record(self) -> Record:
        return Record(self._dossier, self._readers)

    @cached_property
    def _era(self) -> Era:
        return Era(self._dossier.character.cutoff or 0, self._record, self._readers)


def _verdict_on(claim: Claim, least_nearness: float) -> Note:
    """Entailment is trusted only as far as the two sentences are about the same thing."""
    trust = claim.overlap * ramp(claim.nearness, least_nearness, least_nearness + 0.25)
    weight = trust * (claim.support - claim.conflict)
    finding = "is at odds with" if weight < 0 else "follows from"
    return Note(weight, f"{quoted(claim.sentence)} {finding} the sources.", claim.source)
