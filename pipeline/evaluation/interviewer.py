"""The model that asks the follow-up questions of a multi-turn interview."""

import re
from collections.abc import Sequence

from db import replies
from db.evaluations import Interview
from db.records import Character, Exchange, Purpose
from db.replies import Outcome
from pipeline.chat.setting import Setting
from pipeline.errors import StudioError
from pipeline.models.interface import LanguageModel, Message, Request, Sampling, Steerable
from pipeline.scenes.parsing.reasoning import split_reasoning
from pipeline.sources import library
from pipeline.workspace import Workspace

REPLY_TOKENS = 2000
"""Room for a model that reasons before it asks."""

# Left to itself, a small model answers for the guest. Begun for it, a question gets finished.
_OPENERS = ("Why did you", "How did you feel", "What did you", "Who", "Do you")
_LABEL = re.compile(r"^\W*(?:Interviewer|Visitor|Question|\w+ \(speaking\))\W*:\W*", re.IGNORECASE)


def transcript(character: Character, exchanges: Sequence[Exchange]) -> str:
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
        messages = self._messages(interview, so_far)
        if isinstance(self._model, Steerable):
            opener = _OPENERS[(interview.question.id + len(so_far)) % len(_OPENERS)]
            request = Request(messages, Sampling(max_tokens=40, seed=interview.question.id))
            completion = await self._model.complete(request, prefill=opener, stop=("?", "\n"))
            question = f"{opener}{completion.text.rstrip()}?"
        else:
            completion = await self._model.complete(Request(messages, Sampling(REPLY_TOKENS)))
            answer = _LABEL.sub("", split_reasoning(completion.text)[1].strip())
            # Some models go on to write the guest's part too.
            question = answer.partition(f"\n{self._character.label}:")[0].strip()
        prompt = "\n\n".join(message.content for message in messages)
        reply = completion.as_reply(Purpose.QUESTION, interview.id, self._title, prompt)
        outcome = Outcome.USED if question else Outcome.UNREADABLE
        replies.add(self._workspace.db, self._character.id, reply, outcome)
        if not question:
            raise StudioError(f"The interviewer, {self._title}, asked nothing. Try another model.")
        return question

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
        interactions = transcript(self._character, so_far)
        cue = self._workspace.prompt("next_question", interactions=interactions)
        return Message("system", brief), Message("user", cue)
