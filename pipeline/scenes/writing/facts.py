"""The things a chunk says that the lead did, for a small model to retell."""

import re
from dataclasses import dataclass

from db.records import Chunk
from pipeline.sources import words

_LONGEST = 50
_OPENING_WORDS = 5
_PAST = (
    r"(?:\w+ed|was|had|did|made|took|went|came|became|began|wrote|spent|met|left|won|lost|led|"
    r"fought|taught|thought|held|gave|kept|knew|saw|said|told|found|felt|grew|bore|sent|paid|could)"
)
_BEFORE_THE_VERB = r"(?:(?:\w+ly|also|never|often|then|later|soon|still) )?"
_PRONOUNS = {"he", "she", "him", "her", "his", "himself", "herself"}


@dataclass(frozen=True)
class Fact:
    text: str
    opening: str = ""
    """Its first words as the lead would say them. Begun so, a model goes on to tell the truth."""


def facts_in(chunk: Chunk, lead: str) -> list[Fact]:
    """Sentences with the lead as their subject; failing those, any that name the lead, or any."""
    every = [s.strip() for line in chunk.text.splitlines() for s in words.sentences(line)]
    short = [sentence for sentence in every if words.count(sentence) <= _LONGEST] or every
    deeds, follows_a_deed = [], False
    for sentence in every:
        # "He" is the lead only while the text has not turned to someone else.
        fact = retold(sentence, lead, pronouns=follows_a_deed)
        follows_a_deed = bool(fact.opening)
        if fact.opening and sentence in short:
            deeds.append(fact)
    return deeds or [Fact(s) for s in short if lead in s] or [Fact(s) for s in short]


def retold(sentence: str, lead: str, pronouns: bool = True) -> Fact:
    subject = re.escape(lead) + ("|[Hh]e|[Ss]he" if pronouns else "")
    deed = re.match(rf"(?:[^,]{{1,60}}, )?(?:{subject}) ({_BEFORE_THE_VERB}{_PAST}\b.*)", sentence)
    if not deed:
        return Fact(sentence)
    opening = ["I"]
    for word in deed[1].split()[:_OPENING_WORDS]:
        if word in _PRONOUNS or word.startswith(lead) or not word.isalnum():
            break
        opening.append(word)
    return Fact(sentence, " ".join(opening))
