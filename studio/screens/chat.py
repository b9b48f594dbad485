"""The Chat screen."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from db import conversations
from pipeline.chat import contender
from pipeline.chat.contender import Contender
from pipeline.chat.conversation import Conversation
from pipeline.chat.process import ChatProcess
from pipeline.chat.setting import Setting
from pipeline.errors import StudioError
from studio.clipboard import copy
from studio.screens.base import StudioScreen
from studio.screens.chat_setting import SettingForm
from studio.screens.picker import Picker
from studio.text import one_line
from studio.widgets.content import bar, content
from studio.widgets.empty import Empty
from studio.widgets.message_box import MessageBox
from studio.widgets.transcript import Transcript

_NEED_AN_EXCHANGE = {"retry", "take_back", "copy"}
_NEED_SILENCE = _NEED_AN_EXCHANGE | {"model", "new", "open", "setting"}


class ChatScreen(StudioScreen):
    NAME = "chat"
    HELP = """Talk to the chosen checkpoint or, before any training, to the base model prompted with
    the profile. Conversations are saved. Escape stops a reply, or leaves the message box so that
    the letter keys work."""
    DEFAULT_CSS = "ChatScreen #who { padding: 0 1; height: auto; max-height: 3; }"
    AUTO_FOCUS = "MessageBox"
    BINDINGS = [
        Binding("enter,i", "write", "Write", tooltip="Type a message"),
        Binding("escape", "stop", "Stop reply", tooltip="Stop the reply"),
        Binding("escape", "leave_box", "More keys", tooltip="Leave the message box"),
        Binding("r", "retry", "Retry", tooltip="Ask the last question again"),
        Binding("u", "take_back", "Take back", tooltip="Take back your last message, to edit it"),
        Binding("m", "model", "Model", tooltip="Choose a checkpoint or the prompted base"),
        Binding("n", "new", "New", tooltip="Start a new conversation"),
        Binding("o", "open", "Open", tooltip="Reopen a conversation"),
        Binding("s", "setting", "Set the scene", show=False, tooltip="Say where and who you are"),
        Binding("y", "copy", "Copy", show=False, tooltip="Copy the last reply"),
    ]

    def __init__(self) -> None:
        super().__init__()
        saved = conversations.every(self.workspace.db, self.character.id)
        self._conversation = (
            Conversation.reopen(self.workspace, self.character, saved[0])
            if saved
            else Conversation(self.workspace, self.character)
        )
        self._model: ChatProcess | None = None
        self._preferred: Contender | None = None
        self._replying = False
        self._who = Static(id="who")
        self._empty = Empty(classes="pane")
        self._transcript = Transcript(self.character.label)
        self._box = MessageBox()

    def compose_body(self) -> ComposeResult:
        yield Vertical(self._who, self._empty, self._transcript, self._box)

    def on_mount(self) -> None:
        self._show(self._conversation)

    def on_screen_resume(self) -> None:
        self._box.just_arrived = True

    async def on_unmount(self) -> None:
        if self._model:
            await self._model.close()

    def reload(self) -> None:
        """Follow the choice of checkpoint, but not while one is speaking."""
        preferred = contender.preferred(self.workspace, self.character)
        if preferred != self._preferred and not self._replying:
            self._preferred = preferred
            self._use(preferred)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("stop", "leave_box"):
            return (
                self._replying if action == "stop" else self._box.has_focus and not self._replying
            )
        if action in _NEED_AN_EXCHANGE and not self._conversation.exchanges:
            return False
        return not (self._replying and action in _NEED_SILENCE)

    def on_input_submitted(self) -> None:
        if self._box.value.strip() and self._model and not self._replying:
            self._ask(self._box.value.strip())
            self._box.clear()

    def action_write(self) -> None:
        self._box.focus()

    def action_leave_box(self) -> None:
        self.set_focus(self._transcript if self._transcript.display else None)

    def action_stop(self) -> None:
        if self._model:
            self._model.interrupt()

    def action_retry(self) -> None:
        question = self._conversation.take_back().question
        self._show(self._conversation)
        self._ask(question)

    def action_take_back(self) -> None:
        self._box.insert(self._conversation.take_back().question, 0)
        self._show(self._conversation)
        self._box.focus()

    def action_copy(self) -> None:
        copy(self.app, self._conversation.exchanges[-1].reply)
        self.studio.tell("Copied the last reply.")

    def action_new(self) -> None:
        self._start(self._conversation.setting)

    def action_setting(self) -> None:
        self.app.push_screen(SettingForm(self._conversation.setting), self._start)

    def action_open(self) -> None:
        if not (saved := conversations.every(self.workspace.db, self.character.id)):
            raise StudioError("No conversation is saved yet. Press enter and say something.")

        def reopen(index: int | None) -> None:
            if index is not None:
                self._show(Conversation.reopen(self.workspace, self.character, saved[index]))

        lines = [f"{each.id:>3}  {each.first_question}" for each in saved]
        self.app.push_screen(Picker("Conversations", lines), reopen)

    def action_model(self) -> None:
        choices = contender.every(self.workspace, self.character)

        def use(index: int | None) -> None:
            if index is not None:
                self._use(choices[index])

        in_use = self._model.contender if self._model else None
        current = choices.index(in_use) if in_use in choices else 0
        lines = [choice.description for choice in choices]
        self.app.push_screen(Picker("Who answers", lines, current), use)

    def _start(self, setting: Setting | None) -> None:
        if setting:
            self._show(Conversation(self.workspace, self.character, setting))
            self._box.focus()

    def _show(self, conversation: Conversation) -> None:
        self._conversation, setting = conversation, conversation.setting
        self._transcript.show(setting.visitor, conversation.exchanges)
        self._transcript.border_title = self._empty.border_title = content(setting.location)
        self._empty.say(
            f"{self.character.label} is waiting",
            setting.status,
            ("enter", "send your message"),
            ("esc, s", "set the scene"),
        )
        self._box.placeholder = one_line(f"Say something to {self.character.label}")
        self._set_replying(False)

    def _set_replying(self, replying: bool) -> None:
        self._replying = replying
        self._transcript.display = replying or bool(self._conversation.exchanges)
        self._empty.display = not self._transcript.display
        self.refresh_bindings()

    def _use(self, speaker: Contender) -> None:
        old, self._model = self._model, ChatProcess(self.workspace, self.character, speaker)
        self._show_progress(0, 0, f"Loading {speaker.description}")
        self.run_worker(self._load(old, self._model), group="loading", exclusive=True)

    async def _load(self, old: ChatProcess | None, model: ChatProcess) -> None:
        if old:
            await old.close()
        try:
            await model.load(self._show_progress)
            self._show_ready(model)
        except StudioError as error:
            self._who.update(content(f"✗ {error}", "$error"))

    def _ask(self, question: str) -> None:
        self._set_replying(True)
        self._transcript.begin(self._conversation.setting.visitor, question)
        self.run_worker(self._listen(question))

    async def _listen(self, question: str) -> None:
        assert self._model is not None
        conversation, model = self._conversation, self._model
        try:
            await conversation.say(model, question, self._show_progress, self._transcript.stream)
            self._show_ready(model)
        except StudioError as error:
            self._who.update(content(f"✗ {error}", "$error"))
        self._transcript.finish(conversation.exchanges[-1])
        self._set_replying(False)

    def _show_progress(self, done: int, total: int, message: str) -> None:
        meter = bar(done / total, 12) + " " if total else Content()
        self._who.update(
            Content.assemble(("◌ ", "$warning"), meter, content(message, "$text-muted"))
        )

    def _show_ready(self, model: ChatProcess) -> None:
        colour = "$success" if model.contender.checkpoint else "$warning"
        self._who.update(Content.assemble(("● ", colour), content(model.contender.description)))
