"""The arms, made as a user would make them. Each recipe has a workspace, which is its cache."""

import json
import random
import subprocess
import sys
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from benchmarks.recipe.questions import Exam
from db import scenes
from db.jobs import JobState
from db.records import Character, Kind, Scene, Status
from pipeline import characters
from pipeline.chat import contender
from pipeline.chat.contender import Contender
from pipeline.files import read_text, write_text
from pipeline.jobs import control
from pipeline.models.choice import MEDIUM, SMALL
from pipeline.scenes.review.verdicts import set_status
from pipeline.sources import library
from pipeline.training import launch, runs
from pipeline.training.draft import Options
from pipeline.training.heartbeat import RunState
from pipeline.training.plan import Plan, make_plan
from pipeline.workspace import Workspace

BASE, WRITER = SMALL, MEDIUM
# The writer's usual mix for the paper's recipe, but enough of it to use up a profile's facts.
_PAPER_ORDER = ("--recipe", "paper", "--scenes", 100, "--protective", 20)
# Neither setting changes the weights.
_OPTIONS = Options(preset="quick", base=BASE, settings={"checkpoints": 1, "answer_tokens": 0})


@dataclass(frozen=True)
class Arm:
    key: str
    title: str
    recipe: str
    training: str = ""
    """Arms with the same one share a checkpoint. Empty for the base."""
    memory: bool = False


ARMS = (
    Arm("base", "Prompted base", "paper"),
    Arm("base-memory", "Prompted base, memory", "paper", memory=True),
    Arm("unprotected", "Paper, no protective scenes", "paper", "unprotected"),
    Arm("paper", "Paper", "paper", "paper"),
    Arm("forgetful", "Ours, no memory", "ours", "ours"),
    Arm("ours", "Ours", "ours", "ours", memory=True),
)


@dataclass(frozen=True)
class Training:
    run_id: int
    written: int
    flagged: int
    clashing: int
    """Left out for sharing a subject or a wording with the test."""
    scenes: int
    protective: int
    tokens_an_epoch: int
    tokens: int


class Bench:
    """One character's arms, in a folder of their own."""

    def __init__(self, exam: Exam, data: Path, work: Path, budget: int) -> None:
        self.exam = exam
        self.folder = work / exam.key
        self._data = data
        self._budget = budget

    def open(self, arm: Arm) -> tuple[Workspace, Character]:
        workspace = Workspace(self.folder / arm.recipe)
        if not characters.named(workspace, self.exam.name):
            self._command(workspace, "add", "--from", self._data / "profiles" / self.exam.profile)
        return workspace, characters.find(workspace, self.exam.name)

    def contender(self, arm: Arm) -> Contender:
        """Writes and trains whatever the arm still lacks."""
        workspace, character = self.open(arm)
        if arm.training:
            chosen = contender.trained(self.train(arm).checkpoints[-1])
        else:
            chosen = Contender(
                name=arm.key, base=BASE, briefing=library.opening(workspace, character)
            )
        return chosen.remembering(arm.memory)

    def training(self, arm: Arm) -> Training | None:
        file = self._record(arm)
        return Training(**json.loads(read_text(file))) if file.exists() else None

    def train(self, arm: Arm) -> runs.Run:
        workspace, character = self.open(arm)
        _wait_for_jobs(workspace)  # An interrupted benchmark leaves its job running.
        run_id = (self.training(arm) or self._prepare(arm, workspace, character)).run_id
        run = runs.get(workspace, character, run_id)
        for scene in run.folder.scenes():
            if question := self.exam.clash(scene):
                sys.exit(f'{run.folder.path} trains on the test\'s "{question.text}".')
        if run.state is not RunState.DONE:
            self._command(workspace, "train", "--run", run_id)
        return runs.get(workspace, character, run_id)

    def _prepare(self, arm: Arm, workspace: Workspace, character: Character) -> Training:
        if not runs.every(workspace, character):
            self._write(arm, workspace)
        written = list(scenes.every(workspace.db, character.id))
        if arm.training == "unprotected":
            written = [each for each in written if each.kind is not Kind.PROTECTIVE]
        sound = [each for each in written if not each.flags]

        def approving(chosen: list[Scene]) -> Plan:
            everything = [each.id for each in scenes.every(workspace.db, character.id)]
            set_status(workspace, character, everything, Status.PENDING)
            set_status(workspace, character, [each.id for each in chosen], Status.APPROVED)
            return make_plan(workspace, character, _OPTIONS)

        # Only a plan has the memories that a scene is trained with, and they may clash too.
        drawn = approving(sound).draft.scenes
        clear = {each.scene_id for each in drawn if not self.exam.clash(each)}
        chosen = [each for each in sound if each.id in clear]
        tokens = int(approving(chosen).figures["tokens"])
        if arm.recipe == "paper" and tokens > self._budget:
            chosen = _sample(chosen, self._budget / tokens)
            tokens = int(approving(chosen).figures["tokens"])
        steps = round(len(chosen) * self._budget / tokens)
        plan = make_plan(workspace, character, replace(_OPTIONS, max_steps=steps))
        training = Training(
            run_id=launch.prepare(workspace, character, plan).id,
            written=len(written),
            flagged=len(written) - len(sound),
            clashing=len(sound) - len(clear),
            scenes=len(chosen),
            protective=sum(each.kind is Kind.PROTECTIVE for each in chosen),
            tokens_an_epoch=tokens,
            tokens=tokens * steps // len(chosen),
        )
        write_text(self._record(arm), json.dumps(asdict(training)))
        return training

    def _write(self, arm: Arm, workspace: Workspace) -> None:
        real = [
            self._data / "scenes" / f"generated_agent_{kind}_{self.exam.key.title()}.json"
            for kind in ("dialogue", "hallucination")
        ]
        if arm.recipe == "ours":
            self._command(workspace, "generate", "--model", WRITER)
        elif self.exam.key == "beethoven":
            self._command(workspace, "import", *real)
        else:
            self._command(workspace, "generate", "--model", WRITER, *_PAPER_ORDER)

    def _record(self, arm: Arm) -> Path:
        return self.folder / f"{arm.training}.training.json"

    def _command(self, workspace: Workspace, verb: str, *options: object) -> None:
        program = Path(sys.executable).with_name("charstudio")
        words = (program, verb, self.exam.name, *options, "--yes", "--workspace", workspace.root)
        if subprocess.run([*map(str, words)], stdout=sys.stderr, check=False).returncode:
            sys.exit(f"`{verb}` failed. The same benchmark command carries on from here.")


def _sample(usable: list[Scene], share: float) -> list[Scene]:
    """That share of the words. Protective scenes go first: a fair draw would hold one or two."""
    shuffled = random.Random(0).sample(usable, len(usable))
    room, chosen = share * sum(each.script.words for each in usable), []
    for scene in sorted(shuffled, key=lambda each: each.kind is not Kind.PROTECTIVE):
        if room > 0:
            chosen.append(scene)
            room -= scene.script.words
    return chosen


def _wait_for_jobs(workspace: Workspace) -> None:
    for job in control.every(workspace, JobState.RUNNING):
        for _ in control.follow(workspace, job.id):
            pass
