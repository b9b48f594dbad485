"""`questions`: a character's bank of interview questions."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from db.questions import QuestionKind
from db.records import Character
from pipeline import characters
from pipeline.characters import hint
from pipeline.errors import StudioError
from pipeline.evaluation import questions as bank
from pipeline.wording import counted
from pipeline.workspace import Workspace
from studio.cli import options, output, waiting

commands = typer.Typer()


@commands.command()
def questions(
    name: options.Name,
    kind: Annotated[
        QuestionKind | None, typer.Option(help="List only these, or import as these.")
    ] = None,
    files: Annotated[
        list[Path] | None,
        typer.Option("--import", help="A JSON or text file of questions, or a folder of them."),
    ] = None,
    unwanted: Annotated[
        list[int] | None, typer.Option("--remove", help="A question's id. Its interviews stay.")
    ] = None,
    generate: Annotated[
        bool, typer.Option("--generate", help="Fill the bank with questions from the sources.")
    ] = False,
    model: options.Model = None,
    base_url: options.BaseUrl = None,
    key_env: options.KeyEnv = None,
    input_price: options.InputPrice = None,
    output_price: options.OutputPrice = None,
    max_cost: options.MaxCost = None,
    yes: options.Yes = False,
    detach: options.Detach = False,
    root: options.Root = None,
    as_json: options.Json = False,
) -> None:
    """List, import, remove or generate interview questions.

    The model options set who generates them; by default, the interviewer.
    """
    if bool(files) + bool(unwanted) + generate > 1:
        raise StudioError("Give one of --import, --remove and --generate at a time.")
    workspace = Workspace(root)
    character = characters.find(workspace, name)
    if files:
        from pipeline.evaluation.question_files import import_files

        imported = import_files(workspace, character, files, kind)
        output.result(as_json, asdict(imported), str(imported))
    elif unwanted:
        _remove(workspace, character, set(unwanted), as_json)
    elif generate:
        from pipeline.evaluation.asking import order
        from pipeline.models.choice import choose
        from pipeline.settings import Role

        prices = {"input_price": input_price, "output_price": output_price}
        settings = workspace.settings
        choice = choose(settings, Role.INTERVIEWER, model, base_url, key_env=key_env, **prices)
        wanted = order.Order(model=choice, max_cost=max_cost)
        output.agree_to([order.quote(workspace, character, wanted)], yes)
        waiting.see_through(workspace, order.start(workspace, character, wanted), detach, as_json)
    else:
        listed = bank.bank(workspace, character, kind)
        output.table(
            as_json,
            [asdict(each) | {"id": each.id or None} for each in listed],
            ["Id", "Kind", "Topic", "Question"],
            [(each.id or "", each.kind, each.topic, each.text) for each in listed],
            empty="",
        )


def _remove(workspace: Workspace, character: Character, ids: set[int], as_json: bool) -> None:
    stored = {each.id: each for each in bank.bank(workspace, character) if each.id}
    if unknown := ids - stored.keys():
        raise StudioError(
            f"The bank has no question {min(unknown)}. "
            f"{hint(workspace, 'questions', character)} lists them."
        )
    bank.remove(workspace, character, [stored[each] for each in ids])
    output.result(as_json, {"removed": len(ids)}, f"Removed {counted(len(ids), 'question')}.")
