"""The row of sections, and the panes that hold their charts."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from pipeline.evaluation.comparison.findings import Findings, Section
from pipeline.evaluation.scores import MEMORY_MARK
from studio.screens.scores.chart import ChartView
from studio.text import one_line
from studio.widgets.content import content
from studio.widgets.masthead import Link

# The screen has these too. The footer has room for them only beside a chart's few keys.
ON_AN_EVALUATION = [
    Binding("a", "screen.blind", "Blind A/B", tooltip="Choose between answers, to test the judge"),
    Binding("o", "screen.open", "Open", tooltip="Open an earlier evaluation"),
    Binding("O", "screen.report", "Report", tooltip="Write this evaluation as a web page"),
]


class SectionBar(HorizontalGroup):
    DEFAULT_CSS = """
    SectionBar {
        height: 1; padding: 0 1;
        Link { width: auto; margin-right: 1; }
        .about { width: 1fr; text-align: right; text-wrap: nowrap; color: $text-muted; }
    }
    """

    def __init__(self, sections: Sequence[str]) -> None:
        super().__init__()
        self._tabs = {name: Link(Content(), f"screen.section('{name}')", "") for name in sections}
        self._about = Static(classes="about")

    def compose(self) -> ComposeResult:
        yield from (*self._tabs.values(), self._about)

    def show(self, offered: Sequence[str], current: str, about: str) -> None:
        for name, tab in self._tabs.items():
            tab.display = name in offered
            chosen = name == current
            tab.update(
                content(f"▸{name}", "bold $accent")
                if chosen
                else content(f" {name}", "$text-muted")
            )
        self._about.update(content(about))


class ChartPane(VerticalScroll):
    DEFAULT_CSS = """
    ChartPane { padding-left: 1; scrollbar-gutter: stable; }
    ChartPane > * { margin-right: 1; }
    """
    BINDINGS = [
        *ON_AN_EVALUATION,
        Binding("j", "scroll_down", show=False),
        Binding("k", "scroll_up", show=False),
    ]

    def __init__(self) -> None:
        super().__init__(classes="pane")
        self._view, self._conclusions = ChartView(), Static()
        self._section = ""
        self.border_subtitle = "━●━ mean and 95% interval"

    def compose(self) -> ComposeResult:
        yield from (self._view, self._conclusions)

    def show(self, found: Findings, section: Section) -> None:
        charts = found.sections[section]
        if section != self._section:
            self._section = section
            self.scroll_home(animate=False)
        self.border_title = content(one_line(charts[0].title) if len(charts) == 1 else section)
        self._view.show(charts)
        self._conclusions.display = section is Section.SCORES
        sentences = [
            content(f"\n{one_line(pairing)}: ", "bold") + content(f"{outcome}.")
            for pairing, outcome in found.conclusions.items()
        ]
        self._conclusions.update(Content("\n").join(sentences))


class Caveats(VerticalScroll, can_focus=False):
    DEFAULT_CSS = "Caveats { height: auto; max-height: 30%; padding: 0 1; color: $warning; }"

    def __init__(self) -> None:
        self._text = Static()
        super().__init__(self._text)

    def show(self, caveats: Sequence[str]) -> None:
        self.display = bool(caveats)
        lines = [each if each.startswith(MEMORY_MARK) else f"! {each}" for each in caveats]
        self._text.update(content("\n".join(map(one_line, lines))))
