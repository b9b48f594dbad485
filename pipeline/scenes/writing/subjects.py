"""What matched pairs ask about, on either side of a character's boundary."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pipeline.chat.memory.life import Life
from pipeline.scenes.checks.lexicon.lists import english_words
from pipeline.scenes.writing.retelling import Retold
from pipeline.sources import words

_YEARS_TO_SPREAD = 25
_MARKED = re.compile(r"\[(.*)]")
_NAME = re.compile(r"\b(\w+),? ([A-Z]\w+(?: (?:(?:v[ao]n|de|of) )?[A-Z]\w+)*)\b(?!['’])")
_NOUN = re.compile(
    r"\b(?:an?|the) (?:[a-z]{4,} )?[a-z]{4,}(?<!ed)(?<!ly)(?<!en)(?<!st)(?=[,.]| (?:in|at|for) )"
)
_BEFORE_A_PLACE = ("in", "at")
_ANSWERS_A_SUBJECT = 2
_LONGEST_ANSWER = 30
_OF_A_LIFE = re.compile(
    r"\b[Mm]y (father|mother|brothers?|sisters?|family|wife|husband|sons?|daughters?|children"
    r"|nephew|grandfather|parents|friends?|teachers?|pupils?|students?|health|hearing|illness"
    r"|childhood|youth|studies|work|career|marriage|trial|reign|army|income|patrons?|home)\b"
)
_MONTHS = re.compile(r"(?:\w+uary|March|April|May|Ju(?:ne|ly)|August|\w+ber|BC|AD|Op|No|An)\b")


@dataclass(frozen=True)
class Subject:
    marked: str
    """Square brackets may mark the words that the character echoes."""
    answer: str = ""
    """What the sources say of it, in the first person."""

    @property
    def text(self) -> str:
        return _MARKED.sub(r"\1", self.marked)

    @property
    def key(self) -> str:
        return found[1] if (found := _MARKED.search(self.marked)) else self.marked

    @property
    def bare(self) -> str:
        return re.sub(r"^(?:an?|the|your) ", "", self.key)

    @property
    def plural(self) -> str:
        if self.bare.startswith("pair of "):
            return self.bare.removeprefix("pair of ")
        stem = re.sub(r"(?<=[^aeiou])y$", "ie", self.bare).replace("knife", "knive")
        return stem + ("es" if stem.endswith(("s", "x", "ch", "sh")) else "s")

    @property
    def echo(self) -> str:
        echo = re.sub(r"^your ", "my ", self.key)
        return f"{echo[0].upper()}{echo[1:]}?"

    def occurs_in(self, text: str) -> bool:
        return bool(re.search(rf"\b{re.escape(self.bare)}s?(?!\w)", text, re.IGNORECASE))


class Subjects:
    """By sort: those beyond the character, those of its everyday life, and those of its sources."""

    def __init__(self, life: Life, facts: Sequence[Retold], reserved: str) -> None:
        """No subject that `reserved` names is put beyond: interviews are to ask about those."""
        self.beyond: dict[str, list[Subject]] = defaultdict(list)
        self.familiar: dict[str, list[Subject]] = defaultdict(list)
        self.own: dict[str, list[Subject]] = defaultdict(list)
        for sort, since, subject in _listed():
            if _is_familiar(since, life):
                self.familiar[sort].append(subject)
            elif _is_beyond(sort, since, life):
                # A source may speak of a father's funeral; that is not the character's own.
                known = "" if sort in ("death", "afterlife") else life.text
                if not subject.occurs_in(reserved) and not subject.occurs_in(known):
                    self.beyond[sort].append(subject)
        nouns = dict.fromkeys(_NOUN.findall(life.text))
        self.familiar["any"] = [Subject(noun) for noun in nouns]
        answers = defaultdict(list)
        for fact in facts:
            for spoken in (
                _spoken_of(fact, life) if words.count(fact.text) <= _LONGEST_ANSWER else ()
            ):
                answers[spoken].append(fact.text)
        for (sort, text), told in answers.items():
            self.own[sort] += [Subject(text, each) for each in told[:_ANSWERS_A_SUBJECT]]


def _listed() -> Iterator[tuple[str, str, Subject]]:
    text = Path(__file__).with_name("subjects.toml").read_text(encoding="utf-8")
    for sort, by_year in tomllib.loads(text).items():
        for since, listing in by_year.items():
            for subject in listing.split(","):
                yield sort, since, Subject(" ".join(subject.split()))


def _is_familiar(since: str, life: Life) -> bool:
    cutoff = life.character.cutoff
    if since.isalpha() or life.horizon.is_fiction:  # Another world has a history of its own.
        return since == "always"
    return cutoff is None or int(since.split()[-1]) + _YEARS_TO_SPREAD <= cutoff


def _is_beyond(sort: str, since: str, life: Life) -> bool:
    cutoff = life.character.cutoff
    if since.isalpha():
        return since == "never" or (since == "fiction" and life.horizon.is_fiction)
    earliest = int(since.split()[0])
    if cutoff is None:
        return life.horizon.is_fiction and sort in ("person", "event", "work") and earliest > 0
    return earliest > cutoff


def _spoken_of(fact: Retold, life: Life) -> Iterator[tuple[str, str]]:
    if fact.deed:
        yield "deed", fact.deed
    for owned in _OF_A_LIFE.finditer(fact.text):
        yield "life", f"your {owned[1]}"
    for before, name in _NAME.findall(fact.text):
        is_word = name.lower() in english_words() or name.endswith(("an", "ese", "ish", "ic"))
        if (
            is_word
            or _MONTHS.match(name)
            or (before.istitle() and before not in ("In", "At", "The"))
        ):
            continue
        if before.lower() == "the":
            yield "any", f"the {name}"
        elif before.lower() in _BEFORE_A_PLACE:
            yield "place", name
        else:
            yield "person" if _is_a_person(name, life) else "any", name


def _is_a_person(name: str, life: Life) -> bool:
    if " " in name:
        return english_words().isdisjoint(word.lower() for word in name.split() if word.istitle())
    return f"{name}'s " in life.text and f" in {name}" not in life.text
