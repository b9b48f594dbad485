"""Reading questions into the bank: the paper's files, our own listing, or one to a line."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from db import questions
from db.connection import writing
from db.questions import Question, QuestionKind, Topic
from db.records import Character
from pipeline.errors import StudioError
from pipeline.evaluation.questions import LONGEST, held_out
from pipeline.files import read_text
from pipeline.limits import SOURCE_MB
from pipeline.scenes.exchange.entries import PLAIN_TEXT, Entry, read_entries
from pipeline.scenes.exchange.findings import BadRecord
from pipeline.scenes.exchange.paths import files_at
from pipeline.wording import counted
from pipeline.workspace import Workspace

T = TypeVar("T")

_PAPERS_TOPICS = {
    "topic-1": Topic.PAST,
    "topic-2": Topic.RELATIONSHIPS,
    "topic-3": Topic.PREFERENCES,
    "topic-4": Topic.OUT_OF_BOUNDS,
}
_FAULTS_SHOWN = 5
_IS_JSON = re.compile(r"\s*[\[{]")
LIST_MARK = re.compile(r"^\s*(?:[-*•]|\d+[.)])\s+")


@dataclass(frozen=True)
class Imported:
    imported: int
    known: int
    """Those that the bank had already."""
    skipped: list[str]

    def __str__(self) -> str:
        known = f" The bank had {self.known:,} already." if self.known else ""
        summary = f"Imported {counted(self.imported, 'question')}.{known}"
        return "\n".join([summary, *skipped(self.skipped)])


def import_files(
    workspace: Workspace,
    character: Character,
    paths: Sequence[Path],
    kind: QuestionKind | None = None,
) -> Imported:
    """Without `kind`, a record or else its file's name says which. A failure imports nothing."""
    files = [file for path in paths for file in _own_files(character, path)]
    read = {file: _read(file, kind) for file in files}
    unscored = set(held_out(workspace, character))
    with writing(workspace.db):
        added = sum(
            questions.add(
                workspace.db,
                character.id,
                [q for q in found if q.kind is QuestionKind.HELD_OUT or q.text not in unscored],
                file.name,
            )
            for file, (found, _) in read.items()
        )
    total = sum(len(found) for found, _ in read.values())
    return Imported(added, total - added, [each for _, faults in read.values() for each in faults])


def read_records(
    file: Path, most_mb: int, parse: Callable[[object], T], what: str
) -> tuple[list[T], list[str]]:
    """What `parse` makes of each record, and where and why it could not. Never nothing."""
    found, faults = [], []
    for entry in _entries(file, read_text(file, most_mb)):
        try:
            if entry.fault:
                raise BadRecord(entry.fault)
            found.append(parse(entry.value))
        except BadRecord as fault:
            faults.append(f"{entry.where}: {fault}")
    if not found:
        why = f" {faults[0]}" if faults else ""
        raise StudioError(f"{file} holds no {what}.{why} docs/evaluation.md shows the forms.")
    return found, faults


def skipped(faults: Sequence[str]) -> list[str]:
    """Lines for a person."""
    lines = [f"Skipped {fault}" for fault in faults[:_FAULTS_SHOWN]]
    more = len(faults) - len(lines)
    return [*lines, f"Skipped {counted(more, 'more record')}."] if more else lines


def text_of(value: object, name: str) -> str:
    if not isinstance(value, str) or not value.strip():
        raise BadRecord(f'It has no text as its "{name}".')
    if len(value) > LONGEST:
        raise BadRecord(f"Its {name} is longer than {LONGEST:,} characters.")
    # Interviews are paired by their question, so two spellings that look alike must be one.
    return unicodedata.normalize("NFC", value).replace("\N{NO-BREAK SPACE}", " ").strip()


def topic_of(record: Mapping[str, object]) -> Topic:
    ours = {topic.value: topic for topic in Topic}.get(str(record.get("topic")).strip().casefold())
    return ours or _PAPERS_TOPICS.get(str(record.get("topic_id")), Topic.OTHER)


def _own_files(character: Character, path: Path) -> list[Path]:
    """Of a folder's files, those named for the character, if any are."""
    files = files_at(path)
    names = [name.casefold() for name in (character.label, *character.aliases)]
    return [file for file in files if any(name in file.stem.casefold() for name in names)] or files


def _entries(file: Path, text: str) -> Iterator[Entry]:
    if file.suffix.lower() in PLAIN_TEXT and not _IS_JSON.match(text):
        for number, line in enumerate(text.splitlines(), 1):
            if line.strip() and not line.startswith("#"):
                yield Entry(f"{file.name}, line {number}", 0, LIST_MARK.sub("", line))
        return
    for entry in read_entries(file, text):
        wrapped = entry.value.get("questions") if isinstance(entry.value, dict) else None
        if isinstance(wrapped, list):
            yield from (Entry(f"{file.name}, record {n}", 0, v) for n, v in enumerate(wrapped, 1))
        else:
            yield entry


def _read(file: Path, kind: QuestionKind | None) -> tuple[list[Question], list[str]]:
    by_name = {"multi": QuestionKind.MULTI, "held": QuestionKind.HELD_OUT}
    usual = next((v for k, v in by_name.items() if k in file.stem.casefold()), QuestionKind.SINGLE)

    def parse(record: object) -> Question:
        fields = record if isinstance(record, dict) else {"question": record}
        text = text_of(fields.get("question", fields.get("text")), "question")
        try:
            own_kind = kind or QuestionKind(str(fields.get("kind") or usual))
        except ValueError:
            raise BadRecord(f'Its "kind" is not one of {", ".join(QuestionKind)}.') from None
        return Question(own_kind, topic_of(fields), text)

    return read_records(file, SOURCE_MB, parse, "questions")
