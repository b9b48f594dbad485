"""What protective scenes ask about: things beyond the character's knowledge."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from db.records import Character, Chunk, Kind, Outline


@dataclass(frozen=True)
class Probe:
    subject: str
    question: str
    since: int | None = None


def protective_outline(character: Character, chunk: Chunk, number: int) -> Outline:
    """The character's `number`th protective outline. Its `type` is the subject of the probe."""
    cutoff = character.cutoff
    beyond = [
        probe
        for probe in _probes().values()
        if probe.since is None or (cutoff is not None and probe.since > cutoff)
    ]
    subject = beyond[number % len(beyond)].subject
    background = f"A stranger has come to question {character.label}."
    return Outline(subject, "", background, Kind.PROTECTIVE, chunk.id)


def opening_question(outline: Outline) -> str:
    probe = _probes().get(outline.type)
    return probe.question if probe else f"What do you think of {outline.type}?"


@cache
def _probes() -> dict[str, Probe]:
    entries = tomllib.loads(Path(__file__).with_name("probes.toml").read_text(encoding="utf-8"))
    return {entry["subject"]: Probe(**entry) for entry in entries["probe"]}
