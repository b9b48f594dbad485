"""Putting the questions to a contender, as chat would, and keeping each answer as it comes."""

import asyncio
import json
import zlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from benchmarks.recipe.questions import Question
from db.records import Character, Exchange
from pipeline.chat.actor import open_actor
from pipeline.chat.contender import Contender
from pipeline.chat.setting import CHAT_SAMPLING, Setting
from pipeline.workspace import Workspace

Answers = dict[Question, Exchange]


def kept(file: Path, questions: Sequence[Question]) -> Answers:
    # A line with no newline is one that a kill cut short.
    lines = file.read_text(encoding="utf-8").split("\n")[:-1] if file.exists() else []
    exchanges = {each["question"]: Exchange(**each) for each in map(json.loads, lines)}
    return {each: exchanges[each.text] for each in questions if each.text in exchanges}


async def ask(
    workspace: Workspace,
    character: Character,
    contender: Contender,
    questions: Sequence[Question],
    file: Path,
    max_tokens: int = CHAT_SAMPLING.max_tokens,
) -> Answers:
    """Ask those that `file` has no answer to."""
    answers = {each.text: exchange for each, exchange in kept(file, questions).items()}
    missing = [each for each in questions if each.text not in answers]
    if not missing:
        return kept(file, questions)
    setting = Setting.default(character)
    file.write_text("".join(map(_line, answers.values())), encoding="utf-8")
    async with open_actor(workspace, character, contender, lambda *_: None) as actor:
        room = asyncio.Semaphore(actor.capacity)

        async def put(question: Question) -> None:
            seed = zlib.crc32(question.text.encode())
            sampling = replace(CHAT_SAMPLING, max_tokens=max_tokens, seed=seed)
            history = [answers[question.after]] if question.after else []
            async with room:
                exchange = await actor.answer(setting, history, question.text, sampling)
            answers[question.text] = exchange
            with file.open("a", encoding="utf-8") as lines:
                lines.write(_line(exchange))

        await asyncio.gather(*(put(each) for each in missing if not each.after))
        await asyncio.gather(*(put(each) for each in missing if each.after))
    return kept(file, questions)


def _line(exchange: Exchange) -> str:
    return json.dumps(vars(exchange), ensure_ascii=False) + "\n"
