"""The lines above and below the panes: views and progress; messages, hints and the filter."""

from collections import Counter

from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Input, Static

from db.records import Kind, Status
from pipeline.scenes.review.queue import Queue
from studio.screens.desk.glyphs import COLOURS, badge
from studio.widgets.content import content
from studio.widgets.masthead import Link

Progress = Counter[tuple[Kind, Status, bool]]

_JUDGED_FIRST = (Status.APPROVED, Status.REJECTED, Status.PENDING)
_ROOM_FOR_WORDS = 120


def tally(progress: Progress, kind: Kind, *statuses: Status) -> int:
    return sum(n for (k, status, _), n in progress.items() if k is kind and status in statuses)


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

    def show(self, progress: Progress, view: Kind, queue: Queue) -> None:
        for kind, tab in self._tabs.items():
            name = f"{kind.title()} {tally(progress, kind, *Status):,}"
            title = content(f"▸ {name}", "bold") if kind is view else content(name, "$text-muted")
            if title != tab.content:
                tab.update(title)
        roomy = self.app.size.width >= _ROOM_FOR_WORDS
        place = f"{queue.cursor + 1:,} of {len(queue.ids):,}  " * bool(queue.ids)
        line = content(place, "$text-muted") + progress_line(
            progress, view, 30 if roomy else 8, roomy
        )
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
    """What is narrowing the queue, then the latest news. While a filter is typed, only that."""

    DEFAULT_CSS = """
    StatusBar {
        height: 1; padding: 0 1;
        Static { width: 1fr; text-wrap: nowrap; text-overflow: ellipsis; }
        .prompt { width: 2; color: $accent; text-style: bold; }
        Input { width: 1fr; }
        .prompt, Input { display: none; }
        &.-typing .prompt, &.-typing Input { display: block; }
        &.-typing .news { width: auto; max-width: 60%; padding-left: 1; }
    }
    """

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

    def show(self, chips: list[str], news: Content) -> None:
        shown = [content(f" {chip} ", "$background on $secondary") for chip in chips]
        line = news if self.is_typing else Content(" ").join([*shown, news])
        if line != self._news.content:
            self._news.update(line, layout=self.is_typing)
