"""The text of a chunk or section, or the particulars of a source."""

import re
from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from db.records import Source
from db.sources import SceneLine
from pipeline.sources import words
from pipeline.sources.curation import Entry
from pipeline.wording import counted
from studio.screens.sources.section_tree import APPROVED, EXCLUDED, FLAGGED
from studio.text import one_line
from studio.widgets.badge import badge
from studio.widgets.content import content

_MOST_CHUNKS_SHOWN = 8


class ChunkReader(VerticalScroll):
    DEFAULT_CSS = """
    ChunkReader { scrollbar-gutter: stable; }
    ChunkReader > Static { max-width: 96; padding: 0 1 1 2; }
    ChunkReader > .scenes { text-wrap: nowrap; text-overflow: ellipsis; }
    """
    BINDINGS = [
        Binding("j", "scroll_down", "Down", show=False),
        Binding("k", "scroll_up", "Up", show=False),
        Binding("right,l", "screen.step(1)", "Next", tooltip="Read the next chunk"),
        Binding(
            "left,h", "screen.step(-1)", "Previous", show=False, tooltip="Read the chunk before"
        ),
        Binding("space", "screen.mark", "Mark", show=False, tooltip="Mark or unmark the selection"),
        Binding("escape", "screen.back", "Back", tooltip="Go back to the sections"),
    ]

    def __init__(self, classes: str) -> None:
        super().__init__(classes=classes)
        self._text = Static()
        self._scenes = Static(classes="scenes")
        self._showing: object = None

    def compose(self) -> ComposeResult:
        yield self._text
        yield self._scenes

    def show_chunks(
        self, entries: Sequence[Entry], query: str, scenes: Sequence[SceneLine]
    ) -> None:
        if not entries:
            self._show("", "", [content("No chunk has all of those words.", "$text-muted")])
            return
        parts = [_chunk(entry, query) for entry in entries[:_MOST_CHUNKS_SHOWN]]
        if more := len(entries) - len(parts):
            parts.append(content(f"… and {more:,} more in this section", "$text-muted"))
        section = entries[0].chunk.section
        self._show(tuple(entry.chunk.id for entry in entries), section, parts, scenes)

    def show_source(self, source: Source, entries: Sequence[Entry]) -> None:
        used = [entry for entry in entries if not entry.chunk.excluded]
        flagged = sum(entry.is_flagged for entry in used)
        covered = sum(entry.approved > 0 for entry in used)
        facts = {
            "From": source.origin,
            "Revision": source.revision,
            "Licence": source.licence or "not stated",
            "Chunks": f"{len(used):,} in use, {len(entries) - len(used):,} excluded",
            "Flagged": f"{counted(flagged, 'chunk')} past the cut-off" if flagged else "",
            "Covered": f"{covered:,} of {counted(len(used), 'chunk')}, by an approved scene",
        }
        lines = [content(f"{k:10}", "$text-muted") + content(v) for k, v in facts.items() if v]
        self._show(source, "Source", [content(source.title, "bold"), Content("\n").join(lines)])

    def _show(
        self, subject: object, title: str, parts: list[Content], scenes: Sequence[SceneLine] = ()
    ) -> None:
        self.border_title = content(title)
        self._scenes.display = bool(scenes)
        listing = Content("\n").join([content("Its scenes", "bold $primary"), *map(_scene, scenes)])
        for widget, text in ((self._text, Content("\n\n").join(parts)), (self._scenes, listing)):
            # A running job reloads the screen twice a second; a redraw would drop a text selection.
            if not (isinstance(widget.content, Content) and text.is_same(widget.content)):
                widget.update(text)
        if subject != self._showing:
            self._showing = subject
            self.scroll_home(animate=False, immediate=True)


def _chunk(entry: Entry, query: str) -> Content:
    chunk = entry.chunk
    facts = [content(f"Chunk {chunk.id}", "bold $primary")]
    facts.append(content(counted(words.count(chunk.text), "word"), "$text-muted"))
    if entry.approved:
        facts.append(content(f"{APPROVED} {entry.approved:,} approved", "$success"))
    if entry.pending or not entry.approved:
        waiting = f"{entry.pending:,} pending" if entry.pending else "no scenes yet"
        facts.append(content(waiting, "$text-muted"))
    lines = [content(" · ", "$text-muted").join(facts)]
    if chunk.excluded:
        lines.append(content(f"{EXCLUDED} Excluded from writing; x includes it", "$accent"))
    elif entry.is_flagged:
        lines.append(
            content(f"{FLAGGED} Past the cut-off: {', '.join(entry.future_words)}", "$warning")
        )

    text = content(chunk.text, "$text-muted" if chunk.excluded else "")
    for start, end in entry.beyond_cutoff:
        text = text.stylize("underline $warning", start, end)
    for word in query.split():
        text = text.highlight_regex(re.compile(re.escape(word), re.I), style="reverse $accent")
    return Content("\n").join([*lines, Content(), text])


def _scene(scene: SceneLine) -> Content:
    return Content.assemble(
        badge(scene.status),
        (f"{scene.id:>5}  ", "$text-muted"),
        one_line(scene.location),
        (f"  {one_line(scene.background)}", "$text-muted"),
    )
