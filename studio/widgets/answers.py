"""The contenders' answers to one question, side by side, with the judge's verdicts."""

from collections.abc import Sequence

from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from db.evaluations import Dimension, Interview, Verdict
from pipeline.evaluation.scores import Comparison
from studio.widgets.content import content
from studio.widgets.score_bars import colour_of


class AnswersView(VerticalScroll):
    DEFAULT_CSS = "AnswersView Static { width: 1fr; padding: 0 1; }"

    def show(self, comparison: Comparison, question_id: int, reasoning: bool) -> None:
        interviews = [each for each in comparison.interviews if each.question.id == question_id]
        columns = [
            Static(_column(each, comparison.verdicts[each.id], colour_of(number), reasoning))
            for number, each in enumerate(interviews)
        ]
        self.remove_children()
        self.mount(HorizontalGroup(*columns))


def _column(
    interview: Interview, verdicts: Sequence[Verdict], colour: str, reasoning: bool
) -> Content:
    lines = [content(interview.contender, f"bold {colour}")]
    for exchange in interview.exchanges:
        cut_off = content("" if exchange.stopped else " … (cut off)", "$warning")
        asked = content(exchange.question, "italic $text-muted")
        lines += [Content(), asked, content(exchange.reply) + cut_off]
    lines.append(Content())
    for verdict in sorted(verdicts, key=lambda each: list(Dimension).index(each.dimension)):
        mark = "unreadable" if verdict.score is None else f"{verdict.score:.1f}"
        lines.append(Content.assemble((f"{verdict.dimension.title():<15}", colour), (mark, "bold")))
        if reasoning:
            lines += [content(verdict.reasoning, "$text-muted"), Content()]
    return Content("\n").join(lines)
