"""Talking to the child process that holds a chat's models, so that this one needs no torch."""

import asyncio
import json
import signal
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter

from db import sources
from db.records import Character, Exchange
from pipeline import processes
from pipeline.chat.contender import Contender
from pipeline.chat.setting import Setting
from pipeline.errors import StudioError
from pipeline.jobs import control
from pipeline.models.interface import Progress, Sampling
from pipeline.workspace import Workspace

_LONGEST_EVENT = 2**24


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
        self._child: asyncio.subprocess.Process | None = None
        self._loading = asyncio.Lock()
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
        async with self._loading:
            if self._child and self._child.returncode is None:
                return
            self._log.parent.mkdir(parents=True, exist_ok=True)
            cast = CAST.dump_json((self._character, self._contenders)).decode()
            with self._log.open("w") as log:
                self._child = await asyncio.create_subprocess_exec(
                    *processes.command("pipeline.chat.child", self._workspace.root, cast),
                    env=control.model_environment(self._workspace),
                    stdin=asyncio.subprocess.PIPE,
                    stdout=asyncio.subprocess.PIPE,
                    stderr=log,
                    limit=_LONGEST_EVENT,
                )
            try:
                while "progress" in (event := await self._event()):
                    progress(*event["progress"])
            except BaseException:
                await self.close()
                raise

    async def ask(self, asks: list[Ask], hear: Callable[[int, dict[str, Any]], None]) -> None:
        """Tells `hear` of each side's `Exchange`, field by field, as it changes.

        One side's failure is raised once the other has had its say.
        """
        self._send(asks)
        request, waiting, errors = self._request, len(asks), []
        try:
            while waiting:
                event = await self._event()
                if event["request"] != request:
                    continue  # The last words of a reply that was stopped.
                hear(event["side"], event["news"])
                waiting -= event["ended"]
                errors += [event["error"]] if event["error"] else []
        except asyncio.CancelledError:
            self._send([])
            raise
        if errors:
            raise StudioError(errors[0])

    def prepare(self, asks: list[Ask]) -> None:
        if not self._loading.locked():
            self._send(asks)

    async def death(self) -> StudioError:
        """Waits for the process to end, and says why it may have."""
        code = await self._child.wait() if self._child else None
        # The kernel ends the largest process this way when memory runs out.
        how = "was killed, perhaps for want of memory" if code == -signal.SIGKILL else "crashed"
        return StudioError(f"The model {how}. Ask again to restart it. Its log is {self._log}.")

    async def close(self) -> None:
        child, self._child = self._child, None
        if child:
            with suppress(ProcessLookupError):
                child.kill()
            await child.wait()

    def _sources_now(self) -> int | None:
        if not any(each.memory for each in self._contenders):
            return None
        return hash(tuple(sources.chunks(self._workspace.db, self._character.id)))

    def _send(self, asks: list[Ask]) -> None:
        self._request += 1
        if self._child and self._child.stdin and self._child.returncode is None:
            self._child.stdin.write(REQUEST.dump_json((self._request, asks)) + b"\n")

    async def _event(self) -> dict[str, Any]:
        line = await self._child.stdout.readline() if self._child and self._child.stdout else b""
        if not line.endswith(b"\n"):
            raise await self.death()
        event = dict(json.loads(line))
        if "error" in event and "request" not in event:
            raise StudioError(event["error"])
        return event
