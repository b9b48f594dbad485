"""How fast `charstudio import` reads, checks and stores scenes of real length, as the set grows.

    python -m benchmarks.importing DATA [--sizes 2000 20000]

Each size goes into a new workspace that has the biography, timed from the command's start to its
exit. Meanwhile this process keeps asking for the write lock, as a curator would.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.large_set import BEETHOVEN, PROFILE, large_set
from db import search
from db.connection import writing
from db.records import Script
from pipeline.sources import library
from pipeline.workspace import Workspace

HEADINGS = "imported  seconds  a second  a CPU second  longest wait  near-duplicates"


def training_row(script: Script) -> str:
    """As the authors write it, so that the import parses it in full."""
    output = "\n".join(f"{t.speaker} ({t.action}): {t.text}<|eot|>" for t in script.turns)
    prompt = f"Location: {script.location}\nStatus: {script.background}\n\n"
    return json.dumps({"prompt": prompt, "output": output}) + "\n"


def measure(data: Path, file: Path, root: Path) -> str:
    """Import the file, and return the figures under `HEADINGS`."""
    workspace = Workspace(root)
    character = library.add(workspace, BEETHOVEN.name, str(data / PROFILE)).character
    program = Path(sys.executable).with_name("charstudio")
    command = [str(program), "import", character.name, str(file), "--json"]
    command += ["--workspace", str(root)]
    longest_wait = 0.0
    with (root / "report.json").open("w+") as report:
        started, cpu_before = time.perf_counter(), sum(os.times()[2:4])
        process = subprocess.Popen(command, stdout=report, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            asked = time.perf_counter()
            with writing(workspace.db):
                longest_wait = max(longest_wait, time.perf_counter() - asked)
            time.sleep(0.05)
        seconds, cpu = time.perf_counter() - started, sum(os.times()[2:4]) - cpu_before
        report.seek(0)
        imported = json.load(report)["imported"]
    twins = search.ids(workspace.db, character.id, search.Filter(flag="duplicate"))
    return (
        f"{imported:8,}{seconds:9.1f}{imported / seconds:10.0f}{imported / cpu:14.0f}"
        f"{longest_wait:12.2f} s{len(twins):17,}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds profiles/ and scenes/")
    parser.add_argument("--sizes", type=int, nargs="+", default=[2_000, 20_000])
    arguments = parser.parse_args()
    scripts = list(large_set(arguments.data, max(arguments.sizes)))
    print(f"{sum(script.words for script in scripts) / len(scripts):.0f} words a scene")
    print(HEADINGS)
    for size in arguments.sizes:
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "scenes.jsonl")
            file.write_text("".join(map(training_row, scripts[:size])), encoding="utf-8")
            print(measure(arguments.data, file, Path(folder, "workspace")), flush=True)


if __name__ == "__main__":
    main()
