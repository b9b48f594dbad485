"""A run in detail: where it stands, its curves, its checkpoints' answers and its log."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from db.runs import Changes
from pipeline.training.runs import Checkpoint, Run
from studio.screens.train import text
from studio.screens.train.curves import Curves
from studio.widgets.page import Page

_VIEWS = {"loss": "Loss", "rate": "Learning rate", "answers": "Answers", "log": "Log"}


class RunDetail(Vertical):
    DEFAULT_CSS = """
    RunDetail {
        #standing {
            height: auto; padding: 0 1;
            border: round $border-blurred; border-title-color: $text-muted;
        }
        #loss, #answers { width: 3fr; }
        #rate, #log { width: 2fr; }
        &.-one-view #standing { border: none; padding: 0 2; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self.view = "loss"
        self._shown: dict[str, object] = {}
        self._standing = Static(id="standing")
        self._curves = (Curves("loss", "loss"), Curves("learning_rate", "rate"))
        self._answers, self._log_page = Page("pane"), Page("pane")
        self._answers.id, self._log_page.id = "answers", "log"

    def compose(self) -> ComposeResult:
        yield self._standing
        yield Horizontal(*self._curves)
        yield Horizontal(self._answers, self._log_page)

    def show(
        self, run: Run, changes: Changes, overlaid: Sequence[Run], compared: Sequence[Checkpoint]
    ) -> None:
        if self._is_new("standing", (run.id, standing := text.standing(run, changes))):
            self._standing.update(standing)
            self._standing.border_title = f"Run {run.id}"
        if self._is_new("curves", [(each.id, each.steps, each.recent[-1:]) for each in overlaid]):
            histories = {each.id: each.folder.steps() for each in overlaid}
            for curves in self._curves:
                curves.show(histories, max(each.steps for each in overlaid))
        if self._is_new("answers", answers := text.answers(run, compared)):
            self._answers.show(answers, keep_place=True)
        if self._is_new("log", lines := text.log(run)):
            follows = self._log_page.is_vertical_scroll_end
            self._log_page.show(lines, keep_place=True)
            if follows:
                self._log_page.scroll_end(animate=False)

    def turn_page(self, pages: int) -> None:
        (self._log_page if self.view == "log" else self._answers).turn(pages)

    def next_view(self, by: int) -> None:
        names = list(_VIEWS)
        self.switch_to(names[(names.index(self.view) + by) % len(names)])

    def switch_to(self, view: str) -> None:
        """Show all four views, or on a small screen just `view`, titled with the others."""
        self.view, alone = view, self.has_class("-one-view")
        tabs = Content(" · ").join(
            Content.styled(title, "bold $accent") if name == view else Content(title)
            for name, title in _VIEWS.items()
        )
        for name, title in _VIEWS.items():
            pane = self.query_one(f"#{name}")
            pane.display = not alone or name == view
            pane.border_title = tabs if alone else title
        for row in self.query(Horizontal):
            row.display = any(pane.display for pane in row.children)
        self._log_page.scroll_end(animate=False)

    def _is_new(self, what: str, value: object) -> bool:
        """Redrawing only what has changed keeps a slow link quiet."""
        is_new, self._shown[what] = self._shown.get(what) != value, value
        return is_new
