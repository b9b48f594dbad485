"""A reasoning model's notes to itself, which are never part of its answer."""

import re

_TAG = r"(?:think|thinking|reasoning)"
_OPENING = re.compile(rf"\s*(?:<{_TAG}>|\[THINK\])", re.IGNORECASE)
_CLOSING = re.compile(rf"</{_TAG}>|\[/THINK\]", re.IGNORECASE)
_ANY_OPENING = re.compile(rf"<{_TAG}>|\[THINK\]", re.IGNORECASE)


def split_reasoning(text: str) -> tuple[str, str]:
    """The reasoning that opens a reply, and the answer after it."""
    opening = _OPENING.match(text)
    closing = _CLOSING.search(text)
    if opening and not closing:
        return text[opening.end() :].strip(), ""
    # Some chat templates write the opening tag themselves, so the reply has only the closing one.
    # A pair of tags further in is part of the answer.
    if closing and (opening or not _ANY_OPENING.search(text, 0, closing.start())):
        start = opening.end() if opening else 0
        return text[start : closing.start()].strip(), text[closing.end() :].strip()
    return "", text
