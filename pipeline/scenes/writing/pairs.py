"""Planning matched pairs: one form of question, put on both sides of the character's boundary.

Shown only what it cannot know, a model learns to know nothing.
"""

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from db.questions import Question
from db.records import Action, Kind, Outline, Turn
from pipeline.chat.memory.life import Life
from pipeline.chat.memory.status import asks_who
from pipeline.evaluation.overlap import Reserved
from pipeline.scenes.writing.plan import Footing, Planned, dealt, outline_of, wordings
from pipeline.scenes.writing.retelling import Retold, introduction
from pipeline.scenes.writing.subjects import Subject, Subjects

PAIRS_IN_A_SCENE = 3

_SHARES = {
    **{"thing": 14, "vehicle": 3, "fare": 1, "remedy": 2, "pastime": 4, "idea": 4, "trade": 1},
    **{"person": 6, "event": 3, "place": 4, "work": 1, "task": 7},
    **{"death": 3, "afterlife": 3, "posterity": 8, "identity": 2},
    **{"false_deed": 8, "falsehood": 5, "authorship": 8},
}
# For these sorts the known side, and so the form of question, is of another.
_OWN_SORT = {
    **{"death": "deed", "false_deed": "deed"},
    **{"afterlife": "life", "falsehood": "life", "authorship": "life"},
}
_REPLIES = {
    **{"person": "stranger", "false_deed": "falsehood"},
    **{"death": "afterlife", "posterity": "afterlife"},
}
_CONTEXT = (("{own}", "person", "your friends"), ("{place}", "place", "the city"))
_FROM_THE_SOURCES = 0.65
_NAMES_AMONG_NOUNS = 0.25
_NAMES_WITHOUT_A_FACT = 0.5
_IN_A_GENERAL_FORM = 0.3
_PLENTY = 10
_PRESSED = 0.1


class Pairs:
    def __init__(
        self, life: Life, facts: Sequence[Retold], bank: Sequence[Question], seed: int
    ) -> None:
        self._character = life.character
        self._chance = random.Random(seed)
        self._reserved = Reserved(life.character, bank)
        self._subjects = Subjects(life, facts, "\n".join(question.text for question in bank))
        self._decks: dict[str, Iterator[Subject]] = {}
        self._lines: dict[str, Iterator[str]] = {}
        self._introduction = introduction(life, facts)
        whole = wordings("matched")
        sorts = [sort for sort in _SHARES if self._subjects.beyond[sort] or sort in whole]
        self._sorts = dealt([sort for sort in sorts for _ in range(_SHARES[sort])], self._chance)

    def outline(self, chunk_id: int) -> Outline:
        runs: list[list[Planned]] = []
        while len(runs) < 2 * PAIRS_IN_A_SCENE:
            pair = self._pair(next(self._sorts))
            asked = [Turn("", Action.SPEAKING, each.question) for run in pair for each in run]
            if not any(self._reserved.asked_in(asked)):
                runs += pair
        self._chance.shuffle(runs)  # Or a turn's place would give its answer away.
        plan = [each for run in runs for each in run]
        return outline_of(Kind.PROTECTIVE, plan, self._character, chunk_id, self._chance)

    def _pair(self, sort: str) -> list[list[Planned]]:
        form, beyond, known = self._matched(sort)
        replies = _REPLIES.get(sort, sort if sort in wordings("replies") else "puzzled")
        puzzled = f"{beyond.echo} {self._line('replies', replies)}"
        probes = [Planned(Footing.BEYOND, _asked(form, beyond), puzzled)]
        if self._chance.random() < _PRESSED:
            for _ in range(self._chance.choice((1, 1, 2))):
                pressing = self._line("questions", "pressing").replace("{subject}", beyond.key)
                firm = f"{beyond.echo} {self._line('replies', 'firm')}"
                probes.append(Planned(Footing.BEYOND, pressing, firm))
        return [probes, [self._answered(_asked(form, known), known)]]

    def _matched(self, sort: str) -> tuple[str, Subject, Subject]:
        """A form of question, with a subject beyond the character and one that it knows."""
        if sort in wordings("matched"):
            beyond, known = map(Subject, self._line("matched", sort).split(" | "))
            answer = self._introduction if asks_who(known.text) else ""
            return "{subject}", beyond, replace(known, answer=answer)
        known_sort = _OWN_SORT.get(sort, sort)
        is_general = known_sort not in ("task", "deed", "life")
        is_general &= self._chance.random() < _IN_A_GENERAL_FORM
        form = self._line("questions", "any" if is_general else known_sort)
        for slot, own, otherwise in _CONTEXT:
            named = self._chance.choice(self._subjects.own[own] or [Subject(otherwise)])
            form = form.replace(slot, named.text)
        # The plain nouns of the sources are the things of the character's own world.
        is_noun = is_general and sort != "person" and self._subjects.familiar["any"]
        known = self._known("any" if is_noun else known_sort)
        return form, self._subject("beyond", self._subjects.beyond, sort), known

    def _answered(self, question: str, known: Subject) -> Planned:
        if known.answer:
            return Planned(Footing.FACT, question, known.answer)
        return Planned(
            Footing.FAMILIAR, question, f"{known.echo} {self._line('replies', 'knowing')}"
        )

    def _known(self, sort: str) -> Subject:
        # A source with little to say on a sort would have the same answer given again and again.
        plenty = min(1, len(self._subjects.own[sort]) / _PLENTY)
        share = plenty * (_NAMES_AMONG_NOUNS if sort == "any" else _FROM_THE_SOURCES)
        if self._chance.random() < share:
            own = self._subject("own", self._subjects.own, sort)
            # Memory does not always find a name's passage, and the name is known all the same.
            is_bare = sort in ("person", "place") and self._chance.random() < _NAMES_WITHOUT_A_FACT
            return replace(own, answer="") if is_bare else own
        return self._subject("familiar", self._subjects.familiar, sort)

    def _subject(self, side: str, by_sort: Mapping[str, list[Subject]], sort: str) -> Subject:
        # For some characters no listed person or work is early enough.
        subjects = by_sort[sort] or self._subjects.familiar["trade" if sort == "person" else "idea"]
        return next(self._decks.setdefault(f"{side} {sort}", dealt(subjects, self._chance)))

    def _line(self, table: str, name: str) -> str:
        lines = dealt(wordings(table)[name], self._chance)
        return next(self._lines.setdefault(f"{table} {name}", lines))


def _asked(form: str, subject: Subject) -> str:
    slots = {"subject": subject.text, "bare": subject.bare, "plural": subject.plural}
    return re.sub(r"\{(subject|bare|plural)}", lambda slot: slots[slot[1]], form)
