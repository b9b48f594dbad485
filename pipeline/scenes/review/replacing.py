"""Find and replace across many scenes, as one step."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from db import scenes, search
from db.connection import writing
from db.records import Character, Script, Turn
from pipeline.scenes.intake import Intake
from pipeline.scenes.review import editing, verdicts
from pipeline.wording import counted
from pipeline.workspace import Workspace

_BATCH = 50
_EXAMPLES = 200
_CONTEXT = 60


@dataclass(frozen=True)
class Replacement:
    """Of one literal text by another, in letter case as given, and in speakers' names too."""

    old: str
    new: str
    whole_words: bool = True

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        literal = re.escape(self.old)
        if not self.whole_words:
            return re.compile(literal)
        # The literal comes first, since a pattern that begins with one is searched far faster.
        start = rf"(?<!\w{literal})" if self.old[:1].isalnum() else ""
        end = r"(?!\w)" if self.old[-1:].isalnum() else ""
        return re.compile(literal + start + end)

    def applied(self, script: Script) -> Script:
        """A turn left with no text is dropped; a speaker is never left without a name."""

        def changed(text: str) -> str:
            return self.pattern.sub(lambda _: self.new, text).strip()

        turns = (
            Turn(changed(t.speaker) or t.speaker, t.action, changed(t.text)) for t in script.turns
        )
        kept = tuple(turn for turn in turns if turn.text) or script.turns
        return Script(changed(script.location), changed(script.background), kept)


@dataclass(frozen=True)
class Example:
    """The text on either side of one match."""

    scene_id: int
    before: str
    after: str


@dataclass(frozen=True)
class Preview:
    replacement: Replacement
    scene_ids: list[int]
    matches: int
    examples: list[Example]
    """Of the first matches only."""


def preview(workspace: Workspace, scene_ids: Sequence[int], replacement: Replacement) -> Preview:
    matching, matches, examples = [], 0, list[Example]()
    for scene_id, script in search.containing(workspace.db, scene_ids, replacement.old):
        lines = [script.location, script.background]
        lines += [f"{turn.speaker}: {turn.text}" for turn in script.turns]
        found = [match for line in lines for match in replacement.pattern.finditer(line)]
        if found:
            matching.append(scene_id)
        matches += len(found)
        for match in found[: _EXAMPLES - len(examples)]:
            line, (start, end) = match.string, match.span()
            examples.append(Example(scene_id, line[:start][-_CONTEXT:], line[end:][:_CONTEXT]))
    return Preview(replacement, matching, matches, examples)


def apply(
    workspace: Workspace,
    character: Character,
    previewed: Preview,
    progress: Callable[[int, int], object] = lambda *_: None,
) -> str:
    """Make the replacement, and say what came of it."""
    db, intake = workspace.db, Intake(workspace, character)
    replacement, scene_ids = previewed.replacement, previewed.scene_ids
    title = f"Replace {replacement.old} with {replacement.new or 'nothing'}"
    step_id = verdicts.begin_step(workspace, character, title)
    changed = reopened = 0
    # In batches that are checked before the lock is taken, so that no other writer waits long.
    for start in range(0, len(scene_ids), _BATCH):
        batch = list(scenes.several(db, scene_ids[start : start + _BATCH]))
        scripts = [replacement.applied(scene.script) for scene in batch]
        flags = [intake.check(new, s.kind, s.id) for s, new in zip(batch, scripts, strict=True)]
        with writing(db):
            for read, script, found in zip(batch, scripts, flags, strict=True):
                scene = scenes.get(db, read.id)
                if scene.script_id == read.script_id and script != scene.script:
                    changed += 1
                    reopened += editing.revise(db, step_id, scene, script, found)
                    intake.remember(scene.id, script, scene.kind)
        progress(start + len(batch), len(scene_ids))
    outcome = f"Changed {counted(changed, 'scene')}"
    if changed < len(scene_ids):
        outcome += f" of the {len(scene_ids):,} previewed"
    return f"{outcome}; {reopened:,} pending again with a new flag." if reopened else f"{outcome}."
