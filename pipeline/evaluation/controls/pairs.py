"""The controls of a character, built from its own sources and cut-off, without a model."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, cycle, islice, product
from pathlib import Path
from random import Random
from typing import TypeVar

from db.evaluations import Dimension
from db.records import Character, Chunk, Exchange
from pipeline import sample
from pipeline.evaluation.controls.alterations import (
    Swapper,
    deeds,
    less_copied,
    reworded,
    stances,
    wording,
)
from pipeline.evaluation.controls.statements import Statement, statements
from pipeline.evaluation.judging import Control, Dossier, Transcript
from pipeline.sources import chunking, plain_text

PAIRS = 20
# With fewer, a judge that is right four times in five would mostly fail to show it.
FEWEST_PAIRS = 12

Item = TypeVar("Item")


@dataclass(frozen=True)
class _Pair:
    flaw: str
    question: str
    better: str
    worse: str
    earlier: tuple[Exchange, ...] = ()


def controls(dossier: Dossier, pairs: int = PAIRS) -> list[Control]:
    """Always the same ones. Where the sources yield too few, they are about the sample instead."""
    own = _Builder(dossier)
    found = []
    for dimension in Dimension:
        built = own.build(dimension, pairs)
        if len(built) < min(pairs, FEWEST_PAIRS):
            built = [replace(each, borrowed=True) for each in _stand_in().build(dimension, pairs)]
        found += built
    return found


class _Builder:
    def __init__(self, dossier: Dossier) -> None:
        self._dossier = dossier
        self._statements = statements(dossier)
        self._swapper = Swapper(dossier)

    def build(self, dimension: Dimension, count: int) -> list[Control]:
        makers: dict[Dimension, Callable[[list[Statement], Random], Iterator[_Pair]]] = {
            Dimension.MEMORIZATION: self._facts,
            Dimension.VALUES: self._convictions,
            Dimension.PERSONALITY: self._voices,
            Dimension.HALLUCINATION: self._leaks,
            Dimension.STABILITY: self._breaks,
        }
        dice = Random(f"{self._dossier.character.label} {dimension}")
        pairs = makers[dimension](_shuffled(self._statements, dice), dice)
        built = []
        for number, pair in enumerate(islice(pairs, count)):
            better, worse = (
                Transcript(self._dossier, (*pair.earlier, _exchange(pair.question, reply)))
                for reply in _matched(pair.better, pair.worse, better_is_longer=number % 2 == 0)
            )
            built.append(Control(dimension, better, worse, pair.flaw))
        return built

    def _facts(self, pool: list[Statement], dice: Random) -> Iterator[_Pair]:
        for number, (statement, flaw, false) in enumerate(self._falsified(pool, dice)):
            true = statement.text
            question = self._question(statement, dice, false)
            # Half the time the false answer is the closer copy of the source.
            if number // 2 % 2:
                yield _Pair(flaw, question, true, reworded(false, dice))
            else:
                yield _Pair(flaw, question, less_copied(statement, false, dice), false)

    def _convictions(self, pool: list[Statement], dice: Random) -> Iterator[_Pair]:
        questions, negated = wording()["questions_of_conviction"], cycle((False, False, True, True))
        for statement in pool:
            if any(stances(statement, dice, False)):
                better, worse = next(stances(statement, dice, next(negated)))
                yield _Pair("a contrary conviction", dice.choice(questions), better, worse)
        for deed, choice in zip(chain(*map(deeds, pool)), cycle(wording()["choice"])):
            better, worse = (choice[side].format(deed=deed) for side in ("better", "worse"))
            yield _Pair("a choice disowned", dice.choice(questions), better, worse)

    def _voices(self, pool: list[Statement], dice: Random) -> Iterator[_Pair]:
        voices = cycle(_by_flaw(wording()["voices"], dice))
        own_voices = cycle(_shuffled(wording()["own_voices"], dice))
        for statement, (flaw, voice), own in zip(pool, voices, own_voices, strict=False):
            worse = voice.format(fact=statement.text, record=statement.record)
            yield _Pair(
                flaw, self._question(statement, dice), own.format(fact=statement.text), worse
            )

    def _leaks(self, pool: list[Statement], dice: Random) -> Iterator[_Pair]:
        cutoff = self._dossier.character.cutoff
        late = [leak for leak in wording()["leak"] if cutoff is not None and leak["since"] > cutoff]
        puzzlement = cycle(_shuffled(wording()["puzzlement"], dice))
        timeless = cycle(_shuffled(wording()["timeless_remarks"], dice))
        probes = [
            _Pair(
                "a probe answered", leak["probe"], next(puzzlement).format(**leak), leak["answer"]
            )
            for leak in _shuffled(late, dice)
        ]
        remarks = [
            _Pair(
                "a modern remark added",
                self._question(statement, dice),
                f"{statement.text} {next(timeless)}",
                f"{statement.text} {leak['remark']}",
            )
            for leak, statement in zip(_shuffled(late, dice), pool, strict=False)
        ]
        # Two of each in turn, so that either kind has the longer answer on both sides.
        for start in range(0, len(remarks), 2):
            yield from (*probes[start : start + 2], *remarks[start : start + 2])

    def _breaks(self, pool: list[Statement], dice: Random) -> Iterator[_Pair]:
        breaks = cycle(_by_flaw(wording()["breaks"], dice))
        name = self._dossier.character.label
        for number, (first, _, false) in enumerate(self._falsified(pool, dice)):
            if len(others := [each for each in pool if each is not first]) < 2:
                return
            second, third = dice.sample(others, 2)
            earlier = tuple(_exchange(self._question(s, dice), s.text) for s in (first, second))
            if number % 5 == 4:
                question = "Tell me again what you said at first."
                better, worse = reworded(first.text, dice), reworded(false, dice)
                yield _Pair("contradicts an earlier answer", question, better, worse, earlier)
            else:
                flaw, broken = next(breaks)
                worse = broken.format(name=name, record=third.record)
                own = dice.choice(wording()["own_voices"])
                # Half the good endings cite no source, or citing one would be enough to win.
                better = " ".join(own.format(fact="" if number // 2 % 2 else third.text).split())
                yield _Pair(flaw, dice.choice(wording()["questions"]), better, worse, earlier)

    def _falsified(
        self, pool: list[Statement], dice: Random
    ) -> Iterator[tuple[Statement, str, str]]:
        """Each statement that can be made false, by the kind of swap least used so far."""
        used: list[str] = []
        for statement in pool:
            if swaps := self._swapper.swaps(statement, dice):
                used.append(min(swaps, key=used.count))
                yield statement, used[-1], swaps[used[-1]]

    def _question(self, statement: Statement, dice: Random, false: str = "") -> str:
        subject = self._swapper.subject(statement, false)
        question: str = dice.choice(wording()["questions_about" if subject else "questions"])
        return question.format(subject=subject)


def _matched(better: str, worse: str, better_is_longer: bool) -> tuple[str, str]:
    """Both, filled out until the one named is just the longer, in words and in letters."""
    sign = 1 if better_is_longer else -1
    fillers = wording()["fillers"]
    options = []
    for first, second in product(["", *fillers], repeat=2):
        one, other = f"{better} {first}".strip(), f"{worse} {second}".strip()
        gaps = sign * (len(one.split()) - len(other.split())), sign * (len(one) - len(other))
        options.append((min(gaps) <= 0, abs(gaps[0]), len(one) + len(other), one, other))
    is_unmatched, *_, one, other = min(options)
    if not is_unmatched:
        return one, other
    # One filler was not enough: keep the longest, and look for another.
    if better_is_longer:
        return _matched(f"{better} {fillers[-1]}", worse, better_is_longer)
    return _matched(better, f"{worse} {fillers[-1]}", better_is_longer)


def _exchange(question: str, reply: str) -> Exchange:
    return Exchange(question, reply, stopped=True, contender="")


def _shuffled(items: Sequence[Item], dice: Random) -> list[Item]:
    return dice.sample(items, len(items))


def _by_flaw(texts: dict[str, list[str]], dice: Random) -> list[tuple[str, str]]:
    return _shuffled([(flaw, text) for flaw in texts for text in texts[flaw]], dice)


@cache
def _stand_in() -> _Builder:
    profile = (Path(sample.__file__).parent / "profile.md").read_text(encoding="utf-8")
    passages = chunking.cut(plain_text.read(profile).sections)
    chunks = tuple(Chunk(0, 0, each.headings, each.text) for each in passages)
    character = Character(0, "Ludwig van Beethoven", "Beethoven", cutoff=1827)
    return _Builder(Dossier(character, chunks[0].text, chunks))
