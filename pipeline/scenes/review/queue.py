"""The order in which a curator meets scenes, and their place in it."""

from db import scenes, search
from db.records import Scene, Status
from db.search import Filter, Row
from pipeline.scenes.review.verdicts import curator
from pipeline.workspace import Workspace


class Queue:
    """Holds only ids. They keep their order as verdicts are given, so nothing jumps about."""

    def __init__(self, workspace: Workspace, character_id: int, wanted: Filter) -> None:
        self._workspace, self._character_id = workspace, character_id
        self.wanted = wanted
        self.ids: list[int] = []
        self.cursor = 0
        self.marked: set[int] = set()
        self.sort_ahead()

    @property
    def chosen(self) -> list[int]:
        """What a change to many scenes applies to: the marked ones, or else all that are listed."""
        return [scene_id for scene_id in self.ids if not self.marked or scene_id in self.marked]

    def scene(self) -> Scene | None:
        return scenes.get(self._workspace.db, self.ids[self.cursor]) if self.ids else None

    def rows(self, start: int, stop: int) -> list[Row]:
        return search.rows(self._workspace.db, self.ids[start:stop], curator().name)

    def take_in_arrivals(self) -> None:
        if search.newest(self._workspace.db) != self.newest:
            self.sort_ahead()

    def move(self, by: int) -> None:
        self.cursor = max(0, min(len(self.ids) - 1, self.cursor + by))

    def go_to(self, scene_id: int) -> None:
        """Put the cursor on a scene, letting it in if the filter would not."""
        if scene_id not in self.ids:
            self.ids.insert(self.cursor, scene_id)
        self.cursor = self.ids.index(scene_id)

    def drop(self, scene_id: int) -> None:
        self.ids = [listed for listed in self.ids if listed != scene_id]
        self.marked.discard(scene_id)
        self.move(0)

    def advance(self, was: Status) -> bool:
        """Move on from a scene that `was` pending to the next such; from others, by one.

        False if there is no pending scene to move to.
        """
        if was is not Status.PENDING:
            self.move(1)
            return True
        onward = self.ids[self.cursor + 1 :] + self.ids[: self.cursor]
        for part in (onward[:100], onward[100:]):  # It is nearly always close by.
            if following := search.first_pending(self._workspace.db, part):
                self.go_to(following)
                return True
        return False

    def sort_ahead(self) -> None:
        """List afresh what comes after the cursor, leaving the rest where it is."""
        db = self._workspace.db
        self.newest = search.newest(db)
        passed = self.ids[: self.cursor + 1]
        listed = set(passed)
        matching = search.ids(db, self._character_id, self.wanted)
        self.ids = passed + [scene_id for scene_id in matching if scene_id not in listed]
        self.marked.intersection_update(self.ids)
