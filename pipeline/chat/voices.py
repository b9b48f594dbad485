"""The two kinds of model that an actor can speak through."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Protocol

from db.records import Action
from pipeline.chat.contender import Contender
from pipeline.chat.cue import Cue
from pipeline.chat.speech import Speech
from pipeline.models.interface import Completion, Finish, Request, Sampling
from pipeline.scenes.parsing.reasoning import split_reasoning
from pipeline.workspace import Workspace

if TYPE_CHECKING:
    from pipeline.models.endpoint import Endpoint
    from pipeline.models.local.model import LocalModel

OnText = Callable[[str], None] | None

# The paper's training window: a checkpoint has met nothing longer.
_WINDOW = 2048
# Ollama's default context, the smallest in common use.
_ENDPOINT_WINDOW = 4096
_BYTES_A_TOKEN = 3
_THOUGHT_TOKENS = 96


class Voice(Protocol):
    @property
    def capacity(self) -> int: ...

    async def speak(
        self, cue: Cue, sampling: Sampling, on_text: OnText, on_thought: OnText
    ) -> tuple[str, Completion]:
        """The thought, and the speech with the tokens that both took."""


@dataclass(frozen=True)
class LocalVoice:
    workspace: Workspace
    contender: Contender
    model: "LocalModel"

    @property
    def capacity(self) -> int:
        return self.model.capacity

    async def speak(
        self, cue: Cue, sampling: Sampling, on_text: OnText, on_thought: OnText
    ) -> tuple[str, Completion]:
        cue = self._fitted(cue, sampling)
        if not cue.thinks:
            return "", await self._turn(cue, self.ids(cue), sampling, on_text)
        brief = replace(sampling, max_tokens=_THOUGHT_TOKENS)
        musing = replace(cue, stops=())
        thought = await self._turn(musing, self.ids(cue, Action.THINKING), brief, on_thought)
        said = await self._turn(cue, self.ids(cue, thought=thought.text), sampling, on_text)
        return thought.text, replace(
            said,
            prompt_tokens=thought.prompt_tokens,
            completion_tokens=thought.completion_tokens + said.completion_tokens,
        )

    async def read(self, cue: Cue, sampling: Sampling) -> None:
        """Leaves the prompt in the model's cache."""
        ids = self.ids(self._fitted(cue, sampling))
        await self.model.generate(ids, Sampling(max_tokens=1), adapter=self.contender.adapter)

    def ids(self, cue: Cue, action: Action = Action.SPEAKING, thought: str = "") -> list[int]:
        if self.contender.checkpoint or not self.model.has_chat_template:
            return cue.script_ids(self.model.tokenizer, action, thought)
        return self.model.chat_ids(cue.messages(self.workspace))

    def _fitted(self, cue: Cue, sampling: Sampling) -> Cue:
        cue = replace(cue, thinks=cue.thinks and self.contender.checkpoint is not None)
        window = min(_WINDOW, self.model.context_length)
        wanted = sampling.max_tokens + cue.thinks * _THOUGHT_TOKENS
        return cue.within(max(window - wanted, window // 2), lambda each: len(self.ids(each)))

    async def _turn(
        self, cue: Cue, ids: list[int], sampling: Sampling, on_text: OnText
    ) -> Completion:
        speech = Speech(cue, on_text)
        completion = await self.model.generate(
            ids,
            sampling,
            adapter=self.contender.adapter,
            stop_ids=[cue.template.end_of_turn_id(self.model.tokenizer)],
            stop=speech.stops,
            min_tokens=1,
            quotable=self._quotable(cue),
            on_text=speech.hear if on_text else None,
        )
        return replace(completion, text=speech.finish(completion.text))

    def _quotable(self, cue: Cue) -> list[int]:
        """An answer from memory has to repeat the passage's words, and the question's."""
        quoted = f" {cue.recalled} {cue.question}" if cue.recalled else ""
        return list(self.model.tokenizer.encode(quoted, add_special_tokens=False))


@dataclass
class EndpointVoice:
    """It has no thoughts: a model's reasoning is not the character's."""

    workspace: Workspace
    model: "Endpoint"
    reasons_untagged: bool = False
    """Whether a reply has shown that the server writes the opening tag into the prompt."""

    @property
    def capacity(self) -> int:
        return self.model.capacity

    async def speak(
        self, cue: Cue, sampling: Sampling, on_text: OnText, on_thought: OnText
    ) -> tuple[str, Completion]:
        room = max(_ENDPOINT_WINDOW - sampling.max_tokens, _WINDOW)
        cue = cue.within(room, self._estimated_tokens)
        speech, lead = Speech(cue, on_text), cue.template.label

        def spoken(text: str, is_whole: bool = False) -> str:
            reasoning, answer = split_reasoning(text)
            if reasoning and answer and text.lstrip().startswith(reasoning):
                self.reasons_untagged = True
            elif self.reasons_untagged and not is_whole and answer == text:
                return ""  # All is reasoning until the closing tag.
            text = answer.strip()
            for label in (cue.template.opening(lead, Action.SPEAKING), f"{lead}:"):
                text = text.removeprefix(label)
            return text

        completion = await self.model.complete(
            Request(cue.messages(self.workspace), sampling),
            (lambda text: speech.overhear(spoken(text))) if on_text else None,
        )
        said = spoken(completion.text, is_whole=completion.finish is not Finish.LENGTH)
        return "", replace(completion, text=speech.finish(said))

    def _estimated_tokens(self, cue: Cue) -> int:
        messages = cue.messages(self.workspace)
        return sum(len(message.content.encode()) for message in messages) // _BYTES_A_TOKEN
