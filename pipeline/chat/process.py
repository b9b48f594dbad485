"""Talking to the child process that holds a chat's model, so that this one needs no torch."""

import asyncio
import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from db.records import Character, Exchange
from pipeline import processes
from pipeline.chat.contender import Contender
from pipeline.chat.setting import Setting
from pipeline.errors import StudioError
from pipeline.jobs import control
from pipeline.models.interface import Progress
from pipeline.workspace import Workspace


class ChatProcess:
    def __init__(self, workspace: Workspace, character: Character, contender: Contender) -> None:
        self.contender = contender
        self.interrupted = False
        self._workspace = workspace
        self._character = character
        self._log = workspace.jobs_folder / "chat.log"
        self._child: asyncio.subprocess.Process | None = None
        self._loading = asyncio.Lock()

    async def load(self, progress: Progress) -> None:
        """Start the model, unless it is up already. After a crash this starts it again."""
        async with self._loading:
            if self._child:
                return
            self._log.parent.mkdir(exist_ok=True)
            arguments = (self._workspace.root, self._character.id, self.contender.model_dump_json())
            with self._log.open("w") as log:
                self._child = await asyncio.create_subprocess_exec(
                    *processes.command("pipeline.chat.child", *arguments),
                    env=control.model_environment(self._workspace),
                    stdin=asyncio.subprocess.PIPE,
                    stdout=asyncio.subprocess.PIPE,
                    stderr=log,
                )
            try:
                while (event := await self._event())[0] == "progress":
                    progress(*event[1])
            except BaseException:
                await self.close()
                raise

    async def ask(
        self,
        setting: Setting,
        history: Sequence[Exchange],
        question: str,
        on_text: Callable[[str], None],
    ) -> bool:
        """Stream the reply to `on_text`, and return whether it ended by itself."""
        said = [vars(exchange) for exchange in history]
        self._send({"setting": vars(setting), "history": said, "question": question})
        while (event := await self._event())[0] == "text":
            on_text(event[1])
        return bool(event[1]["stopped"])

    def interrupt(self) -> None:
        """End the reply under way; `ask` then returns."""
        self.interrupted = True
        self._send({"interrupt": True})

    async def close(self) -> None:
        child, self._child = self._child, None
        if child:
            with suppress(ProcessLookupError):
                child.kill()
            await child.wait()

    def _send(self, request: dict[str, object]) -> None:
        if self._child and self._child.stdin:
            self._child.stdin.write(json.dumps(request).encode() + b"\n")

    async def _event(self) -> tuple[str, Any]:
        line = await self._child.stdout.readline() if self._child and self._child.stdout else b""
        if not line:
            await self.close()
            raise StudioError(
                f"The model's process ended, perhaps for want of memory (see {self._log}). "
                "Ask again to restart it."
            )
        kind, value = json.loads(line)
        if kind == "error":
            raise StudioError(value)
        return kind, value
