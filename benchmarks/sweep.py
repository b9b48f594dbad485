"""Every command that needs no model, and every screen, at the paper's size and ten times that.

    python -m benchmarks.sweep DATA_FOLDER [--keep FOLDER] [--runs N]

Each runs as a process of its own, as a user's would, and a screen in a pseudo-terminal.
"""

import argparse
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.desk import AS_INSTALLED, Terminal
from benchmarks.large_workspace import fill
from db import characters
from pipeline.workspace import Workspace

SCALES = (1, 10)
REPEATABLE = (
    "--help",
    "characters",
    "character beet",
    "sources beet",
    "chunks beet",
    "exclude beet 3",
    "scenes beet",
    "scenes beet --search symphony --limit 20",
    "scenes beet --search ♪",
    "approve beet 7",
    "runs beet",
    "checkpoints beet",
    "questions beet",
    "scores beet",
    "jobs",
    "doctor",
)
# These read or change every scene, so they are timed once, in this order.
WHOLESALE = (
    "scenes beet --json",
    "approve beet --all --yes",
    "undo beet",
    "export beet --format messages --to {out}/scenes.jsonl",
    "export beet --format report --to {out}/report.html",
    "train beet --dry-run",
    "rename beet 'Louis van Beethoven'",
    "remove beet --yes",
)
# A word that each shows only once its content has loaded.
SCREENS = {
    "sources": "Opening",
    "scenes": "Scene ",
    "train": "quick",
    "chat": "And then",
    "scores": "run 1, step",
}


def time_command(workspace: Workspace, line: str) -> float:
    arguments = shlex.split(line.format(out=shlex.quote(str(workspace.root.parent))))
    command = [Path(sys.executable).with_name("charstudio"), "--workspace", workspace.root]
    began = time.perf_counter()
    ended = subprocess.run([*command, *arguments], capture_output=True, text=True, env=AS_INSTALLED)
    if ended.returncode:
        sys.exit(f"{line}: {ended.stderr}")
    return time.perf_counter() - began


def time_screen(workspace: Workspace, screen: str) -> float:
    [character] = characters.every(workspace.db)
    characters.remember_place(workspace.db, character.id, screen)
    terminal = Terminal(workspace, 160, 48)
    try:
        return terminal.drawn(SCREENS[screen], quiet=0) - terminal.started
    finally:
        terminal.close()


def measure(workspace: Workspace, runs: int) -> Iterator[tuple[str, float]]:
    for screen in SCREENS:
        times = [time_screen(workspace, screen) for _ in range(runs)]
        yield f"The studio, on {screen.title()}", median(times)
    for line in REPEATABLE:
        yield f"`{line}`", median(time_command(workspace, line) for _ in range(runs))
    for line in WHOLESALE:
        yield f"`{line.partition(' --to')[0]}`", time_command(workspace, line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="The folder of the paper's profiles and scenes.")
    parser.add_argument("--keep", type=Path, help="Keep the workspaces here, for the next run.")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    columns = []
    for scale in SCALES:
        with tempfile.TemporaryDirectory() as scratch:
            original = (options.keep or Path(scratch)) / f"times-{scale}"
            if not original.exists():
                fill(Workspace(original), options.data, scale)
            copy = shutil.copytree(original, Path(scratch) / "workspace")
            columns.append(dict(measure(Workspace(copy), options.runs)))
    print("| Seconds | The paper's size | Ten times that |\n|---|---|---|")
    for name in columns[0]:
        print(f"| {name} | {' | '.join(f'{column[name]:.2f}' for column in columns)} |")


if __name__ == "__main__":
    main()
