"""Cutting sections into chunks of even size."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pipeline.sources import words
from pipeline.sources.document import Section
from pipeline.sources.headings import is_legacy

# In words. Enough for several scenes, and few enough for a small model to keep in view.
TARGET = 225
LONGEST = 300
SCRAP = 50
"""A section shorter than this shares a chunk with its neighbours if it can."""

# A cut inside a paragraph is as bad as a chunk that misses the target by this many words.
_CUT_IN_PARAGRAPH = 90


class Passage(NamedTuple):
    headings: tuple[str, ...]
    text: str


class _Sentence(NamedTuple):
    text: str
    words: int
    ends_paragraph: bool


def cut(sections: Sequence[Section]) -> list[Passage]:
    return [
        Passage(section.headings, text)
        for section in _without_scraps(sections)
        for text in _divide(list(_sentences(section.paragraphs)))
    ]


def _without_scraps(sections: Sequence[Section]) -> list[Section]:
    """Join neighbouring scraps under one parent, and a parent's few words to its first part."""

    def family(section: Section) -> object:
        if not (section.headings and _is_scrap(section)):
            return id(section)
        return section.headings[:-1], is_legacy(section.headings)

    joined: list[Section] = []
    for _, group in groupby(sections, family):
        section = _join(list(group))
        parent = joined[-1] if joined else None
        if (
            parent
            and parent.headings
            and parent.headings == section.headings[:-1]
            and is_legacy(parent.headings) == is_legacy(section.headings)
            and _is_scrap(parent)
        ):
            section = Section(section.headings, joined.pop().paragraphs + section.paragraphs)
        joined.append(section)
    return joined


def _is_scrap(section: Section) -> bool:
    return sum(map(words.count, section.paragraphs)) < SCRAP


def _join(siblings: list[Section]) -> Section:
    if len(siblings) == 1:
        return siblings[0]
    titles = [section.headings[-1] for section in siblings]
    paragraphs: list[str] = []
    for title, section in zip(titles, siblings, strict=True):
        paragraphs += [f"{title}: {section.paragraphs[0]}", *section.paragraphs[1:]]
    name = ", ".join(titles) if len(titles) <= 3 else f"{titles[0]} … {titles[-1]}"
    return Section((*siblings[0].headings[:-1], name), tuple(paragraphs))


def _sentences(paragraphs: Sequence[str]) -> Iterator[_Sentence]:
    for paragraph in paragraphs:
        *others, last = (part for each in words.sentences(paragraph) for part in _parts(each))
        yield from (_Sentence(part, words.count(part), False) for part in others)
        yield _Sentence(last + "\n\n", words.count(last), True)


def _parts(sentence: str) -> list[str]:
    """The sentence whole or, if it runs on too long to fit a chunk well, in short parts."""
    if words.count(sentence) <= LONGEST // 2:
        return [sentence]
    cuts = [word.start() for word in words.WORD.finditer(sentence)][SCRAP::SCRAP]
    return [sentence[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]


def _divide(sentences: list[_Sentence]) -> list[str]:
    """The cuts with the least squared distance from the target, as in breaking lines of type."""
    best = [(0, 0)]  # For the first n sentences: the least cost, and where its last chunk starts.
    for end, last in enumerate(sentences, 1):
        penalty = 0 if last.ends_paragraph else _CUT_IN_PARAGRAPH**2
        size, options = 0, []
        for start in reversed(range(end)):
            size += sentences[start].words
            if size > LONGEST:
                break
            options.append((best[start][0] + (size - TARGET) ** 2 + penalty, start))
        best.append(min(options))

    texts, end = [], len(sentences)
    while end:
        start = best[end][1]
        texts.append("".join(sentence.text for sentence in sentences[start:end]).strip())
        end = start
    return texts[::-1]
