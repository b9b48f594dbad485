"""Textual content that is never read as markup."""

from textual.content import Content

from studio.text import plain


def content(text: str, style: str = "") -> Content:
    return Content.styled(plain(text), style) if style else Content(plain(text))


def bar(fraction: float, width: int, style: str = "$primary") -> Content:
    filled = round(max(0.0, min(1.0, fraction)) * width)
    return Content.assemble(("━" * filled, style), ("─" * (width - filled), "$foreground 25%"))
