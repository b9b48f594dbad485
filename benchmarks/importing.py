"""How fast `charstudio import` reads, checks and stores scenes of real length, as the set grows.

    python -m benchmarks.importing DATA [--sizes 2000 20000]

Each size goes into a new workspace that has the biography, timed from the command's start to its
exit. Meanwhile this process keeps asking for the write lock, as a curator would.
"""

import argparse
import json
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


def training_row(script: Script) -> str:
    """As the authors write it, so that the import parses it in full."""
    output = "\n".join(f"{t.speaker} ({t.action}): {t.text}<|eot|>" for t in script.turns)
    prompt = f"Location: {script.location}\nStatus: {script.background}\n\n"
    return json.dumps({"prompt": prompt, "output": output}) + "\n"


def measure(data: Path, file: Path, root: Path) -> tuple[int, float, float, int]:
    """Scenes imported, seconds, the longest wait for the write lock, and near-duplicates found."""
    workspace = Workspace(root)
    character = library.add(workspace, BEETHOVEN.name, str(data / PROFILE)).character
    program = Path(sys.executable).with_name("charstudio")
    command = [
        str(program),
        "import",
        character.name,
        str(file),
        "--json",
        "--workspace",
        str(root),
    ]
    longest_wait = 0.0
    with (root / "report.json").open("w+") as report:
        started = time.perf_counter()
        process = subprocess.Popen(command, stdout=report, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            asked = time.perf_counter()
            with writing(workspace.db):
                longest_wait = max(longest_wait, time.perf_counter() - asked)
            time.sleep(0.05)
        seconds = time.perf_counter() - started
        report.seek(0)
        imported = json.load(report)["imported"]
    twins = search.ids(workspace.db, character.id, search.Filter(flag="duplicate"))
    return imported, seconds, longest_wait, len(twins)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds profiles/ and scenes/")
    parser.add_argument("--sizes", type=int, nargs="+", default=[2_000, 20_000])
    arguments = parser.parse_args()
    scripts = list(large_set(arguments.data, max(arguments.sizes)))
    print(f"{sum(script.words for script in scripts) / len(scripts):.0f} words a scene")
    print("  scenes  imported  seconds  a second  longest wait  near-duplicates")
    for size in arguments.sizes:
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "scenes.jsonl")
            file.write_text("".join(map(training_row, scripts[:size])), encoding="utf-8")
            imported, seconds, wait, twins = measure(
                arguments.data, file, Path(folder, "workspace")
            )
        speed = imported / seconds
        print(f"{size:8,}{imported:10,}{seconds:9.1f}{speed:10.0f}{wait:12.2f} s{twins:17,}")


if __name__ == "__main__":
    main()
