"""`chat`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from db.conversations import GUEST_ID, Round
from db.records import Character, Exchange
from pipeline import characters
from pipeline.chat import contender
from pipeline.chat.contender import Contender
from pipeline.chat.conversation import Conversation
from pipeline.chat.process import ChatProcess
from pipeline.chat.setting import Setting, sampling_with
from pipeline.errors import StudioError
from pipeline.training.template import FILE_NAME
from pipeline.workspace import Workspace
from studio.cli import options, output
from studio.cli.opening import run_in_terminal
from studio.cli.progress import progress_bar
from studio.text import plain

if TYPE_CHECKING:
    from studio.app import Studio

commands = typer.Typer()

_FORMS = "chosen, base, RUN, RUN:STEP, MODEL@URL or an exported folder"


@commands.command()
def chat(
    name: Annotated[
        str,
        typer.Argument(
            metavar="NAME|PATH",
            help="A character, or an exported folder.",
            autocompletion=options.complete_name,
        ),
    ],
    messages: Annotated[
        list[str] | None,
        typer.Option("--message", "-m", help="One turn of the conversation. May be repeated."),
    ] = None,
    who: Annotated[str | None, typer.Option("--contender", help=f"Who answers: {_FORMS}.")] = None,
    prompted: Annotated[bool, typer.Option("--prompted", help="As --contender base.")] = False,
    against: Annotated[str | None, typer.Option(help="A second contender to compare.")] = None,
    base: Annotated[str | None, typer.Option(help="The model under an exported adapter.")] = None,
    memory: Annotated[bool, typer.Option(help="Recall source passages for a question.")] = True,
    think: Annotated[bool, typer.Option("--think", help="Think before each reply.")] = False,
    location: Annotated[str | None, typer.Option(help="Where and when you meet.")] = None,
    status: Annotated[str | None, typer.Option(help="What is going on.")] = None,
    visitor: Annotated[str | None, typer.Option(help="Who you are.")] = None,
    temperature: Annotated[float | None, typer.Option(help="0 takes the likeliest word.")] = None,
    top_p: Annotated[float | None, typer.Option(help="The share of the odds drawn from.")] = None,
    max_tokens: Annotated[int | None, typer.Option(help="The longest reply.")] = None,
    seed: Annotated[int | None, typer.Option(help="Repeats a local model's replies.")] = None,
    yes: options.Yes = False,
    root: options.Root = None,
    as_json: options.Json = False,
) -> None:
    """Talk to a character. Without -m, opens a window on the conversation."""
    if as_json and not messages:
        raise StudioError('Give something to say, as in -m "Who are you?".')
    if not all(message.strip() for message in messages or ()):
        raise StudioError("A message is empty. Give -m something to say.")
    workspace = Workspace(root)
    character, first = _host(workspace, name, base)
    if who or prompted:
        first = _named(workspace, character, who or "base", base)
    speakers = [first, _named(workspace, character, against, base)] if against else [first]
    if memory and contender.has_sources(workspace, character):
        speakers = [each.remembering(True) for each in speakers]
    for warning in filter(None, map(contender.cost_warning, speakers)):
        output.confirm(f"{warning} Go ahead?", yes)

    scene = {"location": location, "status": status, "visitor": visitor}
    setting = replace(
        Setting.default(character), **{k: v for k, v in scene.items() if v is not None}
    )
    setting.check(character.label)
    sampling = sampling_with(temperature=temperature, top_p=top_p, max_tokens=max_tokens, seed=seed)
    conversation = Conversation(workspace, character, setting, sampling, think)
    if messages:
        _hold(conversation, speakers, messages, echo=not as_json)
        if as_json:
            output.result(True, [_document(each.replies) for each in conversation.rounds], "")
        return
    if (setting, sampling, think) == (Setting.default(character), sampling_with(), False):
        conversation = Conversation.latest(workspace, character)

    def window() -> "Studio":
        from studio.chat_window import window_for

        return window_for(conversation, speakers)

    run_in_terminal(workspace, window)


def converse(
    workspace: Workspace,
    character: Character,
    speaker: Contender,
    questions: Sequence[str],
    echo: bool,
) -> list[Exchange]:
    """Hold one conversation. With `echo`, replies stream to stdout and the rest goes to stderr."""
    conversation = Conversation(workspace, character)
    _hold(conversation, [speaker], questions, echo)
    return conversation.history()


def _hold(
    conversation: Conversation, speakers: Sequence[Contender], questions: Sequence[str], echo: bool
) -> None:
    import asyncio

    async def talk() -> None:
        model = ChatProcess(conversation.workspace, conversation.character, speakers)
        try:
            with progress_bar() as progress:
                await model.load(progress)
            for question in questions:
                printer = _Printer(question) if echo else None
                held = await conversation.say(model, speakers, question, progress, printer)
                if printer:
                    printer.finish(held)
        finally:
            await model.close()

    for speaker in speakers:
        output.note(f"{conversation.character.label} is played by {speaker.description}.")
    asyncio.run(talk())


class _Printer:
    """Streams the first reply to a question, and prints a second once it is whole."""

    def __init__(self, question: str) -> None:
        output.note(f"\n> {question}")
        self._printed = ""

    def __call__(self, held: Round) -> None:
        exchange = held.replies[0]
        if not exchange.reply.startswith(self._printed):
            print()  # That was an endpoint's reasoning, which only its closing tag gave away.
            self._printed = ""
        if more := exchange.reply.removeprefix(self._printed):
            if not self._printed:
                self._introduce(exchange, named=len(held.replies) > 1)
            print(plain(more), end="", flush=True)
            self._printed = exchange.reply

    def finish(self, held: Round) -> None:
        print(flush=True)
        for exchange in held.replies[1:]:
            self._introduce(exchange, named=True)
            print(plain(exchange.reply), flush=True)

    @staticmethod
    def _introduce(exchange: Exchange, named: bool) -> None:
        for memory in exchange.memories:
            output.note(f"  recalls: {memory}")
        if exchange.thought:
            output.note(f"  thinks: {exchange.thought}")
        if named:
            print(plain(f"[{exchange.contender}] "), end="")


def _host(workspace: Workspace, name: str, base: str | None) -> tuple[Character, Contender]:
    """A character's name means the character, even beside a folder that it was exported to."""
    if name.startswith((".", "~")) or ("/" in name and _is_folder(name)):
        return contender.from_folder(Path(name), base)
    try:
        character = characters.find(workspace, name)
    except StudioError:
        if _is_folder(name):
            return contender.from_folder(Path(name), base)
        raise
    return character, contender.preferred(workspace, character)


def _is_folder(name: str) -> bool:
    if name.startswith((".", "/", "~")) or name.endswith("/"):
        return True
    return (Path(name) / FILE_NAME).is_file() or ("/" in name and Path(name).parent.is_dir())


def _named(workspace: Workspace, character: Character, name: str, base: str | None) -> Contender:
    from pipeline.evaluation import contenders

    if _is_folder(name):
        return contender.from_folder(Path(name), base)[1]
    if character.id == GUEST_ID and "@" not in name:
        raise StudioError("Beside an exported folder, a contender is another folder or MODEL@URL.")
    return contenders.named(workspace, character, name)


def _document(replies: Sequence[Exchange]) -> dict[str, object]:
    shown = ("reply", "stopped", "contender", "thought", "memories")
    first, *others = ({name: getattr(each, name) for name in shown} for each in replies)
    return first | {"against": others[0]} if others else first
