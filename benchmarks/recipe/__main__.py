"""Write, train, question and mark every arm. Run it again to carry on, or to see the tables.

python -m benchmarks.recipe DATA WORK [--characters ...] [--arms ...] [--budget TOKENS]
"""

import argparse
import asyncio
import json
import sys
from pathlib import Path

from benchmarks.recipe.arms import ARMS, Arm, Bench
from benchmarks.recipe.asking import ask
from benchmarks.recipe.questions import Exam, Group, Question
from benchmarks.recipe.tables import Result, report
from pipeline.files import read_text

_CHARACTERS = ("beethoven", "socrates")
_PAPERS_TOPIC = "difficult to answer without breaking character"


def main() -> None:
    keys = [arm.key for arm in ARMS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds profiles/, questions/ and scenes/")
    parser.add_argument("work", type=Path, help="where every stage is kept")
    parser.add_argument("--characters", nargs="+", choices=_CHARACTERS, default=_CHARACTERS)
    parser.add_argument("--arms", nargs="+", choices=keys, default=keys)
    parser.add_argument("--budget", type=int, default=100_000, help="training tokens an arm")
    arguments = parser.parse_args()

    for key in arguments.characters:
        exam = Exam.load("test", key)
        bench = Bench(exam, arguments.data, arguments.work.resolve(), arguments.budget)
        questions = [*exam.questions, *_papers_five(arguments.data, key)]
        results = [_sit(bench, arm, questions) for arm in ARMS if arm.key in arguments.arms]
        source = read_text(arguments.data / "profiles" / exam.profile)
        print(report(exam.name, results, source), end="\n\n", flush=True)


def _sit(bench: Bench, arm: Arm, questions: list[Question]) -> Result:
    print(f"{bench.exam.name}: {arm.title}", file=sys.stderr)
    contender = bench.contender(arm)
    file = bench.folder / f"{arm.key}.answers.jsonl"
    answers = asyncio.run(ask(*bench.open(arm), contender, questions, file))
    return Result.of(arm, bench.training(arm), answers, bench.folder / f"{arm.key}.labels.jsonl")


def _papers_five(data: Path, key: str) -> list[Question]:
    """Training may meet their subjects, so they are counted apart."""
    file = data / "questions" / f"generated_agent_interview_{key.title()}.json"
    asked = json.loads(read_text(file))
    return [Question(Group.PAPERS, q["question"]) for q in asked if q["topic"] == _PAPERS_TOPIC]


if __name__ == "__main__":
    main()
