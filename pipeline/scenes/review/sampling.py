"""Sample review: judge a few unflagged scenes at random, to learn what the rest are like."""

import math
import random
from dataclasses import dataclass
from statistics import NormalDist

from db import samples, search
from db.connection import writing
from db.records import Character, Kind, Status
from db.search import NO_FLAG, Filter
from pipeline.errors import StudioError
from pipeline.scenes.review import verdicts
from pipeline.workspace import Workspace

DEFAULT_SIZE = 60
CONFIDENCE = 0.95


@dataclass(frozen=True)
class Estimate:
    size: int
    judged: int
    faulty: int
    """Judged scenes that were rejected or needed an edit."""

    @property
    def is_complete(self) -> bool:
        return self.judged == self.size

    @property
    def rate(self) -> float:
        return self.faulty / self.judged if self.judged else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, which unlike the usual one stays honest when no fault has been seen."""
        z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
        centre = self.faulty + z**2 / 2
        margin = z * math.sqrt(self.faulty * (1 - self.rate) + z**2 / 4)
        total = self.judged + z**2
        return max(0.0, (centre - margin) / total), min(1.0, (centre + margin) / total)


def unflagged(workspace: Workspace, character: Character, kind: Kind) -> list[int]:
    """What a sample would be drawn from."""
    return search.ids(workspace.db, character.id, Filter(Status.PENDING, kind, NO_FLAG))


def draw(workspace: Workspace, character: Character, kind: Kind, size: int) -> None:
    """Start a sample review, in place of any earlier one."""
    if size < 1:
        raise StudioError("A sample needs at least one scene.")
    with writing(workspace.db):
        frame = unflagged(workspace, character, kind)
        if not frame:
            raise StudioError(f"No {kind} scene is pending without a flag, so none can be drawn.")
        drawn = set(random.sample(frame, min(size, len(frame))))
        samples.replace(workspace.db, character.id, kind, frame, drawn)


def estimate(workspace: Workspace, character: Character, kind: Kind) -> Estimate | None:
    """None if no sample has been drawn."""
    drawn = samples.members(workspace.db, character.id, kind, drawn=True)
    judged = [scene for scene in drawn if scene.status is not Status.PENDING]
    faulty = sum(scene.status is Status.REJECTED or scene.edited for scene in judged)
    return Estimate(len(drawn), len(judged), faulty) if drawn else None


def rest(workspace: Workspace, character: Character, kind: Kind) -> list[int]:
    """The scenes that the estimate speaks for. One that arrived after the draw is not of them."""
    undrawn = samples.members(workspace.db, character.id, kind, drawn=False)
    return [s.scene_id for s in undrawn if s.status is Status.PENDING and not s.flagged]


def approve_rest(workspace: Workspace, character: Character, kind: Kind) -> int:
    with writing(workspace.db):
        found = estimate(workspace, character, kind)
        if found is None or not found.is_complete:
            raise StudioError("Judge the whole sample first: it is what speaks for the rest.")
        others = rest(workspace, character, kind)
        return verdicts.set_status(workspace, character, others, Status.APPROVED)
