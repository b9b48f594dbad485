"""The conversation in front: its panes, and asking a question and hearing the reply."""

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.worker import Worker

from db.conversations import GUEST_ID
from pipeline import faults
from pipeline.chat.conversation import Conversation
from pipeline.errors import StudioError
from studio.screens.chat.message_box import Composer, MessageBox
from studio.screens.chat.nearby_pane import NearbyPane
from studio.screens.chat.stage import Stage
from studio.screens.chat.transcript import Transcript
from studio.text import one_line
from studio.widgets.base import InStudio
from studio.widgets.content import content
from studio.widgets.empty import Empty


class Room(Vertical, InStudio):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    Room {
        #panes { height: 1fr; }
        Transcript { width: 1fr; }
        NearbyPane { display: none; width: 1fr; }
        &.-tracing NearbyPane { display: block; }
        Empty, &.-empty Transcript { display: none; }
        &.-empty Empty { display: block; }
    }
    .-wide Room NearbyPane { width: 35%; min-width: 40; max-width: 64; }
    .-wide Room.-roomy NearbyPane { display: block; }
    .-narrow Room.-tracing Transcript { display: none; }
    """

    def __init__(self, conversation: Conversation) -> None:
        super().__init__()
        self.stage, self.transcript = Stage(), Transcript(conversation)
        self.nearby, self.box = NearbyPane(), Composer()
        self.reply: Worker[None] | None = None
        self._empty = Empty(classes="pane")

    @property
    def conversation(self) -> Conversation:
        return self.transcript.conversation

    def compose(self) -> ComposeResult:
        yield self.stage
        yield Horizontal(self._empty, self.transcript, self.nearby, id="panes")
        yield self.box

    def on_mount(self) -> None:
        self.box.placeholder = content(one_line(f"Say something to {self.character.label}"))
        self.show(self.conversation)

    def show(self, conversation: Conversation) -> None:
        setting = conversation.setting
        self.box.stop_rewording()
        self.transcript.show(conversation)
        self.stage.show_thinking(conversation.thinks)
        place = content(one_line(setting.location))
        self.transcript.border_title = self._empty.border_title = place
        self._empty.say(
            f"{self.character.label} is waiting",
            setting.status,
            ("enter", "send your message"),
            ("ctrl+s", "set the scene"),
            ("ctrl+o", "reopen a conversation"),
            ("esc", "more keys"),
            ("ctrl+q", "quit"),
        )
        self._arrange()

    def ask(self, question: str, instead_of: int | None = None) -> None:
        if instead_of is not None:
            if self.conversation.rewind(instead_of):
                self.studio.tell("This is a new branch. The old one is saved: o reopens it.")
            self.box.stop_rewording()
            self.transcript.show(self.conversation)
        self.stage.revive()
        self.reply = self.run_worker(self._listen(question))
        self.refresh_bindings()

    def trace(self) -> None:
        """Go to what lies behind the selected reply."""
        self.add_class("-tracing")
        self.nearby.show(self.transcript.exchange)
        self.screen.set_focus(self.nearby)

    @on(Stage.Ready)
    def foresee(self) -> None:
        if self.stage.speakers and not self.reply:
            self.conversation.foresee(self.stage.model, self.stage.speakers)

    def on_message_box_sent(self, event: MessageBox.Sent) -> None:
        if event.text.strip() and self.stage.speakers and not self.reply:
            typed_since = self.box.text.removeprefix(event.text)
            with self.reporting_errors():
                turn = self.box.rewording
                self.ask(event.text.strip(), instead_of=turn)
                self.box.hold(typed_since if turn is None else self.box.text + typed_since)

    def on_resize(self) -> None:
        self.call_after_refresh(self._arrange)

    def on_descendant_focus(self) -> None:
        if not self.nearby.has_focus:
            self.remove_class("-tracing")

    @on(Stage.Recast)
    @on(Transcript.Selected)
    def _arrange(self) -> None:
        """A wide screen has room for what lies behind a reply, unless two are being compared."""
        has_turns, is_alone = bool(self.conversation.rounds), len(self.stage.speakers) < 2
        self.set_class(not has_turns, "-empty")
        self.set_class(has_turns and is_alone and self.character.id != GUEST_ID, "-roomy")
        if has_turns and self.nearby.display and not self.reply:
            self.nearby.show(self.transcript.exchange)
        self.refresh_bindings()

    async def _listen(self, question: str) -> None:
        conversation, stage = self.conversation, self.stage
        turns = len(conversation.rounds)

        def heard(_: object) -> None:
            self.transcript.show_last(is_live=True)
            if self.has_class("-empty"):
                self._arrange()

        try:
            with faults.explained():
                await conversation.say(
                    stage.model, stage.speakers, question, stage.show_progress, heard
                )
            conversation.foresee(stage.model, stage.speakers)
        except StudioError as error:
            stage.show_error(error)
            if len(conversation.rounds) == turns:  # It could not even be saved.
                self.box.give_back(question)
        finally:
            self.reply = None
            if self.is_running and len(conversation.rounds) > turns:
                self.transcript.show_last(is_live=False)
                self._arrange()
