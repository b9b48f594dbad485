"""The Chat screen: what each key does."""

from collections.abc import Sequence

from textual.app import ComposeResult

from db import conversations
from db.conversations import GUEST_ID
from pipeline.chat.contender import Contender
from pipeline.chat.conversation import Conversation
from pipeline.chat.setting import Setting
from pipeline.errors import StudioError
from pipeline.models.interface import Sampling
from pipeline.wording import counted
from studio.clipboard import copy
from studio.dialogs.picker import Picker
from studio.screens.base import StudioScreen
from studio.screens.chat import casting
from studio.screens.chat.forms import CorrectionForm, SamplingForm, SettingForm
from studio.screens.chat.keys import ANY_TIME, ON_A_TURN, ON_THE_CONVERSATION
from studio.screens.chat.room import Room

_NEED_A_TURN = {binding.action for binding in ON_A_TURN}
_NEED_SILENCE = _NEED_A_TURN | {binding.action for binding in ON_THE_CONVERSATION}
_NEED_A_WORKSPACE = {"correct", "nearby", "memory"}
_NEED_A_SPEAKER = {"retry", "model", "compare", "memory"}


class ChatScreen(StudioScreen):
    NAME = "chat"
    HELP = """Talk to the chosen checkpoint or, before any training, to the base model prompted with
    the profile. Conversations are saved. Escape stops a reply, or leaves the message box so that
    the letter keys work. ◇ marks a source passage that the character was shown."""
    AUTO_FOCUS = "MessageBox"
    BINDINGS = [*ANY_TIME, *ON_A_TURN, *ON_THE_CONVERSATION]

    def __init__(
        self, conversation: Conversation | None = None, speakers: Sequence[Contender] = ()
    ) -> None:
        """By default the last conversation goes on, with the chosen checkpoint."""
        super().__init__()
        self._given = speakers
        self._room = Room(conversation or Conversation.latest(self.workspace, self.character))
        self._stage, self._transcript = self._room.stage, self._room.transcript
        self._box = self._room.box
        # Someone who ran `chat` came to talk, and their first word may be a number.
        self._box.just_arrived = not speakers

    @property
    def conversation(self) -> Conversation:
        return self._room.conversation

    def compose_body(self) -> ComposeResult:
        yield self._room

    def on_mount(self) -> None:
        if self._given:
            self._stage.cast(self._given)

    def on_screen_suspend(self) -> None:
        self._box.just_arrived = self not in self.app.screen_stack  # A dialog is no journey.

    def reload(self) -> None:
        if not self._room.reply:
            self._stage.follow_choice()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "stop":
            return self._room.reply is not None
        if action == "leave":
            return self._box.has_focus and not self._room.reply
        if action in _NEED_A_WORKSPACE and self.character.id == GUEST_ID:
            return False
        if action in _NEED_A_SPEAKER and not self._stage.speakers:  # The settings are unreadable.
            return False
        if action in _NEED_A_TURN and not self.conversation.rounds:
            return False
        return not ((self._room.reply or self._room.nearby.has_focus) and action in _NEED_SILENCE)

    def on_message_box_left_upwards(self) -> None:
        self.action_leave()

    def action_write(self) -> None:
        self._box.focus()

    def action_leave(self) -> None:
        self._box.stop_rewording()
        self.set_focus(self._transcript if self.conversation.rounds else None)

    def action_back(self) -> None:
        self._room.remove_class("-tracing")
        self.set_focus(self._transcript)

    def action_page(self, pages: int) -> None:
        self._transcript.turn(pages)

    def action_stop(self) -> None:
        if self._room.reply and self._room.reply.is_running:
            self._room.reply.cancel()

    def action_retry(self) -> None:
        self._room.ask(self._transcript.exchange.question, instead_of=self._transcript.index)

    def action_edit(self) -> None:
        self._box.reword(self._transcript.index, self._transcript.exchange.question)
        self._box.focus()

    def action_take_back(self) -> None:
        rounds = self.conversation.rounds
        question = rounds[-1].question
        self.conversation.rewind(len(rounds) - 1)
        self._box.give_back(question)
        self._room.show(self.conversation)
        self._box.focus()

    def action_copy(self) -> None:
        copy(self.app, self._transcript.exchange.reply)
        self.studio.tell("Copied the reply.")

    def action_nearby(self) -> None:
        self._room.trace()

    def action_correct(self) -> None:
        conversation, index, side = self.conversation, self._transcript.index, self._transcript.side

        def corrected(result: tuple[int, str] | None) -> None:
            if result:
                with self.reporting_errors():
                    conversation.correct(index, side, result[1])
                self._transcript.show(conversation, index)
                self.studio.tell(f"Saved as scene {result[0]}. It awaits review on screen 2.")

        exchanges = conversation.history(side)[: index + 1]
        self.app.push_screen(CorrectionForm(conversation.setting, exchanges), corrected)

    def action_new(self) -> None:
        self._start(self.conversation.setting)

    def action_setting(self) -> None:
        self.app.push_screen(SettingForm(self.conversation.setting), self._start)

    def action_sampling(self) -> None:
        def adjust(sampling: Sampling | None) -> None:
            if sampling:
                with self.reporting_errors():
                    self.conversation.adjust(sampling, self.conversation.thinks)

        self.app.push_screen(SamplingForm(self.conversation.sampling), adjust)

    def action_thoughts(self) -> None:
        conversation = self.conversation
        conversation.adjust(conversation.sampling, not conversation.thinks)
        self._stage.show_thinking(conversation.thinks)
        self._transcript.fit()
        if conversation.thinks and not any(each.checkpoint for each in self._stage.speakers):
            self.studio.tell(
                "Only a trained checkpoint has thoughts. A prompted model just speaks."
            )

    def action_memory(self) -> None:
        casting.switch_memory(self._stage)

    def action_open(self) -> None:
        if not (saved := conversations.every(self.workspace.db, self.character)):
            raise StudioError("No conversation is saved yet. Press enter and say something.")

        def reopen(index: int | None) -> None:
            if index is not None:
                self._room.show(Conversation.reopen(self.workspace, self.character, saved[index]))
                self._room.foresee()

        lines = [f"{s.day} · {counted(s.questions, 'turn')} · {s.first_question}" for s in saved]
        self.app.push_screen(Picker("Conversations", lines), reopen)

    def action_model(self) -> None:
        casting.choose_speaker(self._stage)

    def action_compare(self) -> None:
        casting.choose_rival(self._stage)

    def _start(self, setting: Setting | None) -> None:
        if setting:
            self._room.show(self.conversation.afresh(setting))
            self._box.focus()
