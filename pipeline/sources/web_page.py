"""Reading HTML: a wiki's article, or any page as a browser saved it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from selectolax.lexbor import LexborHTMLParser, LexborNode

from pipeline.sources.document import Document, Heading, assemble, clean

_CLUTTER = (
    "script, style, noscript, template, svg, math, iframe, button, select, textarea, rt, rp, "
    "nav, aside, footer, dialog, figure, figcaption, [hidden], [aria-hidden=true], "
    "[style*='display:none'], [style*='display: none'], body > header, sup:has(a), "
    "[role=navigation], [role=note], [role=banner], [role=contentinfo], [role=complementary], "
    ".sidebar, .menu, .breadcrumb, .breadcrumbs, .comments, #comments, .footnotes, "
    "#sidebar, #footer, #menu, #nav, [id*=cookie], [class*=cookie-banner], "
    # MediaWiki's own classes, then those of the templates that Wikipedias share.
    ".mw-editsection, .toc, #toc, .thumb, .gallery, .reference, .mw-ref, .references, .error, "
    ".mw-references-wrap, .mw-cite-backlink, .printfooter, .catlinks, .redirectMsg, "
    ".noprint, .metadata, .hatnote, .dablink, .rellink, .navbox, .NavFrame, .infobox, .reflist, "
    ".refbegin, .ambox, .side-box, .sistersitebox, .quotebox, .shortdescription, #coordinates, "
    ".bandeau-container, .infobox_v3, .hauptartikel, .sieheauch, .ext-phonos, "
    "li:has(cite), li:has(.Z3988), li:has(.mw-magiclink-isbn), li:has(> a.external:first-child)"
)
_CONTENT = ("#mw-content-text", ".mw-parser-output", "main, [role=main]", "article", "body")
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCK = re.compile(r"p|div|li|d[tdl]|[uo]l|blockquote|pre|section|article|table|t[rdh]|h[1-6r]")
_REVISION = re.compile(r'"wgRevisionId":\s*(\d+)|Special:Redirect/revision/(\d+)')
_MARKUP = re.compile(r"\s*(?:<!--.*?-->\s*)*<(?:!doctype html|html|\?xml|head|body)\b", re.I | re.S)


def is_html(text: str) -> bool:
    return _MARKUP.match(text) is not None


def read(html: str) -> Document:
    page = LexborHTMLParser(html)
    document = assemble(_blocks(_content(page)))
    heading = page.css_first("#firstHeading") or page.css_first("title")
    revision = _REVISION.search(html)
    return replace(
        document,
        title=document.title or (clean(heading.text().replace("_", " ")) if heading else ""),
        origin=_linked(page, "canonical") or _linked(page, "dc:isVersionOf"),
        revision=revision[1] or revision[2] if revision else "",
        licence=_linked(page, "license") or _linked(page, "copyright"),
    )


def listed_articles(html: str) -> dict[str, str]:
    """The articles that a disambiguation page lists: each title, with the line that tells of it."""
    articles: dict[str, str] = {}
    for item in LexborHTMLParser(html).css("li:not(.toc li, .navbox li, .references li)"):
        link = item.css_first("a[title]:not(.new, .extiw, .mw-disambig)")
        title = link.attrs.sget("title") if link else ""
        if title and not re.match(r"\w+:\S", title):  # As in "Special:Search".
            articles.setdefault(title, clean(item.text().strip().split("\n")[0]))
    return articles


def _content(page: LexborHTMLParser) -> LexborNode:
    for selector in _CONTENT:
        if found := page.css(selector):
            return max(found, key=_length)
    assert page.root is not None
    return page.root


def _linked(page: LexborHTMLParser, relation: str) -> str:
    link = page.css_first(f"link[rel='{relation}']")
    return re.sub("^//", "https://", link.attrs.sget("href")) if link else ""


def _blocks(content: LexborNode) -> Iterator[Heading | str]:
    skipped = {node.mem_id for node in _clutter(content)} - {content.mem_id}
    # A stack, since pages with unclosed tags nest deeper than Python recurses. Each node comes
    # with the tag of the block it is in, and None marks where a block's text ends.
    stack: list[tuple[LexborNode | None, str]] = [(None, ""), (content, "")]
    pieces: list[str] = []
    while stack:
        node, block = stack.pop()
        if node is None:
            yield from _finished("".join(pieces), block)
            pieces.clear()
        elif node.is_text_node:
            pieces.append((node.text_content or "").replace("\n", " "))
        elif node.tag == "br":
            pieces.append("\n")
        elif node.is_element_node and node.mem_id not in skipped:
            children = list(node.iter(include_text=True))[::-1]
            if _BLOCK.fullmatch(tag := node.tag or ""):
                inner = block if block in _HEADINGS or (block, tag) == ("li", "p") else tag
                stack += [(None, inner), *((child, inner) for child in children), (None, block)]
            else:
                stack += [(child, block) for child in children]


def _finished(text: str, block: str) -> Iterator[Heading | str]:
    for paragraph in re.split(r"\n\s*\n", text):  # Old pages part paragraphs with <br><br>.
        if not any(letter.isalnum() for letter in clean(paragraph)):
            continue
        if block in _HEADINGS:
            yield Heading(_HEADINGS[block], paragraph)
        else:
            yield f"• {paragraph}" if block == "li" else paragraph


def _clutter(content: LexborNode) -> Iterator[LexborNode]:
    yield from content.css(_CLUTTER)
    # An old page may be laid out in a table, which then holds most of its text.
    half = _length(content) / 2
    is_wiki = content.css_first(".mw-parser-output, .mw-headline, .mw-heading") is not None
    yield from (table for table in content.css("table") if is_wiki or _length(table) < half)
    # Whatever its language calls it, a list of bare links is navigation.
    for item in content.css("li:has(a)"):
        if sum(map(_length, item.css("a"))) > 0.9 * _length(item):
            yield item


def _length(node: LexborNode) -> int:
    return len(node.text(strip=True))
