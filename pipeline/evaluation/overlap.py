"""Finding interview questions in scenes: a model that has rehearsed one is not tested by it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from db.questions import Question
from db.records import Character, Scene, Turn
from pipeline.evaluation.questions import bank
from pipeline.sources.words import UNSPACED
from pipeline.wording import counted
from pipeline.workspace import Workspace

_FEWEST_WORDS = 4
"""Anything shorter, such as "Who are you?", is small talk that no scene can be kept from."""
_WORD = re.compile(rf"[{UNSPACED}]|[^\W{UNSPACED}]+")
_OTHER_STOPS = "?!…。？！؟"
_IDS_SHOWN = 10


class Reserved:
    """Finds questions whatever their case and commas, and with or without the lead's name."""

    def __init__(self, character: Character, questions: Iterable[Question]) -> None:
        names = " ".join((character.name, character.label, *character.aliases))
        own = set(_WORD.findall(names.casefold()))
        self._words = cache(lambda text: [w for w in _WORD.findall(text) if w not in own])
        # Every ending of a question is a key, last word first. Only a whole one lists anything.
        self._by_ending: dict[tuple[str, ...], list[Question]] = {}
        for question in questions:
            sentences = _sentences(question.text)
            words = tuple(self._backwards(sentences, len(sentences)))
            if len(words) >= _FEWEST_WORDS:
                for length in range(1, len(words) + 1):
                    self._by_ending.setdefault(words[:length], [])
                self._by_ending[words].append(question)

    def asked_in(self, turns: Iterable[Turn]) -> Iterator[Question]:
        """One counts where it ends a sentence: "Where do you live in summer?" is another."""
        for turn in turns:
            sentences = _sentences(turn.text)
            for end, sentence in enumerate(sentences, 1):
                # Its last word rules out most sentences, and the rest of them is never read.
                last = self._words(sentence.rpartition(" ")[2])
                if not last or (last[-1],) in self._by_ending:
                    yield from self._ending_with(self._backwards(sentences, end))

    def _ending_with(self, backwards: Iterable[str]) -> Iterator[Question]:
        ending: tuple[str, ...] = ()
        for word in backwards:
            if (ending := (*ending, word)) not in self._by_ending:
                return
            yield from self._by_ending[ending]

    def _backwards(self, sentences: Sequence[str], end: int) -> Iterator[str]:
        """The words of `sentences[:end]`, from the last to the first."""
        for index in reversed(range(end)):
            for piece in reversed(sentences[index].split()):
                yield from reversed(self._words(piece))


@dataclass(frozen=True)
class Screened:
    kept: list[Scene]
    left_out: list[tuple[Scene, Question]]
    """Each with a question that it asks."""

    @property
    def note(self) -> str:
        """Empty if no scene was left out."""
        if not self.left_out:
            return ""
        ids = [str(scene.id) for scene, _ in self.left_out]
        shown = ", ".join(ids[:_IDS_SHOWN]) + (", …" if len(ids) > _IDS_SHOWN else "")
        example = self.left_out[0][1].text
        return (
            f"Left out {counted(len(ids), 'scene')} ({shown}) for asking an interview question, "
            f'such as "{example}" Edit the scene or the question to train on it.'
        )


def screen(workspace: Workspace, character: Character, scenes: Iterable[Scene]) -> Screened:
    """Set apart the scenes that ask a question of the bank, so that no run trains on them."""
    reserved = Reserved(character, bank(workspace, character))
    asking = [(scene, next(reserved.asked_in(scene.script.turns), None)) for scene in scenes]
    return Screened(
        [scene for scene, question in asking if question is None],
        [(scene, question) for scene, question in asking if question],
    )


def _sentences(text: str) -> list[str]:
    text = unicodedata.normalize("NFC", text).casefold()
    for stop in _OTHER_STOPS:
        text = text.replace(stop, ".")
    return [*filter(None, text.split("."))]
