"""The attached process that holds a chat's models.

After the `CAST` it reads one `REQUEST` a line, and answers with the `news` of each side's reply.
"""

import asyncio
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

from pipeline import faults
from pipeline.chat import attached
from pipeline.chat.actor import Actor, open_actors
from pipeline.chat.attached import Send
from pipeline.chat.process import CAST, REQUEST, Ask
from pipeline.errors import StudioError
from pipeline.workspace import Workspace


async def serve(workspace: Workspace, send: Send) -> None:
    requests: asyncio.Queue[bytes] = asyncio.Queue()
    loop = asyncio.get_running_loop()
    cast = attached.listen(lambda line: loop.call_soon_threadsafe(requests.put_nowait, line))
    character, contenders = CAST.validate_json(cast)
    roles = [(character, contender) for contender in contenders]
    async with open_actors(workspace, roles, lambda *progress: send(progress=progress)) as opened:
        actors = {actor.contender: actor for actor in opened}
        send(ready=True)
        tasks: list[asyncio.Task[None]] = []
        while True:
            request, asks = REQUEST.validate_json(await requests.get())
            for task in tasks:
                task.cancel()
            tasks = [
                asyncio.create_task(
                    _answer(actors[ask.contender], ask, partial(send, request=request, side=side))
                )
                for side, ask in enumerate(asks)
            ]


async def _answer(actor: Actor, ask: Ask, send: Send) -> None:
    if not ask.question:
        with suppress(StudioError):  # The question itself will meet the same fault, and report it.
            await actor.prepare(ask.setting, ask.history, ask.sampling, think=ask.think)
        return
    so_far = {"thought": "", "reply": ""}

    def tell(ended: bool = False, failure: str = "", **news: object) -> None:
        send(news=news, ended=ended, failure=failure)

    def hear(part: str, text: str) -> None:
        so_far[part] += text
        send(news={part: so_far[part]}, ended=False, failure="")

    try:
        exchange = await actor.answer(
            ask.setting,
            ask.history,
            ask.question,
            ask.sampling,
            partial(hear, "reply"),
            think=ask.think,
            on_thought=partial(hear, "thought"),
            on_memories=lambda memories: tell(memories=memories),
        )
    except Exception as error:
        tell(ended=True, failure=faults.last_word(error))
    else:
        tell(ended=True, **vars(exchange))


if __name__ == "__main__":
    with attached.events() as send:
        asyncio.run(serve(Workspace(Path(sys.argv[1])), send))
