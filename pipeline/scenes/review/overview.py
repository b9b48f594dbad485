"""The set at a glance: its size in the paper's terms, its flags, and what it leaves uncovered."""

from dataclasses import dataclass

from db import sources, tallies
from db.records import Character, Chunk, Kind, Status
from db.tallies import Size
from pipeline.workspace import Workspace


@dataclass(frozen=True)
class Figures:
    """A row of Table 1 of the Character-LLM paper."""

    scenes: int
    words: int
    turns_per_scene: float
    words_per_turn: float


PAPER_AVERAGE = Figures(scenes=1_600, words=754_000, turns_per_scene=13.2, words_per_turn=36)


@dataclass(frozen=True)
class Overview:
    approved: Figures
    everything: Figures
    flagged: dict[tuple[str, Kind], int]
    """The number of pending scenes, by check and kind."""
    chunks: int
    uncovered: list[tuple[Chunk, int]]
    """The chunks that no approved scene covers, each with its number of pending scenes."""


def overview(workspace: Workspace, character: Character) -> Overview:
    db = workspace.db
    chunks = [chunk for chunk in sources.chunks(db, character.id) if not chunk.excluded]
    counts = sources.scene_counts(db, character.id)
    return Overview(
        approved=_figures(tallies.size(db, character.id, Status.APPROVED)),
        everything=_figures(tallies.size(db, character.id)),
        flagged=tallies.flagged_by_check(db, character.id),
        chunks=len(chunks),
        uncovered=[
            (chunk, counts.get((chunk.id, Status.PENDING), 0))
            for chunk in chunks
            if (chunk.id, Status.APPROVED) not in counts
        ],
    )


def _figures(size: Size) -> Figures:
    per_scene, per_turn = size.turns / max(size.scenes, 1), size.words / max(size.turns, 1)
    return Figures(size.scenes, size.words, per_scene, per_turn)
