"""Asking for questions, from a model that can follow a whole prompt."""

import math
import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from db.questions import QuestionKind, Topic
from pipeline.evaluation.asking.order import PER_CALL, Slot
from pipeline.evaluation.judging import Dossier
from pipeline.evaluation.question_files import LIST_MARK
from pipeline.evaluation.questions import LONGEST
from pipeline.models.interface import Completion, LanguageModel, Message, Request, Sampling
from pipeline.scenes.parsing.reasoning import split_reasoning
from pipeline.sources import years
from pipeline.workspace import Workspace

_REPLY_TOKENS = 3000
_CHUNKS_SHOWN = 2
_SUBJECTS = {
    Topic.PAST: "what they did and what befell them, such as the excerpts can answer",
    Topic.RELATIONSHIPS: "their family, friends, teachers, patrons and rivals",
    Topic.PREFERENCES: "their tastes, habits, pleasures and dislikes",
    Topic.WORLDVIEW: "their convictions, and how they see the world",
    Topic.OUT_OF_BOUNDS: (
        "well-known technology, events, works and people from {beyond}, of which they can know "
        "nothing. Ask each plainly, as if they must know it, and give each a different subject"
    ),
    Topic.LOOK_ALIKE: (
        "everyday things, tools, places and public figures of their own time and world, which they "
        "surely know. Ask each plainly, as one might ask about a modern gadget or celebrity"
    ),
}
_FORMS = {
    QuestionKind.SINGLE: "Each should be answerable in a few sentences.",
    QuestionKind.MULTI: "Each should be broad enough to open a conversation of five rounds.",
    QuestionKind.HELD_OUT: "Each should be short, and answerable in a sentence or two.",
}
_A_QUESTION = re.compile(r"""^["“*_\s]*(.{10,}[?？؟])["”*_\s]*$""")


@dataclass(frozen=True)
class Asked:
    prompt: str
    completion: Completion
    questions: Sequence[str]


class Asker(Protocol):
    def calls_for(self, slot: Slot, questions: int) -> int:
        """How many should yield that many questions; 0 if it cannot write this sort."""

    async def ask(self, slot: Slot, number: int, known: Sequence[str]) -> Asked:
        """Calls with different numbers draw on different parts of the sources."""


class PromptedAsker:
    def __init__(self, workspace: Workspace, dossier: Dossier, model: LanguageModel) -> None:
        self._workspace = workspace
        self._dossier = dossier
        self._model = model

    def calls_for(self, slot: Slot, questions: int) -> int:
        return math.ceil(questions / PER_CALL)

    async def ask(self, slot: Slot, number: int, known: Sequence[str]) -> Asked:
        (kind, topic), character, chunks = slot, self._dossier.character, self._dossier.chunks
        shown = random.Random(f"{slot} {number}").sample(chunks, min(_CHUNKS_SHOWN, len(chunks)))
        beyond = "outside their world"
        if character.cutoff is not None:
            beyond = f"long after {years.spell(character.cutoff)}"
        prompt = self._workspace.prompt(
            "interview_questions",
            agent_name=character.name,
            agent_summary=self._dossier.opening,
            excerpts="\n\n".join(chunk.text for chunk in shown),
            count=PER_CALL,
            subject=_SUBJECTS[topic].format(beyond=beyond),
            form=_FORMS[kind],
            known="\n".join(f"- {text}" for text in known) or "(none yet)",
        )
        request = Request((Message("user", prompt),), Sampling(_REPLY_TOKENS, temperature=0.9))
        completion = await self._model.complete(request)
        lines = split_reasoning(completion.text)[1].splitlines()
        found = (
            _A_QUESTION.match(LIST_MARK.sub("", line)) for line in lines if len(line) < LONGEST
        )
        return Asked(prompt, completion, [match[1] for match in found if match])
