"""The process that holds the models: `python -m pipeline.chat.serving.server ROOT SOCKET KEY_ENV`.

SOCKET is the descriptor of a listening socket. The cast is the first line on stdin, and the process
ends when stdin closes. It writes a JSON event a line: `progress`, `ready`, `log` and `error`.
"""

import asyncio
import json
import os
import socket
import sys
import threading
from collections.abc import Callable
from pathlib import Path

import uvicorn
from pydantic import TypeAdapter

from pipeline import faults, keys
from pipeline.chat.actor import open_actors
from pipeline.chat.serving.api import Api
from pipeline.chat.serving.cast import Part
from pipeline.workspace import Workspace

Send = Callable[[str, object], None]


async def serve(
    workspace: Workspace, cast: list[Part], listener: socket.socket, key: str, send: Send
) -> None:
    roles = [(part.character, part.contender) for part in cast]
    async with open_actors(workspace, roles, lambda *step: send("progress", step)) as actors:
        api = Api(cast, actors, key, lambda line: send("log", line))
        config = uvicorn.Config(api.app, log_level="error", lifespan="off", server_header=False)
        send("ready", True)
        await uvicorn.Server(config).serve([listener])


def main(root: str, descriptor: str, key_env: str) -> None:
    # Events get a channel of their own, so that nothing a library prints is taken for one.
    events = os.fdopen(os.dup(sys.stdout.fileno()), "w", buffering=1)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    def send(kind: str, value: object) -> None:
        events.write(json.dumps([kind, value]) + "\n")

    def end_with_parent() -> None:
        sys.stdin.read()
        os._exit(0)

    cast = TypeAdapter(list[Part]).validate_json(sys.stdin.readline())
    threading.Thread(target=end_with_parent, daemon=True).start()
    try:
        listener = socket.socket(fileno=int(descriptor))
        asyncio.run(serve(Workspace(Path(root)), cast, listener, keys.read(key_env), send))
    except Exception as error:
        send("error", faults.last_word(error))
    os._exit(1)


if __name__ == "__main__":
    main(*sys.argv[1:])
