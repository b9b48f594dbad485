"""`serve`."""

import sys
from contextlib import aclosing, suppress
from typing import Annotated

import typer

from pipeline.workspace import Workspace
from studio.cli import options, output
from studio.cli.progress import progress_bar

commands = typer.Typer()


@commands.command()
def serve(
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="NAME...",
            help="By default, every trained character; if none is, all of them.",
            autocompletion=options.complete_name,
        ),
    ] = None,
    host: Annotated[str, typer.Option(help="Any address but loopback needs a key.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    key_env: Annotated[
        str, typer.Option(help="The environment variable that holds the key clients must send.")
    ] = "",
    memory: Annotated[bool, typer.Option(help="Recall source passages for each question.")] = True,
    root: options.Root = None,
    as_json: options.Json = False,
) -> None:
    """Answer as an OpenAI-compatible server, with each character a model, until Ctrl+C."""
    import asyncio

    from pipeline.chat.serving.address import listen, url_of
    from pipeline.chat.serving.cast import cast_of
    from pipeline.chat.serving.process import Server

    workspace = Workspace(root)
    cast = cast_of(workspace, names or (), memory)
    width = max(len(part.id) for part in cast)
    keyed = f", with the key in {key_env}" if key_env else ""

    async def run() -> None:
        async with aclosing(Server(workspace)) as server:
            with progress_bar() as progress:
                await server.load(cast, listener, key_env, progress)
            url, models = url_of(listener), [part.id for part in cast]
            lines = [f"Serving at {url}{keyed}. Ctrl+C ends it."]
            lines += [f"  {part.id:{width}}  {part.contender.description}" for part in cast]
            output.result(as_json, {"url": url, "models": models}, "\n".join(lines))
            sys.stdout.flush()  # A script is waiting for this to know that it may call.
            while True:
                output.note(await server.log_line())

    with listen(host, port, key_env) as listener, suppress(KeyboardInterrupt):
        asyncio.run(run())
