"""Editing a chunk's text. What is typed outlives a crash."""

from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.widgets import Static, TextArea

from db import sources
from db.records import Chunk
from pipeline import faults
from pipeline.errors import StudioError
from pipeline.files import read_text
from pipeline.sources import chunking, curation, lifetime, words
from pipeline.wording import counted
from pipeline.workspace import Workspace
from studio.dialogs.dialog import Confirm, Dialog
from studio.outside_editor import run_editor
from studio.text import plain
from studio.widgets.content import content

_KEEP_EVERY_SECONDS = 0.25


class ChunkEditor(Dialog[None]):
    DEFAULT_CSS = """
    ChunkEditor > .frame { width: 96; height: 32; padding: 0 1; }
    ChunkEditor > .frame > Footer { margin-top: 0; }
    ChunkEditor TextArea { height: 1fr; }
    ChunkEditor .state { height: 1; margin-top: 1; text-wrap: nowrap; text-overflow: ellipsis; }
    """
    BINDINGS = [
        Binding("ctrl+s", "save", "Save", tooltip="Save the text; the one before is kept"),
        Binding("ctrl+r", "earlier", "Earlier text", tooltip="Step through the texts it has had"),
    ]

    def __init__(self, chunk: Chunk) -> None:
        super().__init__(f"Chunk {chunk.id}: {chunk.section}")
        self._chunk = chunk
        self._area = TextArea(plain(chunk.text), compact=True, highlight_cursor_line=False)
        self._state = Static(classes="state")
        self._texts: list[str] = []
        self._steps_back = 0
        self._is_closed = False
        self._kept: str | None = None
        self._draft_note = content("")

    def compose_body(self) -> ComposeResult:
        yield self._area
        yield self._state

    def on_mount(self) -> None:
        self._texts = [*sources.earlier_texts(self.workspace.db, self._chunk.id), self._area.text]
        if (draft := curation.draft(self.workspace, self._chunk.id)) is not None:
            self._area.text = self._kept = draft
            self._texts.append(draft)
            self._draft_note = content(" · from your draft", "$accent")
        self.refresh_bindings()
        self.on_text_area_changed()
        self.set_interval(_KEEP_EVERY_SECONDS, self._keep_draft)

    def on_unmount(self) -> None:
        self._keep_draft()

    def on_text_area_changed(self) -> None:
        text = self._area.text
        size = words.count(text)
        line = content(
            counted(size, "word"), "$warning" if size > chunking.LONGEST else "$text-muted"
        )
        if self._steps_back:
            line += content(f" · from {counted(self._steps_back, 'edit')} ago", "$accent")
        if spans := lifetime.beyond_cutoff(text, self.character):
            late = ", ".join(text[start:end] for start, end in spans)
            line += content(f" · past the cut-off: {late}", "$warning")
        self._state.update(line + self._draft_note)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "earlier" or len(self._texts) > 1

    def action_earlier(self) -> None:
        if not self._steps_back:
            self._texts[-1] = self._area.text  # What was typed comes round again.
        self._steps_back = (self._steps_back + 1) % len(self._texts)
        text = plain(self._texts[-1 - self._steps_back])
        self._area.replace(text, (0, 0), self._area.document.end)
        self._area.move_cursor((0, 0))

    def action_save(self) -> None:
        if self._is_changed:
            curation.edit(self.workspace, self._chunk.id, self._area.text)
        self._close()

    def action_cancel(self) -> None:
        if self._is_changed:
            self.app.push_screen(Confirm("Close", "Discard your changes?"), self._discard)
        else:
            self._close()

    @property
    def _is_changed(self) -> bool:
        return self._area.text != plain(self._chunk.text)

    def _discard(self, agreed: bool | None) -> None:
        if agreed:
            self._close()

    def _close(self) -> None:
        self._is_closed = True
        self._keep_draft()
        self.dismiss(None)

    def _keep_draft(self) -> None:
        draft = self._area.text if self._is_changed and not self._is_closed else None
        if draft == self._kept:
            return
        try:
            with faults.explained():
                curation.keep_draft(self.workspace, self._chunk.id, draft)
        except StudioError as error:  # The text stays on screen, to be saved later.
            self._draft_note = content(f" · not kept: {error}", "$error")
        else:
            self._kept = draft
            self._draft_note = content(" · draft kept" if draft else "", "$text-muted")
        self.on_text_area_changed()


def edit_outside(app: App[Any], workspace: Workspace, chunk: Chunk) -> None:
    """Edit a chunk in the user's own editor. The file stays if its text could not be saved."""
    with NamedTemporaryFile(prefix=f"chunk-{chunk.id}-", suffix=".txt", delete=False) as opened:
        opened.write(f"{chunk.text}\n".encode())
    file = Path(opened.name)
    try:
        run_editor(app, file)
        curation.edit(workspace, chunk.id, read_text(file))
    except StudioError as error:
        raise StudioError(f"{error} Anything you saved is in {file}.") from error
    file.unlink()
