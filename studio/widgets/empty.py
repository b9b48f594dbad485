"""What a screen shows when it has nothing yet: why, and which key comes next."""

from textual.content import Content
from textual.widgets import Static

from studio.widgets.content import content


class Empty(Static):
    DEFAULT_CSS = """
    Empty {
        width: 1fr; height: 1fr; padding: 0 4;
        content-align: center middle; text-align: center;
    }
    """

    def say(self, headline: str, detail: str = "", *keys: tuple[str, str]) -> None:
        lines = [content(headline, "bold"), content(detail, "$text-muted"), Content()]
        width = max((len(key) + len(does) for key, does in keys), default=0)
        for key, does in keys:
            # Centring ignores trailing spaces, but not no-break ones.
            padded = does.ljust(width - len(key), "\N{NO-BREAK SPACE}")
            lines.append(Content.assemble((key, "bold $accent"), "  ", padded))
        self.update(Content("\n").join(lines))
