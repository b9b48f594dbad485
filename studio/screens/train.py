"""The Train screen: runs and their checkpoints, curves, held-out answers and the log."""

from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Horizontal, Vertical
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from db import scenes
from db.records import Status
from pipeline import removal
from pipeline.errors import StudioError
from pipeline.models.choice import base_model
from pipeline.training import runs
from pipeline.training.draft import Options, default_preset, refuse_without_scenes
from pipeline.training.heartbeat import RunState
from pipeline.training.runs import Checkpoint, Run
from pipeline.wording import counted
from studio.clipboard import copy
from studio.screens.base import StudioScreen
from studio.screens.removing import RemovalDialog
from studio.screens.training import text
from studio.widgets.empty import Empty
from studio.widgets.page import Page

if TYPE_CHECKING:
    pass

# A row of the list: a run, with the step of one of its checkpoints or else 0.
Place = tuple[int, int]
_VIEWS = {"loss": "Loss", "rate": "Learning rate", "answers": "Answers", "log": "Log"}


class RunList(OptionList):
    BINDINGS = [
        Binding("enter", "select", "Use in chat", tooltip="Use this checkpoint for the character"),
        Binding("j", "cursor_down", "Down", show=False, tooltip="Go down the list"),
        Binding("k", "cursor_up", "Up", show=False, tooltip="Go up the list"),
        Binding("pagedown", "screen.turn(1)", "Read on", show=False, tooltip="Scroll the answers"),
        Binding("pageup", "screen.turn(-1)", "Read back", show=False, tooltip="Scroll them back"),
    ]


class TrainScreen(StudioScreen):
    NAME = "train"
    HELP = (
        "Choose a checkpoint by its answers to the held-out questions, not by validation loss, "
        "which this method lets rise. Mark runs to overlay their curves, and checkpoints to "
        "compare their answers."
    )
    DEFAULT_CSS = """
    TrainScreen {
        #runs { layout: horizontal; }
        RunList { width: 40; height: 1fr; max-height: 100%; padding: 0; text-wrap: nowrap; }
        #standing {
            height: auto; padding: 0 1;
            border: round $border-blurred; border-title-color: $text-muted;
        }
        #loss, #answers { width: 3fr; }
        #rate, #log { width: 2fr; }
        &.-one-view #runs { layout: vertical; }
        &.-one-view RunList { width: 1fr; height: auto; max-height: 5; }
        &.-one-view.-tall RunList { max-height: 10; }
        &.-one-view.-short #standing { border: none; padding: 0 2; }
    }
    """
    BINDINGS = [
        Binding("t", "train", "Train", tooltip="Start a new run on the approved scenes"),
        Binding("s", "stop", "Stop", tooltip="Save the run and stop it"),
        Binding("r", "resume", "Resume", tooltip="Start a prepared run, or carry on with one"),
        Binding("space", "mark", "Compare", tooltip="Mark a run or checkpoint to compare"),
        Binding("v,right", "view(1)", "View", tooltip="Loss, learning rate, answers or log"),
        Binding("left", "view(-1)", "Previous view", show=False, tooltip="Go back a view"),
        Binding("y", "copy", "Copy path", show=False, tooltip="Copy the selection's folder"),
        Binding("A", "adopt", "Adopt", show=False, tooltip="Take in a run folder from elsewhere"),
        Binding("D", "remove", "Remove", show=False, tooltip="Delete the run or checkpoint"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._runs: dict[int, Run] = {}
        self._places: list[Place] = []
        self._marked: set[Place] = set()
        self._view = "loss"
        self._shown: dict[str, object] = {}
        self._list = RunList(classes="pane")

    def compose_body(self) -> ComposeResult:
        from studio.screens.training.curves import Curves  # Brings numpy, which is slow to load.

        yield Empty()
        with Container(id="runs"):
            yield self._list
            with Vertical():
                yield Static(id="standing")
                with Horizontal():
                    self._curves: list[Curves] = [
                        Curves("loss", "loss"),
                        Curves("learning_rate", "rate"),
                    ]
                    yield from self._curves
                with Horizontal():
                    for name in ("answers", "log"):
                        page = Page("pane")
                        page.id = name
                        yield page

    def on_mount(self) -> None:
        self._list.border_title = "Runs"
        # A trainer writes to its folder, which the database's version says nothing of.
        self.set_interval(1, self._reload_if_in_front)

    def on_resize(self) -> None:
        self.set_class(self.size.width < 120 or self.size.height < 30, "-one-view")
        self._arrange()
        self.refresh_bindings()

    def reload(self) -> None:
        workspace, character = self.workspace, self.character
        known, place = set(self._runs), self._place
        self._runs = {run.id: run for run in reversed(runs.every(workspace, character))}
        self.query_one("#runs").display = bool(self._runs)
        self.query_one(Empty).display = not self._runs
        if self._is_new("states", [run.state for run in self._runs.values()]):
            self.refresh_bindings()
        if not self._runs:
            self._places = []
            self._invite()
            return
        chosen = runs.chosen_checkpoint(workspace, character)
        lines: dict[Place, Content] = {}
        for run in self._runs.values():
            lines[run.id, 0] = text.run_line(run, (run.id, 0) in self._marked)
            for each in run.checkpoints:
                here = (run.id, each.step)
                lines[here] = text.checkpoint_line(each, here in self._marked, each == chosen)
        self._marked &= lines.keys()
        if list(lines) != self._places:
            self._places = list(lines)
            self._list.set_options(Option(line) for line in lines.values())
            stays = place in lines and self._runs.keys() <= known
            self._list.highlighted = self._places.index(place) if place and stays else 0
        for index, line in enumerate(lines.values()):
            if line != self._list.get_option_at_index(index).prompt:
                self._list.replace_option_prompt_at_index(index, line)
        if not known:
            self._list.focus()
        self._show_selection()

    def on_option_list_option_highlighted(self) -> None:
        if self._is_new("place", self._place):
            if self._view != "log":
                self._view = "answers" if self._checkpoint else "loss"
            self._arrange()
            self.refresh_bindings()
        self._show_selection()

    def on_option_list_option_selected(self) -> None:
        saved = self._run.checkpoints if self._run else ()
        if checkpoint := self._checkpoint or (saved[-1] if saved else None):
            runs.choose(self.workspace, self.character, checkpoint)
            self.studio.tell(f"Chat, scores and exports now use {checkpoint.title}.")
            self.reload()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        state = self._run.state if self._run else None
        if action == "stop":
            return state is RunState.RUNNING
        if action == "resume":
            return state not in (None, RunState.RUNNING, RunState.DONE)
        if action == "view":
            return state is not None and self.has_class("-one-view")
        return state is not None or action not in ("mark", "copy", "remove")

    def action_train(self) -> None:
        from studio.screens.training.launch import LaunchForm

        refuse_without_scenes(self.workspace, self.character)
        approved = scenes.count(self.workspace.db, self.character.id, status=Status.APPROVED)
        base = base_model(self.workspace.settings)
        self.app.push_screen(LaunchForm(approved, default_preset(approved), base))

    def action_adopt(self) -> None:
        from studio.screens.training.launch import AdoptForm

        self.app.push_screen(AdoptForm())

    def action_stop(self) -> None:
        from pipeline.training import launch

        assert self._run
        launch.stop(self.workspace, self._run)
        self.studio.tell(f"Run {self._run.id} is saving its work, and will then stop.")

    def action_resume(self) -> None:
        from pipeline.training import launch

        assert self._run
        launch.carry_on(self.workspace, self.character, self._run.id, Options())
        self.reload()

    def action_mark(self) -> None:
        assert self._place
        self._marked ^= {self._place}
        self.reload()

    def action_view(self, by: int) -> None:
        names = list(_VIEWS)
        self._view = names[(names.index(self._view) + by) % len(names)]
        self._arrange()

    def action_turn(self, pages: int) -> None:
        self.query_one("#log" if self._view == "log" else "#answers", Page).turn(pages)

    def action_copy(self) -> None:
        assert self._run
        folder = self._checkpoint.folder if self._checkpoint else self._run.folder.path
        copy(self.app, str(folder))
        self.studio.tell(f"Copied {folder}")

    def action_remove(self) -> None:
        assert self._place
        run_id, step = self._place
        if step:
            going = removal.of_checkpoint(self.workspace, self.character, run_id, step)
        else:
            going = removal.of_run(self.workspace, self.character, run_id)
        self.app.push_screen(RemovalDialog(going))

    @property
    def _place(self) -> Place | None:
        index = self._list.highlighted
        return self._places[index] if index is not None and index < len(self._places) else None

    @property
    def _run(self) -> Run | None:
        return self._runs.get(self._place[0]) if self._place else None

    @property
    def _checkpoint(self) -> Checkpoint | None:
        saved = self._run.checkpoints if self._run else ()
        return next((each for each in saved if (each.run_id, each.step) == self._place), None)

    def _reload_if_in_front(self) -> None:
        if self.is_active and self._runs:
            try:
                self.reload()
            except StudioError as error:
                if self._is_new("error", str(error)):
                    self.studio.report(error)

    def _is_new(self, what: str, value: object) -> bool:
        """Redrawing only what has changed keeps a slow link quiet."""
        is_new, self._shown[what] = self._shown.get(what) != value, value
        return is_new

    def _show_selection(self) -> None:
        if not (run := self._run):
            return
        standing = text.standing(run, runs.changes(self.workspace, self.character, run))
        if self._is_new("standing", (run.id, standing)):
            self.query_one("#standing", Static).update(standing)
            self.query_one("#standing").border_title = f"Run {run.id}"

        overlaid = [r for r in self._runs.values() if r is run or (r.id, 0) in self._marked]
        if self._is_new("curves", [(r.id, r.steps, r.recent[-1:]) for r in overlaid]):
            histories = {each.id: each.folder.steps() for each in reversed(overlaid)}
            for curves in self._curves:
                curves.show(histories, max(each.steps for each in overlaid))

        compared = [
            each
            for other in reversed(self._runs.values())
            for each in other.checkpoints
            if {(other.id, 0), (other.id, each.step)} & {self._place, *self._marked}
        ]
        if self._is_new("answers", answers := text.answers(compared)):
            self.query_one("#answers", Page).show(answers, keep_place=True)

        if self._is_new("log", lines := text.log(run)):
            page = self.query_one("#log", Page)
            follows = page.is_vertical_scroll_end
            page.show(lines, keep_place=True)
            if follows:
                page.scroll_end(animate=False)

    def _arrange(self) -> None:
        """Show all four views, or on a small screen the current one, titled with the others."""
        alone = self.has_class("-one-view")
        tabs = (
            Content.styled(title, "bold $accent") if name == self._view else Content(title)
            for name, title in _VIEWS.items()
        )
        every_title = Content(" · ").join(tabs)
        for name, title in _VIEWS.items():
            view = self.query_one(f"#{name}")
            view.display = not alone or name == self._view
            view.border_title = every_title if alone else title
        for row in self.query("#runs Horizontal"):
            row.display = any(view.display for view in row.children)
        self.query_one("#log").scroll_end(animate=False)

    def _invite(self) -> None:
        approved = scenes.count(self.workspace.db, self.character.id, status=Status.APPROVED)
        empty = self.query_one(Empty)
        if not self._is_new("approved", approved):
            return
        if approved:
            base = base_model(self.workspace.settings)
            ready = f"{counted(approved, 'approved scene')} can fine-tune {base}."
            empty.say("No runs yet", ready, ("t", "Train"), ("A", "Adopt a run from elsewhere"))
        else:
            why = "A run trains on approved scenes, and there are none."
            empty.say("Nothing to train on yet", why, ("2", "Review scenes"), ("1", "Write some"))
