"""A conversation, saved as it goes."""

from collections.abc import Callable
from dataclasses import replace

from db import conversations
from db.connection import writing
from db.conversations import Saved
from db.records import Character, Exchange
from pipeline.chat.process import ChatProcess
from pipeline.chat.setting import Setting
from pipeline.models.interface import Progress
from pipeline.workspace import Workspace


class Conversation:
    def __init__(
        self, workspace: Workspace, character: Character, setting: Setting | None = None
    ) -> None:
        """A new one. It is stored once something is said."""
        self.setting = setting or Setting.default(character)
        self.id: int | None = None
        self._db = workspace.db
        self._character = character
        self._exchanges: dict[int, Exchange] = {}

    @classmethod
    def reopen(cls, workspace: Workspace, character: Character, saved: Saved) -> "Conversation":
        setting = Setting(saved.location, saved.status, saved.visitor)
        conversation = cls(workspace, character, setting)
        conversation.id = saved.id
        conversation._exchanges = conversations.exchanges(workspace.db, saved.id)
        return conversation

    @property
    def exchanges(self) -> list[Exchange]:
        return list(self._exchanges.values())

    async def say(
        self, model: ChatProcess, question: str, progress: Progress, on_text: Callable[[str], None]
    ) -> Exchange:
        """Ask, streaming the reply. Whatever goes wrong, the question and any reply are kept."""
        history, exchange = self.exchanges, Exchange(question, "", False, model.contender.name)
        with writing(self._db):
            self.id = self.id or conversations.add(
                self._db, self._character.id, **vars(self.setting)
            )
            exchange_id = conversations.add_exchange(self._db, self.id, exchange)
        reply, stopped = "", False

        def hear(text: str) -> None:
            nonlocal reply
            text = text if reply else text.lstrip()
            reply += text
            on_text(text)

        try:
            model.interrupted = False
            await model.load(progress)
            if not model.interrupted:
                stopped = await model.ask(self.setting, history, question, hear)
        finally:
            exchange = replace(exchange, reply=reply.strip(), stopped=stopped)
            self._exchanges[exchange_id] = exchange
            conversations.set_reply(self._db, exchange_id, exchange.reply, stopped)
        return exchange

    def take_back(self) -> Exchange:
        """Withdraw the last exchange, and return it."""
        exchange_id, exchange = self._exchanges.popitem()
        conversations.withdraw(self._db, exchange_id)
        return exchange
