"""The job that tops a character's bank up to a full one."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import count, islice

from db import questions, replies, scenes
from db.connection import writing
from db.questions import Question
from db.records import Purpose, Status
from db.replies import Outcome
from pipeline.errors import StudioError
from pipeline.evaluation.asking.askers import Asker, PromptedAsker
from pipeline.evaluation.asking.guided import GuidedAsker
from pipeline.evaluation.asking.order import FULL_BANK, Order, Slot, lacking
from pipeline.evaluation.judging import Dossier
from pipeline.evaluation.overlap import Reserved
from pipeline.evaluation.questions import GENERAL, general
from pipeline.jobs.calls import keep_busy
from pipeline.jobs.context import JobContext
from pipeline.jobs.waste import WASTE_LIMIT, Streak
from pipeline.models.budget import Budget
from pipeline.models.interface import Steerable
from pipeline.models.opening import open_model
from pipeline.scenes.checks.reading import words_of
from pipeline.wording import counted

_PASSES = 4
_MOST_ALIKE = 0.7
"""The share of their words that two questions may have in common."""


def run(context: JobContext) -> str:
    order = Order.model_validate(context.job.params)
    filling = _Filling(context, order)
    if not filling.wanted:
        return "The bank is full already."
    with context.spending() as budget:
        context.run(filling.write(budget))
    written = filling.added
    filling.keep(general(context.character), GENERAL)
    summary = f"{order.model.title} wrote {counted(written, 'question')}."
    made_up = filling.added - written
    return f"{summary} General ones make up the other {made_up:,}." if made_up else summary


class _Filling:
    def __init__(self, context: JobContext, order: Order) -> None:
        self._context = context
        self._order = order
        self._db, self._character = context.workspace.db, context.character
        self.wanted: Counter[Slot] = lacking(context.workspace, self._character)
        self.added = 0
        self._bank = questions.every(self._db, self._character.id)
        # What the curator deleted is not offered again.
        self._taken = [
            set(words_of(text)) for text in questions.ever_in_bank(self._db, self._character.id)
        ]
        kept = [
            s for s in scenes.every(self._db, self._character.id) if s.status != Status.REJECTED
        ]
        self._in_scenes = [turn for scene in kept for turn in scene.script.turns]
        self._streak = Streak()

    async def write(self, budget: Budget) -> None:
        context, choice = self._context, self._order.model
        dossier = Dossier.of(context.workspace, self._character)
        async with open_model(choice, context.progress, budget, check=True) as model:
            asker: Asker = (
                GuidedAsker(context.workspace, dossier, model)
                if isinstance(model, Steerable)
                else PromptedAsker(context.workspace, dossier, model)
            )
            # Numbered on from earlier jobs, so that a top-up reads other chunks.
            numbers = {slot: count(FULL_BANK[slot] - n) for slot, n in self.wanted.items()}
            for _ in range(_PASSES):
                calls = (
                    self._ask(asker, slot, number)
                    for slot, wanted in list(self.wanted.items())
                    for number in islice(numbers[slot], asker.calls_for(slot, wanted))
                    if self.wanted[slot]
                )
                await keep_busy(partial(next, calls, None), lambda: model.capacity)

    async def _ask(self, asker: Asker, slot: Slot, number: int) -> None:
        title = self._order.model.title
        known = [each.text for each in self._bank if each.topic is slot[1]]
        asked = await asker.ask(slot, number, known)
        reply = asked.completion.as_reply(Purpose.BANK, 0, title, asked.prompt)
        outcome = Outcome.USED if asked.questions else Outcome.UNREADABLE
        with writing(self._db):
            replies.add(self._db, self._character.id, reply, outcome)
            self.keep((Question(*slot, text) for text in asked.questions), title)
        total = FULL_BANK.total()
        self._context.progress(total - self.wanted.total(), total, f"Writing with {title}")
        # A small model's tries are free, and many are expected to miss.
        self._streak.note(bool(asked.questions) or self._order.model.is_local)
        if self._streak.hopeless:
            raise StudioError(
                f"{WASTE_LIMIT} replies in a row from {title} held no question. Try another model."
            )

    def keep(self, offered: Iterable[Question], origin: str) -> None:
        """Those that are wanted, unlike any other, and asked in no scene."""
        for question in self._unrehearsed(list(offered)):
            words, slot = set(words_of(question.text)), (question.kind, question.topic)
            alike = any(len(words & each) > _MOST_ALIKE * len(words | each) for each in self._taken)
            if self.wanted[slot] and not alike:
                self.added += questions.add(self._db, self._character.id, [question], origin)
                self.wanted -= Counter([slot])
                self._taken.append(words)
                self._bank.append(question)

    def _unrehearsed(self, offered: Sequence[Question]) -> list[Question]:
        rehearsed = set(Reserved(self._character, offered).asked_in(self._in_scenes))
        return [question for question in offered if question not in rehearsed]
