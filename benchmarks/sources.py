"""How evenly profiles are chunked, how well chunks are found, and how fast sources are.

python -m benchmarks.sources DATA
"""

import argparse
import asyncio
import statistics
import tempfile
import time
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path

from db import scenes, sources
from pipeline.files import read_text
from pipeline.sample.install import install
from pipeline.sources import library, words
from pipeline.sources.nearest import ChunkIndex
from pipeline.workspace import Workspace
from studio.app import Studio

BOOK_COPIES = 8
QUERY_WORDS = (1000, 3000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with profiles/")
    profiles = sorted(parser.parse_args().data.glob("profiles/*.txt"))
    with tempfile.TemporaryDirectory() as folder:
        report_chunks(Workspace(Path(folder, "chunks")), profiles)
        report_accuracy(Workspace(Path(folder, "sample")))
        book = Path(folder, "book.txt")
        book.write_text(as_book(profiles), encoding="utf-8")
        for file in (profiles[0], book):
            report_speed(Workspace(Path(folder, file.stem)), file, read_text(profiles[1]))


def report_chunks(workspace: Workspace, profiles: list[Path]) -> None:
    added = [library.add(workspace, file.stem, str(file)) for file in profiles]
    sizes = [
        words.count(chunk.text)
        for each in added
        for chunk in sources.chunks(workspace.db, each.character.id)
    ]
    within = sum(150 <= size <= 300 for size in sizes) / len(sizes)
    print(
        f"{len(profiles)} profiles: {len(sizes)} chunks of {min(sizes)} to {max(sizes)} words, "
        f"median {statistics.median(sizes):.0f}, {within:.0%} from 150 to 300"
    )


def report_accuracy(workspace: Workspace) -> None:
    """The sample's scenes each name the section that they were written from."""
    sample = install(workspace)
    index = ChunkIndex(sources.chunks(workspace.db, sample.id))
    found = [
        scene.chunk_id
        in [c.id for c in index.nearest(" ".join(t.text for t in scene.script.turns))]
        for scene in scenes.every(workspace.db, sample.id)
        if scene.chunk_id and not scene.chunk_inferred
    ]
    print(f"Nearest chunk is the scene's own: {sum(found)} of {len(found)} sample scenes")


def report_speed(workspace: Workspace, file: Path, other_text: str) -> None:
    start = time.perf_counter()
    added = library.add(workspace, "Subject", str(file))
    print(f"\n{words.count(read_text(file)):,} words, {added.chunks:,} chunks")
    show("add", time.perf_counter() - start)
    index = ChunkIndex(sources.chunks(workspace.db, added.character.id))
    for length in QUERY_WORDS:
        query = " ".join(other_text.split()[:length])
        show(f"nearest chunk to {length:,} words", median_seconds(partial(index.nearest, query)))
    asyncio.run(report_screen(workspace))


async def report_screen(workspace: Workspace) -> None:
    """Processor time, since the pilot sleeps after each key until the process is idle."""
    start = time.process_time()
    async with Studio(workspace, screen="sources").run_test(size=(160, 48)) as pilot:
        await pilot.pause()
        show("open the screen", time.process_time() - start)
        for action, keys in (("move", "j" * 20), ("exclude", "xx" * 5), ("search key", "/vienna")):
            start = time.process_time()
            await pilot.press(*keys)
            show(action, (time.process_time() - start) / len(keys))


def as_book(profiles: list[Path]) -> str:
    """Every profile several times over, with each copy's sentences altered so that all count."""
    text = "\n\n".join(map(read_text, profiles)).replace("\n# ", "\n## ")
    return "\n\n".join(text.replace(". ", f" (volume {n}). ") for n in range(BOOK_COPIES))


def median_seconds(work: Callable[[], object], runs: int = 200) -> float:
    return statistics.median(timeit.repeat(work, number=1, repeat=runs))


def show(what: str, seconds: float) -> None:
    print(f"  {what:32}{seconds * 1000:8.1f} ms")


if __name__ == "__main__":
    main()
