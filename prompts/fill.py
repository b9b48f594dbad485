"""Filling a prompt's `{placeholders}`."""

import re
from collections.abc import Mapping
from pathlib import Path

FOLDER = Path(__file__).parent

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


class UnknownPlaceholder(Exception):
    pass


def fill(template: str, values: Mapping[str, object]) -> str:
    """Values go in as they are: braces inside them are never read as placeholders."""
    if unknown := set(_PLACEHOLDER.findall(template)) - set(values):
        raise UnknownPlaceholder(
            f"{{{min(unknown)}}}, which this prompt does not have. "
            f"Choose among: {', '.join(sorted(values))}."
        )
    return _PLACEHOLDER.sub(lambda match: str(values[match[1]]), template).strip()
