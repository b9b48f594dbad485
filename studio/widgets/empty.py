"""What a screen shows when it has nothing yet: why, and which key comes next."""

from textual.content import Content
from textual.widgets import Static

from studio.widgets.content import content

# Centring ignores ordinary spaces at the ends of a line.
_PAD = "\N{NO-BREAK SPACE}"


class Empty(Static):
    DEFAULT_CSS = """
    Empty {
        width: 1fr; height: 1fr; padding: 0 4;
        content-align: center middle; text-align: center;
    }
    """

    def say(self, headline: str, detail: str = "", *keys: tuple[str, str]) -> None:
        lines = [content(headline, "bold"), content(detail, "$text-muted"), Content()]
        key_width = max((len(key) for key, _ in keys), default=0)
        width = max((len(does) for _, does in keys), default=0)
        for key, does in keys:
            key, does = key.rjust(key_width, _PAD), does.ljust(width, _PAD)
            lines.append(Content.assemble((key, "bold $accent"), "  ", does))
        self.update(Content("\n").join(lines))
