"""Filling a prompt's `{placeholders}`."""

import re
from collections.abc import Mapping
from pathlib import Path

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_LARGEST_BYTES = 10**6


class PromptError(Exception):
    """A prompt file cannot be read or filled."""


def fill(name: str, values: Mapping[str, object], overrides: Path | None = None) -> str:
    """The prompt `name`, taken from the `overrides` folder if that has one.

    Values go in as they are: braces inside them are never read as placeholders.
    """
    file = Path(__file__).with_name(f"{name}.txt")
    if overrides and (overrides / file.name).exists():
        file = overrides / file.name
    if not file.is_file() or file.stat().st_size > _LARGEST_BYTES:
        raise PromptError(f"{file} is not a text file of up to 1 MB. Correct or delete it.")
    try:
        template = file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise PromptError(f"{file} is not UTF-8 text. Save it as UTF-8.") from error
    if "\0" in template or not template.strip():
        raise PromptError(f"{file} is empty, or is not UTF-8 text. Correct or delete it.")
    if unknown := set(_PLACEHOLDER.findall(template)) - set(values):
        raise PromptError(
            f"{file} uses {{{min(unknown)}}}, which this prompt does not have. "
            f"Choose among: {', '.join(sorted(values))}."
        )
    return _PLACEHOLDER.sub(lambda match: str(values[match[1]]), template).strip()
