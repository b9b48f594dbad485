"""The line above a conversation, and the model's process that it reports on."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.message import Message
from textual.widgets import Static

from pipeline import faults
from pipeline.chat import contender
from pipeline.chat.contender import Contender
from pipeline.chat.process import ChatProcess
from pipeline.errors import StudioError
from studio.text import one_line
from studio.widgets.base import InStudio
from studio.widgets.content import bar, content
from studio.widgets.masthead import Link


class Stage(HorizontalGroup, InStudio):
    DEFAULT_CSS = """
    Stage {
        padding: 0 1;
        .who { width: 1fr; text-wrap: nowrap; text-overflow: ellipsis; }
        &.-failed .who { text-wrap: wrap; max-height: 4; }
        .switch { width: auto; margin-left: 2; }
        &.-failed .switch { display: none; }
    }
    """

    class Recast(Message):
        pass

    class Ready(Message):
        pass

    def __init__(self) -> None:
        super().__init__()
        self.speakers: Sequence[Contender] = ()
        self.ever_cast: list[Contender] = []
        self._preferred: Contender | None = None
        self._is_ready = False
        self._model: ChatProcess | None = None
        self._who = Link(Content(), "screen.model", "who")
        self._memory = Link(Content(), "screen.memory", "switch")
        self._thoughts = Link(Content(), "screen.thoughts", "switch")

    @property
    def model(self) -> ChatProcess:
        assert self._model is not None
        return self._model

    def compose(self) -> ComposeResult:
        yield from (self._who, self._memory, self._thoughts)

    async def on_unmount(self) -> None:
        if self._model:
            await self._model.close()

    def cast(self, speakers: Sequence[Contender]) -> None:
        old, self.speakers = self._model, speakers
        self.ever_cast += speakers
        _flip(self._memory, "memory", speakers[0].memory)
        if old and old.suits(speakers) and self._is_ready and not old.is_outdated:
            self._show_ready()
        else:
            self._model = ChatProcess(self.workspace, self.character, speakers)
            self.run_worker(self._run(old), exclusive=True)
        self.post_message(self.Recast())

    def follow_choice(self) -> None:
        """Cast the chosen checkpoint at first, and whenever another is chosen.

        One that is merely the latest, as a run saves it, does not unseat a contender picked here.
        """
        workspace, character = self.workspace, self.character
        before, now = self._preferred, contender.preferred(workspace, character)
        self._preferred = now
        if not self.speakers:
            self.cast([now.remembering(contender.has_sources(workspace, character))])
        elif before and before != now:
            speaker, *rivals = self.speakers
            if speaker.remembering(False) == before or contender.is_picked(workspace, character):
                self.cast([now.remembering(speaker.memory), *rivals])

    def revive(self) -> None:
        """Start the model again, if it has failed or remembers sources that have changed."""
        if self.model.is_outdated:
            self.cast(self.speakers)
        elif self.has_class("-failed"):
            self.run_worker(self._run(None), exclusive=True)

    def show_thinking(self, thinks: bool) -> None:
        _flip(self._thoughts, "thoughts", thinks)

    def show_progress(self, done: int, total: int, message: str) -> None:
        meter = bar(done / total, 12) + " " if total else Content()
        self._say(Content.assemble(("◌ ", "$warning"), meter, content(message, "$text-muted")))

    def show_error(self, error: StudioError) -> None:
        self._say(content(f"✗ {error}", "$error"), failed=True)

    def _show_ready(self) -> None:
        is_alone = len(self.speakers) == 1
        names = [
            each.remembering(False).description if is_alone else each.name for each in self.speakers
        ]
        colour = "$success" if self.speakers[0].checkpoint else "$warning"
        listed = content("  versus  ", "$text-muted").join(content(one_line(n)) for n in names)
        self._say(content("● ", colour) + listed)
        self._is_ready = True

    def _say(self, message: Content, failed: bool = False) -> None:
        self._is_ready = False
        self.set_class(failed, "-failed")
        self._who.update(message)

    async def _run(self, old: ChatProcess | None) -> None:
        self.show_progress(0, 0, f"Waking {self.character.label}. You can type meanwhile.")
        if old:
            await old.close()
        try:
            with faults.explained():
                await self.model.load(self.show_progress)
            self._show_ready()
            self.post_message(self.Ready())
            raise await self.model.death()
        except StudioError as error:
            self.show_error(error)


def _flip(switch: Static, name: str, is_on: bool) -> None:
    switch.update(
        content(f"◆ {name}", "$success") if is_on else content(f"◇ no {name}", "$text-muted")
    )
