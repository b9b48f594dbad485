"""What lies behind a reply: the passages recalled for it, and the nearest scenes and chunks."""

from typing import TYPE_CHECKING

from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from db.records import Chunk, Exchange, Scene
from pipeline.sources import words
from studio.text import one_line
from studio.widgets.base import InStudio
from studio.widgets.content import content

if TYPE_CHECKING:
    from pipeline.chat.nearby import Lead, Nearby

_EXCERPT = 150
_TELLING = 5
"""A word this long that the reply also has is lit."""


class NearbyPane(OptionList, InStudio):
    DEFAULT_CSS = """
    NearbyPane.pane, NearbyPane.pane:focus { height: 1fr; max-height: 100%; padding: 0 1; }
    NearbyPane > .option-list--option-highlighted {
        background: transparent; color: $foreground; text-style: none;
    }
    NearbyPane:focus > .option-list--option-highlighted { background: $panel; color: $foreground; }
    """
    BINDINGS = [
        Binding("enter", "select", "Go there", tooltip="Open this scene or chunk on its screen"),
        Binding("escape,w", "screen.back", "Back", tooltip="Go back to the conversation"),
        Binding("j", "cursor_down", show=False),
        Binding("k", "cursor_up", show=False),
    ]

    def __init__(self) -> None:
        super().__init__(classes="pane")
        self.border_title = "Behind the reply"
        self._wanted: Exchange | None = None
        self._places: dict[int, Scene | Chunk] = {}

    def show(self, exchange: Exchange) -> None:
        if exchange == self._wanted:
            return
        self._wanted, workspace, character = exchange, self.workspace, self.character

        def look() -> "Nearby":
            from pipeline.chat.nearby import nearby  # numpy can wait until after the first paint.

            return nearby(workspace, character, exchange)

        self.in_background(look, lambda found: self._list(exchange, found))

    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        place = self._places[event.option_index]
        await self.studio.go_to("scenes" if isinstance(place, Scene) else "sources", place.id)

    def _list(self, exchange: Exchange, found: "Nearby") -> None:
        if exchange != self._wanted:
            return
        learned = f"Scenes that run {found.run_id} learned" if found.run_id else "Approved scenes"
        groups = [("Recalled", found.remembered)] if found.remembered else []
        groups += [(learned, found.scenes), ("Sources", found.chunks)]
        options: list[Option] = []
        self._places.clear()
        for heading, leads in groups:
            title = content(heading, "bold $primary")
            nothing = content("" if leads else "\nNone shares a word with it.\n", "$text-muted")
            options.append(Option(title + nothing, disabled=True))
            for lead in leads:
                self._places[len(options)] = lead.place
                options.append(Option(_entry(lead, exchange, max(self.size.width - 1, 36))))
                options.append(Option(" ", disabled=True))
        self.set_options(options)
        self.highlighted = min(self._places, default=None)
        self.scroll_home(animate=False)


def _entry(lead: "Lead", exchange: Exchange, width: int) -> Content:
    place = lead.place
    if isinstance(place, Scene):
        name, about = f"Scene {place.id}", f"{place.kind} · {place.script.location}"
    else:
        name, about = f"Chunk {place.id}", place.section
    title = content(name, "bold $accent") + content(f"  {one_line(about)}", "$text-muted")
    excerpt = content(one_line(lead.excerpt), "$foreground 70%")
    if lead.excerpt not in exchange.memories:
        excerpt = excerpt.truncate(_EXCERPT, ellipsis=True)
    said = {word.lower() for word in words.WORD.findall(exchange.reply) if len(word) >= _TELLING}
    for word in words.WORD.finditer(excerpt.plain):
        if word[0].lower() in said:
            excerpt = excerpt.stylize("bold $foreground", *word.span())
    return Content.assemble(title.truncate(width, ellipsis=True), "\n", excerpt)
