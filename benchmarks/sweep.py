"""Every command that needs no model, and every screen, at the paper's size and ten times that.

    python -m benchmarks.sweep DATA_FOLDER [--keep FOLDER] [--runs N]

Each runs as a process of its own, as a user's would, and a screen in a pseudo-terminal.
"""

import argparse
import os
import pty
import re
import select
import shlex
import shutil
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from subprocess import PIPE, Popen
from typing import NamedTuple

from benchmarks.desk import AS_INSTALLED, Terminal
from benchmarks.large_set import SCENES
from benchmarks.large_workspace import CHECKPOINT, fill
from db import characters
from pipeline.files import read_text, write_text
from pipeline.workspace import Workspace

SCALES = (1, 10)
AIM = 0.5
# In an order in which each has its work still to do.
COMMANDS = (
    "--help",
    "characters",
    "character beet",
    "sources beet",
    "chunks beet",
    "exclude beet 3",
    "include beet 3",
    "scenes beet --search symphony --limit 20",
    "scenes beet --search ♪",
    "approve beet 7",
    "reject beet 8",
    "approve beet --all",
    "undo beet",
    "runs beet",
    "checkpoints beet",
    f"pick beet 1 {CHECKPOINT}",
    "questions beet",
    "questions beet --remove 1",
    "scores beet --list",
    "jobs",
    "watch",
    "doctor",
    "scenes beet",
    "scenes beet --json",
    "scores beet",
    "scores beet --full",
    "export beet --format paper --to {out}/paper.jsonl",
    "export beet --format messages --to {out}/messages.jsonl",
    "export beet --format report --to {out}/report.html",
    "train beet --dry-run",
    "adopt beet {out}/run",
    "import beet {out}/ten.jsonl",
    "add Socrates --from {data}/profiles/wiki_Socrates.txt",
    "rename beet 'Louis van Beethoven'",
    "scenes beet --limit 20",  # Their flags are now out of date.
    "character beet --label Louis",
    "remove beet --run 1 --yes",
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


class Times(NamedTuple):
    first: float
    """Until anything is shown, if only what it is busy with."""
    whole: float


def time_command(workspace: Workspace, line: str, data: Path) -> Times:
    """Its results go into a pipe, and its progress to a terminal."""
    arguments = [each.format(out=workspace.root.parent, data=data) for each in shlex.split(line)]
    command = [Path(sys.executable).with_name("charstudio"), "--workspace", workspace.root]
    terminal, theirs = pty.openpty()
    began, first, said = time.perf_counter(), None, b""
    with Popen([*command, *arguments], stdout=PIPE, stderr=theirs, env=AS_INSTALLED) as process:
        while True:
            [ready, *_] = select.select([terminal, process.stdout.fileno()], [], [])[0]
            first = first or time.perf_counter()
            if not (output := os.read(ready, 1 << 20)):
                break
            if ready == terminal:
                said += output
    ended = time.perf_counter()
    os.close(terminal)
    os.close(theirs)
    if process.returncode:
        sys.exit(f"{line}: {said.decode()}")
    return Times(first - began, ended - began)


def time_screen(workspace: Workspace, screen: str) -> Times:
    [character] = characters.every(workspace.db)
    characters.remember_place(workspace.db, character.id, screen)
    terminal = Terminal(workspace, 160, 48)
    try:
        seconds = terminal.drawn(SCREENS[screen], quiet=0) - terminal.started
        return Times(seconds, seconds)
    finally:
        terminal.close()


def sweep(original: Path, data: Path) -> Iterator[tuple[str, Times]]:
    """Everything once, on a copy of the workspace."""
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch)
        workspace = Workspace(shutil.copytree(original, out / "workspace"))
        shutil.copytree(next(workspace.runs_folder.iterdir()), out / "run")
        write_text(out / "ten.jsonl", "\n".join(read_text(data / SCENES).split("\n")[:10]))
        os.sync()  # Or the first command that writes would wait for the copy.
        for screen in SCREENS:
            yield f"The studio, on {screen.title()}", time_screen(workspace, screen)
        for line in COMMANDS:
            name = re.sub(r"( --to| --from)? {\w+}\S*", "", line)
            yield f"`{name}`", time_command(workspace, line, data)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="The folder of the paper's profiles and scenes.")
    parser.add_argument("--keep", type=Path, help="Keep the workspaces here, for the next run.")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    rows = defaultdict(list)
    for scale in SCALES:
        with tempfile.TemporaryDirectory() as scratch:
            original = (options.keep or Path(scratch)) / f"times-{scale}"
            if not original.exists():
                fill(Workspace(original), options.data, scale)
            # Whole sweeps in turn, so that a slow minute on a shared machine decides no median.
            sweeps = [dict(sweep(original, options.data)) for _ in range(options.runs)]
        for name in sweeps[0]:
            first, whole = map(median, zip(*(each[name] for each in sweeps), strict=True))
            rows[name].append(f"{whole:.2f}" + f" ({first:.2f})" * (first < AIM <= whole))
    print("| Seconds | The paper's size | Ten times that |\n|---|---|---|")
    for name, cells in rows.items():
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
