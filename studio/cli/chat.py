"""`chat`."""

from collections.abc import Sequence
from typing import Annotated

import typer

from db.records import Character, Exchange
from pipeline import characters
from pipeline.chat import contender
from pipeline.chat.contender import Contender
from pipeline.errors import StudioError
from pipeline.workspace import Workspace
from studio.cli import options, output, waiting
from studio.cli.opening import open_studio
from studio.text import plain

commands = typer.Typer()


@commands.command()
def chat(
    name: options.Name,
    messages: Annotated[
        list[str] | None,
        typer.Option("--message", "-m", help="One turn of the conversation. May be repeated."),
    ] = None,
    prompted: Annotated[
        bool, typer.Option("--prompted", help="With -m: ask the prompted base, not a checkpoint.")
    ] = False,
    root: options.Root = None,
    as_json: options.Json = False,
) -> None:
    """Talk to a character. Without -m, opens the studio on the conversation."""
    workspace = Workspace(root)
    character = characters.find(workspace, name)
    if not messages:
        if as_json or prompted:
            raise StudioError('Give something to say, as in -m "Who are you?".')
        open_studio(workspace, character, "chat")
        return
    if not all(message.strip() for message in messages):
        raise StudioError("A message is empty. Give -m something to say.")
    speaker = (contender.prompted if prompted else contender.preferred)(workspace, character)
    exchanges = converse(workspace, character, speaker, messages, echo=not as_json)
    if as_json:
        output.result(True, [{"reply": e.reply, "stopped": e.stopped} for e in exchanges], "")


def converse(
    workspace: Workspace,
    character: Character,
    speaker: Contender,
    questions: Sequence[str],
    echo: bool,
) -> list[Exchange]:
    """Hold one conversation. With `echo`, replies stream to stdout and questions to stderr."""
    import asyncio

    from pipeline.chat.conversation import Conversation
    from pipeline.chat.process import ChatProcess

    def show(text: str) -> None:
        if echo:
            print(plain(text), end="", flush=True)

    async def talk() -> list[Exchange]:
        model = ChatProcess(workspace, character, speaker)
        conversation = Conversation(workspace, character)
        try:
            with waiting.progress_bar() as progress:
                await model.load(progress)
            for question in questions:
                if echo:
                    output.note(f"\n> {question}")
                await conversation.say(model, question, progress, show)
                show("\n")
        finally:
            await model.close()
        return conversation.exchanges

    output.note(f"{character.label} is played by {speaker.description}.")
    return asyncio.run(talk())
