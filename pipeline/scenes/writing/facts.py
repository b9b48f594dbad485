"""The things a chunk says that the lead did, for a small model to retell."""

import re
from dataclasses import dataclass

from db.records import Chunk
from pipeline.sources import words

_LONGEST = 50
_OPENING_WORDS = 7
_PAST = (
    r"(?:\w+ed|was|had|did|made|took|went|came|became|began|wrote|spent|met|left|won|lost|led|"
    r"fought|taught|thought|held|gave|kept|knew|saw|said|told|found|felt|grew|bore|sent|paid|could)"
)
_BEFORE_THE_VERB = r"(?:(?:\w+ly|also|never|often|then|later|soon|still) )?"
_WHEN = r"(?:[^,]{1,60}, |(?:In|On|At|By|From|After|Around) [^,]{1,25}? )?"
_HE = re.compile(r"\b(?:he|his|him|himself)\b", re.IGNORECASE)
_SHE = re.compile(r"\b(?:she|her|herself)\b", re.IGNORECASE)
_SOMEONE_DID = re.compile(
    rf"{_WHEN}(?!He |She )[A-Z]\w+(?:'s \w+)? {_BEFORE_THE_VERB}\w+(?:s|ed)\b"
)


@dataclass(frozen=True)
class Fact:
    text: str
    opening: str = ""
    """Its first words as the lead would say them. Begun so, a model goes on to tell the truth."""


def facts_in(chunk: Chunk, lead: str) -> list[Fact]:
    """Sentences that open on the lead; failing those, any that name the lead, or any at all."""
    every = [s.strip() for line in chunk.text.splitlines() for s in words.sentences(line)]
    short = [sentence for sentence in every if words.count(sentence) <= _LONGEST] or every
    deeds, about_the_lead = [], True
    feminine = len(_SHE.findall(chunk.text)) > len(_HE.findall(chunk.text))
    the_other_sex = _HE if feminine else _SHE
    for sentence in every:
        about_the_lead &= not the_other_sex.match(sentence)
        fact = begun(sentence, lead, pronouns=about_the_lead)
        # "He" is the lead until the text turns to someone else.
        about_the_lead = bool(fact.opening) or (about_the_lead and not _SOMEONE_DID.match(sentence))
        if fact.opening and sentence in short:
            deeds.append(fact)
    return deeds or [Fact(s) for s in short if lead in s] or [Fact(s) for s in short]


def narrative(chunks: list[Chunk], lead: str) -> list[Chunk]:
    """Those that tell what the lead did, if any do. From the rest, a small model only invents."""
    return [c for c in chunks if any(fact.opening for fact in facts_in(c, lead))] or chunks


def begun(sentence: str, lead: str, pronouns: bool = True) -> Fact:
    name = re.escape(lead)
    subject = name + ("|[Hh]e|[Ss]he" if pronouns else "")
    owner = rf"{name}['’]s?" + ("|His|Her" if pronouns else "")
    if deed := re.match(rf"{_WHEN}(?:{subject}) ({_BEFORE_THE_VERB}{_PAST}\b.*)", sentence):
        opening, rest = ["I"], deed[1]
    elif owned := re.match(rf"(?:{owner}) (.*)", sentence):
        opening, rest = ["My"], owned[1]
    else:
        return Fact(sentence)
    for word in rest.split()[:_OPENING_WORDS]:
        if _HE.match(word) or _SHE.match(word) or word.startswith((lead, "(", "and")):
            break
        opening.append(word)
    return Fact(sentence, " ".join(opening))
