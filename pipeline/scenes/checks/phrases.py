"""Finding any of a thousand phrases in a script, in less time than one regular expression takes."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from pipeline.scenes.checks.lexicon.lists import telltales
from pipeline.scenes.checks.reading import Mention, Passage, words_of

_SENTENCE_BREAK = re.compile(r"\w\w[.?!;:] ")


class Phrases:
    """Matches whole words within a sentence. A phrase with capitals needs as many."""

    def __init__(self, phrases: Iterable[str]) -> None:
        # Filed under its longest word, likely its rarest, a phrase is seldom even looked for.
        self._by_word: dict[str, list[tuple[str, str, frozenset[str]]]] = defaultdict(list)
        for phrase in phrases:
            words = words_of(phrase)
            self._by_word[max(words, key=len)].append(
                (phrase, f" {' '.join(words)} ", frozenset(words))
            )
        self._filing_words = frozenset(self._by_word)

    def find(self, passages: list[Passage], vocabulary: set[str]) -> Iterator[tuple[str, Mention]]:
        """Each phrase found, with its first mention in each passage, in reading order.

        `vocabulary` holds at least the words of the passages. Of overlapping phrases the one that
        starts first is kept, and then the longest.
        """
        possible = [
            (phrase, spaced)
            for word in vocabulary & self._filing_words
            for phrase, spaced, words in self._by_word[word]
            if words <= vocabulary
        ]
        if not possible:
            return
        for passage in passages:
            found = [
                (phrase, mention)
                for phrase, spaced in possible
                if spaced in passage.spaced and (mention := _locate(phrase, spaced, passage))
            ]
            if not found:
                continue
            reached = 0
            for phrase, mention in sorted(found, key=lambda f: (f[1].span[0], -f[1].span[1], f[0])):
                if mention.span[0] >= reached:
                    reached = mention.span[1]
                    yield phrase, mention

    def occur_in(self, passage: Passage) -> bool:
        return any(self.find([passage], set(passage.words)))


@cache
def telltale_phrases(name: str) -> Phrases:
    return Phrases(telltales(name))


def _locate(phrase: str, spaced: str, passage: Passage) -> Mention | None:
    at = -1
    while (at := passage.spaced.find(spaced, at + 1)) >= 0:
        first = passage.spaced.count(" ", 0, at)
        mention = Mention(passage, passage.span(first, spaced.count(" ") - 1))
        has_capitals = sum(map(str.isupper, mention.text)) >= sum(map(str.isupper, phrase))
        if has_capitals and not _SENTENCE_BREAK.search(mention.text):
            return mention
    return None
