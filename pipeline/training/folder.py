"""A run folder: all that a trainer reads and writes, so that it needs no workspace.

run.json         the base model, the settings and the held-out questions
character.json   the template
scenes.jsonl     the scenes, as they were at launch
metrics.jsonl    a line for each step
checkpoints/     a folder for each, there only once it is complete
train.log, and the files of `heartbeat.py`
"""

import json
import math
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from statistics import fmean

from db.records import Action, Script, Turn
from pipeline.errors import StudioError
from pipeline.files import read_text, write_text
from pipeline.training.recipe import Recipe
from pipeline.training.template import Template

ANSWERS_FILE = "answers.json"


@dataclass(frozen=True)
class Interview:
    """The held-out questions, and the setting they are asked in."""

    location: str
    status: str
    visitor: str
    questions: Sequence[str]


@dataclass(frozen=True)
class Spec:
    preset: str
    base: str
    recipe: Recipe
    interview: Interview
    withheld_scripts: tuple[int, ...] = ()
    """Approved, but not trained on, since they ask an interview question."""


@dataclass(frozen=True)
class FrozenScene:
    scene_id: int
    script: Script
    held_out: bool = False
    statuses: Mapping[int, str] | None = None
    """For a scene that teaches the use of memory: by turn, the status that comes before it."""


@dataclass(frozen=True)
class Step:
    step: int
    epoch: float
    loss: float
    learning_rate: float
    grad_norm: float
    tokens: int
    seconds: float
    tokens_per_second: float
    memory_gb: Sequence[float]
    """The peak so far, for each process."""
    use: Sequence[float]
    """The percentage of its GPU or its cores that each process keeps busy."""
    validation_loss: float | None = None


@dataclass(frozen=True)
class Answer:
    question: str
    reply: str
    stopped: bool
    """Whether it ended its turn by itself."""

    @property
    def shown(self) -> str:
        return " ".join(self.reply.split()) + ("" if self.stopped else " … (did not stop)")


@dataclass(frozen=True)
class RunFolder:
    path: Path

    def create(self, spec: Spec, template: Template, scenes: Sequence[FrozenScene]) -> None:
        self.path.mkdir(parents=True)
        template.save(self.path)
        lines = (json.dumps(scene, default=_fields) + "\n" for scene in scenes)
        write_text(self.path / "scenes.jsonl", "".join(lines))
        write_text(self.path / "run.json", json.dumps(asdict(spec), indent=2))

    @cached_property
    def spec(self) -> Spec:
        file = self.path / "run.json"
        try:
            saved = json.loads(read_text(file))
            recipe, interview = Recipe().adjusted(saved["recipe"]), Interview(**saved["interview"])
            withheld = tuple(saved.get("withheld_scripts", ()))
            return Spec(saved["preset"], saved["base"], recipe, interview, withheld)
        except (ValueError, TypeError, KeyError, AttributeError) as error:
            raise StudioError(f"{file} is damaged ({error!r}). Correct or restore it.") from error

    def scenes(self) -> list[FrozenScene]:
        file, scenes = self.path / "scenes.jsonl", []
        try:
            for row in map(json.loads, read_text(file).splitlines()):
                saved = row["script"]
                turns = (Turn(t["speaker"], Action(t["action"]), t["text"]) for t in saved["turns"])
                script = Script(saved["location"], saved["background"], tuple(turns))
                listed = row.get("statuses")
                statuses = listed and {int(turn): status for turn, status in listed.items()}
                scenes.append(FrozenScene(row["scene_id"], script, row["held_out"], statuses))
        except (ValueError, TypeError, KeyError) as error:
            raise StudioError(f"{file} is damaged ({error!r}). Copy it again.") from error
        return scenes

    @property
    def log_file(self) -> Path:
        return self.path / "train.log"

    def log_tail(self, lines: int = 60) -> list[str]:
        return [line.decode(errors="replace") for line in _whole_lines(self.log_file, lines)]

    @property
    def metrics_file(self) -> Path:
        return self.path / "metrics.jsonl"

    def steps(self, last: int | None = None) -> list[Step]:
        """The steps so far, or only the `last` few."""
        steps = []
        for line in _whole_lines(self.metrics_file, last):
            with suppress(ValueError, TypeError):  # A power cut may leave a line of zeros.
                steps.append(Step(**json.loads(line)))
        return steps

    def recent_loss(self, steps_taken: int) -> float | None:
        """Over the last tenth. One step's loss says more about its scenes than about the run."""
        losses = [each.loss for each in self.steps(last=math.ceil(steps_taken / 10))]
        return fmean(losses) if losses else None

    def add_step(self, step: Step) -> None:
        with self.metrics_file.open("a") as file:
            file.write(_line(step))

    def forget_steps_after(self, step: int) -> None:
        write_text(self.metrics_file, "".join(_line(s) for s in self.steps() if s.step <= step))

    def checkpoint(self, step: int) -> Path:
        return self.path / "checkpoints" / f"step-{step}"

    def checkpoint_steps(self) -> list[int]:
        names = (re.fullmatch(r"step-(\d+)", each.name) for each in self.path.glob("checkpoints/*"))
        return sorted(int(name[1]) for name in names if name)

    def what_is_kept(self) -> str:
        saved = self.checkpoint_steps()
        return f"The checkpoint at step {saved[-1]} is intact." if saved else "Nothing was saved."


def read_answers(checkpoint: Path) -> list[Answer]:
    """Empty if their file is missing or damaged, which leaves the weights as good as ever."""
    try:
        return [Answer(**each) for each in json.loads(read_text(checkpoint / ANSWERS_FILE))]
    except (StudioError, ValueError, TypeError):
        return []


def write_answers(checkpoint: Path, answers: Sequence[Answer]) -> None:
    write_text(checkpoint / ANSWERS_FILE, json.dumps(answers, default=_fields, indent=2))


def _whole_lines(file: Path, last: int | None) -> list[bytes]:
    if not file.exists():
        return []
    # What follows the final newline is still being written, or was cut short by a crash.
    return file.read_bytes().rsplit(b"\n", last + 1 if last else -1)[:-1][-(last or 0) :]


def _line(step: Step) -> str:
    return json.dumps(step, default=_fields) + "\n"


def _fields(record: object) -> dict[str, object]:
    """Like `asdict`, without its deep copy of a thousand scenes."""
    return {name: getattr(record, name) for name in record.__dataclass_fields__}  # type: ignore[attr-defined]
