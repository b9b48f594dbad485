"""The process that holds a chat's model: `python -m pipeline.chat.child ROOT CHARACTER CONTENDER`.

It reads one JSON request a line, either a question or `{"interrupt": true}`, and writes one JSON
event a line: `progress` and `ready` while loading, then `text` and one `answer` or `error` for
each question.
"""

import asyncio
import json
import os
import signal
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from db import characters
from db.records import Exchange
from pipeline.chat.actor import Actor, open_actor
from pipeline.chat.contender import Contender
from pipeline.chat.setting import CHAT_SAMPLING, Setting
from pipeline.errors import StudioError
from pipeline.workspace import Workspace

Send = Callable[[str, object], None]


async def serve(workspace: Workspace, character_id: int, contender: Contender, send: Send) -> None:
    requests = _requests()
    character = characters.get(workspace.db, character_id)
    async with open_actor(
        workspace, character, contender, lambda *progress: send("progress", progress)
    ) as actor:
        send("ready", True)
        answering = None
        while request := await requests.get():
            if "interrupt" not in request:
                answering = asyncio.create_task(_answer(actor, request, send))
                answering.add_done_callback(lambda task: _report(task, send))
            elif answering:
                answering.cancel()


async def _answer(actor: Actor, request: dict[str, Any], send: Send) -> Exchange:
    return await actor.answer(
        Setting(**request["setting"]),
        [Exchange(**exchange) for exchange in request["history"]],
        request["question"],
        CHAT_SAMPLING,
        on_text=lambda text: send("text", text),
    )


def _report(task: asyncio.Task[Exchange], send: Send) -> None:
    if task.cancelled():
        send("answer", {"stopped": False})
    elif error := task.exception():
        send("error", str(error))
    else:
        send("answer", {"stopped": task.result().stopped})


def _requests() -> asyncio.Queue[dict[str, Any]]:
    queue: asyncio.Queue[dict[str, Any]] = asyncio.Queue()
    loop = asyncio.get_running_loop()

    def read() -> None:
        for line in sys.stdin:
            loop.call_soon_threadsafe(queue.put_nowait, json.loads(line))
        os._exit(0)  # The parent has gone, however it went: do not finish loading first.

    threading.Thread(target=read, daemon=True).start()
    return queue


def main(root: str, character_id: str, contender: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle.
    # Events get a channel of their own, so that nothing a library prints is taken for one.
    events = os.fdopen(os.dup(sys.stdout.fileno()), "w", buffering=1)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    def send(kind: str, value: object) -> None:
        events.write(json.dumps([kind, value]) + "\n")

    try:
        speaker = Contender.model_validate_json(contender)
        asyncio.run(serve(Workspace(Path(root)), int(character_id), speaker, send))
    except StudioError as error:
        send("error", str(error))
        os._exit(1)


if __name__ == "__main__":
    main(*sys.argv[1:])
