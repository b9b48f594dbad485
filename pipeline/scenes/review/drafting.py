"""One edit, from opening the editor to saving. What is typed outlives a crash."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest
from pathlib import Path

from db import drafts, scenes
from db.connection import writing
from db.drafts import Draft
from db.records import Action, Character, Flag, Kind, Scene, Script, Turn
from pipeline import files
from pipeline.errors import StudioError
from pipeline.scenes.intake import Intake
from pipeline.scenes.parsing.script import ParsedScript, parse_script, render_script
from pipeline.scenes.review import editing, verdicts
from pipeline.scenes.review.editing import Saved
from pipeline.workspace import Workspace


@dataclass(frozen=True)
class Feedback:
    parsed: ParsedScript
    flags: list[Flag]


class Edit:
    """Of `scene` or, with None, of a new scene of `kind`. Takes up the curator's draft, if any."""

    def __init__(
        self, workspace: Workspace, character: Character, scene: Scene | None, kind: Kind
    ) -> None:
        self._workspace, self._character = workspace, character
        self.scene, self.kind = scene, kind
        self._original = render_script(scene.script) if scene else _blank(character)
        scene_id, script_id = (scene.id, scene.script_id) if scene else (None, None)
        name = verdicts.curator().name
        self._draft = Draft(None, character.id, scene_id, script_id, name, self._original)
        if earlier := drafts.latest(workspace.db, character.id, scene_id, name):
            self._take_up(earlier)

    @property
    def text(self) -> str:
        return self._draft.text

    @property
    def is_changed(self) -> bool:
        return self.text != self._original

    @property
    def first_change(self) -> int:
        """Where the text begins to differ from the scene's."""
        pairs = enumerate(zip_longest(self.text, self._original))
        return next((offset for offset, (now, was) in pairs if now != was), 0)

    def keep(self, text: str) -> None:
        """Store `text` as the draft."""
        self._draft = replace(self._draft, text=text)
        if self.is_changed:
            self._store()
        else:
            self.discard()

    def discard(self) -> None:
        if self._draft.id is not None:
            drafts.discard(self._workspace.db, self._draft.id)
            self._file.unlink(missing_ok=True)
            self._draft = replace(self._draft, id=None)

    def feedback(self, text: str) -> Feedback:
        """How `text` would be read, and what the checks would say of it."""
        parsed = parse_script(text, self._character)
        if not parsed.script.turns:
            return Feedback(parsed, [])
        scene_id = self._draft.scene_id
        flags = self._intake.check(parsed.script, self.kind, scene_id)
        dismissed = scenes.dismissed(self._workspace.db, scene_id) if scene_id else set()
        return Feedback(parsed, [flag for flag in flags if scenes.flag_key(flag) not in dismissed])

    def save(self) -> Saved:
        """Make the draft the scene's text. If that fails, the draft is still there."""
        workspace, character, draft = self._workspace, self._character, self._draft
        if self.scene and not self.is_changed:
            return Saved(self.scene.id, changed=False)
        script = parse_script(draft.text, character).script
        if not script.turns:
            raise StudioError(
                f'There is no turn to save. Begin one "{character.label} (speaking):".'
            )
        if draft.scene_id and draft.script_id:
            saved = editing.save(workspace, character, draft.scene_id, draft.script_id, script)
        else:
            saved = editing.write_new(workspace, character, script, self.kind)
        self.discard()
        return saved

    @contextmanager
    def as_file(self) -> Iterator[Path]:
        """Hand the draft to another program. A later edit finds the file, should we be killed."""
        self._store()
        self._file.parent.mkdir(exist_ok=True)
        files.write_text(self._file, self.text)
        try:
            yield self._file
        finally:
            self._read_file()

    def _read_file(self) -> None:
        """Take the draft back. An emptied file, as in git, means that nothing is to change."""
        file = self._file
        has_text = file.exists() and file.read_bytes().strip()
        self.keep(files.read_text(file) if has_text else self.text)
        file.unlink(missing_ok=True)

    @cached_property
    def _intake(self) -> Intake:
        return Intake(self._workspace, self._character)

    @property
    def _file(self) -> Path:
        return self._workspace.root / "drafts" / f"{self._draft.id}.txt"

    def _store(self) -> None:
        self._draft = replace(self._draft, id=drafts.keep(self._workspace.db, self._draft))

    def _take_up(self, earlier: Draft) -> None:
        fresh, self._draft = self._draft, earlier
        self._read_file()
        # Under a new id, in case another studio of this curator's is still typing under the old.
        with writing(self._workspace.db):
            self.discard()
            self.keep(self.text)
        if not self.is_changed:
            self._draft = fresh


def _blank(character: Character) -> str:
    turns = (Turn("Visitor", Action.SPEAKING, ""), Turn(character.label, Action.SPEAKING, ""))
    return render_script(Script("", "", turns))
