"""The desk itself: which scenes are listed, which one is open, and moving among them."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Input

from db import scenes, tallies
from db.connection import data_version
from db.records import Kind, Scene, Status
from db.search import Filter
from pipeline.errors import StudioError
from pipeline.scenes.review import filtering, sampling
from pipeline.scenes.review.queue import Queue
from studio.screens.scenes.bars import Progress, StatusBar, ViewBar, next_view, tally
from studio.screens.scenes.keys import MOVING
from studio.screens.scenes.panes import Panes
from studio.text import one_line
from studio.widgets.base import InStudio
from studio.widgets.content import content
from studio.widgets.empty import Empty


class Desk(InStudio):
    DEFAULT_CSS = """
    Desk { height: 1fr; }
    /* Textual draws a container even where its children cover it, unless it is hidden. */
    Desk, Desk > Panes { visibility: hidden; }
    Desk > *, Desk > Panes > * { visibility: visible; }
    """
    BINDINGS = MOVING

    def __init__(self, queue: Queue) -> None:
        super().__init__()
        self.queue = queue
        self.panes = Panes(queue)
        self.progress = Progress()
        self._tallied_at: tuple[int, int] | None = None
        self._other_views: dict[Kind, Queue] = {}
        self._views, self._status, self._empty = ViewBar(), StatusBar(), Empty()
        self._empty.can_focus = True
        self._news = Content()

    @property
    def scene(self) -> Scene | None:
        return self.panes.script.scene

    @property
    def kind(self) -> Kind:
        return self.queue.wanted.kind or Kind.ORDINARY

    def compose(self) -> ComposeResult:
        yield from (self._views, self.panes, self._empty, self._status)

    def show(self, news: Content | str | None = None) -> None:
        """Draw everything as the workspace now has it. `news` replaces the last message."""
        if news is not None:
            self._news = content(one_line(news)) if isinstance(news, str) else news
        self.queue.take_in_arrivals()
        if (version := data_version(self.workspace.db)) != self._tallied_at:
            self._tallied_at = version
            self.progress = tallies.progress(self.workspace.db, self.character.id)
        self._views.show(self.progress, self.kind)
        was_empty, scene = self.scene is None, self.queue.scene()
        self.panes.script.show_scene(scene, self.character.label, self.queue.wanted.terms)
        self.panes.display, self._empty.display = scene is not None, scene is None
        if scene:
            self.panes.queue.show(self.queue)
            self.panes.source.show_scene(scene)
        else:
            self._explain_emptiness()
        if was_empty != (scene is None):
            self.refresh_bindings()
        if (was_empty or scene is None) and not self._status.is_typing:
            self._take_keyboard()
        self._status.show(self.queue, self._chips(), self._news)

    def list_scenes(self, wanted: Filter) -> None:
        """Narrow the queue to `wanted`, in this view unless it names the other."""
        self._list(self._queue_for(wanted))

    def view(self, kind: Kind) -> None:
        """Each view keeps its own place, filter and marks."""
        if kind is not self.kind:
            self._other_views[self.kind] = self.queue
            left = self._other_views.pop(kind, None)
            self.queue = left or Queue(self.workspace, self.character.id, Filter(kind=kind))
            self.queue.sort_ahead()
            self.show("")

    def go_to(self, scene_id: int) -> None:
        scene = scenes.get(self.workspace.db, scene_id)
        if scene.kind is not self.kind:
            self.queue.drop(scene.id)
        self.view(scene.kind)
        self.queue.take_in_arrivals()
        self.queue.go_to(scene.id)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        needs_a_scene = action in ("move", "pane", "read", "next_flag", "mark", "mark_all")
        return not self._status.is_typing and (self.scene is not None or not needs_a_scene)

    def on_queue_pane_moved(self) -> None:
        self.show("")

    def on_input_changed(self, event: Input.Changed) -> None:
        if not self._status.is_typing or event.value != event.input.value:
            return  # More has been typed since, and that will be searched for instead.
        try:
            wanted = filtering.parse(event.value)
        except StudioError as error:
            self.show(content(str(error), "$error"))
            return
        if not wanted.is_indexed:
            self.show("Enter looks for this")
        elif (queue := self._queue_for(wanted)).ids:
            self._list(queue)
        else:  # Half a word often matches nothing. Emptying the desk for that would flicker.
            self.show("No scene matches")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        with self.reporting_errors():
            self.list_scenes(filtering.parse(event.value))
            self._stop_typing()

    def on_input_blurred(self) -> None:
        if self._status.is_typing and self.screen.focused is not self._status.input:
            self._stop_typing()

    def action_move(self, by: int) -> None:
        self.queue.move(by)
        self.show("")

    def action_pane(self, by: int) -> None:
        self.panes.step(by)

    def action_read(self) -> None:
        self.panes.enter(self.panes.script)

    def action_next_flag(self) -> None:
        self.panes.script.next_flag()

    def action_other_view(self) -> None:
        self.view(next_view(self.progress, self.kind))

    def action_mark(self) -> None:
        if self.scene:
            self.queue.marked ^= {self.scene.id}
            self.action_move(1)

    def action_mark_all(self) -> None:
        everything = set(self.queue.ids)
        self.queue.marked = set() if self.queue.marked == everything else everything
        self.show("")

    def action_find(self) -> None:
        field = self._status.input
        with field.prevent(Input.Changed):
            field.value = self._spelled_filter
        field.cursor_position = len(field.value)
        self._status.add_class("-typing")
        self.screen.set_focus(field)
        self.show("")

    def action_clear(self) -> None:
        """The marks if there are any, or else the filter. With neither, sort the queue afresh."""
        if self.queue.marked:
            self.queue.marked.clear()
            self.show("")
        else:
            self.list_scenes(Filter())

    @property
    def _spelled_filter(self) -> str:
        return filtering.spell(replace(self.queue.wanted, kind=None))

    def _queue_for(self, wanted: Filter) -> Queue:
        wanted = replace(wanted, kind=wanted.kind or self.kind)
        return Queue(self.workspace, self.character.id, wanted)

    def _list(self, queue: Queue) -> None:
        self.view(queue.wanted.kind or self.kind)
        self.queue = queue
        self.show("")

    def _stop_typing(self) -> None:
        self._status.remove_class("-typing")
        self._take_keyboard()
        self.show("")

    def _take_keyboard(self) -> None:
        if self.scene:
            self.panes.enter()
        else:
            self.screen.set_focus(self._empty)

    def _chips(self) -> list[str]:
        chips = [f"/ {one_line(self._spelled_filter)}"] if self._spelled_filter else []
        if self.queue.wanted.sampled and (
            sample := sampling.estimate(self.workspace, self.character, self.kind)
        ):
            chips.append(f"Sample: {sample.judged} of {sample.size} judged, {sample.faulty} faulty")
        if self.queue.marked:
            chips.append(f"{len(self.queue.marked):,} marked")
        return chips

    def _explain_emptiness(self) -> None:
        ways = [
            ("g", "generate scenes from the sources"),
            ("i", "import a file"),
            ("n", "type one"),
        ]
        if tally(self.progress, self.kind, *Status):
            self._empty.say("No scene matches", self._spelled_filter, ("esc", "list them all"))
        elif self.kind is Kind.RECALL:
            why = f"They teach {self.character.label} to answer from the sources."
            self._empty.say("No recall scenes yet", why, *ways, ("p", "see the ordinary ones"))
        elif self.kind is Kind.PROTECTIVE:
            why = f"They teach {self.character.label} to be puzzled by what they cannot know."
            ways.append(("p", f"see the {next_view(self.progress, self.kind)} ones"))
            self._empty.say("No protective scenes yet", why, *ways)
        else:
            ways += [("p", "see the protective ones")] * bool(self.progress)
            why = f"Scenes are what {self.character.label} is trained on."
            self._empty.say("No scenes yet", why, *ways)
