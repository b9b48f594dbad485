"""The contenders' answers to one question, side by side, with the judge's verdicts."""

import math
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from db.evaluations import Dimension, Evidence, Interview
from pipeline.evaluation.comparison.questions import Case, evidence, reasoning
from pipeline.evaluation.comparison.side_measures import slips
from pipeline.evaluation.scores import Comparison
from studio.screens.scores.chart import colour_of
from studio.text import one_line, plain
from studio.theme import THEME

_MUTED = THEME.variables["text-muted"]
_WARNING = str(THEME.warning)
_LEAST_COLUMN = 32
_GUTTER = 3


class AnswersView(VerticalScroll):
    DEFAULT_CSS = """
    AnswersView { padding-left: 1; scrollbar-gutter: stable; }
    AnswersView > Static { margin-right: 1; }
    """

    def __init__(self) -> None:
        super().__init__(classes="pane")
        self._page = Static()
        self._shown: tuple[Comparison, Case] | None = None

    def compose(self) -> ComposeResult:
        yield self._page

    def show(self, comparison: Comparison, case: Case) -> None:
        if self._shown and self._shown[1].question != case.question:
            self.scroll_home(animate=False)
        self._shown = comparison, case
        self.on_resize()

    def on_resize(self) -> None:
        if self._shown and self.size.width:
            self._page.update(Group(*_page(*self._shown, self.size.width)))


def columns(rows: Sequence[Sequence[RenderableType]]) -> Table:
    """Rows stay level across the columns, so that turn is read against turn."""
    table = Table.grid(expand=True, padding=(0, _GUTTER, 1, 0), collapse_padding=False)
    for _ in rows[0]:
        table.add_column(ratio=1, overflow="fold")
    for row in rows:
        table.add_row(*row)
    return table


def turn_rows(interviews: Sequence[Interview], blind: bool) -> list[Sequence[Text]]:
    """The first question is everybody's, and is left to the caller."""
    return list(zip_longest(*(_turns(each, blind) for each in interviews), fillvalue=Text()))


def _page(comparison: Comparison, case: Case, width: int) -> Iterator[RenderableType]:
    yield Text(plain(case.question.text), "bold")
    passages = evidence(comparison, case.interviews)
    most = max(1, width // _LEAST_COLUMN)
    abreast = math.ceil(len(case.interviews) / math.ceil(len(case.interviews) / most))
    for start in range(0, len(case.interviews), abreast):
        interviews = case.interviews[start : start + abreast]
        rows: list[Sequence[Text]] = [[_heading(comparison, each) for each in interviews]]
        rows += turn_rows(interviews, blind=False)
        rows += [
            [_verdict(comparison, each, dimension, passages) for each in interviews]
            for dimension in Dimension
            if any(dimension in comparison.verdicts[each.id] for each in interviews)
        ]
        yield from (Rule(style=THEME.variables["border-blurred"]), columns(rows))
    if passages:
        yield Text("\nEvidence", f"bold {THEME.primary}")
    for passage, number in passages.items():
        yield Text.assemble((f"[{number}] ", THEME.primary), (one_line(passage.text), _MUTED))


def _heading(comparison: Comparison, interview: Interview) -> Text:
    mark = comparison.mark(interview)
    name = one_line(comparison.label(interview.contender))
    mean = "" if mark is None else f"  {mark:.1f}"
    return Text.assemble((name, f"bold {_colour(comparison, interview)}"), (mean, _MUTED))


def _turns(interview: Interview, blind: bool) -> Iterator[Text]:
    for turn, (exchange, faults) in enumerate(
        zip(interview.exchanges, slips(interview), strict=True)
    ):
        asked = f"{plain(exchange.question)}\n" if turn else ""
        said = plain(exchange.reply) or "(no reply)"
        asides = [f"(remembering) {one_line(passage)}\n" for passage in exchange.memories]
        asides += [f"(thinking) {plain(exchange.thought)}\n"] * bool(exchange.thought)
        yield Text.assemble(
            (asked, "bold"),
            ("" if blind else "".join(asides), f"italic {_MUTED}"),
            said,
            ("" if blind else "".join(f" ⚑ {fault}" for fault in faults), _WARNING),
        )


def _verdict(
    comparison: Comparison,
    interview: Interview,
    dimension: Dimension,
    passages: dict[Evidence, int],
) -> Text:
    if not (verdict := comparison.verdicts[interview.id].get(dimension)):
        return Text()
    mark = ("unscored", _WARNING) if verdict.score is None else (f"{verdict.score:.1f}", "bold")
    turns = " → ".join(f"{each:.2g}" for each in verdict.turns)
    why = reasoning(comparison, verdict, passages)
    if comparison.evaluation.built_in:  # The rule that follows is the same in every verdict.
        why = why.partition("\n\n")[0]
    return Text.assemble(
        (f"{dimension.title()} ", _colour(comparison, interview)),
        mark,
        (f"  {turns}" if len(verdict.turns) > 1 else "", _MUTED),
        ("".join(f" [{passages[each]}]" for each in verdict.evidence), THEME.primary),
        (f"\n{plain(why)}", _MUTED),
    )


def _colour(comparison: Comparison, interview: Interview) -> str:
    return colour_of(comparison.contenders.index(interview.contender))
