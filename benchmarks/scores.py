"""How long the scores take to show, for a small evaluation and one of the paper's size.

python -m benchmarks.scores [--runs N]

Answers are sentences of the sample's biography, and marks are random.
"""

import argparse
import asyncio
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from db import controls, evaluations, questions, sources
from db.connection import writing
from db.controls import ControlOutcome
from db.evaluations import Dimension, Entrant, Evidence, Verdict
from db.questions import Question, QuestionKind, Topic
from db.records import Character, Exchange
from pipeline.evaluation.report.page import write_report
from pipeline.sample.install import install
from pipeline.sources.words import sentences
from pipeline.workspace import Workspace
from studio.app import Studio

SIZES = {"2 × (10 + 2 topics)": (2, 10, 2), "4 × (100 + 20 topics)": (4, 100, 20)}


def fill(workspace: Workspace, contenders: int, singles: int, topics: int) -> Character:
    db, character, luck = workspace.db, install(workspace), random.Random(0)
    chunks = sources.chunks(db, character.id)
    stock = [each for chunk in chunks for each in sentences(chunk.text)]
    kinds = [QuestionKind.SINGLE] * singles + [QuestionKind.MULTI] * topics
    asked = [Question(kind, Topic.PAST, f"What of event {n}?") for n, kind in enumerate(kinds)]

    def prose(most: int) -> str:
        return " ".join(each.strip() for each in luck.sample(stock, luck.randint(1, most)))

    with writing(db):
        questions.add(db, character.id, asked, "benchmark")
        held = []
        for place in range(contenders):
            name = f"run 1, step {100 * (contenders - place)}"
            contender = evaluations.contender_id(db, character.id, Entrant(name, "{}"))
            for question in questions.every(db, character.id)[-len(asked) :]:
                rounds = 5 if question.kind is QuestionKind.MULTI else 1
                held.append(evaluations.interview_id(db, contender, question.id, "", rounds))
                said = [Exchange(question.text, prose(6), True, name) for _ in range(rounds)]
                evaluations.set_exchanges(db, held[-1], said)
                evidence = tuple(Evidence(each.text, each.id) for each in luck.sample(chunks, 3))
                for dimension in [*Dimension][: 5 if rounds > 1 else 4]:
                    marks = tuple(luck.randint(3 - place // 2, 7) for _ in said)
                    verdict = Verdict(held[-1], dimension, marks[0], prose(8), evidence, marks)
                    evaluations.set_verdict(db, "a judge", verdict)
        evaluation = evaluations.add(db, character.id, "a judge", held)
        outcomes = [ControlOutcome(each, 18, 1, 1, 0, 0, True) for each in Dimension]
        controls.set_outcomes(db, evaluation, outcomes)
    return character


def time_command(workspace: Workspace) -> float:
    command = [Path(sys.executable).with_name("charstudio"), "scores", "Beethoven"]
    began = time.perf_counter()
    subprocess.run([*command, "--workspace", workspace.root], check=True, capture_output=True)
    return time.perf_counter() - began


async def time_screen(workspace: Workspace) -> tuple[float, float]:
    """From the key that opens the screen to its scores, and from one question to the next."""
    async with Studio(workspace, screen="sources").run_test(size=(160, 48)) as pilot:
        await pilot.pause()
        began = time.perf_counter()
        await pilot.press("5")
        while not pilot.app.screen.query_one("#results").display:
            await pilot.pause(0.01)
        await pilot.pause()
        opening = time.perf_counter() - began
        await pilot.press("enter")
        began = time.perf_counter()
        await pilot.press(*"j" * 10)
        return opening, (time.perf_counter() - began) / 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = range(parser.parse_args().runs)
    print(
        "| Contenders × questions | `scores` | Screen opens | Next question | Report | Its size |"
    )
    print("|---" * 6 + "|")
    for name, size in SIZES.items():
        with tempfile.TemporaryDirectory() as folder:
            workspace = Workspace(Path(folder))
            character = fill(workspace, *size)
            command = median(time_command(workspace) for _ in runs)
            screens = [asyncio.run(time_screen(workspace)) for _ in runs]
            began = time.perf_counter()
            report = write_report(workspace, character, Path(folder))
            times = [command, *map(median, zip(*screens, strict=True)), time.perf_counter() - began]
            cells = " | ".join(f"{seconds:.2f} s" for seconds in times)
            print(f"| {name} | {cells} | {report.stat().st_size / 1e6:.1f} MB |", flush=True)


if __name__ == "__main__":
    main()
