"""The lines above and below the panes: views and progress; messages, hints and the filter."""

from collections import Counter

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Input, Static

from db.records import Kind, Status
from pipeline.scenes.review.queue import Queue
from pipeline.wording import counted
from studio.widgets.badge import COLOURS, badge
from studio.widgets.content import content
from studio.widgets.masthead import Link

Progress = Counter[tuple[Kind, Status, bool]]

_JUDGED_FIRST = (Status.APPROVED, Status.REJECTED, Status.PENDING)
_ROOM_FOR_WORDS = 140
_ROOM_FOR_A_BAR = 92


def tally(progress: Progress, kind: Kind, *statuses: Status) -> int:
    return sum(n for (k, status, _), n in progress.items() if k is kind and status in statuses)


def next_view(progress: Progress, view: Kind) -> Kind:
    """Recall scenes have their turn only if there are any."""
    if view is Kind.PROTECTIVE and tally(progress, Kind.RECALL, *Status):
        return Kind.RECALL
    return Kind.PROTECTIVE if view is Kind.ORDINARY else Kind.ORDINARY


class ViewBar(HorizontalGroup):
    DEFAULT_CSS = """
    ViewBar {
        height: 1; padding: 0 1;
        Link { width: auto; margin-right: 2; }
        .progress { width: 1fr; text-align: right; text-wrap: nowrap; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self._tabs = {kind: Link(Content(), f"screen.view('{kind}')", "") for kind in Kind}
        self._progress = Static(classes="progress")

    def compose(self) -> ComposeResult:
        yield from self._tabs.values()
        yield self._progress

    def show(self, progress: Progress, view: Kind) -> None:
        for kind, tab in self._tabs.items():
            name = f"{kind.title()} {tally(progress, kind, *Status):,}"
            title = content(f"▸ {name}", "bold") if kind is view else content(name, "$text-muted")
            if title != tab.content:
                tab.update(title)
        roomy = self.app.size.width >= _ROOM_FOR_WORDS
        width = 30 if roomy else 12 if self.app.size.width >= _ROOM_FOR_A_BAR else 0
        line = progress_line(progress, view, width, roomy)
        if line != self._progress.content:
            self._progress.update(line, layout=False)


def progress_line(progress: Progress, kind: Kind, width: int, spelled: bool = False) -> Content:
    counts = {status: tally(progress, kind, status) for status in _JUDGED_FIRST}
    parts = [badge(status, f"{n:,}" + f" {status}" * spelled) for status, n in counts.items()]
    flagged = f"⚑ {progress[kind, Status.PENDING, True]:,}" + " flagged" * spelled
    return Content("  ").join([_bar(counts, width), *parts, content(flagged, "$warning")])


def _bar(counts: dict[Status, int], width: int) -> Content:
    total = max(1, sum(counts.values()))
    approved = width * counts[Status.APPROVED] // total
    judged = width * (counts[Status.APPROVED] + counts[Status.REJECTED]) // total
    return Content.assemble(
        ("━" * approved, COLOURS[Status.APPROVED]),
        ("━" * (judged - approved), COLOURS[Status.REJECTED]),
        ("─" * (width - judged), "$foreground 25%"),
    )


class StatusBar(HorizontalGroup):
    """What is narrowing the queue, the latest news, and keys; or the filter being typed."""

    DEFAULT_CSS = """
    StatusBar {
        height: 1; padding: 0 1;
        Static { width: 1fr; text-wrap: nowrap; text-overflow: ellipsis; }
        .prompt { width: 2; color: $accent; text-style: bold; }
        Input { width: 1fr; }
        .prompt, Input { display: none; }
        &.-typing .prompt, &.-typing Input { display: block; }
        &.-typing .news { padding-left: 1; text-align: right; }
    }
    """
    BINDINGS = [
        Binding("down", "finish(True)", "Keep the filter", key_display="⏎"),
        Binding("escape", "finish(False)", "Drop it"),
    ]

    def __init__(self) -> None:
        super().__init__()
        hint = 'words "a phrase" status: flag: speaker: chunk:'
        self.input = Input(placeholder=hint, compact=True, select_on_focus=False)
        self.input.cursor_blink = False
        self._news = Static(classes="news")

    @property
    def is_typing(self) -> bool:
        return self.has_class("-typing")

    def compose(self) -> ComposeResult:
        yield Static("/", classes="prompt")
        yield self.input
        yield self._news

    def show(self, queue: Queue, chips: list[str], news: Content) -> None:
        line = news if self.is_typing else self._line(queue, chips, news)
        if self.is_typing and not news:
            line = content(counted(len(queue.ids), "scene"), "$text-muted")
        if line != self._news.content:
            self._news.update(line, layout=False)

    async def action_finish(self, keep: bool) -> None:
        if not keep:
            self.input.clear()
        await self.input.action_submit()

    def _line(self, queue: Queue, chips: list[str], news: Content) -> Content:
        parts = [content(f" {chip} ", "$background on $secondary") for chip in chips]
        line = Content("  ").join([*parts, news] if news else parts)
        if not queue.ids:
            return line
        place = content(f"  {queue.cursor + 1:,} of {len(queue.ids):,}", "$text-muted")
        room = self.app.size.width - 2 - place.cell_length
        for key, does in _useful_keys(queue, is_narrowed=bool(chips)):
            hint = Content.assemble(
                "  " * bool(line), (key, "$accent"), (f" {does}", "$text-muted")
            )
            if line.cell_length + hint.cell_length > room:
                break
            line += hint
        return line if line.cell_length > room else line.truncate(room, pad=True) + place


def _useful_keys(queue: Queue, is_narrowed: bool) -> list[tuple[str, str]]:
    """Of those that the footer has no room for, the most useful just now first."""
    if queue.marked:
        return [("a x", "judge them"), ("R", "replace in them"), ("esc", "unmark")]
    [row] = queue.rows(queue.cursor, queue.cursor + 1)
    is_ordinary = queue.wanted.kind is Kind.ORDINARY
    keys = [
        ("e", "resume your draft", row.has_draft),
        ("w", "see the rewrite", row.has_proposal),
        ("f", "next flag", len(row.checks) > 1),
        ("d", "dismiss flag", bool(row.checks)),
        ("esc", "list all", is_narrowed),
        ("p", "protective" if is_ordinary else "next view", True),
        ("o", "overview", True),
        ("S", "sample", True),
        ("g", "generate", True),
        ("w", "rewrite", not row.has_proposal),
        ("H", "history", True),
        ("space", "mark", True),
        ("R", "replace", True),
    ]
    return [(key, does) for key, does, applies in keys if applies]
