"""Scoring one interview on one dimension, blind to who gave it."""

from db import evaluations, replies, sources
from db.connection import writing
from db.evaluations import Dimension, Interview, Verdict
from db.records import Character, Purpose
from db.replies import Outcome
from pipeline.chat.setting import Setting
from pipeline.errors import StudioError
from pipeline.evaluation.interviewer import transcript
from pipeline.evaluation.verdicts import HIGHEST, LOWEST, read_score
from pipeline.models.interface import (
    Completion,
    Finish,
    LanguageModel,
    Message,
    Request,
    Sampling,
    Steerable,
)
from pipeline.scenes.parsing.reasoning import split_reasoning
from pipeline.sources import library
from pipeline.sources.nearest import ChunkIndex
from pipeline.workspace import Workspace

_REPLY_TOKENS = 1500
_WASTE_LIMIT = 12


class Judge:
    def __init__(
        self, workspace: Workspace, character: Character, model: LanguageModel, title: str
    ) -> None:
        self._workspace = workspace
        self._character = character
        self._model = model
        self._title = title
        self._unreadable_in_a_row = 0
        self._opening = library.opening(workspace, character)
        self._index = ChunkIndex(sources.chunks(workspace.db, character.id))

    async def score(self, interview: Interview, dimension: Dimension) -> None:
        """Ask for a verdict, and store it. A reply with no score in it gets one more try."""
        asked = (Message("user", self._prompt(interview, dimension)),)
        reasoning, score = await self._verdict(interview, dimension, asked, _REPLY_TOKENS)
        if score is None and reasoning:
            reminder = Message("user", self._workspace.prompt("score_alone"))
            asked_again = (*asked, Message("assistant", reasoning), reminder)
            _, score = await self._verdict(interview, dimension, asked_again, _REPLY_TOKENS)
        elif score is None:  # Hidden reasoning took all the room there was.
            _, score = await self._verdict(interview, dimension, asked, 4 * _REPLY_TOKENS)
        self._unreadable_in_a_row = self._unreadable_in_a_row + 1 if score is None else 0
        if self._unreadable_in_a_row >= _WASTE_LIMIT:
            raise StudioError(
                f"{_WASTE_LIMIT} verdicts in a row from {self._title} held no readable score, so "
                "no more were asked for. They are on screen 5. Try a more capable judge."
            )

    async def _verdict(
        self,
        interview: Interview,
        dimension: Dimension,
        messages: tuple[Message, ...],
        max_tokens: int,
    ) -> tuple[str, float | None]:
        completion = await self._ask(messages, max_tokens)
        # A number in reasoning that was cut short is not the judge's last word.
        score = read_score(completion.text) if completion.finish is Finish.STOP else None
        earlier = [message.content for message in messages if message.role == "assistant"]
        reasoning = "\n\n".join([*earlier, split_reasoning(completion.text)[1]]).strip()
        prompt = "\n\n".join(message.content for message in messages)
        reply = completion.as_reply(Purpose.VERDICT, interview.id, self._title, prompt)
        outcome = Outcome.UNREADABLE if score is None else Outcome.USED
        db = self._workspace.db
        with writing(db):
            reply_id = replies.add(db, self._character.id, reply, outcome)
            verdict = Verdict(interview.id, dimension, score, reasoning)
            evaluations.set_verdict(db, self._title, verdict, reply_id)
        return reasoning, score

    async def _ask(self, messages: tuple[Message, ...], max_tokens: int) -> Completion:
        if isinstance(self._model, Steerable):
            return await _weighed(self._model, messages)
        sampling = Sampling(max_tokens, temperature=0.2)
        return await self._model.complete(Request(messages, sampling))

    def _prompt(self, interview: Interview, dimension: Dimension) -> str:
        interactions = transcript(self._character, interview.exchanges)
        # On a CPU, each passage that a local judge reads costs seconds.
        passages = 1 if isinstance(self._model, Steerable) else 3
        evidence = [chunk.text for chunk in self._index.nearest(interactions, passages)]
        if not any(self._opening in passage for passage in evidence):
            evidence.insert(0, self._opening)
        setting = Setting.default(self._character)
        name = "memory" if dimension is Dimension.MEMORIZATION else dimension
        return self._workspace.prompt(
            f"prompt_score_llm_{name}",
            agent_name=self._character.name,
            agent_context="\n\n".join(evidence),
            loc_time=setting.location,
            status=setting.status,
            interactions=interactions,
        )


async def _weighed(model: Steerable, messages: tuple[Message, ...]) -> Completion:
    """A small model's reasoning seldom ends in a score, so its odds on each mark are read."""
    marks = range(LOWEST, HIGHEST + 1)
    odds = await model.weigh(messages, "Score: ", [str(mark) for mark in marks])
    listed = ", ".join(f"{mark} at {p:.0%}" for mark, p in zip(marks, odds, strict=True))
    mean = sum(mark * p for mark, p in zip(marks, odds, strict=True))
    return Completion(
        f"The mean of the model's odds: {listed}.\nScore: {mean:.2f}", Finish.STOP, 0, 1
    )
