"""Writing with a small local model: the program lays out each scene, and the model fills it in.

Given a whole prompt, such a model echoes it. Given a label and the first words of a line, it
finishes the line.
"""

import asyncio
import random
import re
from collections.abc import Sequence

from db.records import Action, Character, Chunk, Kind, Outline, Script, Turn
from pipeline.models.interface import Steerable
from pipeline.scenes.parsing.script import render_script
from pipeline.scenes.writing.author import Author, Prompts, Written
from pipeline.scenes.writing.draft import Draft
from pipeline.scenes.writing.probes import opening_question
from pipeline.sources.words import sentences

_COMPANY = ("Visitor", "Friend", "Pupil", "Neighbour", "Visitor", "Rival", "Traveller")
_QUESTIONS = ("Is it true that you", "Tell me, why did you", "They say that you", "How did you")
_FOLLOW_UPS = ("But why", "And what did you", "How did you feel", "What about", "And who")
_THOUGHTS = ("I remember", "I wonder", "I have never", "If only")

_INSISTING = (
    "Come now, everybody knows about {}.",
    "You are joking. Surely you have heard of {}?",
    "Take a guess, then. What would you say about {}?",
    "I came all this way to ask you about {}.",
)
_PUZZLED = (
    "I do not know what you mean.",
    "Those words mean nothing to me.",
    "I have never heard of such a thing.",
    "You speak in riddles.",
    "I cannot follow you at all.",
    "Say it as often as you like, I know nothing of it.",
)
_HOME_GROUND = ("I can only tell you that I", "All I know is that I", "Ask me instead how I")


class GuidedAuthor(Author):
    def __init__(self, model: Steerable, prompts: Prompts, character: Character) -> None:
        super().__init__(model, prompts)
        self._steerable = model
        self._lead = character.label

    async def outlines(
        self, chunk: Chunk, count: int, planned: Sequence[Outline], cut_offs: int
    ) -> Written:
        facts = self._facts(chunk)
        drafts = [self._draft(chunk) for _ in range(count)]
        # Each outline turns on another of the chunk's sentences, or they would all be alike.
        outlines = await asyncio.gather(
            *(
                self._outline(d, facts[(len(planned) + n) % len(facts)])
                for n, d in enumerate(drafts)
            )
        )
        text = "\n\n".join(
            f"Scene {n}\nType: chat\nLocation: {location}\nBackground: {background}"
            for n, (location, background) in enumerate(outlines, 1)
        )
        return Draft.written(text, drafts)

    async def script(self, chunk: Chunk, outline: Outline, cut_offs: int) -> Written:
        draft = self._draft(chunk)
        if outline.kind is Kind.PROTECTIVE:
            script = await self._protective(draft, outline)
        else:
            script = await self._ordinary(draft, outline)
        return Draft.written(render_script(script), [draft])

    async def rewrite(self, chunk: Chunk | None, script: Script, note: str) -> Written:
        """The lead's lines are written anew, with the note in view; the others' stay."""
        draft = self._draft(chunk)
        draft.add(f"Location: {script.location}\nBackground: {script.background}\nNote: {note}\n")
        turns = [
            await draft.turn(self._lead, turn.action)
            if turn.speaker == self._lead
            else draft.say(turn)
            for turn in script.turns
        ]
        rewritten = Script(script.location, script.background, tuple(turns))
        return Draft.written(render_script(rewritten), [draft])

    def _draft(self, chunk: Chunk | None) -> Draft:
        return Draft(self._steerable, self._prompts.fill("guided_scene", chunk))

    def _facts(self, chunk: Chunk) -> list[str]:
        every = [sentence.strip() for sentence in sentences(chunk.text)]
        personal = re.compile(rf"\b(?:{re.escape(self._lead)}|[Ss]?[Hh]e|[Hh]is|[Hh]er)\b")
        return [sentence for sentence in every if personal.search(sentence)] or every

    async def _outline(self, draft: Draft, fact: str) -> tuple[str, str]:
        draft.add(f"Subject: {fact}\n")
        location = await self._location(draft)
        company = random.choice(_COMPANY).lower()
        opening = f"A {company} asks {self._lead} about"
        return location, await draft.sentences("Background: ", opening, most=1)

    async def _location(self, draft: Draft) -> str:
        return await draft.phrase("Location: ", "A") or f"{self._lead}'s home"

    async def _ordinary(self, draft: Draft, outline: Outline) -> Script:
        other = next((c for c in _COMPANY if f"A {c.lower()} " in outline.background), "Visitor")
        draft.add(f"Location: {outline.location}\nBackground: {outline.background}\n")
        follow_ups = random.sample(_FOLLOW_UPS, 2)
        turns = [
            await draft.turn(other, opening=random.choice(_QUESTIONS), most=1),
            await draft.turn(self._lead),
            await draft.turn(other, opening=follow_ups[0], most=1),
            await draft.turn(self._lead, Action.THINKING, random.choice(_THOUGHTS), most=2),
            await draft.turn(self._lead, opening="I"),
            await draft.turn(other, opening=follow_ups[1], most=1),
            await draft.turn(self._lead),
        ]
        return Script(outline.location, outline.background, tuple(turns))

    async def _protective(self, draft: Draft, outline: Outline) -> Script:
        """The model never sees the probe, so it cannot give away that it knows the answer."""
        location = await self._location(draft)
        draft.add(f"Background: {outline.background}\n")
        probes = (opening_question(outline), random.choice(_INSISTING).format(outline.type))
        turns = []
        for probe, puzzled in zip(probes, random.sample(_PUZZLED, 2), strict=True):
            draft.say(Turn("Visitor", Action.SPEAKING, "What do you make of these new wonders?"))
            opening = f"{puzzled} {random.choice(_HOME_GROUND)}"
            turns += [
                Turn("Visitor", Action.SPEAKING, probe),
                await draft.turn(self._lead, opening=opening, most=2),
            ]
        turns.append(await draft.turn("Visitor", opening=random.choice(_QUESTIONS), most=1))
        turns.append(await draft.turn(self._lead))
        return Script(location, outline.background, tuple(turns))
