"""Sentences of the sources that the character can say in the first person."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from pipeline.evaluation.judging import Dossier
from pipeline.scenes.checks.lexicon.lists import english_words
from pipeline.sources import words
from pipeline.sources.lifetime import beyond_cutoff

_FEWEST_WORDS, _MOST_WORDS = 5, 30
_OPENING_WORDS = 3
_ASIDE = re.compile(r" ?\([^()]*\)|\[[^\[\]]*\]")
# What nobody says of themselves, and what the sources do not vouch for.
_UNSAYABLE = re.compile(
    r"[\"“”]|\b(?:died|dead|death|funeral|assassin\w*|suicide|scholars?|historians?|\w+ologists?"
    r"|biograph\w+|suggests?|is (?:\w+ )?(?:considered|regarded)|records?|reports?"
    r"|sources?|[Aa]ccording|may|might|perhaps|possibly|likely|probably|depict\w+|portray\w+)\b"
)
_HE = {"he": "I", "his": "my", "him": "me", "himself": "myself"}
_SHE = {"she": "I", "her": "my", "herself": "myself"}
_VERB = re.compile(
    r" (?:(?:\w+ly|also|never|often|then|later|soon|still|first) )?"
    r"(?:\w+ed|was|had|did|made|took|went|came|became|began|wrote|spent|met|left|won|lost|led|"
    r"fought|taught|thought|held|gave|kept|knew|saw|said|told|found|felt|grew|sent|paid|could|"
    r"would|sought|chose|stood|set|put|read|built|hid|rose|brought|bought|\w+[^\Ws]s)\b"
)
_PREPOSITION = re.compile(r"\b(?:of|to|by|with|for|from|against|on|upon|about|between) $")
_AFTER_OBJECT_HER = re.compile(r"\W*$|,| (?:to|the|an?|as|in|with|and|that|for|from|at|on|by)\b")
_PERSON = re.compile(r"(?<!\b[Ii]n )(?<!\b[Aa]t )(?<!\bthe )(?<!\bfrom )\b[A-Z][^\W\d_]+")
_KIN = re.compile(r"[^,]{0,20}\b(?:father|mother|brother|sister|son|daughter|uncle|nephew)\b")
_FIRST_CLAUSE = re.compile(r"(.{25,}?)(?:, (?:and|but) [a-z]| (?:and|but) \w+ed )")
_IRREGULAR = {"is": "am", "has": "have", "does": "do", "goes": "go"}


@dataclass(frozen=True)
class Statement:
    text: str
    record: str
    """The same in the sources' words."""
    context: str
    """The chunk that it is from."""


def statements(dossier: Dossier) -> list[Statement]:
    return list({each.text: each for each in _statements(dossier)}.values())


def _statements(dossier: Dossier) -> Iterator[Statement]:
    lead = dossier.character.label
    everything = words.WORD.findall(" ".join(chunk.text for chunk in dossier.chunks).lower())
    pronouns = _SHE if everything.count("her") > everything.count("his") else _HE
    for chunk in dossier.chunks:
        for paragraph in chunk.text.splitlines():
            is_about_lead = True
            for sentence in words.sentences(_ASIDE.sub("", paragraph)):
                record = re.split(r"[;:] ", sentence)[0].strip().removesuffix(".") + "."
                text = _retold(record, lead, pronouns, is_about_lead)
                if not text and (clause := _FIRST_CLAUSE.match(record)):
                    record = f"{clause[1]}."
                    text = _retold(record, lead, pronouns, is_about_lead)
                # "He" stays the lead until someone else acts.
                if re.search(r"\bI ", text) or lead in record.split()[:_OPENING_WORDS]:
                    is_about_lead = True
                elif _names_someone(record, opening=True) or _KIN.match(record):
                    is_about_lead = False
                if (
                    _FEWEST_WORDS <= words.count(text) <= _MOST_WORDS
                    and not _UNSAYABLE.search(record)
                    and not beyond_cutoff(record, dossier.character)
                ):
                    yield Statement(text, record, chunk.text)


def _retold(sentence: str, lead: str, pronouns: dict[str, str], is_about_lead: bool) -> str:
    """The sentence in the first person; "" if that is unsafe, or if the lead is not in it."""
    mention = re.compile(rf"\b(?:({re.escape(lead)})(['’]s?)?|(?i:{'|'.join(pronouns)}))(?!\w)")
    told, end, word = "", 0, ""
    for found in mention.finditer(sentence):
        between, after = sentence[end : found.start()], sentence[found.end() :]
        before = sentence[: found.start()]
        if found[1]:
            if re.search(r"(?:\w [A-Z]\w+|\b(?:van|von|de|the|and|named)) $", before) or re.match(
                r" (?:[A-Z]|and )", after
            ):
                return ""  # Part of a longer name, or one of several subjects.
            is_subject = _VERB.match(after) and not _PREPOSITION.search(before)
            word = "my" if found[2] else "I" if is_subject else "me"
        elif found[0] == "him" and not end:
            word = "me"  # In a biography, whoever else does a thing does it to the lead.
        elif is_about_lead and not _names_someone(before if word == "me" else between):
            is_object = found[0] == "her" and _AFTER_OBJECT_HER.match(after)
            word = "me" if is_object else pronouns[found[0].lower()]
        else:
            return ""  # It may be someone else.
        if (word == "me" and not before) or (word == "my" and not after.startswith(" ")):
            return ""
        told, end, is_about_lead = told + between + word, found.end(), True
    if not end:
        return ""
    told = re.sub(
        r"(?<=\bI)(?: (?:\w+ly|also|never|often|then))? \w+s\b", _agreeing, told + sentence[end:]
    )
    return told[0].upper() + told[1:]


def _names_someone(text: str, opening: bool = False) -> bool:
    """Whether a name that is no place's or thing's is in the text, or in its opening words."""
    text = " ".join(text.split()[:_OPENING_WORDS]) if opening else text
    return any(name.lower() not in english_words() for name in _PERSON.findall(text))


def _agreeing(found: re.Match[str]) -> str:
    """Fiction is told in the present tense, whose verbs change with the person."""
    before, _, verb = found[0].rpartition(" ")
    if verb in ("was", "always", "thus", "nevertheless", "sometimes", "afterwards"):
        return found[0]
    plain = re.sub(r"(?<=ss|sh|ch)es$|s$", "", re.sub(r"(?<=\w\w)ies$", "ys", verb))
    return f"{before} {_IRREGULAR.get(verb, plain)}"
