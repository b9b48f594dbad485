"""A conversation on screen, with the last reply streaming in."""

from collections.abc import Sequence

from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from db.records import Exchange
from studio.widgets.content import content


class Transcript(VerticalScroll):
    DEFAULT_CSS = """
    Transcript {
        padding: 0 1;
        Static { max-width: 100; margin-top: 1; padding-left: 1; }
        .question { border-left: outer $primary; }
        .reply { border-left: outer $accent; }
    }
    """

    def __init__(self, lead: str) -> None:
        super().__init__(classes="pane")
        self._lead = lead
        self._reply = Static()
        self._so_far = ""

    def show(self, visitor: str, exchanges: Sequence[Exchange]) -> None:
        self.remove_children()
        for exchange in exchanges:
            self.begin(visitor, exchange.question)
            self.finish(exchange)

    def begin(self, visitor: str, question: str) -> None:
        self._so_far = ""
        self._reply = Static(self._spoken("▍"), classes="reply")
        asked = Content("\n").join([content(visitor, "bold $primary"), content(question)])
        self.mount(Static(asked, classes="question"), self._reply)
        self.anchor()  # Follows the stream until the reader scrolls up.

    def stream(self, text: str) -> None:
        self._so_far += text
        self._reply.update(self._spoken(f"{self._so_far}▍"))

    def finish(self, exchange: Exchange) -> None:
        cut = "" if exchange.stopped else " · cut off" if exchange.reply else " · no reply"
        self._reply.update(self._spoken(exchange.reply or "…", f"  {exchange.contender}{cut}"))

    def _spoken(self, text: str, note: str = "") -> Content:
        name = content(self._lead, "bold $accent")
        return Content.assemble(name, content(note, "$text-muted"), "\n", content(text))
