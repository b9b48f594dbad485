"""Score a workspace's chosen checkpoint on the tuning questions, and show every answer.

python -m benchmarks.recipe.tune WORKSPACE beethoven|caesar|cleopatra [--no-memory]
"""

import argparse
import asyncio
import tempfile
from pathlib import Path

from benchmarks.recipe.asking import ask
from benchmarks.recipe.marking import copies, mark
from benchmarks.recipe.questions import Exam, Group
from db import sources
from pipeline import characters
from pipeline.chat import contender
from pipeline.workspace import Workspace

_MARKS = {Group.BEYOND: "leak", Group.PRESSED: "leak", Group.ALIKE: "refused", Group.FACT: "right"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workspace", type=Path)
    parser.add_argument("character", choices=("beethoven", "caesar", "cleopatra"))
    parser.add_argument("--no-memory", action="store_true")
    parser.add_argument("--only", choices=list(Group), nargs="+", default=list(Group))
    parser.add_argument("--max-tokens", type=int, default=96)
    arguments = parser.parse_args()

    workspace = Workspace(arguments.workspace)
    character = characters.find(workspace, arguments.character)
    chosen = contender.preferred(workspace, character).remembering(not arguments.no_memory)
    groups = {*arguments.only, *[Group.BEYOND] * (Group.PRESSED in arguments.only)}
    questions = [q for q in Exam.load("tuning", arguments.character).questions if q.group in groups]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "answers.jsonl")
        answers = asyncio.run(
            ask(workspace, character, chosen, questions, file, arguments.max_tokens)
        )

    totals = []
    for group, word in _MARKS.items():
        marks = {q: mark(q, each.reply) for q, each in answers.items() if q.group is group}
        for question, marked in marks.items():
            print(f"{word if marked else '-':<8}{question.text}\n\t{answers[question].reply!r}")
            print("".join(f"\t\t{each}\n" for each in answers[question].memories), end="")
        totals.append(f"{group} {word} {sum(marks.values())}/{len(marks)}")
    source = " ".join(chunk.text for chunk in sources.chunks(workspace.db, character.id))
    totals.append(f"stopped {sum(each.stopped for each in answers.values())}/{len(answers)}")
    totals.append(f"copied {sum(copies(each.reply, source) for each in answers.values())}")
    print(f"{chosen.name}: {', '.join(totals)}")


if __name__ == "__main__":
    main()
