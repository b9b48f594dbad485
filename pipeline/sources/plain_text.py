"""Reading text and Markdown, including an article pasted from a browser."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from markdown_it import MarkdownIt

from pipeline.sources import words
from pipeline.sources.document import Document, Heading, assemble, clean
from pipeline.sources.headings import is_back_matter

_NOT_PROSE = re.compile(
    r"\A---\n(?:[\w-]+:.*\n(?:[ -].*\n)*)+---$"  # Front matter.
    r"|<!--(?s:(?!<!--).)*?-->"
    r"|\x1b\[[\d;]*m"  # The colours of text that was saved from a terminal.
    r"|^ {0,3}\[[^\]\n]+\]: .*|^(?:```|~~~).*"  # Link targets, footnotes and fences.
    r"|^(?:Main articles?|See also|Further information): .*|^From Wikipedia, the free .*",
    re.MULTILINE,
)
_UNDERLINED = re.compile(r"(?:\A|(?<=\n\n))(\S.{0,79})\n(?:(={3,})|-{3,}) *$", re.MULTILINE)
_MARKED_HEADING = re.compile(r"(#{1,6})\s+(.+?)(?:\s+#+)?|(={2,6})\s*([^=]+?)\s*\3")
_RULE = re.compile(r"[-=*_|: ]+")
_BULLET = re.compile(r"(?:[-*+•]|\d{1,2}[.)])\s+")
_ENDS_SENTENCE = re.compile(r"""[.!?:…。！？：।]["'”’)」』]*$""")
_HAS_MARKUP = re.compile(r"[*_`\\&<]|\]\(")
_UNSPACED_BREAK = re.compile(f"(?<=[{words.UNSPACED}、。])\n(?=[{words.UNSPACED}])")
_WIDEST_WRAPPING = 125
_LONGEST_HEADING = 10
_BARE_LEVEL = 7
"""A bare heading ranks below all six marked levels."""

_markdown = MarkdownIt()


def read(text: str) -> Document:
    text = _NOT_PROSE.sub("", "\n".join(text.splitlines()))
    text = _UNDERLINED.sub(lambda found: f"{'#' if found[2] else '##'} {found[1]}", text)
    blocks = [_block(line) for line in _unwrapped(text)]
    levels = {block.level for block in blocks if isinstance(block, Heading)}
    # A file that marks subsections too marks every heading: its short lines are lists.
    return assemble(blocks if len(levels - {1}) > 1 else _with_bare_headings(blocks))


def _unwrapped(text: str) -> Iterator[str]:
    """One line for each paragraph, heading and list item."""
    lines = [line.strip().lstrip("> ") for line in text.split("\n")]
    width = _wrapping_width(lines)
    paragraph: list[str] = []
    for line in [*lines, ""]:
        line = "" if _RULE.fullmatch(line) else line
        if paragraph and not (line and _continues(paragraph[-1], line, width)):
            yield _UNSPACED_BREAK.sub("", "\n".join(paragraph)).replace("\n", " ")
            paragraph = []
        if line:
            paragraph.append(line)


def _wrapping_width(lines: list[str]) -> int | None:
    """The width that the text was wrapped to, if its long lines mostly break in mid-sentence."""
    lengths = sorted(len(line) for line in lines if line) or [0]
    width = lengths[len(lengths) * 9 // 10]
    if not 30 <= width <= _WIDEST_WRAPPING:
        return None
    broken = [line for line, after in pairwise(lines) if after and len(line) > 0.7 * width]
    unfinished = sum(not _ENDS_SENTENCE.search(clean(line)) for line in broken)
    return width if unfinished > len(broken) / 2 else None


def _continues(previous: str, line: str, width: int | None) -> bool:
    """Whether the break between two lines was only made to fit them into `width`."""
    if any(_MARKED_HEADING.fullmatch(each) or each[0] == "|" for each in (previous, line)):
        return False
    if _BULLET.match(line):
        return False
    if line[0].islower() and not _ENDS_SENTENCE.search(previous):
        return words.count(previous) > 4
    return width is not None and len(f"{previous} {line.split()[0]}") > 0.85 * width


def _block(line: str) -> Heading | str:
    if marked := _MARKED_HEADING.fullmatch(line):
        return Heading(len(marked[1] or marked[3]), _without_markup(marked[2] or marked[4]))
    if line[0] == "|":
        return "• " + _without_markup(" – ".join(map(str.strip, line.strip("|").split("|"))))
    if bullet := _BULLET.match(line):
        return "• " + _without_markup(line[bullet.end() :])
    if "\t" in line:
        return "• " + line.replace("\t", " – ")
    return _without_markup(line)


def _without_markup(line: str) -> str:
    if not _HAS_MARKUP.search(line):
        return line
    tokens = _markdown.parseInline(line)[0].children or []
    return "".join(token.content for token in tokens if token.type in ("text", "code_inline"))


def _with_bare_headings(blocks: list[Heading | str]) -> Iterator[Heading | str]:
    """Take one or two short lines before prose as headings. More in a row are a list."""
    runs = [(short, list(run)) for short, run in groupby(blocks, _could_be_heading)]
    numbered_parent = False
    for position, (short, run) in enumerate(runs):
        following = runs[position + 1][1][0] if position + 1 < len(runs) else None
        if short and position == 0 and len(run) <= 3:
            yield Heading(1, str(run.pop(0)))
        if not (short and run):
            yield from run
        elif isinstance(following, str) and len(run) <= 2:
            *parent, title = map(str, run)
            if parent:
                numbered_parent = parent[0][0].isdigit()
                yield Heading(_BARE_LEVEL, parent[0])
            # "1823–1827" follows "1813–1822"; it is not a part of it.
            is_sibling = not parent and numbered_parent and title[0].isdigit()
            yield Heading(_BARE_LEVEL + (not is_sibling), title)
        else:
            yield from (
                Heading(2, line) if is_back_matter(line) else line for line in map(str, run)
            )


def _could_be_heading(block: Heading | str) -> bool:
    if isinstance(block, Heading) or len(block) > 100 or not (line := clean(block)):
        return False
    is_fragment = line[0].islower() or line[0] in "•—–" or line[-1] in ",;"
    is_short = words.count(line) <= _LONGEST_HEADING
    return is_short and not is_fragment and not _ENDS_SENTENCE.search(line)
