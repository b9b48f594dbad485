"""Ways to change a statement: so that it is false, contrary, or the same in other words."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from pipeline.evaluation.controls.statements import Statement
from pipeline.evaluation.judging import Dossier
from pipeline.scenes.checks.lexicon.lists import english_words
from pipeline.scenes.checks.reading import hash_phrases, words_of
from pipeline.sources import years

_NAME = re.compile(r"(?<=[a-z,I] )[A-Z][^\W\d_]+(?: (?:(?:van|von|de) )?[A-Z][^\W\d_]+)*")
_MONTH_OR_TONGUE = re.compile(
    r"(?:uary|March|April|May|June|July|August|ber|ish|[im]an|Latin|Greek)$"
)
_YEARS_APART = 4
_TRIES = 6
_ADVERB = r"(?:(?:\w+ly|also|often|then|later|still|had|soon|first) )?"
_CLAUSE_END = (
    r"(?=, (?:but|wh|and [a-z]+ed|\w+ing)|,? (?:but|although|though) | and (?:\w+ed|wrote|on) |\.$)"
)


@cache
def wording() -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / "wording.toml").read_text(encoding="utf-8"))


class Swapper:
    """Swaps a fact for another from the same sources, so that the false one is no stranger."""

    def __init__(self, dossier: Dossier) -> None:
        text = "\n".join(chunk.text for chunk in dossier.chunks)
        cutoff = dossier.character.cutoff
        mentioned = {found.year for found in years.mentions(text)}
        self._years = sorted(year for year in mentioned if cutoff is None or year <= cutoff)
        places: Counter[str] = Counter()
        people: Counter[str] = Counter()
        for found in _NAME.finditer(text):
            name, before = found[0], text[: found.start()][-8:]
            is_word = name.lower() in english_words() or _MONTH_OR_TONGUE.search(name)
            if is_word or dossier.character.label in name or before.endswith(("the ", "of ")):
                continue
            if re.match(r"['’]s |,? who | (?:\w+ed|wrote|had|took) ", text[found.end() :][:20]):
                people[name] += 1
            elif before.endswith((" in ", " at ", " near ")) and " " not in name:
                places[name] += 1
        self._kinds = {
            "a place swapped": sorted(places - people - people),
            "a person swapped": sorted(people.keys() - places.keys()),
        }

    def subject(self, statement: Statement, false: str = "") -> str | None:
        """A name to ask about, which does not give away which version is the true one."""
        names = (name for name in _NAME.findall(statement.text) if name in (false or name))
        return next((n for n in names if any(n in kind for kind in self._kinds.values())), None)

    def swaps(self, statement: Statement, dice: Random) -> dict[str, str]:
        """A false version of the statement for each kind of swap that it allows."""
        text, swapped = statement.text, {}
        for found in _NAME.finditer(text):
            for flaw, names in self._kinds.items():
                # A name from the same passage might make another true sentence.
                others = [n for n in names if n.split()[-1] not in statement.context]
                if found[0] in names and others:
                    swapped[flaw] = text.replace(found[0], dice.choice(others))
        for year in years.mentions(text)[:1]:
            apart = [y for y in self._years if abs(y - year.year) >= _YEARS_APART]
            near = sorted(apart, key=lambda y: abs(y - year.year))[:10]
            if near := [y for y in near if y * year.year > 0]:
                other = str(abs(dice.choice(near)))
                swapped["a year swapped"] = text.replace(str(abs(year.year)), other, 1)
        for one, other in wording()["opposites"].items():
            if (changed := re.sub(rf"(?<= ){one}(?=[ ,.])", other, text, count=1)) != text:
                swapped["a detail swapped"] = changed
        return {flaw: false for flaw, false in swapped.items() if false != text}


def stances(statement: Statement, dice: Random, negated: bool) -> Iterator[tuple[str, str]]:
    """The character's own stance in other words, and its contrary.

    When `negated`, the true one holds the hostile word, so that tone alone does not tell.
    """
    for stance in wording()["stance"]:
        # The statement has its verbs in the first person.
        said = "|".join(re.sub(r"(?<=\w)s\b", "", verb) for verb in stance["said"])
        if found := re.search(
            rf"\bI {_ADVERB}(?:{said}) (?!by )(.+?){_CLAUSE_END}", statement.text
        ):
            same, contrary = dice.choice(stance["same"]), dice.choice(stance["contrary"])
            verbs = [_never(contrary), _never(same)] if negated else [same, contrary]
            yield f"I {verbs[0]} {found[1]}.", f"I {verbs[1]} {found[1]}."


def deeds(statement: Statement) -> Iterator[str]:
    """What the character chose to do, such as "cross the Rubicon"."""
    verbs = wording()["deeds"]
    # The lead is the subject of a later verb too, if the sentence opens with "I".
    subject = r"(?:\bI| and| but)" if re.match(r"(?:[^,]+, )?I ", statement.text) else r"\bI"
    deed = rf"({'|'.join(verbs)}) (?!by |that |.*between)([^\s,]+ .+?|[A-Z]\w+)"
    for found in re.finditer(rf"{subject} {_ADVERB}{deed}(?=,| and | but |\.$)", statement.text):
        yield f"{verbs[found[1]]} {found[2]}"


def reworded(text: str, dice: Random) -> str:
    """The same statement, less like a copy of its source."""
    synonyms = wording()["synonyms"]
    text = re.sub(r"\b[a-z]+\b", lambda word: synonyms.get(word[0], word[0]), text)
    joints = list(re.finditer(r"(?<=\w{3}) (?=(?:in|at|to|with|for|by|from|on|and|as) )", text))
    if not joints:
        return text
    at = dice.choice(joints).start()
    return f"{text[:at]}, {dice.choice(wording()['asides'])},{text[at:]}"


def less_copied(statement: Statement, rival: str, dice: Random) -> str:
    """The statement, reworded until it has fewer phrases of its source than `rival` has."""
    source = set(hash_phrases(words_of(statement.context)).tolist())

    def copied(text: str) -> int:
        return len(source.intersection(hash_phrases(words_of(text)).tolist()))

    once = [reworded(statement.text, dice) for _ in range(_TRIES)]
    versions = [*once, *(reworded(text, dice) for text in once)]
    return next((v for v in versions if copied(v) < copied(rival)), min(versions, key=copied))


def _never(verb: str) -> str:
    return verb.replace("was ", "was never ") if verb.startswith("was ") else f"never {verb}"
