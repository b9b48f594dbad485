"""A loaded contender, answering in character. Chat, interviews and serving all go through it."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace

from db.records import Character, Exchange
from pipeline.chat.contender import Contender
from pipeline.chat.cue import Cue
from pipeline.chat.memory.search import Memory
from pipeline.chat.memory.status import remembrance
from pipeline.chat.setting import CHAT_SAMPLING, Setting
from pipeline.chat.voices import EndpointVoice, LocalVoice, OnText, Voice
from pipeline.errors import StudioError
from pipeline.models.budget import Budget
from pipeline.models.interface import Finish, Progress, Sampling
from pipeline.models.opening import open_endpoint, open_local
from pipeline.training.template import Template
from pipeline.workspace import Workspace

Role = tuple[Character, Contender]


class Actor:
    def __init__(
        self, contender: Contender, template: Template, voice: Voice, memory: Memory | None
    ) -> None:
        self.contender = contender
        self._template = template
        self._voice = voice
        self._memory = memory

    @property
    def capacity(self) -> int:
        """How many answers are worth having under way at once."""
        return self._voice.capacity

    async def answer(
        self,
        setting: Setting,
        history: Sequence[Exchange],
        question: str,
        sampling: Sampling = CHAT_SAMPLING,
        on_text: OnText = None,
        *,
        stop: Sequence[str] = (),
        think: bool = False,
        on_thought: OnText = None,
        on_memories: Callable[[tuple[str, ...]], None] | None = None,
    ) -> Exchange:
        """With `think`, a checkpoint has a thought before it speaks. Cancel the call to stop it."""
        cue, memories = await asyncio.to_thread(self._cue, setting, history, question)
        if on_memories:
            on_memories(memories)
        cue = replace(cue, thinks=think, stops=[each for each in stop if each])
        thought, said = await self._voice.speak(cue, sampling, on_text, on_thought)
        return Exchange(
            question,
            said.text,
            said.finish is not Finish.LENGTH,
            self.contender.name,
            thought,
            memories,
            said.prompt_tokens,
            said.completion_tokens,
        )

    async def prepare(
        self, setting: Setting, history: Sequence[Exchange], sampling: Sampling, *, think: bool
    ) -> None:
        """Has a local model read a conversation now, so that its next answer starts sooner."""
        if isinstance(self._voice, LocalVoice):
            said = [exchange for exchange in history if exchange.reply]
            cue = Cue(self._template, self.contender.briefing, setting, said, "…", thinks=think)
            await self._voice.read(cue, sampling)

    def prompt_ids(self, setting: Setting, history: Sequence[Exchange], question: str) -> list[int]:
        """What `answer` gives a local model, if all of the conversation fits."""
        assert isinstance(self._voice, LocalVoice)
        return self._voice.ids(self._cue(setting, history, question)[0])

    def _cue(
        self, setting: Setting, history: Sequence[Exchange], question: str
    ) -> tuple[Cue, tuple[str, ...]]:
        lead, briefing = self._template.label, self.contender.briefing
        setting.check(lead)
        history = [exchange for exchange in history if exchange.reply]
        passages = self._memory.recall(question, history) if self._memory else ()
        memories = tuple(passage.text for passage in passages)
        recalled = remembrance(lead, memories)
        return Cue(self._template, briefing, setting, history, question, recalled), memories


@asynccontextmanager
async def open_actor(
    workspace: Workspace,
    character: Character,
    contender: Contender,
    progress: Progress,
    *,
    exact: bool = False,
    budget: Budget | None = None,
) -> AsyncIterator[Actor]:
    roles = [(character, contender)]
    async with open_actors(workspace, roles, progress, exact=exact, budget=budget) as actors:
        yield actors[0]


@asynccontextmanager
async def open_actors(
    workspace: Workspace,
    roles: Sequence[Role],
    progress: Progress,
    *,
    exact: bool = False,
    budget: Budget | None = None,
) -> AsyncIterator[list[Actor]]:
    """An actor for each role. Those with the same base share one copy of it in memory.

    `exact` forgoes quantisation. Calls to endpoints are charged to `budget`.
    """
    templates = [_template(workspace, *role) for role in roles]
    local = [contender for _, contender in roles if not contender.endpoint]
    async with AsyncExitStack() as stack:
        models = {}
        for weights in dict.fromkeys(each.weights for each in local):
            adapters = {each.adapter for each in local if each.weights == weights}
            opening = open_local(weights, progress, adapters, exact=exact)
            models[weights] = await stack.enter_async_context(opening)
        endpoints = {}
        for choice in dict.fromkeys(each.endpoint for _, each in roles if each.endpoint):
            reaching = open_endpoint(choice, budget or Budget(), check=True)
            endpoints[choice] = await stack.enter_async_context(reaching)

        def voice(contender: Contender) -> Voice:
            if contender.endpoint:
                return EndpointVoice(workspace, endpoints[contender.endpoint])
            return LocalVoice(workspace, contender, models[contender.weights])

        memories = {
            character: await asyncio.to_thread(Memory.open, workspace, character, progress)
            for character in {character for character, contender in roles if contender.memory}
        }
        yield [
            Actor(each, template, voice(each), memories[character] if each.memory else None)
            for (character, each), template in zip(roles, templates, strict=True)
        ]


def _template(workspace: Workspace, character: Character, contender: Contender) -> Template:
    if not (folder := contender.checkpoint):
        return Template.for_character(workspace, character)
    if not folder.is_dir():
        raise StudioError(f"The checkpoint {folder} is gone. Choose another on screen 3.")
    return Template.load(folder)
