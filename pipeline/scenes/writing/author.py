"""Asking for outlines and scripts, from a model that can follow a whole prompt."""

from collections.abc import Sequence
from dataclasses import dataclass

from db.records import Character, Chunk, Kind, Outline, Purpose, Reply, Script
from pipeline.models.interface import Completion, LanguageModel, Message, Request, Sampling
from pipeline.scenes.parsing.script import render_script
from pipeline.scenes.writing.backlog import OUTLINES_PER_CALL
from pipeline.scenes.writing.plan import Footing, Planned, plan_of
from pipeline.workspace import Workspace

REPLY_TOKENS = 3000
_PLANNED_SHOWN = 60


@dataclass(frozen=True)
class Written:
    prompt: str
    completion: Completion

    def as_reply(self, purpose: Purpose, subject_id: int, model: str) -> Reply:
        return self.completion.as_reply(purpose, subject_id, model, self.prompt)


class Prompts:
    """A character's writing prompts. Each opens with its chunk, so that prompt caches hit."""

    def __init__(self, workspace: Workspace, character: Character) -> None:
        self._workspace = workspace
        self._character = character

    def outlines(self, chunk: Chunk, count: int, planned: Sequence[Outline]) -> str:
        listed = "\n".join(f"- {outline.background}" for outline in planned[-_PLANNED_SHOWN:])
        avoid = "\n\n" + self._workspace.prompt("already_planned", outlines=listed)
        return self.fill("prompt_agent_scene", chunk, count=count, planned=avoid if planned else "")

    def fewest_outlines(self) -> int:
        """The authors' own prompt has no `{count}`: it always asks for twenty."""
        blank = Chunk(0, 0, (), "")
        return (
            OUTLINES_PER_CALL if self.outlines(blank, 1, ()) == self.outlines(blank, 2, ()) else 1
        )

    def script(self, chunk: Chunk, outline: Outline) -> str:
        if outline.plan:
            name = "prompt_recall" if outline.kind is Kind.RECALL else "prompt_matched_pairs"
            listed = (_noted(each, outline.kind) for each in plan_of(outline))
            return self.fill(name, chunk, exchanges="\n".join(listed))
        if outline.kind is Kind.PROTECTIVE:
            return self.fill("prompt_agent_dialogue_adv", chunk, subject=outline.type)
        return self.fill(
            "prompt_agent_dialogue",
            chunk,
            type=outline.type,
            location=outline.location,
            background=outline.background,
        )

    def rewrite(self, chunk: Chunk | None, script: Script, note: str) -> str:
        return self.fill("rewrite_scene", chunk, script=render_script(script), note=note)

    def fill(self, name: str, chunk: Chunk | None, **values: object) -> str:
        return self._workspace.prompt(
            name,
            agent_summary=chunk.text if chunk else "(none)",
            agent_name=self._character.name,
            agent_short_name=self._character.label,
            **values,
        )


def _noted(planned: Planned, kind: Kind) -> str:
    if kind is Kind.RECALL:
        return f"- {planned.reply} [{planned.question}]"
    note = {
        Footing.FACT: f"knows this: {planned.reply}",
        Footing.FAMILIAR: "knows it well, from everyday life",
        Footing.BEYOND: "cannot know, or it never happened",
    }[planned.footing]
    return f"- {planned.question} [{note}]"


class Author:
    """One call for a chunk's outlines, and one for each script."""

    def __init__(self, model: LanguageModel, prompts: Prompts) -> None:
        self._model = model
        self._prompts = prompts

    @property
    def capacity(self) -> int:
        return self._model.capacity

    async def outlines(
        self, chunk: Chunk, count: int, planned: Sequence[Outline], cut_offs: int
    ) -> Written:
        return await self._ask(self._prompts.outlines(chunk, count, planned), cut_offs)

    async def script(self, chunk: Chunk, outline: Outline, cut_offs: int) -> Written:
        return await self._ask(self._prompts.script(chunk, outline), cut_offs)

    async def rewrite(self, chunk: Chunk | None, script: Script, note: str) -> Written:
        return await self._ask(self._prompts.rewrite(chunk, script, note), cut_offs=1)

    async def _ask(self, prompt: str, cut_offs: int) -> Written:
        # A reasoning model can spend the whole allowance before it writes a word.
        sampling = Sampling(max_tokens=REPLY_TOKENS * 2**cut_offs)
        request = Request((Message("user", prompt),), sampling)
        return Written(prompt, await self._model.complete(request))
