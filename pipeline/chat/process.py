"""Talking to the child process that holds a chat's models."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter

from db import sources
from db.records import Character, Exchange
from pipeline.chat.attached import Child
from pipeline.chat.contender import Contender
from pipeline.chat.setting import Setting
from pipeline.errors import StudioError
from pipeline.models.interface import Progress, Sampling
from pipeline.workspace import Workspace


@dataclass(frozen=True)
class Ask:
    contender: Contender
    setting: Setting
    history: list[Exchange]
    question: str
    """Empty to have the history read, and nothing said."""
    sampling: Sampling
    think: bool


CAST = TypeAdapter(tuple[Character, list[Contender]])
REQUEST = TypeAdapter(tuple[int, list[Ask]])
"""Its number, and what to ask of each side. It ends whatever the one before it began."""


class ChatProcess:
    def __init__(
        self, workspace: Workspace, character: Character, contenders: Sequence[Contender]
    ) -> None:
        self._workspace = workspace
        self._character = character
        # Memory can then be switched off, and on again, without loading anything.
        self._contenders = [*contenders, *(each.remembering(False) for each in contenders)]
        self._log = workspace.jobs_folder / "chat.log"
        advice = f"Ask again to restart it. Its log is {self._log}."
        self._child = Child(workspace, "pipeline.chat.child", advice)
        self._loading = asyncio.Lock()
        self._load_failure: StudioError | None = None
        self._request = 0
        self._sources = self._sources_now()

    def suits(self, contenders: Sequence[Contender]) -> bool:
        """Whether it holds these, and no others to slow them down."""
        wanted = {each.remembering(False) for each in contenders}
        held = set(self._contenders)
        return held >= set(contenders) and wanted == {each for each in held if not each.memory}

    @property
    def is_outdated(self) -> bool:
        """Whether the sources have changed since it was given them to remember."""
        return self._sources != self._sources_now()

    async def load(self, progress: Progress) -> None:
        """Start the models, unless they are up already. After a crash this starts them again."""
        is_joining = self._loading.locked()
        async with self._loading:
            if is_joining and self._load_failure:
                raise self._load_failure
            if self._child.is_running:
                return
            self._load_failure = None
            self._log.parent.mkdir(parents=True, exist_ok=True)
            cast = CAST.dump_json((self._character, self._contenders))
            try:
                with self._log.open("w") as log:
                    await self._child.start(cast, progress, stderr=log)
            except StudioError as failure:
                self._load_failure = failure
                raise

    async def ask(self, asks: list[Ask], hear: Callable[[int, dict[str, Any]], None]) -> None:
        """Tells `hear` of each side's `Exchange`, field by field, as it changes.

        One side's failure is raised once the other has had its say.
        """
        self._send(asks)
        request, waiting, errors = self._request, len(asks), []
        try:
            while waiting:
                event = await self._child.event()
                if event["request"] != request:
                    continue  # The last words of a reply that was stopped.
                hear(event["side"], event["news"])
                waiting -= event["ended"]
                errors += [event["failure"]] if event["failure"] else []
        except asyncio.CancelledError:
            self._send([])
            raise
        if errors:
            raise StudioError(errors[0])

    def prepare(self, asks: list[Ask]) -> None:
        if not self._loading.locked():
            self._send(asks)

    async def death(self) -> StudioError:
        return await self._child.death()

    async def close(self) -> None:
        await self._child.aclose()

    def _sources_now(self) -> int | None:
        if not any(each.memory for each in self._contenders):
            return None
        return hash(tuple(sources.chunks(self._workspace.db, self._character.id)))

    def _send(self, asks: list[Ask]) -> None:
        self._request += 1
        self._child.send(REQUEST.dump_json((self._request, asks)))
