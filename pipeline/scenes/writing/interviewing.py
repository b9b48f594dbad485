"""Filling in a planned interview with a small local model.

The facts are retold by rule, since such a model would invent. It words the questions that lead to
them, and adds the lines for which no source has a word.
"""

import asyncio
import random
import re

from db.records import Action, Outline, Script, Turn
from pipeline.models.interface import Steerable
from pipeline.scenes.checks.phrases import telltale_phrases
from pipeline.scenes.checks.reading import Passage, words_of
from pipeline.scenes.checks.repetition import LOOP
from pipeline.scenes.parsing.script import render_script
from pipeline.scenes.writing.author import Prompts, Written
from pipeline.scenes.writing.draft import Draft
from pipeline.scenes.writing.plan import Footing, Planned, dealt, plan_of, wordings
from pipeline.scenes.writing.recall import keeps_to

_ASKER = "Visitor"
_TRIES = 2
_LINE_TOKENS = 24
_FEWEST_WORDS = 4
_LEAST_SHARED = 0.3
_WITH_HOME_GROUND = 0.2
_NAME = re.compile(r"(?<=[a-z] )(?:the )?[A-Z]\w+(?: [A-Z]\w+)*")
_SPEAKS_OF_THE_LEAD = re.compile(r"\b(?:I|me|my|speaker|narrator|author|passage)\b")


class Interview:
    def __init__(self, model: Steerable, prompts: Prompts, lead: str) -> None:
        self._model = model
        self._prompts = prompts
        self._lead = lead
        self._stock_remarks = dealt(wordings("replies")["familiar"], random.Random())
        self._drafts: list[Draft] = []
        self._draft("guided_remark")  # Its prompt is the one that is stored with the reply.

    async def write(self, outline: Outline) -> Written:
        exchanges = await asyncio.gather(*map(self._exchange, plan_of(outline)))
        turns = [
            Turn(speaker, Action.SPEAKING, text)
            for exchange in exchanges
            if all(exchange)
            for speaker, text in zip((_ASKER, self._lead), exchange, strict=True)
        ]
        script = Script(outline.location, outline.background, tuple(turns))
        return Draft.written(render_script(script), self._drafts)

    async def _exchange(self, planned: Planned) -> tuple[str, str]:
        question, reply = planned.question, planned.reply
        if planned.footing is Footing.FAMILIAR:
            line = await self._remark(question, reply)
            return question, f"{reply} {line or next(self._stock_remarks)}"
        if planned.footing is Footing.BEYOND and random.random() < _WITH_HOME_GROUND:
            # The model never sees the probe, so it cannot give away that it knows the answer.
            opening = random.choice(wordings("replies")["home_ground"])
            line = await self._remark("What matters to you?", opening)
            return question, f"{reply} {opening} {line}" if line else reply
        return await self._question(question, reply) if question.isalpha() else question, reply

    async def _question(self, word: str, fact: str) -> str:
        """One that the fact answers and that adds no name of its own; or else nothing."""
        draft = self._draft("guided_question")
        for opening in (word, "What"):
            rest = await draft.line(f"Answer: {fact}\nQuestion: {opening}", _LINE_TOKENS, "?")
            question = f"{opening} {rest}?"
            is_whole = len(rest.split()) >= _FEWEST_WORDS - 1 and "." not in rest
            is_sound = keeps_to(question, fact, _LEAST_SHARED) and not _recites(question, fact)
            if is_whole and is_sound and not _SPEAKS_OF_THE_LEAD.search(rest):
                return question
        name = max(_NAME.findall(fact), key=len, default="")
        return name and random.choice(wordings("questions")["name"]).replace("{subject}", name)

    async def _remark(self, question: str, opening: str) -> str:
        """The rest of a sentence that names nothing new and sounds at home; or else nothing."""
        draft = self._draft("guided_remark")
        for _ in range(_TRIES):
            start = f"{_ASKER}: {question}\n{self._lead}: {opening}"
            line = await draft.line(start, _LINE_TOKENS, ".")
            said = Passage(None, line, words_of(line))
            is_off = re.search(r"[?!:\"]|\b(?:not|never|no)\b|n['’]t", line) or any(
                telltale_phrases(kind).occur_in(said)
                for kind in ("bewilderment", "assistant", "servility")
            )
            is_plain = keeps_to(f"So {line}", question, 0) and line not in draft.prompt
            if is_plain and not is_off and len(f"{opening} {line}".split()) > _FEWEST_WORDS + 1:
                return f"{line}."
        return ""

    def _draft(self, prompt: str) -> Draft:
        self._drafts.append(Draft(self._model, self._prompts.fill(prompt, None), self._lead))
        return self._drafts[-1]


def _recites(question: str, fact: str) -> bool:
    asked, told = words_of(question), " ".join(words_of(fact))
    return any(" ".join(asked[at : at + LOOP]) in told for at in range(len(asked) - LOOP + 1))
