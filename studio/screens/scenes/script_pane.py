"""The scene under review, with one of its flags picked out."""

from collections.abc import Sequence

from textual.content import Content

from db.records import Flag, Scene
from pipeline.wording import counted
from studio.text import one_line
from studio.widgets.badge import badge
from studio.widgets.content import content
from studio.widgets.page import Page
from studio.widgets.script import CURRENT_FLAG, FOUND, set_script


class ScriptPane(Page):
    def __init__(self) -> None:
        super().__init__(classes="pane")
        self.scene: Scene | None = None
        self._lead = ""
        self._terms: Sequence[str] = ()
        self._flag_number = 0

    @property
    def flag(self) -> Flag | None:
        return self.scene.flags[self._flag_number] if self.scene and self.scene.flags else None

    def show_scene(self, scene: Scene | None, lead: str, terms: Sequence[str]) -> None:
        """A scene opens at the first match or flag. One that is already open keeps its place."""
        if (scene, lead, terms) == (self.scene, self._lead, self._terms):
            return
        before, searched = self.scene, self._terms
        self.scene, self._lead, self._terms = scene, lead, terms
        if scene is None:
            return
        if before and (before.id, searched) == (scene.id, terms):
            self._flag_number = min(self._flag_number, max(0, len(scene.flags) - 1))
            self._draw(scene, CURRENT_FLAG if scene.flags != before.flags else "", keep_place=True)
        else:
            self._flag_number = 0
            self._draw(scene, FOUND if terms else CURRENT_FLAG, keep_place=False)

    def next_flag(self) -> None:
        if self.scene and self.scene.flags:
            self._flag_number = (self._flag_number + 1) % len(self.scene.flags)
            self._draw(self.scene, CURRENT_FLAG, keep_place=True)

    def _draw(self, scene: Scene, seek: str, keep_place: bool) -> None:
        script = scene.script
        title = [Content(f"Scene {scene.id}"), badge(scene.status, scene.status)]
        if scene.flags:
            title.append(content(f"⚑ {self._flag_number + 1} of {len(scene.flags)}", "$warning"))
        title.append(content(one_line(script.location)))
        self.border_title = Content("  ").join(title)
        size = f"{counted(len(script.turns), 'turn')} · {counted(script.words, 'word')}"
        self.border_subtitle = content(f"{size} · {one_line(scene.origin)}")
        blocks = set_script(script, self._lead, scene.flags, self.flag, self._terms)
        self.show(list(blocks), seek=seek, keep_place=keep_place)
