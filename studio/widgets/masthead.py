"""The top of every screen: the character, the five screens, and the jobs under way."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widgets import Static

from db.jobs import Job
from db.records import Character
from studio.text import one_line
from studio.widgets.content import bar, content

SCREENS = ("sources", "scenes", "train", "chat", "scores")
_JOBS_SHOWN = 2
_TAKEN_COLUMNS = 52


class Link(Static):
    """Text that runs an action when clicked."""

    ALLOW_SELECT = False

    def __init__(self, text: Content, action: str, classes: str) -> None:
        super().__init__(text, classes=classes)
        self._action = action

    async def on_click(self) -> None:
        await self.run_action(self._action)


class Masthead(VerticalGroup):
    DEFAULT_CSS = """
    Masthead {
        dock: top;
        background: $panel;
        .character {
            width: 1fr; padding: 0 1; text-style: bold; color: $accent;
            text-wrap: nowrap; text-overflow: ellipsis;
        }
        .tab { width: auto; padding: 0 1; color: $text-muted; }
        .tab:hover { color: $text; }
        .tab.-current { background: $primary; color: $background; text-style: bold; }
        .jobs {
            display: none; padding: 0 1; background: $surface;
            text-wrap: nowrap; text-overflow: ellipsis;
        }
    }
    """

    def __init__(self, current: str) -> None:
        super().__init__()
        self._current = current
        self._character = Link(Content(), "app.characters", "character")
        self._jobs = Link(Content(), "app.jobs", "jobs")

    def compose(self) -> ComposeResult:
        with HorizontalGroup():
            yield self._character
            for number, name in enumerate(SCREENS, 1):
                classes = "tab -current" if name == self._current else "tab"
                yield Link(Content(f"{number} {name.title()}"), f"app.show('{name}')", classes)
        yield self._jobs

    def show(self, character: Character, running: list[Job]) -> None:
        if len(character.title) > self.app.size.width - _TAKEN_COLUMNS:
            character = replace(character, name=character.label)
        title = content(f"◆ {one_line(character.title)}")
        if title != self._character.content:
            self._character.update(title)
        self._jobs.display = bool(running)
        if running:
            self._jobs.update(Content("\n").join(map(_job_line, running[-_JOBS_SHOWN:])))


def _job_line(job: Job) -> Content:
    name = content(f"▶ {job.kind.title()} ", "bold $primary")
    message = content(one_line("Stopping…" if job.stop_requested else job.message), "$text-muted")
    if not job.total:
        return name + message
    fraction = job.done / job.total
    return Content.assemble(name, bar(fraction, 12), f" {fraction:4.0%}  ", message)
