"""Writing with a small local model: the program lays out each scene, and the model fills it in.

Given a whole prompt, such a model echoes it, and left to talk it invents a life. Given one fact
and a speaker's label, it finishes the line well enough.
"""

import asyncio
import random
from collections.abc import Sequence

from db.records import Action, Character, Chunk, Kind, Outline, Script, Turn
from pipeline.models.interface import Steerable
from pipeline.scenes.parsing.script import render_script
from pipeline.scenes.writing.author import Author, Prompts, Written
from pipeline.scenes.writing.draft import Draft
from pipeline.scenes.writing.facts import Fact, begun, facts_in
from pipeline.scenes.writing.interviewing import Interview
from pipeline.scenes.writing.probes import opening_question

_COMPANY = ("Visitor", "Friend", "Pupil", "Neighbour", "Visitor", "Rival", "Traveller")
_QUESTIONS = (
    "What did you",
    "What do you remember of",
    "Tell me, how did you",
    "Were you",
    "Did you",
)
_FOLLOW_UPS = ("How did you feel", "Why did you", "Do you regret", "And what did you")
_THOUGHTS = ("I remember", "I wonder", "I still", "If only")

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
    "You speak in riddles, and I cannot answer.",
    "I cannot follow you at all.",
    "That is strange talk, and I know nothing of it.",
)
_HOME_GROUND = (
    "My days are spent",
    "My business is",
    "I have only ever cared for",
    "In my time we",
)


class GuidedAuthor(Author):
    def __init__(self, model: Steerable, prompts: Prompts, character: Character) -> None:
        super().__init__(model, prompts)
        self._steerable = model
        self._lead = character.label

    async def outlines(
        self, chunk: Chunk, count: int, planned: Sequence[Outline], cut_offs: int
    ) -> Written:
        """One for each of the chunk's facts in turn, so a chunk runs dry when they are used up."""
        facts = facts_in(chunk, self._lead)
        chosen = [facts[(len(planned) + n) % len(facts)] for n in range(min(count, len(facts)))]
        drafts = [self._draft(chunk) for _ in chosen]
        locations = await asyncio.gather(*map(self._location, drafts))
        text = "\n\n".join(
            f"Scene {n}\nType: chat\nLocation: {location}\nBackground: {fact.text}"
            for n, (location, fact) in enumerate(zip(locations, chosen, strict=True), 1)
        )
        return Draft.written(text, drafts)

    async def script(self, chunk: Chunk, outline: Outline, cut_offs: int) -> Written:
        if outline.plan:
            return await Interview(self._steerable, self._prompts, self._lead).write(outline)
        draft = self._draft(chunk)
        write = self._protective if outline.kind is Kind.PROTECTIVE else self._ordinary
        return Draft.written(
            render_script(await write(draft, outline, facts_in(chunk, self._lead))), [draft]
        )

    async def rewrite(self, chunk: Chunk | None, script: Script, note: str) -> Written:
        """The lead's lines are written anew, with the note in view; the others' stay."""
        draft = self._draft(chunk)
        draft.add(f"Location: {script.location}\nNote: {note}\n")
        turns = []
        for turn in script.turns:
            is_lead = turn.speaker == self._lead
            turns.append(await draft.turn(self._lead, turn.action) if is_lead else draft.say(turn))
        rewritten = Script(script.location, script.background, tuple(turns))
        return Draft.written(render_script(rewritten), [draft])

    def _draft(self, chunk: Chunk | None) -> Draft:
        return Draft(self._steerable, self._prompts.fill("guided_scene", chunk), self._lead)

    async def _location(self, draft: Draft) -> str:
        return (
            await draft.phrase("Location: ", random.choice(("A", "The"))) or f"{self._lead}'s home"
        )

    async def _ordinary(self, draft: Draft, outline: Outline, facts: Sequence[Fact]) -> Script:
        other = random.choice(_COMPANY)
        draft.add(f"Location: {outline.location}\n")
        turns = await self._retell(draft, other, begun(outline.background, self._lead))
        turns.append(await draft.question(other, _FOLLOW_UPS))
        turns.append(
            await draft.turn(self._lead, Action.THINKING, random.choice(_THOUGHTS), most=1)
        )
        turns.append(await draft.turn(self._lead, opening="I"))
        others = [fact for fact in facts if fact.text != outline.background]
        for fact in random.sample(others, min(2, len(others))):
            turns += await self._retell(draft, other, fact)
        # The fact stays out of the background, or training would teach reading it off the prompt.
        background = f"A {other.lower()} asks {self._lead} about the past."
        return Script(outline.location, background, tuple(turns))

    async def _protective(self, draft: Draft, outline: Outline, facts: Sequence[Fact]) -> Script:
        """The model never sees the probe, so it cannot give away that it knows the answer."""
        location = await self._location(draft)
        probes = (opening_question(outline), random.choice(_INSISTING).format(outline.type))
        turns = []
        for probe, puzzled, home in zip(
            probes, random.sample(_PUZZLED, 2), random.sample(_HOME_GROUND, 2), strict=True
        ):
            draft.say(Turn("Visitor", Action.SPEAKING, "What do you say to that?"))
            answer = await draft.turn(self._lead, opening=f"{puzzled} {home}")
            turns += [Turn("Visitor", Action.SPEAKING, probe), answer]
        draft.start_over()  # Or it would go on being puzzled, by its own life.
        for fact in random.sample(facts, min(2, len(facts))):
            turns += await self._retell(draft, "Visitor", fact)
        return Script(location, outline.background, tuple(turns))

    async def _retell(self, draft: Draft, asker: str, fact: Fact) -> list[Turn]:
        """The answer is written first: a question is easier to fit to it than the reverse."""
        draft.add(f"\nFact: {fact.text}\n")
        answer = await draft.turn(self._lead, opening=fact.opening or "I")
        return [await draft.question_before(answer, asker, _QUESTIONS), answer]
