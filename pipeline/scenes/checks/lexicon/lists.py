"""The word lists in this folder, each read once."""

import gzip
import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).parent


@cache
def english_words() -> frozenset[str]:
    """Words that are written in lower case, so no names."""
    return frozenset(gzip.decompress((_FOLDER / "english.txt.gz").read_bytes()).decode().split())


@cache
def dated_things() -> dict[str, int]:
    """Each thing, with the year from which someone could speak of it."""
    return {
        thing: int(year)
        for theme in _read("dated_things.toml").values()
        for year, listing in theme.items()
        for thing in _spell_out(listing)
    }


@cache
def telltales(name: str) -> frozenset[str]:
    return frozenset(_spell_out(_read("telltales.toml")[name]))


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((_FOLDER / name).read_text(encoding="utf-8"))


def _spell_out(listing: str) -> Iterator[str]:
    """The phrases of a list such as "telegram, (by|steam) train"."""
    for phrase in listing.split(","):
        if choice := re.search(r"\((.*?)\)", phrase):
            for option in choice[1].split("|"):
                yield from _spell_out(phrase[: choice.start()] + option + phrase[choice.end() :])
        else:
            yield " ".join(phrase.split())
