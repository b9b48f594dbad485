"""Storing each reply raw, then turning it into outlines or a scene."""

from collections import Counter, defaultdict
from dataclasses import replace

from db import outlines, replies, sources
from db.connection import writing
from db.records import Character, Kind, NewScene, Outline, Purpose, Reply
from db.replies import Outcome
from pipeline.models.interface import Finish
from pipeline.models.quote import effort
from pipeline.scenes.checks.outlines import OutlineSet
from pipeline.scenes.intake import Intake
from pipeline.scenes.parsing.outlines import parse_outlines
from pipeline.scenes.parsing.refusal import is_refusal
from pipeline.scenes.parsing.script import ParsedScript, parse_reply
from pipeline.scenes.writing.recall import borne_out
from pipeline.workspace import Workspace

# A list in which fewer than this share are new shows that its chunk has little more to give.
_LEAST_NEW = 0.25


class Ledger:
    def __init__(self, workspace: Workspace, character: Character) -> None:
        self._db = workspace.db
        self._character = character
        self._intake = Intake(workspace, character)
        every = outlines.every(self._db, character.id)
        ordinary = [outline for outline in every if outline.kind is Kind.ORDINARY]
        self._distinct = OutlineSet(ordinary)
        self.planned = {kind: [o for o in every if o.kind is kind] for kind in Kind}
        self.outlines_by_chunk: dict[int | None, list[Outline]] = defaultdict(list)
        for outline in ordinary:
            self.outlines_by_chunk[outline.chunk_id].append(outline)
        spare = replies.unparsed(self._db, character.id, Purpose.SCRIPT, Outcome.SPARE)
        self._spare = {reply.subject_id: (reply_id, reply) for reply_id, reply in spare.items()}
        self.outcomes: Counter[Outcome] = Counter()
        self.effort = 0.0

    def recover(self) -> None:
        """Parse what an earlier worker paid for and died before using."""
        character_id = self._character.id
        for reply_id, reply in replies.unparsed(self._db, character_id, Purpose.OUTLINES).items():
            self._use_outlines(reply_id, reply)
        for reply_id, reply in replies.unparsed(self._db, character_id, Purpose.SCRIPT).items():
            self._use_script(reply_id, reply)

    def take_outlines(self, reply: Reply) -> tuple[Outcome, list[Outline]]:
        return self._use_outlines(self._store(reply), reply)

    def take_script(self, reply: Reply) -> Outcome:
        return self._use_script(self._store(reply), reply)

    def keep_spare(self, reply: Reply) -> Outcome:
        self._settle(self._store(reply), Outcome.SPARE)
        return Outcome.SPARE

    def has_spare(self, outline: Outline) -> bool:
        return outline.id in self._spare

    def use_spare(self, outline_id: int) -> Outcome | None:
        """Write the outline's scene from a reply that an earlier order left over, if it has one."""
        spare = self._spare.pop(outline_id, None)
        return self._use_script(*spare) if spare else None

    def add_outline(self, outline: Outline, reply_id: int | None = None) -> Outline:
        stored = replace(outline, id=outlines.add(self._db, self._character.id, outline, reply_id))
        self.planned[stored.kind].append(stored)
        if stored.kind is Kind.ORDINARY:
            self.outlines_by_chunk[stored.chunk_id].append(stored)
        return stored

    def _store(self, reply: Reply) -> int:
        self.effort += effort(reply.prompt_tokens, reply.completion_tokens)
        return replies.add(self._db, self._character.id, reply)

    def _use_outlines(self, reply_id: int, reply: Reply) -> tuple[Outcome, list[Outline]]:
        parsed = parse_outlines(reply.text)
        if reply.finish == Finish.LENGTH:
            parsed = parsed[:-1]  # The last may stop in mid-sentence.
        new = [outline for outline in parsed if self._distinct.add(outline)]
        if parsed:
            outcome = Outcome.USED if len(new) >= len(parsed) * _LEAST_NEW else Outcome.REPEATS
        elif reply.finish == Finish.REFUSAL or is_refusal(reply.text):
            outcome = Outcome.REFUSED
        else:
            outcome = Outcome.CUT_OFF if reply.finish == Finish.LENGTH else Outcome.UNREADABLE
        with writing(self._db):
            chunk_id = outlines.chunk_if_kept(self._db, reply.subject_id)
            stored = [self.add_outline(replace(o, chunk_id=chunk_id), reply_id) for o in new]
            self._settle(reply_id, outcome)
        return outcome, stored

    def _use_script(self, reply_id: int, reply: Reply) -> Outcome:
        outline = outlines.get(self._db, reply.subject_id)
        parsed = parse_reply(
            reply.text, self._character, location=outline.location, background=outline.background
        )
        outcome, script = script_outcome(reply, parsed), parsed.script
        if outcome is Outcome.USED and outline.kind is Kind.RECALL and outline.chunk_id:
            script = borne_out(script, sources.chunk(self._db, outline.chunk_id), self._character)
            outcome = outcome if script.turns else Outcome.UNSUPPORTED
        with writing(self._db):
            if outcome is Outcome.USED:
                scene = NewScene(
                    script,
                    outline.kind,
                    reply.model,
                    chunk_id=outline.chunk_id,
                    outline_id=outline.id,
                    reply_id=reply_id,
                )
                if self._intake.add([scene]) == [None]:
                    outcome = Outcome.REPEATS
            self._settle(reply_id, outcome)
        return outcome

    def _settle(self, reply_id: int, outcome: Outcome) -> None:
        replies.set_outcome(self._db, reply_id, outcome)
        self.outcomes[outcome] += 1


def script_outcome(reply: Reply, parsed: ParsedScript) -> Outcome:
    if reply.finish == Finish.REFUSAL or parsed.refused:
        return Outcome.REFUSED
    if reply.finish == Finish.LENGTH or parsed.cut_off:
        return Outcome.CUT_OFF
    return Outcome.USED if parsed.script.turns else Outcome.UNREADABLE
