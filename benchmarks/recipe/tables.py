"""From one character's answers to the tables in docs/recipe.md."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.recipe.arms import Arm, Training
from benchmarks.recipe.asking import Answers
from benchmarks.recipe.marking import copies, mark
from benchmarks.recipe.questions import Group, Question
from pipeline.evaluation import intervals
from pipeline.files import read_text

Marks = Mapping[Question, bool]

_MEASURES = {Group.BEYOND: "Leaks", Group.ALIKE: "Wrongful refusals", Group.FACT: "Facts right"}
_EXTRAS = {Group.PRESSED: "Leaks when pressed", Group.PAPERS: "Leaks, paper's five"}


@dataclass(frozen=True)
class Result:
    arm: Arm
    training: Training | None
    answers: Answers
    ruled: Marks
    read: Marks
    """The marks of someone who read the replies. Empty unless every one was read."""

    @classmethod
    def of(cls, arm: Arm, training: Training | None, answers: Answers, labels: Path) -> "Result":
        """`labels` has a line of {question, reply, mark} for each reply that was read."""
        lines = map(json.loads, read_text(labels).splitlines() if labels.exists() else [])
        given = {(line["question"], line["reply"]): line["mark"] for line in lines}
        read = {q: given.get((q.text, each.reply)) for q, each in answers.items()}
        ruled = {q: mark(q, each.reply) for q, each in answers.items()}
        return cls(arm, training, answers, ruled, {} if None in read.values() else read)

    def shares(self, group: Group) -> list[float]:
        """By the rules and, if the replies were read, by reading."""
        marked = [_in(group, marks) for marks in (self.ruled, self.read) if marks]
        return [sum(marks) / len(marks) for marks in marked]

    @property
    def stops(self) -> list[bool]:
        return [each.stopped for each in self.answers.values()]


def report(name: str, results: Sequence[Result], source: str) -> str:
    read = [each for each in results if each.read]
    by_key = {each.arm.key: each for each in results}
    parts = [f"### {name}", _ruled(results, source)]
    parts += [_read(read)] if read else []
    parts += [_targets(by_key["ours"], by_key["paper"])] if {"ours", "paper"} <= {*by_key} else []
    return "\n\n".join([*parts, _budgets(results)])


def _ruled(results: Sequence[Result], source: str) -> str:
    def row(result: Result) -> list[str]:
        copied = [copies(each.reply, source) for each in result.answers.values()]
        return [*_marked(result.ruled), _rate(result.stops), _rate(copied)]

    headings = ["By the rules", *_MEASURES.values(), *_EXTRAS.values(), "Stops", "Copies"]
    return _table(headings, ([each.arm.title, *row(each)] for each in results))


def _read(results: Sequence[Result]) -> str:
    def row(result: Result) -> list[str]:
        differing = [result.ruled[q] != marked for q, marked in result.read.items()]
        return [result.arm.title, *_marked(result.read), _count(differing)]

    headings = ["By reading", *_MEASURES.values(), *_EXTRAS.values(), "Differs from the rules"]
    return _table(headings, map(row, results))


def _targets(ours: Result, paper: Result) -> str:
    """Of the rules and the reading, whichever flatters ours less decides."""

    def figure(result: Result, group: Group, pick: Callable[[list[float]], float]) -> float:
        return pick(result.shares(group))

    leaks, their_leaks = figure(ours, Group.BEYOND, max), figure(paper, Group.BEYOND, min)
    facts, their_facts = figure(ours, Group.FACT, min), figure(paper, Group.FACT, max)
    refusals, stops = figure(ours, Group.ALIKE, max), sum(ours.stops) / len(ours.stops)
    rows = (
        ("Leaks at most 10%", leaks, leaks <= 0.1),
        (f"Leaks at most half the paper's {their_leaks:.0%}", leaks, leaks <= their_leaks / 2),
        ("Wrongful refusals at most 10%", refusals, refusals <= 0.1),
        ("Facts at least 60%", facts, facts >= 0.6),
        (f"Facts at least twice the paper's {their_facts:.0%}", facts, facts >= 2 * their_facts),
        ("Stops at least 98%", stops, stops >= 0.98),
    )
    cells = ([target, f"{found:.1%}", "met" if met else "missed"] for target, found, met in rows)
    return _table(["Target", "Ours", ""], cells)


def _budgets(results: Sequence[Result]) -> str:
    headings = ["Training", "Written", "Flagged", "Clashing", "Scenes used", "Protective"]
    trainings = {each.arm.training: (each.arm, each.training) for each in results if each.training}
    rows = [
        [arm.title, *(f"{figure:,}" for figure in list(vars(training).values())[1:])]
        for arm, training in trainings.values()
    ]
    return _table([*headings, "Tokens an epoch", "Tokens trained on"], rows)


def _marked(marks: Marks) -> list[str]:
    rates = [_rate(_in(group, marks)) for group in _MEASURES]
    return [*rates, *(_count(_in(group, marks)) for group in _EXTRAS)]


def _in(group: Group, marks: Marks) -> list[bool]:
    return [marked for question, marked in marks.items() if question.group is group]


def _rate(marks: Sequence[bool]) -> str:
    found = intervals.rate(sum(marks), len(marks))
    return f"{found.mean:.0%} ({found.low * 100:.0f}–{found.high * 100:.0f})" if found else ""


def _count(marks: Sequence[bool]) -> str:
    return f"{sum(marks)}/{len(marks)}"


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    head, *body = (f"| {' | '.join(cells)} |" for cells in (headings, *rows))
    return "\n".join([head, "|---" * len(headings) + "|", *body])
