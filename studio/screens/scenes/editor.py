"""Editing a script in place, with the parser and the checks looking on."""

import re

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import TextArea

from db.records import Flag, Script
from db.scenes import flagged_passage, flagged_words
from pipeline import faults
from pipeline.errors import StudioError
from pipeline.scenes.review.drafting import Edit, Feedback
from pipeline.scenes.review.editing import Saved
from pipeline.wording import counted
from studio.dialogs.dialog import Confirm
from studio.screens.scenes.source_pane import SourcePane
from studio.text import plain
from studio.theme import THEME
from studio.widgets.base import InStudio
from studio.widgets.content import content
from studio.widgets.keys import KeyBar
from studio.widgets.page import Block, Page
from studio.widgets.script import set_flag

_KEEP_EVERY_SECONDS = 0.25
_HOW_TO_WRITE = (
    "Say where and when it is, then begin each turn with “Name (speaking):”. "
    "The lead alone may also have turns that begin “Name (thinking):”."
)
_LABEL = re.compile(
    r"(?:Location|Background):|(?P<speaker>[^:\\]{1,60}?) \((?:speaking|thinking)\):"
)


class ScriptArea(TextArea):
    """Colours labels, underlines flagged words, and shows control characters as symbols."""

    lead = ""
    flagged_words: frozenset[str] = frozenset()

    def get_line(self, line_index: int) -> Text:
        line = super().get_line(line_index)
        line.plain = plain(line.plain)
        if label := _LABEL.match(line.plain):
            colour = THEME.accent if label["speaker"] == self.lead else THEME.primary
            line.stylize(f"bold {colour}" if label["speaker"] else "dim", 0, label.end())
        for words in self.flagged_words:
            if (start := line.plain.find(words)) >= 0:
                line.stylize(f"underline {THEME.warning}", start, start + len(words))
        return line

    def underline(self, words: frozenset[str]) -> None:
        if words != self.flagged_words:
            self.flagged_words = words
            self.notify_style_update()  # Drops the lines that were drawn with the old words.
            self.refresh()

    def go_to(self, script: Script, flag: Flag) -> None:
        """Put the cursor at a flag's words."""
        passage = flagged_passage(script, flag)
        if passage and (start := self.text.find(passage)) >= 0:
            self.go_to_offset(start + flag.start)

    def go_to_offset(self, offset: int) -> None:
        *above, before = self.text[:offset].split("\n")
        self.move_cursor((len(above), len(before)), center=True)


class Editor(InStudio, ModalScreen[Saved | None]):
    """Lies over the desk's panes. Dismissed with None if nothing was saved."""

    DEFAULT_CSS = """
    Editor {
        background: transparent;
        & > Horizontal { margin-top: 1; background: $background; }
        Vertical { width: 29fr; }
        SourcePane { width: 11fr; }
        &.-narrow SourcePane { display: none; }
        ScriptArea { height: 1fr; padding: 0 1; }
        .feedback { height: 5; }
        &.-tall .feedback { height: 8; }
    }
    """
    BINDINGS = [
        Binding("ctrl+s", "save", "Save", tooltip="Save the text as a new revision"),
        Binding("escape", "leave", "Close, keeping the draft", priority=True),
        Binding("ctrl+n", "next_flag", "Next flag", tooltip="Put the cursor at the next flag"),
        Binding("ctrl+r", "discard", "Discard draft", tooltip="Drop what you have typed"),
    ]

    def __init__(self, edit: Edit, flag: Flag | None = None) -> None:
        super().__init__()
        self._edit, self._flag = edit, flag
        self._area = ScriptArea(edit.text, classes="pane", highlight_cursor_line=False)
        self._notes, self._source = Page(classes="pane feedback"), SourcePane()
        self._feedback: Feedback | None = None
        self._due = self._is_closed = False

    def compose(self) -> ComposeResult:
        with Horizontal():
            yield Vertical(self._area, self._notes)
            if self._edit.scene:
                yield self._source
        yield KeyBar()

    def on_mount(self) -> None:
        edit, area = self._edit, self._area
        area.lead, area.cursor_blink = self.character.label, False
        title = f"Editing scene {edit.scene.id}" if edit.scene else f"New {edit.kind} scene"
        area.border_title = title + " · from your draft" * edit.is_changed
        if edit.scene:
            self._source.show_scene(edit.scene)
        if edit.is_changed:
            area.go_to_offset(edit.first_change)
        elif edit.scene and self._flag:
            area.go_to(edit.scene.script, self._flag)
        else:
            area.move_cursor(area.get_cursor_line_end_location())
        self.call_after_refresh(area.scroll_cursor_visible, center=True)
        self.set_focus(area)
        self.call_after_refresh(self._look_over)

    def on_text_area_changed(self) -> None:
        # Not put off by further keys, so that steady typing is kept too.
        if not self._due:
            self._due = True
            self.set_timer(_KEEP_EVERY_SECONDS, self._keep)

    def action_save(self) -> None:
        self._edit.keep(self._area.text)
        self._close(self._edit.save())

    def action_leave(self) -> None:
        self._edit.keep(self._area.text)
        self._close(None)

    def action_next_flag(self) -> None:
        if self._feedback and (flags := self._feedback.flags):
            following = flags.index(self._flag) + 1 if self._flag in flags else 0
            self._flag = flags[following % len(flags)]
            self._area.go_to(self._feedback.parsed.script, self._flag)

    def action_discard(self) -> None:
        def answered(agreed: bool | None) -> None:
            if agreed:
                self._edit.discard()
                self._close(None)

        self._keep()
        self.app.push_screen(
            Confirm("Discard the draft?", "What you typed will be gone."), answered
        )

    def on_unmount(self) -> None:
        if not self._is_closed:
            self._store()

    def _close(self, saved: Saved | None) -> None:
        self._due, self._is_closed = False, True
        self.dismiss(saved)

    def _keep(self) -> None:
        if self._due:
            self._due = False
            self._store()
            self._look_over()

    def _store(self) -> None:
        try:
            with faults.explained():
                self._edit.keep(self._area.text)
        except StudioError as error:  # The text stays on screen, to be saved later.
            self._area.border_subtitle = content(f"✗ not kept: {error}", "$error")
        else:
            self._area.border_subtitle = "draft kept" if self._edit.is_changed else None

    def _look_over(self) -> None:
        if not (self._edit.scene or self._edit.is_changed):
            self._notes.show([Block(content(_HOW_TO_WRITE, "$text-muted"))])
            return
        self._feedback = feedback = self._edit.feedback(self._area.text)
        script, problems = feedback.parsed.script, feedback.parsed.problems
        size = f"{counted(len(script.turns), 'turn')} · {counted(script.words, 'word')}"
        found = len(problems) + len(feedback.flags)
        self._notes.border_title = f"{size} · {found} to look at" if found else size
        blocks = [
            Block(
                content(problem, "$error"),
                rule=content(" ✗ ", "$error"),
                continuation=Content("   "),
            )
            for problem in problems
        ]
        blocks += [set_flag(flag, 0) for flag in feedback.flags]
        sound = Block(content(" ✓ Reads as a script, and raises no flag.", "$success"))
        self._notes.show(blocks or [sound])
        self._area.underline(frozenset(flagged_words(script, f) for f in feedback.flags) - {""})
