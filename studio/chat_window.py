"""The studio as `charstudio chat` opens it: on a given conversation, with given contenders."""

from collections.abc import Sequence

from db.conversations import GUEST_ID
from pipeline.chat.contender import Contender
from pipeline.chat.conversation import Conversation
from studio.app import Studio
from studio.screens.base import StudioScreen
from studio.screens.chat.screen import ChatScreen


class ChatWindow(Studio):
    def __init__(self, conversation: Conversation, speakers: Sequence[Contender]) -> None:
        super().__init__(conversation.workspace, conversation.character, "chat")
        self._opening: tuple[Conversation, Sequence[Contender]] | None = conversation, speakers

    def _screen_named(self, name: str) -> StudioScreen:
        if not self._opening:
            return super()._screen_named(name)
        self._screens[name], self._opening = ChatScreen(*self._opening), None
        self.install_screen(self._screens[name], name)
        return self._screens[name]


class GuestWindow(ChatWindow):
    """For an exported folder. Its character is in no workspace, so there is no other screen."""

    CSS = "Masthead .tab { display: none; }"

    def poll(self, force: bool = False) -> None:
        if force and isinstance(self.screen, StudioScreen):
            self.screen.show_jobs([])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("show", "characters", "jobs")

    def _leave_if_removed(self) -> bool:
        return False


def window_for(conversation: Conversation, speakers: Sequence[Contender]) -> ChatWindow:
    kind = GuestWindow if conversation.character.id == GUEST_ID else ChatWindow
    return kind(conversation, speakers)
