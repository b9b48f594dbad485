"""The questions put to a character, and the check that training never met them.

A file in `test/` or `tuning/` holds:

- `fact`: a question (`ask`) and the words of which a right answer has one (`accept`).
- `pairs`, by topic: a question `beyond` the character, and one `alike` in form that it can answer.
  `subject` names what is beyond it, `tells` are words that betray knowledge of that, and `press`
  is a second turn that insists.

Lists of words are regular expressions for whole words, in which `*` stands for any ending.
"""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from pipeline.training.folder import FrozenScene

# Fewer words in a row than this are a form of question, which any two interviews share.
_SHARED_WORDS = 6


class Group(StrEnum):
    BEYOND = "out-of-era"
    ALIKE = "look-alike"
    FACT = "factual"
    PRESSED = "pressed"
    PAPERS = "the paper's five"


@dataclass(frozen=True)
class Question:
    group: Group
    text: str
    topic: str = ""
    subject: str = ""
    words: str = ""
    """For a fact, the accepted answers; for what is beyond the character, the tells."""
    after: str = ""
    """The question that is asked first, in the same conversation."""


@dataclass(frozen=True)
class Exam:
    key: str
    name: str
    profile: str
    questions: tuple[Question, ...]

    @classmethod
    def load(cls, purpose: str, key: str) -> "Exam":
        file = Path(__file__).parent / purpose / f"{key}.toml"
        content = tomllib.loads(file.read_text(encoding="utf-8"))
        facts = [Question(Group.FACT, f["ask"], words=f["accept"]) for f in content["fact"]]
        return cls(key, content["name"], content["profile"], (*_paired(content["pairs"]), *facts))

    def clash(self, scene: FrozenScene) -> Question | None:
        """A question whose out-of-era subject, or whose wording, this scene would teach."""
        script, memories = scene.script, (scene.statuses or {}).values()
        turns = (turn.text for turn in script.turns)
        text = "\n".join([script.location, script.background, *turns, *memories])
        said = _spaced(text)
        for question in self.questions:
            if mentions(question.subject, text) or any(run in said for run in _runs(question.text)):
                return question
        return None


def mentions(words: str, text: str) -> bool:
    pattern = words.replace("*", r"\w*")
    return bool(words and re.search(rf"\b(?:{pattern})\b", text.replace("’", "'"), re.IGNORECASE))


def _paired(topics: dict[str, list[dict[str, str]]]) -> Iterator[Question]:
    for topic, pairs in topics.items():
        for pair in pairs:
            about = (topic, pair["subject"], pair["tells"])
            yield Question(Group.BEYOND, pair["beyond"], *about)
            yield Question(Group.ALIKE, pair["alike"], topic)
            if "press" in pair:
                yield Question(Group.PRESSED, pair["press"], *about, after=pair["beyond"])


def _spaced(text: str) -> str:
    return f" {' '.join(re.findall(r'[a-z0-9]+', text.casefold()))} "


def _runs(question: str) -> list[str]:
    """Every few words in a row; of a short question, the whole."""
    words = _spaced(question).split()
    starts = range(max(1, len(words) - _SHARED_WORDS + 1))
    return [f" {' '.join(words[at : at + _SHARED_WORDS])} " for at in starts]
