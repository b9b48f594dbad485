"""The Train screen: runs and their checkpoints, curves, held-out answers and the log."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from db import scenes
from db.records import Status
from pipeline import removal
from pipeline.models.choice import base_model
from pipeline.training import launch, runs
from pipeline.training.draft import Options, default_preset, refuse_without_scenes
from pipeline.training.heartbeat import RunState
from pipeline.training.runs import Checkpoint, Run
from pipeline.wording import counted
from studio.clipboard import copy
from studio.dialogs.removing import RemovalDialog
from studio.screens.base import StudioScreen
from studio.screens.train import text
from studio.screens.train.detail import RunDetail
from studio.screens.train.launch import AdoptForm, LaunchForm
from studio.widgets.empty import Empty
from studio.widgets.keys import unlisted

# A row of the list: a run, with the step of one of its checkpoints or else 0.
Place = tuple[int, int]


class RunList(OptionList):
    BINDINGS = [
        Binding("enter", "select", "Use in chat", tooltip="Use this checkpoint for the character"),
        Binding("j", "cursor_down", "Down", show=False, tooltip="Go down the list"),
        Binding("k", "cursor_up", "Up", show=False, tooltip="Go up the list"),
        unlisted("pageup", "screen.turn(-1)", "Read back", "Page up through the answers or log"),
        unlisted("pagedown", "screen.turn(1)", "Read on", "Page down through them"),
    ]


class TrainScreen(StudioScreen):
    NAME = "train"
    HELP = (
        "Choose a checkpoint by its answers to the held-out questions, not by validation loss, "
        "which this method lets rise. Mark runs to overlay their curves, and checkpoints to "
        "compare their answers. “9/10 stop” means that nine of ten answers ended by themselves."
    )
    DEFAULT_CSS = """
    TrainScreen {
        #runs { layout: horizontal; }
        RunList { width: 40; height: 1fr; max-height: 100%; padding: 0; text-wrap: nowrap; }
        &.-one-view #runs { layout: vertical; }
        &.-one-view RunList { width: 1fr; height: auto; max-height: 5; }
        &.-one-view.-tall RunList { max-height: 10; }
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
        Binding("O", "export", "Export", tooltip="Write the checkpoint out as a model or adapter"),
        Binding("A", "adopt", "Adopt", show=False, tooltip="Take in a run folder from elsewhere"),
        Binding("D", "remove", "Remove", show=False, tooltip="Delete the run or checkpoint"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._runs: dict[int, Run] = {}
        self._places: list[Place] = []
        self._marked: set[Place] = set()
        self._list, self._detail, self._empty = RunList(classes="pane"), RunDetail(), Empty()
        self._last_place: Place | None = None

    def compose_body(self) -> ComposeResult:
        yield self._empty
        yield Container(self._list, self._detail, id="runs")

    def on_mount(self) -> None:
        self._list.border_title = "Runs"
        # A trainer writes to its folder, which the database's version says nothing of.
        self.set_interval(1, self._reload_if_in_front)

    def on_resize(self) -> None:
        for widget in (self, self._detail):
            widget.set_class(self.size.width < 120 or self.size.height < 30, "-one-view")
        self._detail.switch_to(self._detail.view)
        self.refresh_bindings()

    def reload(self) -> None:
        before = self._runs
        self._runs = {run.id: run for run in runs.every(self.workspace, self.character)}
        self.query_one("#runs").display = bool(self._runs)
        self._empty.display = not self._runs
        self._list_runs(go_to_newest=not self._runs.keys() <= before.keys())
        if [run.state for run in before.values()] != [run.state for run in self._runs.values()]:
            self.refresh_bindings()
        if not self._runs:
            self._invite()
        elif not before:
            self._list.focus()
        self._show_selection()

    def on_option_list_option_highlighted(self) -> None:
        if self._place != self._last_place:
            self._last_place = self._place
            if self._detail.view != "log":
                self._detail.switch_to("answers" if self._checkpoint else "loss")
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
        if action == "export":
            return bool(self._run and self._run.checkpoints)
        return state is not None or action not in ("mark", "copy", "remove")

    def action_train(self) -> None:
        refuse_without_scenes(self.workspace, self.character)
        approved = scenes.count(self.workspace.db, self.character.id, status=Status.APPROVED)
        base = base_model(self.workspace.settings)
        self.app.push_screen(LaunchForm(approved, default_preset(approved), base))

    def action_adopt(self) -> None:
        self.app.push_screen(AdoptForm())

    def action_stop(self) -> None:
        assert self._run
        launch.stop(self.workspace, self._run)
        self.studio.tell(f"Run {self._run.id} is saving its work, and will then stop.")

    def action_resume(self) -> None:
        assert self._run
        launch.carry_on(self.workspace, self.character, self._run.id, Options())
        self.reload()

    def action_mark(self) -> None:
        assert self._place
        self._marked ^= {self._place}
        self.reload()

    def action_view(self, by: int) -> None:
        self._detail.next_view(by)

    def action_turn(self, pages: int) -> None:
        self._detail.turn_page(pages)

    def action_copy(self) -> None:
        assert self._run
        folder = self._checkpoint.folder if self._checkpoint else self._run.folder.path
        copy(self.app, str(folder))
        self.studio.tell(f"Copied {folder}")

    def action_export(self) -> None:
        from studio.dialogs.exporting import ExportForm

        assert self._run
        checkpoint = self._checkpoint or self._run.checkpoints[-1]
        self.app.push_screen(ExportForm("model", checkpoint))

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
            self.studio.poll(force=True)

    def _list_runs(self, go_to_newest: bool) -> None:
        place, chosen = self._place, runs.chosen_checkpoint(self.workspace, self.character)
        lines: dict[Place, Content] = {}
        for run in reversed(self._runs.values()):
            lines[run.id, 0] = text.run_line(run, (run.id, 0) in self._marked)
            for each in run.checkpoints:
                here = (run.id, each.step)
                lines[here] = text.checkpoint_line(each, here in self._marked, each == chosen)
        self._marked &= lines.keys()
        if list(lines) != self._places:
            self._places = list(lines)
            self._list.set_options(Option(line) for line in lines.values())
            stays = place in lines and not go_to_newest
            self._list.highlighted = self._places.index(place) if place and stays else 0
        for index, line in enumerate(lines.values()):
            if line != self._list.get_option_at_index(index).prompt:
                self._list.replace_option_prompt_at_index(index, line)

    def _show_selection(self) -> None:
        if not (run := self._run):
            return
        every, selected = self._runs.values(), {self._place, *self._marked}
        overlaid = [each for each in every if each is run or (each.id, 0) in selected]
        compared = [
            each
            for other in every
            for each in other.checkpoints
            if {(other.id, 0), (other.id, each.step)} & selected
        ]
        changes = runs.changes(self.workspace, self.character, run)
        self._detail.show(run, changes, overlaid, compared)

    def _invite(self) -> None:
        approved = scenes.count(self.workspace.db, self.character.id, status=Status.APPROVED)
        if approved:
            base = base_model(self.workspace.settings)
            ready = f"{counted(approved, 'approved scene')} can fine-tune {base}."
            self._empty.say(
                "No runs yet", ready, ("t", "train"), ("A", "adopt a run from elsewhere")
            )
        else:
            why = "A run trains on approved scenes, and there are none."
            self._empty.say(
                "Nothing to train on yet", why, ("2", "review scenes"), ("1", "write some")
            )
