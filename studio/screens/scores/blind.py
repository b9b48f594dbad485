"""The blind A/B dialog. It shows nothing that tells who answered, or what the judge thought."""

from rich.console import Group
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from db.preferences import Choice
from pipeline.evaluation.preferences import BlindTest
from studio.dialogs.dialog import Dialog
from studio.screens.scores.answers import columns, turn_rows
from studio.text import one_line, plain
from studio.theme import THEME
from studio.widgets.content import bar, content

_NEWS = {Choice.LEFT: "Chose A", Choice.RIGHT: "Chose B", Choice.TIE: "A tie"}


class BlindDialog(Dialog[None]):
    DEFAULT_CSS = """
    BlindDialog { background: $background; }  /* The scores must not show through. */
    BlindDialog > .frame { width: 100%; max-width: 140; height: 100%; }
    BlindDialog VerticalScroll { height: 1fr; margin-bottom: 1; }
    BlindDialog VerticalScroll > Static { margin-right: 1; }
    BlindDialog > .frame > Footer { margin-top: 0; }
    """
    BINDINGS = [
        Binding("a,left", "choose('left')", "A is better", tooltip="Choose the left answer"),
        Binding("b,right", "choose('right')", "B is better", tooltip="Choose the right answer"),
        Binding("t", "choose('tie')", "Tie", tooltip="Neither is better"),
        Binding("s", "skip", "Skip", tooltip="Leave this pair until last"),
        Binding("u", "undo", "Undo", tooltip="Take back the last choice"),
    ]

    def __init__(self, test: BlindTest, lead: str) -> None:
        super().__init__(f"Which is more truly {one_line(lead)}?")
        self._test = test
        self._page, self._status = Static(), Static()
        self._scroller = VerticalScroll(self._page)

    def compose_body(self) -> ComposeResult:
        yield from (self._scroller, self._status)

    def on_mount(self) -> None:
        self._show("")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("choose", "skip") or self._test.pair is not None

    def action_choose(self, choice: str) -> None:
        self._test.choose(Choice(choice))
        self._show(_NEWS[Choice(choice)])

    def action_skip(self) -> None:
        self._test.skip()
        self._show("Skipped")

    def action_undo(self) -> None:
        self._show("Taken back" if self._test.undo() else "Nothing to undo")

    def _show(self, news: str) -> None:
        test = self._test
        if pair := test.pair:
            sides = [Text(side, f"bold {THEME.accent}") for side in "AB"]
            question = Text(f"{plain(pair.left.question.text)}\n", "bold")
            self._page.update(Group(question, columns([sides, *turn_rows(pair, blind=True)])))
        else:
            self._page.update(
                "Every pair is done. Escape shows how well the judge agrees with you."
            )
        self._scroller.scroll_home(animate=False)
        progress = content(f"  {test.done:,} of {test.total:,} pairs   {news}", "$text-muted")
        self._status.update(Content.assemble(bar(test.done / test.total, 20), progress))
        self.refresh_bindings()
