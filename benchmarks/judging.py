"""Judging through an endpoint of limited capacity.

    python -m benchmarks.judging DATA_FOLDER [--small]

The endpoint, on loopback, gives a verdict after a random wait and answers 429 when full. It passes
the controls, and one verdict in twenty has no score until it is asked again.
"""

import argparse
import random
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.writing import charstudio, report, serving
from pipeline import characters
from pipeline.workspace import Workspace
from tests.fake_judge import FakeJudge

_REASONING = "The performer's claims are in keeping with the record. " * 15


def verdict(*_: object) -> str:
    return _REASONING + ("" if random.random() < 0.05 else f"\nScore: {random.randint(1, 7)}")


def judge(data: Path, capacity: int, *options: object) -> None:
    """The whole command, from its start to its exit, with the controls still to be sat."""
    with tempfile.TemporaryDirectory() as root:
        charstudio(root, "add", "Beethoven", "--from", data / "profiles" / "wiki_Beethoven.txt")
        workspace = Workspace(Path(root))
        respond = FakeJudge(workspace, characters.find(workspace, "Beethoven"))
        respond.verdict = verdict
        with serving(respond, capacity) as endpoint:
            answers = ("--answers", data / "answers", *options)
            began = time.monotonic()
            rows = charstudio(root, "evaluate", "Beethoven", *answers, *endpoint.flags)
            seconds = time.monotonic() - began
    scored = sum(row["scored"] for row in rows)
    if scored != len(respond.judged):
        sys.exit(f"{len(respond.judged):,} verdicts were given, and {scored:,} kept.")
    report("charstudio", endpoint, f"{scored:>5,} verdicts", seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--small", action="store_true", help="a quick trial, not a measurement")
    options = parser.parse_args()
    if options.small:
        judge(options.data, 128, "--questions", 5, "--topics", 2)
        return
    judge(options.data, 128)
    judge(options.data, 16, "--questions", 10, "--topics", 4)


if __name__ == "__main__":
    main()
