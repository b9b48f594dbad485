"""Help and the command palette, both built from the bindings of the screen in front."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from textual.app import App, ComposeResult, SystemCommand
from textual.binding import ActiveBinding, Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Static

from studio.dialogs.dialog import Dialog
from studio.widgets.content import content


def documented_bindings(screen: Screen[Any]) -> list[ActiveBinding]:
    """One for each action of ours; Textual's own keys are left out."""
    by_action: dict[str, ActiveBinding] = {}
    for active in screen.active_bindings.values():
        if active.binding.tooltip and active.binding not in App.BINDINGS:
            by_action.setdefault(active.binding.action, active)
    return list(by_action.values())


def palette_commands(screen: Screen[Any]) -> Iterator[SystemCommand]:
    for node, binding, enabled, _ in documented_bindings(screen):
        if enabled and binding.action != "command_palette":
            run = partial(screen.app.run_action, binding.action, node)
            key = screen.app.get_key_display(binding)
            yield SystemCommand(binding.description, f"{binding.tooltip} ({key})", run)


class Help(Dialog[None]):
    DEFAULT_CSS = """
    Help > .frame { width: 84; height: 100%; max-height: 44; }
    Help > .frame > .prose { height: 1fr; max-height: 100%; }
    """
    BINDINGS = [Binding("question_mark,q", "cancel", show=False)]

    def __init__(self, screen: Screen[Any]) -> None:
        super().__init__("Help")
        self._about = " ".join((screen.HELP or "").split())
        self._documented = documented_bindings(screen)

    def compose_body(self) -> ComposeResult:
        lines = [content(self._about)]
        for heading, everywhere in (("On this screen", False), ("Everywhere", True)):
            lines += [Content(), content(heading, "bold $primary")]
            for node, binding, _, tooltip in self._documented:
                if (node is self.app) == everywhere:
                    key = f"{self.app.get_key_display(binding):>7}  "
                    lines.append(Content.assemble((key, "bold $accent"), tooltip))
        yield VerticalScroll(Static(Content("\n").join(lines)), classes="prose")
