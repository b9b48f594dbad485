"""Outlines that the program draws up itself: those of protective and of recall scenes."""

from collections.abc import Iterator, Sequence
from itertools import count

from db.records import Character, Chunk, Kind, Outline
from pipeline.chat.memory.life import Life
from pipeline.evaluation.questions import bank
from pipeline.scenes.writing.order import Order, Recipe
from pipeline.scenes.writing.pairs import Pairs
from pipeline.scenes.writing.probes import protective_outline
from pipeline.scenes.writing.recall import recall_outlines
from pipeline.scenes.writing.retelling import Retold, retold
from pipeline.workspace import Workspace


def planned_outlines(
    workspace: Workspace,
    character: Character,
    order: Order,
    kind: Kind,
    chunks: Sequence[Chunk],
    done: Sequence[Outline],
) -> Iterator[Outline]:
    """The outlines that follow `done`. Those of recall scenes run out."""
    life = Life.of(workspace, character)
    if kind is Kind.RECALL:
        # An endpoint can put any sentence of any language into the first person.
        facts = (
            retold(life) if order.writer.is_local else [Retold(p, p.text) for p in life.passages]
        )
        yield from recall_outlines(life, facts, chunks, done)
        return
    numbered: Iterator[tuple[int, Chunk]] = ((n, chunks[n % len(chunks)]) for n in count(len(done)))
    if order.recipe is Recipe.PAPER:
        yield from (protective_outline(character, chunk, number) for number, chunk in numbered)
    else:
        pairs = Pairs(life, retold(life), bank(workspace, character), seed=len(done))
        yield from (pairs.outline(chunk.id) for _, chunk in numbered)
