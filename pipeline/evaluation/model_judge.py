"""A chat model as the judge: one transcript and one dimension at a time, blind to who spoke."""

from collections.abc import Sequence
from functools import cache

from db import replies
from db.evaluations import Dimension, Evidence
from db.records import Character, Purpose
from db.replies import Outcome
from pipeline.chat.setting import Setting
from pipeline.evaluation.interviewer import as_text
from pipeline.evaluation.judging import Dossier, Judgement, Transcript
from pipeline.evaluation.verdicts import HIGHEST, LOWEST, read_score, read_turn_marks
from pipeline.models.interface import (
    Completion,
    Finish,
    LanguageModel,
    Message,
    Rejected,
    Request,
    Sampling,
    Steerable,
)
from pipeline.scenes.parsing.reasoning import split_reasoning
from pipeline.sources.nearest import ChunkIndex
from pipeline.workspace import Workspace

_REPLY_TOKENS = 1500
_PASSAGES, _MOST_PASSAGES = 3, 5


class ModelJudge:
    def __init__(
        self, workspace: Workspace, character: Character, model: LanguageModel, title: str
    ) -> None:
        """Its replies are stored as `character`'s, whomever a control is about."""
        self._workspace = workspace
        self._character = character
        self._model = model
        self._title = title
        self._index = cache(lambda dossier: ChunkIndex(dossier.chunks))

    @property
    def capacity(self) -> int:
        return self._model.capacity

    async def score(self, transcript: Transcript, dimension: Dimension) -> Judgement:
        """A reply with no score in it gets one more try."""
        evidence = self._evidence(transcript)
        asked = (Message("user", self._prompt(transcript, dimension, evidence)),)
        try:
            reasoning, score, reply_id = await self._ask(transcript, asked, _REPLY_TOKENS)
            if score is None and reasoning:
                reminder = Message("user", self._workspace.prompt("score_alone"))
                again = (*asked, Message("assistant", reasoning), reminder)
                last_word, score, reply_id = await self._ask(transcript, again, _REPLY_TOKENS)
                reasoning = f"{reasoning}\n\n{last_word}".strip()
            elif score is None:  # Hidden reasoning took all the room there was.
                reasoning, score, reply_id = await self._ask(transcript, asked, 4 * _REPLY_TOKENS)
        except Rejected as rejection:
            return Judgement(None, str(rejection), evidence)
        turns = () if score is None else read_turn_marks(reasoning, len(transcript.exchanges))
        return Judgement(score, reasoning, evidence, turns, reply_id)

    async def _ask(
        self, transcript: Transcript, messages: tuple[Message, ...], max_tokens: int
    ) -> tuple[str, float | None, int]:
        """What the judge said, the score in it, and the id under which it is stored."""
        if isinstance(self._model, Steerable):
            completion = await _weighed(self._model, messages)
        else:
            completion = await self._model.complete(Request(messages, Sampling(max_tokens, 0.2)))
        # A number in reasoning that was cut short is not the judge's last word.
        score = read_score(completion.text) if completion.finish is Finish.STOP else None
        prompt = "\n\n".join(message.content for message in messages)
        reply = completion.as_reply(Purpose.VERDICT, transcript.interview_id, self._title, prompt)
        outcome = Outcome.UNREADABLE if score is None else Outcome.USED
        reply_id = replies.add(self._workspace.db, self._character.id, reply, outcome)
        return split_reasoning(completion.text)[1].strip(), score, reply_id

    def _evidence(self, transcript: Transcript) -> tuple[Evidence, ...]:
        """The profile's opening, and the chunks nearest to the whole and to each exchange."""
        dossier = transcript.dossier
        index = self._index(dossier)
        said = [f"{each.question} {each.reply}" for each in transcript.exchanges]
        nearest = index.nearest(" ".join(said), _PASSAGES)
        nearest += [chunk for text in said for chunk in index.nearest(text)]
        # On a CPU, each passage that a local judge reads costs seconds.
        most = 1 if isinstance(self._model, Steerable) else _MOST_PASSAGES
        found = [Evidence(chunk.text, chunk.id or None) for chunk in dict.fromkeys(nearest)][:most]
        return _with_opening(dossier, found)

    def _prompt(
        self, transcript: Transcript, dimension: Dimension, evidence: Sequence[Evidence]
    ) -> str:
        character = transcript.dossier.character
        setting = Setting.default(character)
        name = "memory" if dimension is Dimension.MEMORIZATION else dimension
        return self._workspace.prompt(
            f"prompt_score_llm_{name}",
            agent_name=character.name,
            agent_context="\n\n".join(each.text for each in evidence) or "(nothing)",
            loc_time=setting.location,
            status=setting.status,
            interactions=as_text(character, transcript.exchanges),
        )


def _with_opening(dossier: Dossier, found: Sequence[Evidence]) -> tuple[Evidence, ...]:
    has_it = not dossier.opening or any(dossier.opening in each.text for each in found)
    return tuple(found) if has_it else (Evidence(dossier.opening), *found)


async def _weighed(model: Steerable, messages: tuple[Message, ...]) -> Completion:
    """A small model's reasoning seldom ends in a score, so its odds on each mark are read."""
    marks = range(LOWEST, HIGHEST + 1)
    odds = await model.weigh(messages, "Score: ", [str(mark) for mark in marks])
    listed = ", ".join(f"{mark} at {p:.0%}" for mark, p in zip(marks, odds, strict=True))
    mean = sum(mark * p for mark, p in zip(marks, odds, strict=True))
    return Completion(
        f"The mean of the model's odds: {listed}.\nScore: {mean:.2f}", Finish.STOP, 0, 1
    )
