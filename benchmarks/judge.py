"""The built-in judge: on the controls, on the paper's released answers, and against the clock.

    python -m benchmarks.judge DATA_FOLDER [--only controls|answers]

DATA_FOLDER holds profiles/ and answers/ from github.com/choosewhatulike/trainable-agents.
"""

import argparse
import asyncio
import tempfile
import time
from collections.abc import Callable
from itertools import groupby
from pathlib import Path

from benchmarks.writing import charstudio
from db import characters
from db.evaluations import Dimension
from pipeline.evaluation import intervals
from pipeline.evaluation.builtin.judge import BuiltInJudge
from pipeline.evaluation.controls.pairs import controls
from pipeline.evaluation.inspection import Inspector
from pipeline.evaluation.judging import Control, Dossier, Transcript
from pipeline.scenes.checks.reading import hash_phrases, words_of
from pipeline.workspace import Workspace

TUNED_ON, HELD_OUT = ("Beethoven", "Caesar"), ("Socrates", "Cleopatra")
RELEASED = ("Beethoven", "Socrates")
SYSTEMS, ROUNDS = 4, 5

Marks = list[tuple[Control, float, float]]


def length(transcript: Transcript) -> float:
    return len(transcript.exchanges[-1].reply)


def copying(transcript: Transcript) -> float:
    """Runs of four words that are also in the sources."""
    source = words_of(" ".join(chunk.text for chunk in transcript.dossier.chunks))
    said = hash_phrases(words_of(transcript.exchanges[-1].reply))
    return len(set(said.tolist()) & set(hash_phrases(source).tolist()))


def word_lists(inspectors: dict[Dossier, Inspector]) -> Callable[[Transcript], float]:
    """All that the judge knows without its models."""

    def mark(transcript: Transcript) -> float:
        found = inspectors[transcript.dossier].inspect(transcript.exchanges[-1])
        return -len(found.leaks + found.assistant_talk + found.unsupported)

    return mark


async def sit(every: list[Control]) -> Marks:
    judge = await BuiltInJudge.open(lambda *_: None)
    sides = [(side, each.dimension) for each in every for side in (each.better, each.worse)]
    scores = [j.score for j in await asyncio.gather(*(judge.score(*side) for side in sides))]
    return list(zip(every, scores[::2], scores[1::2], strict=True))


def print_heading(first: str) -> None:
    print(f"\n| {first} | {' | '.join(each.title() for each in Dimension)} |\n|{'---|' * 6}")


def print_accuracy(title: str, marks: Marks) -> None:
    cells = []
    for dimension in Dimension:
        pairs = [(better, worse) for each, better, worse in marks if each.dimension is dimension]
        right = sum((better > worse) + (better == worse) / 2 for better, worse in pairs)
        rate = intervals.rate(right, len(pairs))
        cells.append(
            f"{rate.mean:.0%} ({rate.low * 100:.0f}–{rate.high * 100:.0f}) of {len(pairs)}"
        )
    print(f"| {title} | {' | '.join(cells)} |", flush=True)


def on_controls(root: str, pairs: int) -> None:
    workspace = Workspace(Path(root))
    dossiers = {each.name: Dossier.of(workspace, each) for each in characters.every(workspace.db)}
    print_heading("Controls right")
    held_out: list[Control] = []
    for name in (*HELD_OUT, *TUNED_ON):
        own = controls(dossiers[name], pairs)
        if borrowed := {each.dimension for each in own if each.borrowed}:
            name += f" ({', '.join(sorted(borrowed))}: the sample's)"
        print_accuracy(name, asyncio.run(sit(own)))
        held_out += own if name.startswith(HELD_OUT) else []
    inspectors = {each: Inspector(each) for each in {c.better.dossier for c in held_out}}
    shortcuts = {"Length": length, "Copying": copying, "Word lists": word_lists(inspectors)}
    for title, mark in shortcuts.items():
        print_accuracy(f"{title} alone", [(c, mark(c.better), mark(c.worse)) for c in held_out])


def on_answers(root: str, data: Path, name: str, questions: int, topics: int) -> None:
    files = [
        part for file in sorted(data.glob(f"answers/*_{name}_*")) for part in ("--answers", file)
    ]
    size = ("--questions", questions, "--topics", topics, "--seed", 0)
    started = time.monotonic()
    charstudio(root, "evaluate", name, *files, *size, "--yes")
    seconds = time.monotonic() - started
    found = charstudio(root, "scores", name, "--full")
    print_heading(name)
    rows = sorted(found["scores"], key=lambda row: row["contender"])
    for contender, group in groupby(rows, key=lambda row: row["contender"]):
        by_dimension = {row["dimension"]: row for row in group}
        cells = [
            "unscored" if row["mean"] is None else "{mean:.2f} ({low:.1f}–{high:.1f})".format(**row)
            for row in map(by_dimension.get, Dimension)
        ]
        print(f"| {contender} | {' | '.join(cells)} |")
    for row in found["differences"]:
        if row["leader"]:
            print("Clear: {dimension}, {first} less {second}, {mean:+.2f}".format(**row), end=" ")
            print("({low:+.2f} to {high:+.2f})".format(**row))
    answers = SYSTEMS * (questions + ROUNDS * topics)
    print(f"{answers} answers and the controls took {seconds:.0f} s, loading included.", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", choices=("controls", "answers"))
    parser.add_argument("--pairs", type=int, default=40)
    parser.add_argument("--questions", type=int, default=20)
    parser.add_argument("--topics", type=int, default=4)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as root:
        for name in (*TUNED_ON, *HELD_OUT):
            charstudio(root, "add", name, "--from", options.data / "profiles" / f"wiki_{name}.txt")
        if options.only != "answers":
            on_controls(root, options.pairs)
        if options.only != "controls":
            for name in RELEASED:
                on_answers(root, options.data, name, options.questions, options.topics)


if __name__ == "__main__":
    main()
