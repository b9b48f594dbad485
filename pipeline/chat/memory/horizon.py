"""What lies beyond a character's own view: its death, later times, or its being a fiction."""

import re

from pipeline.chat.memory.naming import Naming
from pipeline.sources import words
from pipeline.sources.lifetime import beyond_cutoff

_OPENING_LENGTH = 300
_AT_THE_END = (
    r"(?:cause of |own )?"
    r"(?:death|funeral|grave|tomb|remains|suicide|assassin\w*|last words|dead body)\b"
)
_LOOKS_BACK = re.compile(
    r"\b(?:[Mm]odern|[Mm]edieval|Middle Ages|Renaissance|today|centur(?:y|ies) (?:after|later))\b"
)
_FICTIONAL = re.compile(
    r"\b(?:is|was) (?:an?|the) (?:[\w-]+ ){0,3}"
    r"(?:fictional|character (?:in|from|created)|protagonist|antagonist)\b"
)
_AUTHOR = re.compile(
    r"\b(?:in (?:[A-Z][\w.]* )*([A-Z]\w+)['’]s"
    r"|by (?:(?:\w+ ){0,2}(?:author|writer|novelist) )?(?:[A-Z][\w.]* )*([A-Z]\w+))"
)
_OF_THE_TELLING = re.compile(
    r"\b(?:fictional|characters?|novels?|films?|series|franchise|episodes?|author|readers?|fans"
    r"|portray\w+|act(?:or|ress)|(?:first )?appear(?:s|ances?) in)\b"
)


class Horizon:
    def __init__(self, naming: Naming) -> None:
        self._character, self._name = naming.character, naming.pattern
        self._pronoun = naming.pronoun
        self._opening = next(iter(words.sentences(naming.sources[:_OPENING_LENGTH])), "")
        self.is_fiction = bool(_FICTIONAL.search(self._opening))

    def lies_ahead(self, text: str) -> bool:
        """Whether a text speaks of a later time, or of the end of the character that it names."""
        of_the_end = (
            rf"{self._name}(?: (?:died?|(?:\w+ )?dead)\b|['’]s? {_AT_THE_END}"
            r"| (?:was )?(?:buried|assassinated|murdered|executed)(?= (?:by|in|at|on)\b|\W*$))"
        )
        is_its_end = not self.is_fiction and re.search(of_the_end, text)
        return bool(is_its_end or beyond_cutoff(text, self._character))

    def tells_of_the_death(self, text: str) -> bool:
        cutoff = self._character.cutoff
        died = rf"(?:{self._name}|\b[Hh]e|\b[Ss]he)(?:,[^,]*,)? died\b.*\b{abs(cutoff or 0)}\b"
        return cutoff is not None and bool(re.search(died, text))

    def is_hindsight(self, text: str) -> bool:
        """Whether a sentence of the sources looks on the character from outside its life."""
        if self.lies_ahead(text):
            return True
        if self.is_fiction:
            author = _AUTHOR.search(self._opening)
            return bool(
                _OF_THE_TELLING.search(text) or (author and (author[1] or author[2]) in text)
            )
        owner, own = ("[Hh]er", "herself") if self._pronoun == "She" else ("[Hh]is", "himself")
        of_the_end = (
            rf"\b{owner} {_AT_THE_END}|(?:{self._name}|\b(?i:{self._pronoun})\b)"
            rf"(?:.* (?:kill|poison)\w+ {own}|(?: \w+){{1,4}} suicide)"
        )
        looks_back = self._character.cutoff is not None and _LOOKS_BACK.search(text)
        return bool(looks_back or self.tells_of_the_death(text) or re.search(of_the_end, text))
