"""Where a reply may have come from: the passages recalled, and the nearest scenes and chunks."""

import re
from dataclasses import dataclass
from itertools import pairwise

from db import conversations, scenes, sources
from db.records import Character, Chunk, Exchange, Scene
from pipeline.chat import contender
from pipeline.sources import words
from pipeline.sources.nearest import ChunkIndex
from pipeline.workspace import Workspace

_SHOWN = 3
# The text index narrows the scenes down to these, and their turns are then ranked one by one.
_SHORTLIST = 24
_MOST_WORDS = 48


@dataclass(frozen=True)
class Lead:
    """A place to look, and the words there that are most like the reply."""

    place: Scene | Chunk
    excerpt: str


@dataclass(frozen=True)
class Nearby:
    remembered: list[Lead]
    scenes: list[Lead]
    run_id: int | None
    """The run whose scenes those are; None if they are today's approved ones."""
    chunks: list[Lead]


def nearby(workspace: Workspace, character: Character, exchange: Exchange) -> Nearby:
    db, said = workspace.db, f"{exchange.reply} {exchange.question}"
    index = ChunkIndex(sources.chunks(db, character.id))
    run_id = contender.run_of(workspace, character, exchange.contender)
    return Nearby(
        [
            Lead(chunk, memory)
            for memory in exchange.memories
            for chunk in index.nearest(memory)
            if _words(memory) <= _words(chunk.text)  # A passage may only say that nothing is known.
        ],
        _scenes(workspace, character, run_id, said),
        run_id,
        [Lead(chunk, _excerpt(chunk.text, said)) for chunk in index.nearest(said, _SHOWN)],
    )


def _scenes(
    workspace: Workspace, character: Character, run_id: int | None, said: str
) -> list[Lead]:
    db = workspace.db
    telling = sorted(_words(said), key=lambda word: (-len(word), word))
    found = conversations.scripts_with(db, character.id, run_id, telling[:_MOST_WORDS], _SHORTLIST)
    # Each of the character's own turns, under the heading of what it answers.
    turns = [
        Chunk(scene_id, 0, (before.text,) if before else (), turn.text)
        for scene_id, script_id in found
        for before, turn in pairwise((None, *scenes.script(db, script_id).turns))
        if turn and turn.speaker == character.label
    ]
    best: dict[int, str] = {}
    for turn in ChunkIndex(turns).nearest(said, len(turns)):
        best.setdefault(turn.id, turn.text)
    return [
        Lead(scenes.get(db, scene_id), _excerpt(text, said))
        for scene_id, text in list(best.items())[:_SHOWN]
    ]


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w{3,}", text.lower()))


def _excerpt(text: str, said: str) -> str:
    """`text` from the sentence that is most like `said`."""
    sentences = [Chunk(at, 0, (), each) for at, each in enumerate(words.sentences(text))]
    start = next((best.id for best in ChunkIndex(sentences).nearest(said)), 0)
    return " ".join(sentence.text for sentence in sentences[start:])
