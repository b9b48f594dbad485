"""How quick the review desk is on a large set, measured from outside through a terminal.

    python -m benchmarks.desk DATA_FOLDER [--scenes N] [--workspace FOLDER]

The real `charstudio` runs in a pseudo-terminal. A time is from the key, or from starting the
process, to the last byte that it draws in answer.
"""

import argparse
import os
import pty
import select
import statistics
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path

import psutil

from benchmarks.large_set import BEETHOVEN, PROFILE
from benchmarks.large_workspace import add_scenes
from db import characters, scenes, search
from db.records import Character, Status
from db.search import Filter
from pipeline.scenes.review import verdicts
from pipeline.sources import library
from pipeline.workspace import Workspace

SIZES = ((80, 24), (160, 48))
STARTS = 5
VERDICTS = 100
SEARCHES = (
    "symphony",
    "the",
    "music",
    "Haydn Vienna",
    '"my dear friend',
    "speaker:karl",
    "flag:name",
)
SCANS = ("?", ":", "音乐")
# Compiled modules are cached, as they are in an installed copy.
AS_INSTALLED = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}


class Terminal:
    def __init__(self, workspace: Workspace, columns: int, rows: int) -> None:
        self._ours, theirs = pty.openpty()
        termios.tcsetwinsize(theirs, (rows, columns))
        command = ["from studio.cli.main import main; main()", "--workspace", str(workspace.root)]
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            [sys.executable, "-c", *command],
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env={**AS_INSTALLED, "TERM": "xterm-256color"},
        )
        os.close(theirs)

    def press(self, keys: str, expected: str = "", quiet: float = 0.1) -> float:
        """Milliseconds until the answer has been drawn."""
        pressed = time.perf_counter()
        os.write(self._ours, keys.encode())
        return (self.drawn(expected, quiet) - pressed) * 1000

    def drawn(self, expected: str, quiet: float) -> float:
        """When the last byte came, of output that holds `expected` and is followed by quiet."""
        output, last = b"", 0.0
        while True:
            seen = bool(output) and expected.encode() in output
            if not select.select([self._ours], [], [], quiet if seen else 30)[0]:
                if not seen:
                    raise TimeoutError(f"The studio never showed {expected!r}.")
                return last
            output += os.read(self._ours, 1 << 16)
            last = time.perf_counter()

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self._ours)


def prepare(workspace: Workspace, data: Path, count: int) -> Character:
    """A workspace that has been used before keeps its scenes, and has them made pending again."""
    db = workspace.db
    if not characters.every(db):
        character = library.add(workspace, BEETHOVEN.name, str(data / PROFILE)).character
        add_scenes(workspace, character, data, count)
    [character] = characters.every(db)
    approved = search.ids(db, character.id, Filter(Status.APPROVED))
    verdicts.set_status(workspace, character, approved, Status.PENDING)
    characters.remember_place(db, character.id, "scenes")
    return character


def measure(
    workspace: Workspace, character: Character, columns: int, rows: int
) -> dict[str, float]:
    queue = search.ids(workspace.db, character.id, Filter(Status.PENDING))
    starts = []
    for start in range(STARTS):
        terminal = Terminal(workspace, columns, rows)
        starts.append((terminal.drawn(f"Scene {queue[0]}", quiet=0.1) - terminal.started) * 1000)
        if start < STARTS - 1:
            terminal.close()
    try:
        keys = [terminal.press("a", f"Scene {next_id}") for next_id in queue[1 : VERDICTS + 1]]
        searches = []
        for text in SEARCHES:
            terminal.press(f"/{text[:-1]}", quiet=0.4)
            searches.append(terminal.press(text[-1], quiet=0.4))
            terminal.press("\x1b", quiet=0.3)
        scans = []
        for text in SCANS:
            terminal.press(f"/{text}", quiet=0.4)
            scans.append(terminal.press("\r", quiet=1))
            terminal.press("\x1b", quiet=0.3)
        megabytes = psutil.Process(terminal.process.pid).memory_info().rss / 1e6
    finally:
        terminal.close()
    return {
        f"First paint, median of {STARTS} (ms)": statistics.median(starts),
        "Verdict to next scene, median (ms)": statistics.median(keys),
        "Verdict to next scene, 95th percentile (ms)": statistics.quantiles(keys, n=20)[-1],
        f"Search, median of {len(SEARCHES)} (ms)": statistics.median(searches),
        "Search, slowest (ms)": max(searches),
        "Search for a symbol or Chinese, slowest (ms)": max(scans),
        "Resident memory at the end (MB)": megabytes,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="The folder of the paper's profiles and scenes.")
    parser.add_argument("--scenes", type=int, default=20_000)
    parser.add_argument("--workspace", type=Path, help="Keep the scenes here, for the next run.")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        workspace = Workspace(options.workspace or Path(scratch))
        character = prepare(workspace, options.data, options.scenes)
        results = [measure(workspace, character, *size) for size in SIZES]
        heading = f"{scenes.count(workspace.db, character.id):,} scenes"
    print(f"{heading:<46}" + "".join(f"{f'{columns}x{rows}':>8}" for columns, rows in SIZES))
    for name in results[0]:
        print(f"{name:<46}" + "".join(f"{result[name]:>8.0f}" for result in results))


if __name__ == "__main__":
    main()
