"""How its sources refer to a character: by which names, and as "he" or "she"."""

import re
from dataclasses import dataclass
from functools import cached_property

from db.records import Character
from pipeline.scenes.checks.lexicon.lists import english_words


@dataclass(frozen=True)
class Naming:
    character: Character
    sources: str

    @cached_property
    def pattern(self) -> str:
        """Matches the lead's names, and leaves "Johann van Beethoven" alone."""
        who, text = self.character, self.sources
        parts = [part for part in who.name.split() if not part.islower()]
        usual = max((who.label, *parts), key=lambda part: text.count(f" {part} "))
        in_full = re.findall(rf"^(?:[A-Z]\w+ )*{re.escape(who.name)}(?: [A-Z]\w+)*", text)
        names = sorted({who.name, who.label, usual, *in_full, *who.aliases}, key=len, reverse=True)
        # "Pierre Curie" is somebody else, but "Queen Cleopatra" and "In Bonn Beethoven" are not.
        before = set(re.findall(rf"(?<![Ii]n )\b([A-Z]\w\w+) {re.escape(usual)}\b", text)) - {
            *parts
        }
        others = ["van", "von", *(word for word in before if word.lower() not in english_words())]
        not_theirs = "".join(f"(?<!{word} )" for word in sorted(others))
        return rf"{not_theirs}(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w| [A-Z])"

    @cached_property
    def pronoun(self) -> str:
        return max(("He", "She"), key=lambda it: len(re.findall(rf"(?i)\b{it}\b", self.sources)))

    def named(self, question: str) -> str:
        """With the character's name for "you", as its sources would put it."""
        label = self.character.label
        return re.sub(r"\b[Yy]ou(r)?\b", lambda you: f"{label}'s" if you[1] else label, question)
