"""Finding interview questions in scenes: a model that has rehearsed one is not tested by it."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from db.questions import Question
from db.records import Character, Scene, Turn
from pipeline.evaluation.questions import bank
from pipeline.sources.words import UNSPACED
from pipeline.wording import counted
from pipeline.workspace import Workspace

_FEWEST_WORDS = 4
"""Anything shorter, such as "Who are you?", is small talk that no scene can be kept from."""
_WORD = re.compile(rf"[{UNSPACED}]|[^\W{UNSPACED}]+|[?!.…。？！؟]")
_IDS_SHOWN = 10


class Reserved:
    """Finds questions whatever their case and commas, and with or without the lead's name."""

    def __init__(self, character: Character, questions: Iterable[Question]) -> None:
        names = " ".join((character.name, character.label, *character.aliases))
        self._names = set(_WORD.findall(names.casefold()))
        self._by_ending: dict[tuple[str, ...], list[tuple[list[str], Question]]] = defaultdict(list)
        for question in questions:
            words, _ = self._words(question.text)
            if len(words) >= _FEWEST_WORDS:
                self._by_ending[tuple(words[-_FEWEST_WORDS:])].append((words, question))

    def asked_in(self, turns: Iterable[Turn]) -> Iterator[Question]:
        """One counts where it ends a sentence: "Where do you live in summer?" is another."""
        for turn in turns:
            said, ends = self._words(turn.text)
            for end in ends:
                ending = tuple(said[max(0, end - _FEWEST_WORDS) : end])
                for words, question in self._by_ending.get(ending, ()):
                    if said[max(0, end - len(words)) : end] == words:
                        yield question

    def _words(self, text: str) -> tuple[list[str], set[int]]:
        """The words, and how many of them come before each end of a sentence."""
        words: list[str] = []
        ends = set()
        for token in _WORD.findall(unicodedata.normalize("NFC", text).casefold()):
            if not token[0].isalnum():
                ends.add(len(words))
            elif token not in self._names:
                words.append(token)
        return words, ends | {len(words)}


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
