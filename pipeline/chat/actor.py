"""A loaded contender, answering in character. Chat and interviews both go through it."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

from db.records import Action, Character, Exchange, Turn
from pipeline.chat.contender import Contender
from pipeline.chat.setting import Setting
from pipeline.errors import StudioError
from pipeline.models.interface import Finish, Message, Progress, Sampling
from pipeline.models.opening import open_local
from pipeline.training.template import Template
from pipeline.workspace import Workspace

if TYPE_CHECKING:
    from pipeline.models.local.model import LocalModel

CHAT_SAMPLING = Sampling(max_tokens=256, temperature=0.5, top_p=0.9, repetition_penalty=1.1)

# The paper's training window: a checkpoint has met nothing longer.
_WINDOW = 2048


class Actor:
    def __init__(
        self, workspace: Workspace, character: Character, contender: Contender, model: "LocalModel"
    ) -> None:
        self._workspace = workspace
        self._contender = contender
        self._model = model
        self._template = (
            Template.load(contender.checkpoint)
            if contender.checkpoint
            else Template.for_character(workspace, character)
        )

    async def answer(
        self,
        setting: Setting,
        history: Sequence[Exchange],
        question: str,
        sampling: Sampling,
        on_text: Callable[[str], None] | None = None,
    ) -> Exchange:
        room = min(_WINDOW, self._model.context_length) - sampling.max_tokens
        history = [exchange for exchange in history if exchange.reply]
        # A long conversation loses its oldest turns, and never the meta prompt.
        while len(ids := self._prompt(setting, history, question)) > room:
            if not history:
                raise StudioError(
                    f"That message and its setting come to {len(ids):,} tokens, "
                    f"and the model has room for {room:,}. Shorten it."
                )
            history = history[max(1, len(history) // 4) :]
        completion = await self._model.generate(
            ids,
            sampling,
            stop_ids=[self._template.end_of_turn_id(self._model.tokenizer)],
            stop=[f"\n{setting.visitor}:", *(f"{setting.visitor} ({does})" for does in Action)],
            min_tokens=1,
            on_text=on_text,
        )
        stopped = completion.finish is Finish.STOP
        return Exchange(question, completion.text.strip(), stopped, self._contender.name)

    def _prompt(self, setting: Setting, history: Sequence[Exchange], question: str) -> list[int]:
        said = [text for each in history for text in (each.question, each.reply)] + [question]
        if self._contender.checkpoint or not self._model.has_chat_template:
            return self._as_script(setting, said)
        return self._as_chat(setting, said)

    def _as_script(self, setting: Setting, said: Sequence[str]) -> list[int]:
        speakers = (setting.visitor, self._template.label)
        turns = [Turn(speakers[i % 2], Action.SPEAKING, text) for i, text in enumerate(said)]
        status = f"{self._contender.briefing} {setting.status}".strip()
        return self._template.prompt_ids(
            self._model.tokenizer, setting.location, status, turns, speakers[1], Action.SPEAKING
        )

    def _as_chat(self, setting: Setting, said: Sequence[str]) -> list[int]:
        instruction = self._workspace.prompt(
            "agent_meta_prompt_chatgpt",
            character=self._template.name,
            loc_time=setting.location,
            status=setting.status,
        )
        system = Message("system", f"{self._contender.briefing}\n\n{instruction}".strip())
        turns = [Message("assistant" if i % 2 else "user", text) for i, text in enumerate(said)]
        return self._model.chat_ids((system, *turns))


@asynccontextmanager
async def open_actor(
    workspace: Workspace, character: Character, contender: Contender, progress: Progress
) -> AsyncIterator[Actor]:
    folder = contender.checkpoint
    if folder and not folder.is_dir():
        raise StudioError(f"The checkpoint {folder} is gone. Choose another on screen 3.")
    adapter = folder if contender.is_adapter else None
    weights = str(folder) if folder and not adapter else contender.base
    async with open_local(weights, progress, adapter) as model:
        yield Actor(workspace, character, contender, model)
