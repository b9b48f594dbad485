"""What a scene is to be judged against: its chunk and, if it is protective, the cut-off."""

import re
from collections.abc import Iterator

from db import sources
from db.records import Character, Chunk, Kind, Scene
from pipeline.sources import years
from studio.text import one_line
from studio.widgets.base import InStudio
from studio.widgets.content import content
from studio.widgets.page import Block, Page

# A capital in mid-sentence, or a year.
_FACT = re.compile(r"(?<=[\w,;] )[A-ZÀ-Þ]\w{2,}|\b\d{3,4}\b")


class SourcePane(Page, InStudio):
    def __init__(self) -> None:
        super().__init__(classes="pane")
        self.border_title = "Source"
        self._shown: tuple[object, ...] = ()

    def show_scene(self, scene: Scene) -> None:
        db, character = self.workspace.db, self.character
        chunk = sources.chunk(db, scene.chunk_id) if scene.chunk_id else None
        shown = (scene.script_id, scene.kind, chunk, character)
        if shown == self._shown:
            return
        self._shown = shown
        blocks = list(_boundary(character)) if scene.kind is Kind.PROTECTIVE else []
        self.border_title = "Source · inferred" if chunk and scene.chunk_inferred else "Source"
        self.border_subtitle = None
        if chunk:
            source = sources.get(db, chunk.source_id)
            self.border_subtitle = content(f"chunk {chunk.id} · {one_line(source.title)}")
            blocks += _passage(chunk, scene, character)
        elif scene.kind is not Kind.PROTECTIVE:
            advice = "No chunk is near this scene. Sources are added on screen 1."
            blocks.append(Block(content(advice, "$text-muted")))
        self.show(blocks)


def _boundary(character: Character) -> Iterator[Block]:
    yield Block(content("A protective scene", "bold $secondary"))
    known = "their own life and times"
    if character.cutoff is not None:
        known = f"the year {years.spell(character.cutoff)}"
    rule = (
        f"{character.label} knows nothing beyond {known}. When pressed on such things, they "
        "should be puzzled, stay in character, and never explain."
    )
    yield from (Block(), Block(content(rule, "$foreground 75%")), Block())


def _passage(chunk: Chunk, scene: Scene, character: Character) -> Iterator[Block]:
    yield Block(content(chunk.section, "bold"))
    if scene.chunk_inferred:
        caveat = "≈ The nearest chunk by wording. The scene may come from another."
        yield Block(content(caveat, "italic $text-muted"))
    script = scene.script
    said = " ".join([script.location, script.background, *(turn.text for turn in script.turns)])
    for paragraph in filter(None, chunk.text.split("\n")):
        text = content(paragraph, "$foreground 75%")
        for fact in _FACT.finditer(paragraph):
            if fact[0] in said and fact[0] not in character.name:
                text = text.stylize("bold $primary", *fact.span())
        yield from (Block(), Block(text))
