"""Bringing files of scenes, outlines and raw replies into a workspace."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from db import imports, outlines, replies, sources
from db.connection import writing
from db.records import Character, Kind, NewScene, Outline, Purpose, Reply, Script
from db.replies import Outcome
from pipeline.errors import StudioError
from pipeline.files import read_text
from pipeline.models.interface import Progress
from pipeline.scenes.exchange.completing import complete_settings
from pipeline.scenes.exchange.entries import PLAIN_TEXT, Entry, read_entries
from pipeline.scenes.exchange.findings import BadRecord, Finding, RawReply
from pipeline.scenes.exchange.lineage import ChunkFinder, tie_scenes_to_outlines
from pipeline.scenes.exchange.paths import files_at
from pipeline.scenes.exchange.report import ALREADY_THERE, Remark, Report
from pipeline.scenes.exchange.shapes import read_record
from pipeline.scenes.intake import Intake
from pipeline.scenes.parsing.speakers import name_key
from pipeline.wording import counted
from pipeline.workspace import Workspace

# Each batch is one short transaction, and other writers get their turn in between.
_BATCH = 100
_PROTECTIVE_FILE = re.compile(r"protective|hallucination", re.IGNORECASE)


def import_files(
    workspace: Workspace,
    character: Character,
    paths: Sequence[Path],
    kind: Kind | None = None,
    progress: Progress = lambda *_: None,
) -> Report:
    """Import every record that can be read; scenes arrive pending. `kind` overrides the files'.

    A path may be a folder or a pattern. If a file cannot be read, nothing is imported.
    """
    texts = {file: read_text(file) for path in paths for file in files_at(path)}
    total, finished = sum(map(len, texts.values())), 0
    arrival = _Arrival(workspace, character, kind)
    report = arrival.report
    for file, text in texts.items():
        entries = _entries(file, text)
        while batch := list(islice(entries, _BATCH)):
            arrival.add(file, batch)
            message = f"{counted(report.imported, 'scene')} so far, from {file.name}"
            progress(finished + batch[-1].end, total, message)
        finished += len(text)
    report.outlines_written = tie_scenes_to_outlines(workspace, character)
    was_known = any(remark.reason == ALREADY_THERE for remark in report.skipped)
    if not (report.imported or report.outlines or was_known):
        names = ", ".join(file.name for file in texts)
        advice = "Give the paper's files, instruction and output rows, ShareGPT or messages."
        cause = f"Found no scene or outline in {names}."
        raise StudioError("\n".join([cause, *report.details(most=2), advice]))
    return report


def _entries(file: Path, text: str) -> Iterator[Entry]:
    """A text or Markdown file that is not JSON is one record: a raw reply."""
    if file.suffix.lower() in PLAIN_TEXT and not re.match(r"\s*\[?\s*\{", text):
        return iter([Entry(file.name, len(text), {"completions": text})])
    return read_entries(file, text)


class _Arrival:
    """One import's way into the workspace."""

    def __init__(self, workspace: Workspace, character: Character, kind: Kind | None) -> None:
        self.report = Report()
        self._db = db = workspace.db
        self._character = character
        self._kind = kind
        self._intake = Intake(workspace, character)
        self._chunks = ChunkFinder(sources.chunks(db, character.id))
        self._outlines = set(map(_outline_key, outlines.every(db, character.id)))
        self._reply_ids = {
            hash((prompt, text)): reply_id
            for reply_id, prompt, text in imports.imported_replies(db, character.id)
        }

    def add(self, file: Path, entries: Sequence[Entry]) -> None:
        scenes: list[tuple[str, Finding, NewScene]] = []
        findings = list(self._read(file, entries))
        with writing(self._db):
            for where, finding in findings:
                reply_id = self._keep(finding.reply, file) if finding.reply else None
                if finding.script:
                    scenes.append(
                        (where, finding, self._scene(finding, finding.script, file, reply_id))
                    )
                elif finding.outlines:
                    self._add_outlines(where, finding, reply_id)
                elif finding.reply and finding.reply.outcome is Outcome.REFUSED:
                    self._skip(where, "The model refused.")
                else:
                    self._skip(where, "It holds no dialogue.")
        scene_ids = self._intake.add([scene for _, _, scene in scenes])
        known = []
        for (where, finding, scene), scene_id in zip(scenes, scene_ids, strict=True):
            if scene_id is None:
                self._skip(where, ALREADY_THERE)
                known.append(scene.script)
            else:
                self._count(scene)
                self.report.notes += [Remark(where, note) for note in finding.notes]
        self.report.completed += complete_settings(self._db, self._character, self._intake, known)

    def _read(self, file: Path, entries: Sequence[Entry]) -> Iterator[tuple[str, Finding]]:
        by_name = Kind.PROTECTIVE if _PROTECTIVE_FILE.search(file.name) else Kind.ORDINARY
        for entry in entries:
            try:
                if entry.fault:
                    raise BadRecord(entry.fault)
                finding = read_record(entry.value, self._character)
            except BadRecord as error:
                self._skip(entry.where, str(error))
            else:
                yield entry.where, replace(finding, kind=self._kind or finding.kind or by_name)

    def _keep(self, raw: RawReply, file: Path) -> int:
        key = hash((raw.prompt, raw.text))
        if key not in self._reply_ids:
            reply = Reply(Purpose.IMPORT, 0, file.name, raw.prompt, raw.text)
            self._reply_ids[key] = replies.add(self._db, self._character.id, reply, raw.outcome)
        return self._reply_ids[key]

    def _scene(
        self, finding: Finding, script: Script, file: Path, reply_id: int | None
    ) -> NewScene:
        scene = NewScene(script, finding.kind or Kind.ORDINARY, file.name, reply_id=reply_id)
        if not finding.passage:
            return scene
        chunk_id, inferred = self._chunks.find(script.background, finding.passage)
        return replace(scene, chunk_id=chunk_id, chunk_inferred=inferred)

    def _add_outlines(self, where: str, finding: Finding, reply_id: int | None) -> None:
        before = self.report.outlines
        for outline in finding.outlines:
            if (key := _outline_key(outline)) not in self._outlines:
                self._outlines.add(key)
                about = f"{outline.location} {outline.background}"
                chunk_id, _ = self._chunks.find(about, finding.passage)
                outline = replace(outline, kind=finding.kind or outline.kind, chunk_id=chunk_id)
                outlines.add(self._db, self._character.id, outline, reply_id)
                self.report.outlines += 1
        if self.report.outlines == before:
            self._skip(where, ALREADY_THERE)

    def _count(self, scene: NewScene) -> None:
        self.report.imported += 1
        self.report.protective += scene.kind is Kind.PROTECTIVE
        speakers = [turn.speaker for turn in scene.script.turns]
        if self._character.label not in speakers:
            self.report.leadless += 1
            self.report.other_leads.update(speakers)

    def _skip(self, where: str, reason: str) -> None:
        self.report.skipped.append(Remark(where, reason))


def _outline_key(outline: Outline) -> str:
    return name_key(outline.location + outline.background)
