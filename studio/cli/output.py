"""What commands print: results on stdout; progress, questions and errors on stderr."""

import json
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import typer

from pipeline.errors import StudioError
from studio.text import one_line, plain

if TYPE_CHECKING:  # It brings pydantic, which most commands do without.
    from pipeline.models.quote import Quote


def result(as_json: bool, document: object, message: str) -> None:
    """A command's outcome: `document` for scripts, `message` for people."""
    print(json.dumps(document, default=str) if as_json else plain(message))


def table(
    as_json: bool,
    document: object,
    headers: Sequence[str],
    rows: Iterable[Sequence[object]],
    empty: str,
) -> None:
    """A listing, one line a row. In a terminal, lines are cut to its width."""
    if as_json or not (cells := [[one_line(str(cell)) for cell in row] for row in rows]):
        result(as_json, document, empty)
        return
    from rich.cells import cell_len, set_cell_size
    from rich.console import Console

    # Laid out here because rich's Table takes seconds for a few thousand rows.
    console = Console()
    lines = [list(headers), *cells]
    widths = [max(cell_len(line[column]) for line in lines) for column in range(len(headers) - 1)]
    for number, line in enumerate(lines):
        text = "  ".join([*map(set_cell_size, line, widths), line[-1]]).rstrip()
        if console.is_terminal and cell_len(text) > console.width:
            text = set_cell_size(text, console.width - 1) + "…"
        typer.secho(text, bold=number == 0 or None)


def note(message: str) -> None:
    print(plain(message), file=sys.stderr)


def confirm(question: str, yes: bool) -> None:
    """Go on only if the user agrees, or passed --yes."""
    if yes:
        return
    if not sys.stdin.isatty():
        raise StudioError(f"{question}\nThere is no terminal to ask in. Pass --yes to go ahead.")
    typer.confirm(plain(question), abort=True, err=True)


def agree_to(quotes: Sequence["Quote"], yes: bool) -> None:
    """Show what work will take and, if it may cost money, ask."""
    for quote in quotes:
        if quote.calls:
            note(str(quote))
    if any(quote.may_cost_money for quote in quotes):
        confirm("This may cost money. Go ahead?", yes)
