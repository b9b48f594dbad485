"""The plan of a scene of questions and answers, which the program draws up for any writer."""

import json
import random
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import TypeVar

from db.records import Character, Kind, Outline
from pipeline.chat.setting import Setting

T = TypeVar("T")


class Footing(StrEnum):
    """How the character stands to what is asked."""

    FACT = "fact"
    FAMILIAR = "familiar"
    """Known from everyday life, though no source tells of it."""
    BEYOND = "beyond"


@dataclass(frozen=True)
class Planned:
    footing: Footing
    question: str
    """With no mark at its end, only the first word: the writer words the rest."""
    reply: str
    """For a familiar thing, only how it begins."""


def outline_of(
    kind: Kind, plan: Sequence[Planned], character: Character, chunk_id: int, chance: random.Random
) -> Outline:
    usual, settings = Setting.default(character), wordings("settings")
    location = chance.choice([usual.location] * 5 + settings["locations"])
    background = chance.choice([usual.status] * 2 + settings["backgrounds"])
    background = background.replace("{lead}", character.label)
    stored = json.dumps([astuple(each) for each in plan], ensure_ascii=False)
    return Outline("interview", location, background, kind, chunk_id, plan=stored)


def plan_of(outline: Outline) -> list[Planned]:
    return [Planned(Footing(footing), *texts) for footing, *texts in json.loads(outline.plan)]


def dealt(cards: Sequence[T], chance: random.Random) -> Iterator[T]:
    """Without end, and each card once before any comes again."""
    while cards:
        yield from chance.sample(cards, len(cards))


@cache
def wordings(table: str) -> dict[str, list[str]]:
    text = Path(__file__).with_name("wordings.toml").read_text(encoding="utf-8")
    listed: dict[str, list[str]] = tomllib.loads(text)[table]
    return listed
