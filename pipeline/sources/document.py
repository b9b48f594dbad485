"""A source once it has been read: sections of clean paragraphs, whatever form it came in."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from pipeline.sources.headings import is_back_matter

# Only marks that are surely an editor's: "[Caesar]" in a quotation and "[sic]" stay.
_FOOTNOTE = (
    r"\[(?:\^[\w-]+|\d{1,3}|(?:note|nb|n|lower-alpha|注釈?|註|주|Anm\.) ?\d+|edit(?: source)?"
    r"|[a-z ]+ needed|dubious[^\]]*|(?:by |according to )?(?:whom?|when|which|why)\?)\]"
)
_EDITORS_MARK = re.compile(
    rf"\s?{_FOOTNOTE}(?::\s?\d+(?:–\d+)?)?|(?<=\S)\[(?:[a-z]|[ivx]+)\](?!\w)"
)
# /ˈsɒkrətiːz/, with the language before it and the respelling ("hur-MY-ə-nee") after it.
_PRONUNCIATION = re.compile(
    r"(?:(?<=\()|(?<=[;,] ))(?:[\w ]{1,30}: |pronounced )?[/\[][^/\[\]]*[ˈˌːəɪʊɛɔ][^/\[\]]*[/\]]"
    r"(?: ?\(listen\)| ?ⓘ)?(?: [\w-]*[A-Z]{2}[\w-]*)*[;,]? ?"
)
_LEFT_OVER = re.compile(r" ?\([ ;,]*\)|(?<=\()[ ;,]+|[ ;,]+(?=\))")
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u2060\ufeff"))


@dataclass(frozen=True)
class Heading:
    level: int
    title: str


@dataclass(frozen=True)
class Section:
    headings: tuple[str, ...]
    paragraphs: tuple[str, ...]


@dataclass(frozen=True)
class Document:
    title: str
    sections: tuple[Section, ...]
    origin: str = ""
    revision: str = ""
    licence: str = ""
    died: int | None = None
    """The subject's year of death, if something besides the text gave it."""


def assemble(blocks: Iterable[Heading | str]) -> Document:
    """Gather paragraphs under their headings, leaving out references and the like."""
    content = list(blocks)
    title = ""
    top_level = [block for block in content if isinstance(block, Heading) and block.level == 1]
    if len(top_level) == 1 or (top_level and top_level[0] is content[0]):
        title = clean(top_level[0].title)
        content.remove(top_level[0])

    path: list[Heading] = []
    sections: list[tuple[tuple[str, ...], list[str]]] = [((), [])]
    for block in content:
        if not isinstance(block, Heading):
            sections[-1][1].append(clean(block))
        elif clean(block.title):
            path = [*(outer for outer in path if outer.level < block.level), block]
            sections.append((tuple(clean(heading.title) for heading in path), []))
    kept = (
        Section(headings, tuple(filter(None, paragraphs)))
        for headings, paragraphs in sections
        if any(paragraphs) and not any(map(is_back_matter, headings))
    )
    return Document(title, tuple(kept))


def clean(text: str) -> str:
    """One line of prose, without footnote marks and pronunciation guides."""
    text = " ".join(unicodedata.normalize("NFC", text).translate(_INVISIBLE).split())
    if "[" in text:
        text = _EDITORS_MARK.sub("", text)
    if "(" in text:
        text = _LEFT_OVER.sub("", _PRONUNCIATION.sub("", text))
    return text.strip()
