"""A form for work that may cost money: it shows a quote, and asks before spending."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from textual import on
from textual.widgets import Input, Select

from db.jobs import Job
from pipeline.errors import StudioError
from pipeline.models.quote import Quote
from studio.dialogs.dialog import Confirm
from studio.dialogs.form import Answers, Form


@dataclass(frozen=True)
class Offer:
    quotes: Sequence[Quote]
    start: Callable[[], Job]

    def __str__(self) -> str:
        return "\n".join(str(quote) for quote in self.quotes if quote.calls)


class CostWarning(Confirm):
    def __init__(self, cost: str) -> None:
        super().__init__("This may cost money", f"{cost}\n\nGo ahead?")


class QuotedForm(Form[Offer]):
    """`submit` only prepares an offer, so it also serves to quote as the user types."""

    @on(Input.Changed)
    @on(Select.Changed)
    def requote(self) -> None:
        answers = self.answers
        self.in_background(
            lambda: self.submit(answers),
            lambda offer: self._show_quote(answers, offer),
            lambda error: self._show_quote(answers, error),
        )

    def submitted(self, result: Offer) -> None:
        def start(agreed: bool | None) -> None:
            if agreed:
                self.work(result.start, lambda _: self.dismiss(result))

        if any(quote.may_cost_money for quote in result.quotes):
            self.app.push_screen(CostWarning(str(result)), start)
        else:
            start(True)

    def _show_quote(self, answers: Answers, quote: Offer | StudioError) -> None:
        if answers == self.answers:
            self.say(str(quote), "$warning" if isinstance(quote, StudioError) else "$text-muted")
