"""Scoring one interview on one dimension, blind to who gave it."""

from db import evaluations, replies, sources
from db.connection import writing
from db.evaluations import Dimension, Interview, Verdict
from db.records import Character, Purpose
from db.replies import Outcome
from pipeline.chat.setting import Setting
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
from pipeline.sources import library
from pipeline.sources.nearest import ChunkIndex
from pipeline.workspace import Workspace

REPLY_TOKENS = 2000


class Judge:
    def __init__(
        self, workspace: Workspace, character: Character, model: LanguageModel, title: str
    ) -> None:
        self._workspace = workspace
        self._character = character
        self._model = model
        self._title = title
        self._opening = library.opening(workspace, character)
        self._index = ChunkIndex(sources.chunks(workspace.db, character.id))

    async def score(self, interview: Interview, dimension: Dimension) -> None:
        """Ask for a verdict, and store it."""
        prompt = self._prompt(interview, dimension)
        messages = (Message("user", prompt),)
        if isinstance(self._model, Steerable):
            completion = await _weighed(self._model, messages)
        else:
            sampling = Sampling(REPLY_TOKENS, temperature=0, top_p=1)
            completion = await self._model.complete(Request(messages, sampling))
        # A number in reasoning that was cut short is not the judge's last word.
        score = read_score(completion.text) if completion.finish is Finish.STOP else None
        reply = completion.as_reply(Purpose.VERDICT, interview.id, self._title, prompt)
        outcome = Outcome.UNREADABLE if score is None else Outcome.USED
        db = self._workspace.db
        with writing(db):
            reply_id = replies.add(db, self._character.id, reply, outcome)
            verdict = Verdict(interview.id, dimension, score, completion.text)
            evaluations.add_verdict(db, self._title, verdict, reply_id)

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
