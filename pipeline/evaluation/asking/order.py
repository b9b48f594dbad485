"""What a full bank holds, what a character's lacks, and starting the job that fills it."""

import math
from collections import Counter

from pydantic import BaseModel

from db import questions
from db.jobs import Job, JobKind
from db.questions import QuestionKind, Topic
from db.records import Character
from pipeline.chat.contender import has_sources
from pipeline.errors import StudioError
from pipeline.jobs import control
from pipeline.models.budget import check_cap
from pipeline.models.quote import Quote, estimate
from pipeline.settings import ModelChoice, Role
from pipeline.workspace import Workspace

Slot = tuple[QuestionKind, Topic]

PER_CALL = 7
"""Questions asked of an endpoint at once. Few, so that they draw on many chunks."""

_OF_A_LIFE = (Topic.PAST, Topic.RELATIONSHIPS, Topic.PREFERENCES, Topic.WORLDVIEW)
FULL_BANK: Counter[Slot] = Counter(
    {
        **{(QuestionKind.SINGLE, topic): 25 for topic in _OF_A_LIFE},
        (QuestionKind.SINGLE, Topic.OUT_OF_BOUNDS): 15,
        (QuestionKind.SINGLE, Topic.LOOK_ALIKE): 10,
        **{(QuestionKind.MULTI, topic): 5 for topic in _OF_A_LIFE},
        **{(QuestionKind.HELD_OUT, topic): 2 for topic in (*_OF_A_LIFE, Topic.OUT_OF_BOUNDS)},
    }
)


class Order(BaseModel):
    """The job's parameters."""

    model: ModelChoice
    max_cost: float | None = None


def lacking(workspace: Workspace, character: Character) -> Counter[Slot]:
    stored = questions.every(workspace.db, character.id)
    return FULL_BANK - Counter((each.kind, each.topic) for each in stored)


def quote(workspace: Workspace, character: Character, order: Order) -> Quote:
    """Raises if the order cannot be carried out."""
    check_cap(order.max_cost, order.model)
    if not has_sources(workspace, character):
        raise StudioError(f"{character.name} has no sources to ask about. Add one on screen 1.")
    wanted = lacking(workspace, character)
    if order.model.is_local:  # About three tries go into each question that is kept.
        calls, read, written = 3 * wanted.total(), 60, 15
    else:
        calls = sum(math.ceil(each / PER_CALL) for each in wanted.values())
        read, written = 1000, 25 * PER_CALL
    return estimate(workspace, Role.INTERVIEWER, order.model, calls, calls * read, calls * written)


def start(workspace: Workspace, character: Character, order: Order) -> Job:
    return control.start(workspace, character, JobKind.QUESTIONS, order.model_dump(mode="json"))
