"""The attached process that holds the served models, and sends a `log` event for each reply."""

import asyncio
import socket
import sys
from pathlib import Path

import uvicorn

from pipeline import keys
from pipeline.chat import attached
from pipeline.chat.actor import open_actors
from pipeline.chat.attached import Send
from pipeline.chat.serving.api import Api
from pipeline.chat.serving.cast import CAST, Part
from pipeline.workspace import Workspace


async def serve(
    workspace: Workspace, cast: list[Part], listener: socket.socket, key: str, send: Send
) -> None:
    roles = [(part.character, part.contender) for part in cast]
    async with open_actors(workspace, roles, lambda *step: send(progress=step)) as actors:
        api = Api(cast, actors, key, lambda line: send(log=line))
        config = uvicorn.Config(api.app, log_level="error", lifespan="off", server_header=False)
        send(ready=True)
        await uvicorn.Server(config).serve([listener])


def main(root: str, descriptor: str, key_env: str) -> None:
    with attached.events() as send:
        cast = CAST.validate_json(attached.listen())
        listener = socket.socket(fileno=int(descriptor))
        asyncio.run(serve(Workspace(Path(root)), cast, listener, keys.read(key_env), send))


if __name__ == "__main__":
    main(*sys.argv[1:])
