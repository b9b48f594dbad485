"""A scene's revisions, each with what it changed."""

import time

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList

from db import revisions, scenes
from db.records import Scene
from db.revisions import Revision
from pipeline.scenes.review import editing
from pipeline.scenes.review.editing import Saved
from studio.screens.scenes.diff import set_diff
from studio.screens.scenes.sheet import Sheet
from studio.text import one_line
from studio.widgets.badge import badge
from studio.widgets.content import content
from studio.widgets.script import set_script


class History(Sheet[Saved]):
    DEFAULT_CSS = """
    History OptionList {
        height: auto; max-height: 25%; background: $surface;
        text-wrap: nowrap; text-overflow: ellipsis;
    }
    """
    BINDINGS = [
        Binding("r", "restore", "Restore this text", tooltip="Make this text the scene's again"),
        Binding(
            "v", "switch_view", "Changes or whole text", tooltip="Switch between diff and script"
        ),
        Binding("j", "move(1)", show=False),
        Binding("k", "move(-1)", show=False),
    ]

    def __init__(self, scene: Scene) -> None:
        super().__init__(f"History of scene {scene.id}")
        self._scene = scene
        self._revisions: list[Revision] = []
        self._list = OptionList(compact=True)
        self._whole = False

    def compose_body(self) -> ComposeResult:
        yield self._list
        yield self.page

    def on_mount(self) -> None:
        self._revisions = revisions.history(self.workspace.db, self._scene.id)
        in_effect = revisions.in_effect(self.workspace.db, self._scene.id)
        self._list.set_options(self._line(each, each.id in in_effect) for each in self._revisions)
        self._list.highlighted = 0

    def on_option_list_option_highlighted(self) -> None:
        db, lead, revision = self.workspace.db, self.character.label, self._highlighted
        parent = next((r for r in self._revisions if r.id == revision.parent_id), revision)
        script = scenes.script(db, revision.script_id)
        if self._whole or parent.script_id == revision.script_id:
            self.page.show(list(set_script(script, lead)))
        else:
            self.page.show(set_diff(scenes.script(db, parent.script_id), script, lead))

    def action_move(self, by: int) -> None:
        self._list.highlighted = (self._list.highlighted or 0) + by

    def action_switch_view(self) -> None:
        self._whole = not self._whole
        self.on_option_list_option_highlighted()

    def action_restore(self) -> None:
        script_id = self._highlighted.script_id
        self.dismiss(editing.restore(self.workspace, self.character, self._scene, script_id))

    @property
    def _highlighted(self) -> Revision:
        return self._revisions[self._list.highlighted or 0]

    def _line(self, revision: Revision, in_effect: bool) -> Content:
        title, who, when = "Arrived", self._scene.origin, ""
        if step := revision.step:
            title, who = step.title, step.curator
            when = time.strftime("%d %b %H:%M", time.localtime(step.taken_at))
        elif revision.parent_id:
            title, who = "Updated", "not a step that can be undone"
        return Content.assemble(
            " ",
            badge(revision.status),
            (f" {when:<12}  ", "$text-muted"),
            content(one_line(title)),
            ("" if in_effect else " (undone)", "$warning"),
            content(f"  {one_line(who)}", "$text-muted"),
        )
