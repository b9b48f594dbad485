"""What commands print: results on stdout; progress, questions and errors on stderr."""

import json
import shutil
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import typer
from rich.cells import cell_len, set_cell_size

from pipeline.errors import StudioError
from studio.text import one_line, plain

if TYPE_CHECKING:  # It brings the settings, which most commands do without.
    from pipeline.models.quote import Quote

_json = json.JSONEncoder(default=str).encode


def result(as_json: bool, document: object, message: str) -> None:
    """A command's outcome: `document` for scripts, `message` for people."""
    print(_json(document) if as_json else plain(message))


def table(
    as_json: bool,
    documents: Iterable[object],
    headers: Sequence[str],
    rows: Iterable[Sequence[object]],
    empty: str,
) -> None:
    """A listing, one line a row. In a terminal, lines are cut to its width."""
    if as_json:
        _print_list(documents)
    elif cells := [[one_line(str(cell)) for cell in row] for row in rows]:
        _print_columns([headers, *cells])
    else:
        print(plain(empty))


def _print_list(documents: Iterable[object]) -> None:
    """One by one, so that a large set is never held whole."""
    sys.stdout.write("[")
    for index, document in enumerate(documents):
        sys.stdout.write(", " * bool(index) + _json(document))
    print("]")


def _print_columns(lines: Sequence[Sequence[str]]) -> None:
    # Laid out here because rich's Table takes seconds for a few thousand rows.
    widths = [max(cell_len(line[column]) for line in lines) for column in range(len(lines[0]) - 1)]
    texts = ["  ".join([*map(set_cell_size, line, widths), line[-1]]).rstrip() for line in lines]
    if sys.stdout.isatty():
        room = shutil.get_terminal_size().columns
        texts = [set_cell_size(t, room - 1) + "…" if cell_len(t) > room else t for t in texts]
    typer.secho(texts[0], bold=True)
    print("\n".join(texts[1:]))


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
