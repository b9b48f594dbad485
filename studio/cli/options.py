"""Arguments and options that several commands take."""

import re
from pathlib import Path
from typing import Annotated

import typer

WORKSPACE_VARIABLE = "CHARSTUDIO_WORKSPACE"


def complete_name(context: typer.Context, incomplete: str) -> list[str]:
    """Single words, since any part of a name will do and shells differ in how they quote."""
    from db import characters
    from pipeline.errors import StudioError
    from pipeline.workspace import Workspace

    root = context.params.get("root") or context.find_root().params.get("root")
    workspace = Workspace(root and Path(root))
    try:
        known = characters.every(workspace.db) if workspace.database_file.exists() else []
    except StudioError:
        return []
    words = {word for each in known for word in re.findall(r"\w{2,}", each.title)}
    return sorted(words | {word.lower() for word in words} if incomplete else words)


Name = Annotated[
    str,
    typer.Argument(
        help="Any unambiguous part of the character's name.", autocompletion=complete_name
    ),
]
Root = Annotated[
    Path | None,
    typer.Option(
        "--workspace",
        envvar=WORKSPACE_VARIABLE,
        help="The workspace folder. By default, one in your data directory.",
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask before going ahead.")]
Detach = Annotated[bool, typer.Option("--detach", help="Start the job and return at once.")]
Model = Annotated[
    str | None, typer.Option(help="A model at the endpoint, or a Hugging Face name or folder.")
]
BaseUrl = Annotated[str | None, typer.Option(help="An OpenAI-compatible endpoint.")]
KeyEnv = Annotated[
    str | None, typer.Option(help="The environment variable that holds the endpoint's key.")
]
InputPrice = Annotated[float | None, typer.Option(help="Dollars a million prompt tokens.")]
OutputPrice = Annotated[float | None, typer.Option(help="Dollars a million reply tokens.")]
MaxCost = Annotated[
    float | None,
    typer.Option(help="A hard cap in dollars, calls in flight included. Needs prices."),
]
