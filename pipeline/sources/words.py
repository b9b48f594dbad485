"""Words and sentences, also in scripts that put no spaces between them."""

import re

_CHINESE_AND_JAPANESE = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff"
_THAI_LAO_BURMESE_KHMER = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"
UNSPACED = _CHINESE_AND_JAPANESE + _THAI_LAO_BURMESE_KHMER

# Where nothing marks a word's end, a typical word's length stands in for it.
WORD = re.compile(
    rf"[^\s{UNSPACED}、。]{{1,40}}"
    rf"|[{_CHINESE_AND_JAPANESE}]{{1,2}}|[{_THAI_LAO_BURMESE_KHMER}]{{1,5}}"
)
_SENTENCE_END = re.compile(r"""[.!?…]["'”’)\]]*\s+|[。！？।؟][」』”）]*\s*""")
_ABBREVIATION = re.compile(r"(?:\b\w|\b(?:Mrs?|Ms|Dr|St|Jr|Sr|No|Op|Prof|Gen|Rev|ca|lit|vs))$")


def count(text: str) -> int:
    return len(WORD.findall(text))


def sentences(paragraph: str) -> list[str]:
    """Each with the space that follows it, so that joining them gives the paragraph back."""
    found, start = [], 0
    for end in _SENTENCE_END.finditer(paragraph):
        shortened = end[0][0] == "." and _ABBREVIATION.search(
            paragraph, max(0, end.start() - 5), end.start()
        )
        if not shortened and not paragraph[end.end() : end.end() + 1].islower():
            found.append(paragraph[start : end.end()])
            start = end.end()
    return [*found, paragraph[start:]] if paragraph[start:] else found
