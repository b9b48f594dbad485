"""Changes to many scenes at once, each shown before it is made."""

from collections import Counter
from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Input, Label, Static

from db import search
from db.records import Status
from db.search import NO_FLAG, Filter
from pipeline.scenes.review import replacing, verdicts
from pipeline.scenes.review.replacing import Preview, Replacement
from pipeline.wording import counted
from studio.screens.scenes.diff import ADDED, REMOVED
from studio.screens.scenes.queue_pane import row_lines
from studio.screens.scenes.sheet import Sheet
from studio.text import plain
from studio.widgets.content import content
from studio.widgets.page import Block

_SCENES_SHOWN = 200


class BulkVerdict(Sheet[int]):
    """Dismissed with the number of scenes that changed."""

    BINDINGS = [Binding("enter,y", "apply", "Go ahead", tooltip="Give the verdict; u undoes it")]

    def __init__(self, scene_ids: Sequence[int], status: Status, only_if: Status | None) -> None:
        super().__init__(f"{verdicts.VERBS[status]} {counted(len(scene_ids), 'scene')}")
        self._scene_ids, self._status, self._only_if = scene_ids, status, only_if

    def compose_body(self) -> ComposeResult:
        db, character_id = self.workspace.db, self.character.id
        now = Counter(search.statuses(db, character_id, self._scene_ids).values())
        summary = content(f"Now {', '.join(f'{n:,} {status}' for status, n in now.items())}. ")
        unflagged = search.ids(db, character_id, Filter(flag=NO_FLAG))
        if flagged := len(set(self._scene_ids).difference(unflagged)):
            summary += content(f"⚑ {flagged:,} flagged. ", "bold $warning")
        yield Static(summary + content("One undo takes it all back.", "$text-muted"))
        yield self.page

    def on_mount(self) -> None:
        shown = self._scene_ids[:_SCENES_SHOWN]
        digits = len(str(max(shown)))
        rows = search.rows(self.workspace.db, shown, verdicts.curator().name)
        lines = [Content("  ").join(row_lines(row, digits=digits)) for row in rows]
        self.page.show(
            [
                *(Block(line, wraps=False) for line in lines),
                *_more(len(self._scene_ids), len(shown)),
            ]
        )

    def action_apply(self) -> None:
        changed = verdicts.set_status(
            self.workspace, self.character, self._scene_ids, self._status, only_if=self._only_if
        )
        self.dismiss(changed)


class FindAndReplace(Sheet[str]):
    """Dismissed with what came of it."""

    DEFAULT_CSS = """
    FindAndReplace Label { width: 14; }
    FindAndReplace HorizontalGroup { color: $text-muted; }
    FindAndReplace HorizontalGroup:focus-within { color: $accent; }
    FindAndReplace Input { width: 1fr; background: $panel; }
    FindAndReplace .summary { margin-top: 1; height: 1; }
    FindAndReplace.-short Page { margin-top: 0; }
    """
    AUTO_FOCUS = "Input"
    BINDINGS = [
        Binding("ctrl+s", "apply", "Replace all", tooltip="Make the changes shown; u undoes them"),
        Binding("down", "app.focus_next", "Next field", key_display="tab"),
        Binding("up", "app.focus_previous", show=False),
        Binding("ctrl+t", "whole_words", "Whole words", tooltip="Match inside words too, or not"),
    ]

    def __init__(self, scene_ids: Sequence[int], old: str) -> None:
        super().__init__(f"Replace in {counted(len(scene_ids), 'scene')}")
        self._scene_ids = scene_ids
        self._old = Input(plain(old), "letter case counts", compact=True)
        self._new = Input(placeholder="nothing", compact=True)
        self._summary = Static(classes="summary")
        self._whole_words = True
        self._preview: Preview | None = None
        self._looking = False

    def compose_body(self) -> ComposeResult:
        yield HorizontalGroup(Label("Find"), self._old)
        yield HorizontalGroup(Label("Replace with"), self._new)
        yield self._summary
        yield self.page

    def on_input_changed(self) -> None:
        self._look()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if event.input is self._old:
            self._new.focus()
        else:
            self.action_apply()

    def action_whole_words(self) -> None:
        self._whole_words = not self._whole_words
        self._look()

    def action_apply(self) -> None:
        preview, typed = self._preview, self._typed
        if not (preview and preview.scene_ids) or typed.old == typed.new:
            return
        if preview.replacement != typed:
            return  # Only what has been shown is done.
        workspace, character = self.workspace, self.character

        def progress(done: int, total: int) -> None:
            self.call_later(self._summary.update, f"Replacing: {done:,} of {total:,} scenes…")

        self.work(lambda: replacing.apply(workspace, character, preview, progress), self.dismiss)

    @property
    def _typed(self) -> Replacement:
        return Replacement(self._old.value, self._new.value, self._whole_words)

    def _look(self) -> None:
        """One search at a time; when it ends, another starts if more has been typed."""
        workspace, typed, last = self.workspace, self._typed, self._preview
        if self._looking or self.is_working:
            return
        if not typed.old.strip():
            self._show(Preview(typed, [], 0, []))
        elif last and last.replacement.pattern == typed.pattern:
            self._show(Preview(typed, last.scene_ids, last.matches, last.examples))
        else:
            self._looking = True
            self._summary.update(content("Looking…", "$text-muted"))
            self.in_background(
                lambda: replacing.preview(workspace, self._scene_ids, typed), self._show
            )

    def _show(self, preview: Preview) -> None:
        self._looking, self._preview = False, preview
        replacement = preview.replacement
        if replacement != self._typed:
            self._look()
            return
        found = f"{counted(preview.matches, 'time')} in {counted(len(preview.scene_ids), 'scene')}"
        how = "as whole words" if replacement.whole_words else "inside words too"
        self._summary.update(f"Found {found}, {how}." if replacement.old else "")
        change = Content(" → " * bool(replacement.new)).join(
            [content(replacement.old, REMOVED), content(replacement.new, ADDED)]
        )
        digits = len(str(max(preview.scene_ids, default=0)))
        room = self.page.line_width * 3 // 8
        blocks = [
            Block(
                Content.assemble(_flush_right(example.before, room), change, _flat(example.after)),
                content(str(example.scene_id), "$text-muted"),
                digits,
                Content("  "),
                wraps=False,
            )
            for example in preview.examples
        ]
        self.page.show([*blocks, *_more(preview.matches, len(blocks))])


def _flat(text: str) -> Content:
    return content(text.replace("\n", " "))


def _flush_right(text: str, room: int) -> Content:
    """The end of `text`, so that the matches that follow it stand in a column."""
    end = _flat(text if len(text) <= room else f"…{text[1 - room :]}")
    return end.pad_left(max(0, room - end.cell_length))


def _more(total: int, shown: int) -> list[Block]:
    return [Block(content(f"…and {total - shown:,} more", "$text-muted"))] * (total > shown)
