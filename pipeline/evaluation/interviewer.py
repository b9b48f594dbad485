"""The model that asks the follow-up questions of a multi-turn interview."""

import re
from collections.abc import Sequence
from dataclasses import replace

from db import interview_history, replies
from db.evaluations import Interview
from db.records import Character, Exchange, Purpose
from db.replies import Outcome
from pipeline.chat.setting import Setting
from pipeline.models.interface import (
    Completion,
    LanguageModel,
    Message,
    Rejected,
    Request,
    Sampling,
    Steerable,
)
from pipeline.scenes.parsing.reasoning import split_reasoning
from pipeline.sources import library
from pipeline.workspace import Workspace

REPLY_TOKENS = 2000
"""Room for a model that reasons before it speaks."""

# Left to itself, a small model answers for the guest. Begun for it, a question gets finished.
_OPENERS = ("Why did you", "How did you feel", "What did you", "Who", "Do you")
_LABEL = re.compile(r"^\W*(?:Interviewer|Visitor|Question|\w+ \(speaking\))\W*:\W*", re.IGNORECASE)


def as_text(character: Character, exchanges: Sequence[Exchange]) -> str:
    """What was said aloud: the interviewer never hears a thought."""
    return "\n\n".join(
        f"Interviewer: {each.question}\n{character.label}: {each.reply}" for each in exchanges
    )


class Interviewer:
    def __init__(
        self, workspace: Workspace, character: Character, model: LanguageModel, title: str
    ) -> None:
        self._workspace = workspace
        self._character = character
        self._model = model
        self._title = title
        self._profile = library.opening(workspace, character)

    async def next_question(self, interview: Interview, so_far: Sequence[Exchange]) -> str:
        db, character_id = self._workspace.db, self._character.id
        messages = self._messages(interview, so_far)
        prompt = "\n\n".join(message.content for message in messages)
        if paid_for := interview_history.follow_up(db, character_id, interview.id, prompt):
            return self._question_in(paid_for)
        completion = await self._ask(messages, interview.question.id + len(so_far))
        question = self._question_in(completion.text)
        reply = completion.as_reply(Purpose.QUESTION, interview.id, self._title, prompt)
        replies.add(db, character_id, reply, Outcome.USED if question else Outcome.UNREADABLE)
        if not question:
            raise Rejected(f"The interviewer, {self._title}, asked nothing. Try another model.")
        return question

    async def _ask(self, messages: tuple[Message, ...], seed: int) -> Completion:
        if not isinstance(self._model, Steerable):
            return await self._model.complete(Request(messages, Sampling(REPLY_TOKENS)))
        opener = _OPENERS[seed % len(_OPENERS)]
        request = Request(messages, Sampling(max_tokens=40, seed=seed))
        rest = await self._model.complete(request, prefill=opener, stop=("?", "\n"))
        return replace(rest, text=f"{opener}{rest.text.rstrip()}?")

    def _question_in(self, reply: str) -> str:
        answer = _LABEL.sub("", split_reasoning(reply)[1].strip())
        # Some models go on to write the guest's part too.
        return answer.partition(f"\n{self._character.label}:")[0].strip()

    def _messages(self, interview: Interview, so_far: Sequence[Exchange]) -> tuple[Message, ...]:
        setting = Setting.default(self._character)
        brief = self._workspace.prompt(
            "agent_meta_prompt_interviewer_chatgpt",
            character=self._character.name,
            topic=interview.question.text,
            profile=self._profile,
            loc_time=setting.location,
            status=setting.status,
        )
        interactions = as_text(self._character, so_far)
        cue = self._workspace.prompt("next_question", interactions=interactions)
        return Message("system", brief), Message("user", cue)
