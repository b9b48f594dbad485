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


def _without_scraps(sections: Sequence[Section]) -> Iterator[Section]:
    """Join scraps to each other or to a neighbour. The opening and legacy sections stay apart."""
    groups: list[list[Section]] = []
    for _, run in groupby(sections, lambda each: _family(each) if _is_scrap([each]) else id(each)):
        group = list(run)
        if groups and _belong_together(groups[-1], group):
            groups[-1] += group
        else:
            groups.append(group)
    return map(_join, groups)


def _belong_together(earlier: list[Section], later: list[Section]) -> bool:
    last = earlier[-1]
    if _is_scrap(earlier) and _family(later[0]) == (last.headings, is_legacy(last.headings)):
        return True  # A few words that introduce their subsections.
    return _is_scrap(later) and _family(later[0]) == _family(last)


def _family(section: Section) -> tuple[tuple[str, ...], bool] | None:
    return (section.headings[:-1], is_legacy(section.headings)) if section.headings else None


def _is_scrap(sections: list[Section]) -> bool:
    size = sum(words.count(paragraph) for section in sections for paragraph in section.paragraphs)
    return size < SCRAP and bool(sections[0].headings)


def _join(group: list[Section]) -> Section:
    """Named for the one full section in `group`, or else for all. The rest say their titles."""
    if len(group) == 1:
        return group[0]
    headings = next((section.headings for section in group if not _is_scrap([section])), None)
    if headings is None:
        titles = [section.headings[-1] for section in group]
        name = ", ".join(titles) if len(titles) <= 3 else f"{titles[0]} … {titles[-1]}"
        headings = (*group[0].headings[:-1], name)
    paragraphs: list[str] = []
    for section in group:
        first, *rest = section.paragraphs
        is_named = section.headings[-1] in headings
        paragraphs += [first if is_named else f"{section.headings[-1]}: {first}", *rest]
    return Section(headings, tuple(paragraphs))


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
