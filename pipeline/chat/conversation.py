"""A conversation with one contender or two, saved as it goes."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from typing import Any

from db import conversations
from db.connection import writing
from db.conversations import Round, Saved
from db.records import Character, Exchange
from pipeline.chat.contender import Contender
from pipeline.chat.process import Ask, ChatProcess
from pipeline.chat.setting import CHAT_SAMPLING, Setting
from pipeline.models.interface import Progress, Sampling
from pipeline.workspace import Workspace


class Conversation:
    def __init__(
        self,
        workspace: Workspace,
        character: Character,
        setting: Setting | None = None,
        sampling: Sampling = CHAT_SAMPLING,
        thinks: bool = False,
    ) -> None:
        """A new one. It is stored once something is said."""
        self.workspace, self.character = workspace, character
        self.setting = setting or Setting.default(character)
        self.sampling, self.thinks = sampling, thinks
        self.id: int | None = None
        self.rounds: list[Round] = []

    @classmethod
    def reopen(cls, workspace: Workspace, character: Character, saved: Saved) -> "Conversation":
        setting = Setting(saved.location, saved.status, saved.visitor)
        sampling = replace(CHAT_SAMPLING, **saved.sampling)
        conversation = cls(workspace, character, setting, sampling, saved.thinks)
        conversation.id = saved.id
        conversation.rounds = conversations.rounds(workspace.db, saved.id)
        return conversation

    @classmethod
    def latest(cls, workspace: Workspace, character: Character) -> "Conversation":
        """The one last spoken in, or else a new one."""
        saved = conversations.every(workspace.db, character)
        return cls.reopen(workspace, character, saved[0]) if saved else cls(workspace, character)

    def afresh(self, setting: Setting | None = None) -> "Conversation":
        """A new one, held in the same manner."""
        setting = setting or self.setting
        return Conversation(self.workspace, self.character, setting, self.sampling, self.thinks)

    def history(self, side: int = 0) -> list[Exchange]:
        """As one side had it: its own replies, and the other's from before it joined."""
        return [each.replies[min(side, len(each.replies) - 1)] for each in self.rounds]

    def adjust(self, sampling: Sampling, thinks: bool) -> None:
        self.sampling, self.thinks = sampling, thinks
        if self.id:
            conversations.set_manner(self.workspace.db, self.id, asdict(sampling), thinks)

    def foresee(self, model: ChatProcess, speakers: Sequence[Contender]) -> None:
        """Have the model read what has been said, while the next question is being typed."""
        model.prepare(self._asks(speakers, ""))

    async def say(
        self,
        model: ChatProcess,
        speakers: Sequence[Contender],
        question: str,
        progress: Progress,
        on_change: Callable[[Round], None] | None = None,
    ) -> Round:
        """Ask every speaker at once. Cancel the call to stop them.

        Whatever goes wrong, the question and as much as was said are kept.
        """
        asks = self._asks(speakers, question)
        self._append([Exchange(question, "", False, speaker.name) for speaker in speakers])

        def hear(side: int, news: dict[str, Any]) -> None:
            replies = list(self.rounds[-1].replies)
            replies[side] = replace(replies[side], **news)
            self.rounds[-1] = replace(self.rounds[-1], replies=tuple(replies))
            if on_change:
                on_change(self.rounds[-1])

        try:
            hear(0, {})
            await model.load(progress)
            await model.ask(asks, hear)
        finally:
            with writing(self.workspace.db):
                conversations.set_replies(self.workspace.db, self.rounds[-1])
        return self.rounds[-1]

    def rewind(self, index: int) -> bool:
        """Go back to just before a round. Returns whether that began a new conversation.

        The last round is withdrawn. Before any other the talk forks, and what followed stays saved.
        """
        db, kept = self.workspace.db, self.rounds[:index]
        with writing(db):
            if index == len(self.rounds) - 1:
                conversations.withdraw(db, self.rounds[index])
                self.rounds = kept
                return False
            self.id, self.rounds = None, []
            for each in kept:
                self._append(each.replies)
        return True

    def correct(self, index: int, side: int, reply: str) -> None:
        """Go on as if the character had said `reply`. What it did say stays in the database."""
        assert self.id is not None
        conversations.correct(self.workspace.db, self.rounds[index].ids[side], reply)
        self.rounds = conversations.rounds(self.workspace.db, self.id)

    def _append(self, replies: Sequence[Exchange]) -> None:
        db = self.workspace.db
        with writing(db):
            saved_as = self.id or conversations.add(db, self.character, **vars(self.setting))
            conversations.set_manner(db, saved_as, asdict(self.sampling), self.thinks)
            added = conversations.add_round(db, saved_as, replies)
        self.id = saved_as
        self.rounds.append(added)

    def _asks(self, speakers: Sequence[Contender], question: str) -> list[Ask]:
        return [
            Ask(speaker, self.setting, self.history(side), question, self.sampling, self.thinks)
            for side, speaker in enumerate(speakers)
        ]
