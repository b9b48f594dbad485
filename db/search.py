"""Finding scenes, and the little that a list shows of each."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from sqlite3 import Connection

import msgspec

from db.records import Kind, Script, Status
from db.scenes import decode_turns, pages

ANY_FLAG, NO_FLAG = "any", "none"

_TERM = re.compile(r'"([^"]+)"|([^\s"]+)')
# The index knows words. It holds no symbols, and cannot split scripts written without spaces.
_UNINDEXED = re.compile(r"^[\W_]+$|[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]")
# What lies between the values of stored turns.
_JOINTS = ('": "', '", "', '"}, {"', '[{"', '"}]')
_SHORTEST_PREFIX_BYTES = 4  # A shorter one begins so many words that the search is slow.


@dataclass(frozen=True)
class Filter:
    status: Status | None = None
    kind: Kind | None = None
    flag: str = ""
    """A check's id, `ANY_FLAG` or `NO_FLAG`; empty for scenes with and without."""
    chunk_id: int | None = None
    speaker: str = ""
    search: str = ""
    """Words, or their beginnings, and "quoted phrases" that must all occur."""
    sampled: bool = False
    """Only the scenes drawn for a sample review."""

    @property
    def terms(self) -> list[str]:
        return [phrase or word for phrase, word in _TERM.findall(self.search)]

    @property
    def is_indexed(self) -> bool:
        """If not, every script has to be read."""
        return not any(map(_UNINDEXED.search, self.terms))


@dataclass(frozen=True)
class Row:
    id: int
    kind: Kind
    status: Status
    checks: tuple[str, ...]
    """The check of each open flag."""
    location: str
    background: str
    has_draft: bool
    has_proposal: bool


def ids(db: Connection, character_id: int, wanted: Filter) -> list[int]:
    """Matching scenes in the order of review: pending ones first, and of those the flagged."""
    conditions, values = _conditions(character_id, wanted)
    rows = db.execute(
        f"SELECT id FROM scenes WHERE {conditions}"
        " ORDER BY status != 'pending', status, flagged DESC, id",
        values,
    )
    return [scene_id for (scene_id,) in rows]


def newest(db: Connection) -> int:
    """A number that rises whenever a scene arrives."""
    [(scene_id,)] = db.execute("SELECT coalesce(max(id), 0) FROM scenes")
    return int(scene_id)


def rows(db: Connection, scene_ids: Sequence[int], curator: str) -> list[Row]:
    found = db.execute(
        "SELECT scenes.id, kind, status,"
        ' (SELECT json_group_array("check") FROM open_flags WHERE scene_id = scenes.id),'
        " location, background,"
        " EXISTS (SELECT 1 FROM drafts WHERE scene_id = scenes.id AND curator = ?),"
        " EXISTS (SELECT 1 FROM proposals WHERE scene_id = scenes.id)"
        " FROM json_each(?) AS listed CROSS JOIN scenes ON scenes.id = listed.value"
        " JOIN scripts ON scripts.id = script_id ORDER BY listed.key",
        [curator, json.dumps(scene_ids)],
    )
    return [
        Row(scene_id, Kind(kind), Status(status), tuple(msgspec.json.decode(checks)), *rest)
        for scene_id, kind, status, checks, *rest in found
    ]


def statuses(db: Connection, character_id: int, scene_ids: Sequence[int]) -> dict[int, Status]:
    """Of those among `scene_ids` that are the character's."""
    found = db.execute(
        "SELECT scenes.id, status FROM json_each(?) AS listed"
        " CROSS JOIN scenes ON scenes.id = listed.value WHERE character_id = ?",
        [json.dumps(scene_ids), character_id],
    )
    return {scene_id: Status(status) for scene_id, status in found}


def first_pending(db: Connection, scene_ids: Sequence[int]) -> int | None:
    row = db.execute(
        "SELECT scenes.id FROM json_each(?) AS listed"
        " CROSS JOIN scenes ON scenes.id = listed.value WHERE status = 'pending' LIMIT 1",
        [json.dumps(scene_ids)],
    ).fetchone()
    return row[0] if row else None


def containing(db: Connection, scene_ids: Sequence[int], text: str) -> Iterator[tuple[int, Script]]:
    """The scripts that may hold `text`, by scene. A quick sieve: some of them will not."""
    for page in pages(scene_ids):
        found = db.execute(
            "SELECT scenes.id, location, background, turns FROM json_each(:page) AS listed"
            " CROSS JOIN scenes ON scenes.id = listed.value JOIN scripts ON scripts.id = script_id"
            " WHERE instr(turns, :encoded) OR instr(location, :text) OR instr(background, :text)",
            {"page": page, "text": text, "encoded": json.dumps(text, ensure_ascii=False)[1:-1]},
        ).fetchall()
        for scene_id, location, background, turns in found:
            yield scene_id, Script(location, background, decode_turns(turns))


def _conditions(character_id: int, wanted: Filter) -> tuple[str, list[object]]:
    equal = {
        "character_id": character_id,
        "status": wanted.status,
        "kind": wanted.kind,
        "chunk_id": wanted.chunk_id,
    }
    tests: list[tuple[str, object]] = [
        (f"{column} = ?", value) for column, value in equal.items() if value is not None
    ]
    if wanted.flag:
        tests.append(("flagged = ?", wanted.flag != NO_FLAG))
    if wanted.flag and wanted.flag not in (ANY_FLAG, NO_FLAG):
        raised = 'SELECT 1 FROM open_flags WHERE scene_id = scenes.id AND "check" = ?'
        tests.append((f"EXISTS ({raised})", wanted.flag))
    if wanted.sampled:
        tests.append(("id IN (SELECT scene_id FROM sample_frame WHERE drawn = ?)", True))
    phrases = [f"speakers : {_phrase(wanted.speaker)}"] if wanted.speaker else []
    for term in wanted.terms:
        if _UNINDEXED.search(term):
            tests.append(_scan_for(term))
        else:
            phrases.append(_phrase(term))
    conditions, values = [test for test, _ in tests], [value for _, value in tests]
    if phrases:
        scripts, queries = _scripts_with(phrases)
        # The plus keeps SQLite from probing the scenes' index once for each match and status.
        conditions.append(f"+script_id IN ({scripts})")
        values += queries
    return " AND ".join(conditions), values


def _scripts_with(phrases: Sequence[str]) -> tuple[str, list[str]]:
    """A relabelled script has each phrase among its own speakers, or in the words it shares."""
    matches = "SELECT rowid FROM script_search WHERE script_search MATCH ?"
    # A list, since SQLite refuses as many ANDs as a pasted passage has words.
    has_each = ", ".join([f"+worded_as IN ({matches}) OR +id IN ({matches})"] * len(phrases))
    relabelled = f"SELECT id FROM scripts WHERE worded_as NOT NULL AND FALSE NOT IN ({has_each})"
    queries = [" AND ".join(phrases)]
    for phrase in phrases:
        queries += (f"- speakers : ({phrase})", f"speakers : ({phrase})")
    return f"{matches} UNION ALL {relabelled}", queries


def _scan_for(term: str) -> tuple[str, object]:
    """Reads the turns as they are stored: parsing their JSON takes several times as long."""
    turns = "turns"
    for joint in _JOINTS:
        if term in joint:
            turns = f"replace({turns}, '{joint}', '\"')"
    # The turns hold the term as JSON spells it, which differs if it has a backslash.
    found = (
        "instr(location, term) OR instr(background, term)"
        f" OR instr({turns}, replace(term, '\\', '\\\\'))"
    )
    return f"(SELECT {found} FROM scripts, (SELECT ? AS term) WHERE id = script_id)", term


def _phrase(term: str) -> str:
    quoted = '"' + term.replace('"', '""') + '"'
    is_beginning = " " not in term and len(term.encode()) >= _SHORTEST_PREFIX_BYTES
    return f"{quoted}*" if is_beginning else quoted
