"""The Chat screen: what each key does."""

from collections.abc import Sequence

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.worker import Worker

from db import conversations
from db.conversations import GUEST_ID
from pipeline import faults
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
from studio.screens.chat.message_box import MessageBox
from studio.screens.chat.nearby_pane import NearbyPane
from studio.screens.chat.stage import Stage
from studio.screens.chat.transcript import Transcript
from studio.text import one_line
from studio.widgets.content import content
from studio.widgets.empty import Empty

_NEED_A_TURN = {binding.action for binding in ON_A_TURN}
_NEED_SILENCE = _NEED_A_TURN | {binding.action for binding in ON_THE_CONVERSATION}
_NEED_A_WORKSPACE = {"correct", "nearby", "memory"}
_NEED_A_SPEAKER = {"retry", "model", "compare", "memory"}


class ChatScreen(StudioScreen):
    NAME = "chat"
    HELP = """Talk to the chosen checkpoint or, before any training, to the base model prompted with
    the profile. Conversations are saved. Escape stops a reply, or leaves the message box so that
    the letter keys work. ◇ marks a source passage that the character was shown."""
    DEFAULT_CSS = """
    ChatScreen {
        #panes { height: 1fr; }
        Transcript { width: 1fr; }
        NearbyPane { display: none; width: 1fr; }
        &.-wide NearbyPane { width: 35%; min-width: 40; max-width: 64; }
        &.-wide.-roomy NearbyPane, &.-tracing NearbyPane { display: block; }
        &.-narrow.-tracing Transcript { display: none; }
        Empty, &.-empty Transcript { display: none; }
        &.-empty Empty { display: block; }
    }
    """
    AUTO_FOCUS = "MessageBox"
    BINDINGS = [*ANY_TIME, *ON_A_TURN, *ON_THE_CONVERSATION]

    def __init__(
        self, conversation: Conversation | None = None, speakers: Sequence[Contender] = ()
    ) -> None:
        """By default the last conversation goes on, with the chosen checkpoint."""
        super().__init__()
        self._given = speakers
        self._reply: Worker[None] | None = None
        self._editing: int | None = None
        self._stage, self._nearby, self._box = Stage(), NearbyPane(), MessageBox()
        # Someone who ran `chat` came to talk, and their first word may be a number.
        self._box.just_arrived = not speakers
        self._empty = Empty(classes="pane")
        self._transcript = Transcript(
            conversation or Conversation.latest(self.workspace, self.character)
        )

    @property
    def conversation(self) -> Conversation:
        return self._transcript.conversation

    def compose_body(self) -> ComposeResult:
        panes = Horizontal(self._empty, self._transcript, self._nearby, id="panes")
        yield Vertical(self._stage, panes, self._box)

    def on_mount(self) -> None:
        self._box.placeholder = content(one_line(f"Say something to {self.character.label}"))
        self._show(self.conversation)
        if self._given:
            self._stage.cast(self._given)

    def on_screen_suspend(self) -> None:
        self._box.just_arrived = self not in self.app.screen_stack  # A dialog is no journey.

    def reload(self) -> None:
        if not self._reply:
            self._stage.follow_choice()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "stop":
            return self._reply is not None
        if action == "leave":
            return self._box.has_focus and not self._reply
        if action in _NEED_A_WORKSPACE and self.character.id == GUEST_ID:
            return False
        if action in _NEED_A_SPEAKER and not self._stage.speakers:  # The settings are unreadable.
            return False
        if action in _NEED_A_TURN and not self.conversation.rounds:
            return False
        return not ((self._reply or self._nearby.has_focus) and action in _NEED_SILENCE)

    def on_message_box_sent(self, event: MessageBox.Sent) -> None:
        if event.text.strip() and self._stage.speakers and not self._reply:
            with self.reporting_errors():
                self._ask(event.text.strip(), instead_of=self._editing)
                self._box.hold(self._box.text.removeprefix(event.text))

    def on_message_box_left_upwards(self) -> None:
        self.action_leave()

    def on_stage_ready(self) -> None:
        if self._stage.speakers and not self._reply:
            self.conversation.foresee(self._stage.model, self._stage.speakers)

    def on_resize(self) -> None:
        self.call_after_refresh(self._arrange)

    def on_descendant_focus(self) -> None:
        if not self._nearby.has_focus:
            self.remove_class("-tracing")

    def action_write(self) -> None:
        self._box.focus()

    def action_leave(self) -> None:
        if self._editing is not None:
            self._box.clear()
            self._edit(None)
        self.set_focus(self._transcript if self.conversation.rounds else None)

    def action_back(self) -> None:
        self.remove_class("-tracing")
        self.set_focus(self._transcript)

    def action_page(self, pages: int) -> None:
        self._transcript.page(pages)

    def action_stop(self) -> None:
        if self._reply and self._reply.is_running:
            self._reply.cancel()

    def action_retry(self) -> None:
        self._ask(self._transcript.exchange.question, instead_of=self._transcript.index)

    def action_edit(self) -> None:
        self._box.hold(self._transcript.exchange.question)
        self._edit(self._transcript.index)
        self._box.focus()

    def action_take_back(self) -> None:
        rounds = self.conversation.rounds
        self._box.hold(f"{rounds[-1].question} {self._box.text}".strip())
        self.conversation.rewind(len(rounds) - 1)
        self._show(self.conversation)
        self._box.focus()

    def action_copy(self) -> None:
        copy(self.app, self._transcript.exchange.reply)
        self.studio.tell("Copied the reply.")

    def action_nearby(self) -> None:
        self.add_class("-tracing")
        self._nearby.show(self._transcript.exchange)
        self.set_focus(self._nearby)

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
                self._show(Conversation.reopen(self.workspace, self.character, saved[index]))
                self.on_stage_ready()

        lines = [f"{s.day} · {counted(s.questions, 'turn')} · {s.first_question}" for s in saved]
        self.app.push_screen(Picker("Conversations", lines), reopen)

    def action_model(self) -> None:
        casting.choose_speaker(self._stage)

    def action_compare(self) -> None:
        casting.choose_rival(self._stage)

    def _start(self, setting: Setting | None) -> None:
        if setting:
            self._show(self.conversation.afresh(setting))
            self._box.focus()

    def _edit(self, index: int | None) -> None:
        self._editing = index
        self._box.border_title = None if index is None else f"Rewording turn {index + 1}"
        self._box.border_subtitle = None if index is None else "esc leaves it as it was"

    def _show(self, conversation: Conversation) -> None:
        setting = conversation.setting
        self._edit(None)
        self._transcript.show(conversation)
        self._stage.show_thinking(conversation.thinks)
        self._transcript.border_title = self._empty.border_title = content(
            one_line(setting.location)
        )
        self._empty.say(
            f"{self.character.label} is waiting",
            setting.status,
            ("enter", "send your message"),
            ("ctrl+s", "set the scene"),
            ("ctrl+o", "reopen a conversation"),
            ("esc", "more keys"),
        )
        self._arrange()

    @on(Stage.Recast)
    @on(Transcript.Selected)
    def _arrange(self) -> None:
        """A wide screen has room for what lies behind a reply, unless two are being compared."""
        has_turns, is_alone = bool(self.conversation.rounds), len(self._stage.speakers) < 2
        self.set_class(not has_turns, "-empty")
        self.set_class(has_turns and is_alone and self.character.id != GUEST_ID, "-roomy")
        if has_turns and self._nearby.display and not self._reply:
            self._nearby.show(self._transcript.exchange)
        self.refresh_bindings()

    def _ask(self, question: str, instead_of: int | None = None) -> None:
        if instead_of is not None:
            if self.conversation.rewind(instead_of):
                self.studio.tell("This is a new branch. The old one is saved: o reopens it.")
            self._edit(None)
            self._transcript.show(self.conversation)
        self._stage.revive()
        self._reply = self.run_worker(self._listen(question))
        self.refresh_bindings()

    async def _listen(self, question: str) -> None:
        conversation, stage = self.conversation, self._stage
        turns = len(conversation.rounds)

        def heard(_: object) -> None:
            self._transcript.show_last(is_live=True)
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
                self._box.hold(question)
        finally:
            self._reply = None
            if self.is_running and len(conversation.rounds) > turns:
                self._transcript.show_last(is_live=False)
                self._arrange()
