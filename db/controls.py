"""How judges did on the controls: pairs of transcripts whose better one is known."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from sqlite3 import Connection

from db.connection import writing
from db.evaluations import Dimension, Evaluation


@dataclass(frozen=True)
class ControlOutcome:
    dimension: Dimension
    won: int
    """Pairs in which the better transcript got the higher mark."""
    tied: int
    lost: int
    unread: int
    """Pairs in which a verdict held no readable score."""
    p_value: float
    """How often a judge that only guesses would do as well."""
    passed: bool
    borrowed: bool = False
    """Whether the pairs were about the sample character, for want of enough about this one."""

    @property
    def pairs(self) -> int:
        return self.won + self.tied + self.lost + self.unread

    def __str__(self) -> str:
        others = {"wrong": self.lost, "tied": self.tied, "unreadable": self.unread}
        tally = [f"{self.won} of {self.pairs} controls right"]
        tally += [f"{count} {word}" for word, count in others.items() if count]
        return ", ".join(tally) + ("" if self.passed else ": not clearly better than chance")


def marks(db: Connection, judge: str) -> dict[tuple[Dimension, str], float | None]:
    """By dimension and the transcript's fingerprint."""
    rows = db.execute(
        "SELECT dimension, transcript, score FROM control_marks WHERE judge = ?", [judge]
    )
    return {(Dimension(dimension), transcript): score for dimension, transcript, score in rows}


def set_mark(
    db: Connection, judge: str, dimension: Dimension, transcript: str, score: float | None
) -> None:
    db.execute(
        "REPLACE INTO control_marks VALUES (?, ?, ?, ?)", [judge, dimension, transcript, score]
    )


def outcomes(db: Connection, evaluation: Evaluation) -> dict[Dimension, ControlOutcome]:
    """Empty for an evaluation whose judge has not sat the controls."""
    rows = db.execute(
        "SELECT dimension, won, tied, lost, unread, p_value, passed, borrowed FROM control_outcomes"
        " WHERE evaluation_id = ?",
        [evaluation.id],
    )
    found = [
        ControlOutcome(Dimension(name), won, tied, lost, unread, p, bool(passed), bool(borrowed))
        for name, won, tied, lost, unread, p, passed, borrowed in rows
    ]
    return {each.dimension: each for each in found}


def set_outcomes(db: Connection, evaluation: Evaluation, found: Iterable[ControlOutcome]) -> None:
    with writing(db):
        db.executemany(
            "REPLACE INTO control_outcomes"
            " VALUES (:id, :dimension, :won, :tied, :lost, :unread, :p_value, :passed, :borrowed)",
            [asdict(each) | {"id": evaluation.id} for each in found],
        )
