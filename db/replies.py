"""Model replies, kept raw so that parsing them again is free."""

from collections import Counter
from enum import StrEnum
from sqlite3 import Connection

from db.connection import insert
from db.records import Purpose, Reply


class Outcome(StrEnum):
    USED = "used"
    REPEATS = "repeats"
    REFUSED = "refused"
    CUT_OFF = "cut off"
    UNREADABLE = "unreadable"
    UNSUPPORTED = "unsupported"
    """No answer of a recall scene was borne out by its chunk."""
    SPARE = "spare"
    """It came when the order was already filled, and waits unparsed for the next."""


def add(db: Connection, character_id: int, reply: Reply, outcome: Outcome | None = None) -> int:
    return insert(db, "replies", {"character_id": character_id, **vars(reply), "outcome": outcome})


def set_outcome(db: Connection, reply_id: int, outcome: Outcome) -> None:
    db.execute("UPDATE replies SET outcome = ? WHERE id = ?", [outcome, reply_id])


def unparsed(
    db: Connection, character_id: int, purpose: Purpose, outcome: Outcome | None = None
) -> dict[int, Reply]:
    """By id, the replies that a worker stored and then died before parsing, or spare ones."""
    rows = db.execute(
        "SELECT id, subject_id, model, prompt, text, reasoning, finish, prompt_tokens,"
        " completion_tokens FROM replies WHERE id IN (SELECT id FROM replies"
        " WHERE character_id = ? AND purpose = ? AND outcome IS ?)",
        [character_id, purpose, outcome],
    )
    return {reply_id: Reply(purpose, *fields) for reply_id, *fields in rows}


def outcomes(
    db: Connection, character_id: int, purpose: Purpose, model: str
) -> dict[int, Counter[Outcome]]:
    """What has come of asking `model` about each subject."""
    found: dict[int, Counter[Outcome]] = {}
    for subject_id, outcome in db.execute(
        "SELECT subject_id, outcome FROM replies"
        " WHERE character_id = ? AND purpose = ? AND model = ? AND outcome IS NOT NULL",
        [character_id, purpose, model],
    ):
        found.setdefault(subject_id, Counter())[Outcome(outcome)] += 1
    return found


def usual_length(db: Connection, purpose: Purpose, model: str) -> float | None:
    """The mean number of tokens in the model's latest replies; None if it has given none."""
    row = db.execute(
        "SELECT avg(completion_tokens) FROM (SELECT completion_tokens FROM replies"
        " WHERE purpose = ? AND model = ?"
        # A planned interview is far shorter than a script, and is quoted apart.
        " AND (purpose != 'script' OR subject_id NOT IN (SELECT id FROM outlines WHERE plan != ''))"
        " ORDER BY id DESC LIMIT 100)",
        [purpose, model],
    ).fetchone()
    return float(row[0]) if row[0] else None


def speed(db: Connection, model: str) -> float | None:
    """Tokens a second, over all its calls at once, when the model last wrote here."""
    row = db.execute("SELECT tokens_per_second FROM speeds WHERE model = ?", [model]).fetchone()
    return float(row[0]) if row else None


def set_speed(db: Connection, model: str, tokens_per_second: float) -> None:
    db.execute("REPLACE INTO speeds VALUES (?, ?)", [model, tokens_per_second])
