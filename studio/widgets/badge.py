"""A scene's verdict, shown by glyph as well as by colour."""

from textual.content import Content

from db.records import Status
from studio.widgets.content import content

GLYPHS = {Status.PENDING: "○", Status.APPROVED: "✓", Status.REJECTED: "✗"}
COLOURS = {Status.PENDING: "$text-muted", Status.APPROVED: "$success", Status.REJECTED: "$error"}


def badge(status: Status, words: str = "") -> Content:
    return content(f"{GLYPHS[status]} {words}".strip(), COLOURS[status])
