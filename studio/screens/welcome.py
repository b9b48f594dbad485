"""What an empty workspace opens on."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.screen import Screen
from textual.widgets import OptionList, Static

from db.records import Character
from pipeline import hardware
from pipeline.models.choice import choose
from pipeline.sample.install import install
from pipeline.settings import Role
from studio.dialogs.characters import AddCharacterForm
from studio.widgets.base import InStudio
from studio.widgets.content import content
from studio.widgets.keys import KeyBar
from studio.widgets.masthead import SCREENS

_CHOICES = (
    (
        Binding("s", "sample('scenes')", "Sample", tooltip="Open the sample character"),
        "Beethoven, with model-written scenes to review and train on",
    ),
    (
        Binding("t", "sample('chat')", "Talk", tooltip="Just talk to the sample character"),
        "Untrained for now: a small model prompted with his profile",
    ),
    (
        Binding("a", "add", "Add a character", tooltip="Add a character of your own"),
        "From Wikipedia, another wiki or a file",
    ),
)


class Welcome(InStudio, Screen[None]):
    HELP = "The studio turns a biography into scenes, trains a model on them, and scores it."
    DEFAULT_CSS = """
    Welcome { align: center middle; }
    Welcome > Vertical { width: 70; height: auto; }
    Welcome Static { text-align: center; }
    Welcome OptionList { height: auto; margin: 1 0; padding: 0 1; }
    """
    BINDINGS = [binding for binding, _ in _CHOICES]

    def compose(self) -> ComposeResult:
        options = [
            Content.assemble(
                (f" {binding.key}  ", "bold $accent"),
                (binding.tooltip, "bold"),
                (f"\n    {detail}", "$foreground 70%"),
            )
            for binding, detail in _CHOICES
        ]
        with Vertical():
            yield Static(content("◆ Character Studio", "bold $accent"))
            yield Static("From a biography to a character you can talk to\n")
            yield Static(content("  →  ".join(name.title() for name in SCREENS), "$primary"))
            yield OptionList(options[0], None, options[1], None, options[2], classes="pane")
            yield Static(id="machine", classes="muted")
        yield KeyBar()

    def on_screen_resume(self) -> None:
        with self.reporting_errors():
            writer = choose(self.workspace.settings, Role.WRITER).title
            about = f"Writer: {writer}; comma changes it\nThis machine: {hardware.detect().title}"
            self.query_one("#machine", Static).update(content(about))

    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        await self.run_action(_CHOICES[event.option_index][0].action)

    def action_sample(self, screen: str) -> None:
        self._open(install(self.workspace), screen)

    def action_add(self) -> None:
        self.app.push_screen(AddCharacterForm(), self._open)

    def _open(self, character: Character | None, screen: str = "sources") -> None:
        if character:
            self.app.call_later(self.studio.open_character, character, screen)
