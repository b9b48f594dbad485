"""Keeping a model busy until an order is filled: outlines flow into scripts as they come."""

import asyncio
from collections import Counter, defaultdict, deque
from collections.abc import Coroutine
from typing import Any

from db import outlines, replies
from db.records import Character, Chunk, Kind, Outline, Purpose
from db.replies import Outcome
from pipeline.errors import StudioError
from pipeline.models.interface import Progress, Rejected
from pipeline.scenes.writing.author import Author
from pipeline.scenes.writing.backlog import Backlog, spread
from pipeline.scenes.writing.ledger import Ledger
from pipeline.scenes.writing.order import Order
from pipeline.scenes.writing.probes import protective_outline
from pipeline.wording import counted
from pipeline.workspace import Workspace

ATTEMPTS = 3
"""Fruitless replies after which an outline or a chunk is given up."""
WASTE_LIMIT = 12
"""Unusable replies in a row after which the job ends, so as to pay for no more."""

_REPEATS_UNTIL_DRY = 2
_SECONDS_BETWEEN_LOOKS = 0.05

Call = Coroutine[Any, Any, None]


class Writer:
    def __init__(
        self, workspace: Workspace, character: Character, order: Order, ledger: Ledger
    ) -> None:
        db, self._model = workspace.db, order.writer.title
        self._character = character
        self._ledger = ledger
        self._chunks = {chunk.id: chunk for chunk in order.chunks(workspace, character)}
        self.wanted = {kind: order.missing(workspace, character, kind) for kind in Kind}
        self.written: Counter[Kind] = Counter()
        self._writing: Counter[Kind] = Counter()
        self._wasted_in_a_row = dict.fromkeys((Purpose.OUTLINES, Purpose.SCRIPT), 0)

        self._script_outcomes = defaultdict(
            Counter, replies.outcomes(db, character.id, Purpose.SCRIPT, self._model)
        )
        # Only repeats count against a chunk for good: a mended prompt may cure the other faults.
        self._outline_outcomes: dict[int, Counter[Outcome]] = defaultdict(Counter)
        for chunk_id, past in replies.outcomes(
            db, character.id, Purpose.OUTLINES, self._model
        ).items():
            self._outline_outcomes[chunk_id][Outcome.REPEATS] = past[Outcome.REPEATS]

        waiting = [
            outline
            for outline in outlines.unwritten(db, character.id)
            if outline.chunk_id in self._chunks and not self._is_given_up(outline)
        ]
        self._protective = deque(o for o in waiting if o.kind is Kind.PROTECTIVE)
        fertile = [chunk for chunk in self._chunks.values() if not self._is_dry(chunk)]
        self._backlog = Backlog(fertile, outlines.scenes_by_chunk(db, character.id))
        self._backlog.stock(outline for outline in waiting if outline.kind is Kind.ORDINARY)

    async def fill_order(self, author: Author, progress: Progress) -> None:
        """Returns when the order is filled or the sources have run dry."""
        calls: set[asyncio.Task[None]] = set()
        try:
            while True:
                while len(calls) < author.capacity and (call := self._next_call(author)):
                    calls.add(asyncio.create_task(call))
                self._report(progress)
                if not calls:
                    break
                # The timeout is for noticing that the model's capacity has grown.
                ended, calls = await asyncio.wait(
                    calls, timeout=_SECONDS_BETWEEN_LOOKS, return_when=asyncio.FIRST_COMPLETED
                )
                await asyncio.gather(*ended)
        finally:
            for task in calls:
                task.cancel()
            await asyncio.gather(*calls, return_exceptions=True)
        wasted = max(self._wasted_in_a_row.values())
        if wasted >= WASTE_LIMIT or (wasted and not self.written):
            raise StudioError(
                f"{counted(wasted, 'call')} in a row to {self._model} brought only refusals, or "
                "cut-off or unreadable text. The replies are kept. Try a more capable model."
            )

    def _next_call(self, author: Author) -> Call | None:
        if max(self._wasted_in_a_row.values()) >= WASTE_LIMIT:
            return None
        backlog, ordinary = self._backlog, self._unstarted(Kind.ORDINARY)
        # Outlines are asked for ahead of need, so that scripts never wait for them.
        if backlog.supply < 3 * author.capacity and (request := backlog.next_request(ordinary)):
            return self._ask_for_outlines(author, *request)
        if self._unstarted(Kind.PROTECTIVE):
            return self._start_script(author, self._next_protective())
        if ordinary and backlog.ready:
            return self._start_script(author, backlog.ready.popleft())
        return None

    def _unstarted(self, kind: Kind) -> int:
        return self.wanted[kind] - self.written[kind] - self._writing[kind]

    def _next_protective(self) -> Outline:
        if self._protective:
            return self._protective.popleft()
        number, chunks = self._ledger.protective_outlines, spread(list(self._chunks.values()))
        outline = protective_outline(self._character, chunks[number % len(chunks)], number)
        return self._ledger.add_outline(outline)

    async def _ask_for_outlines(self, author: Author, chunk: Chunk, count: int) -> None:
        past = self._outline_outcomes[chunk.id]
        planned = self._ledger.outlines_by_chunk[chunk.id]
        written = await author.outlines(chunk, count, planned, past[Outcome.CUT_OFF])
        reply = written.as_reply(Purpose.OUTLINES, chunk.id, self._model)
        outcome, new = self._ledger.take_outlines(reply)
        past[outcome] += 1
        self._note(Purpose.OUTLINES, wasted=outcome not in (Outcome.USED, Outcome.REPEATS))
        self._backlog.deliver(chunk, new, exhausted=self._is_dry(chunk))

    def _start_script(self, author: Author, outline: Outline) -> Call:
        self._writing[outline.kind] += 1
        return self._write_script(author, outline)

    async def _write_script(self, author: Author, outline: Outline) -> None:
        assert outline.id is not None and outline.chunk_id is not None
        past = self._script_outcomes[outline.id]
        try:
            written = await author.script(
                self._chunks[outline.chunk_id], outline, past[Outcome.CUT_OFF]
            )
            reply = written.as_reply(Purpose.SCRIPT, outline.id, self._model)
            outcome = self._ledger.take_script(reply)
        except Rejected:
            if not past[Outcome.CUT_OFF]:
                raise
            outcome = Outcome.CUT_OFF  # The model has no room for the longer reply we asked for.
        past[outcome] += 1
        self._note(Purpose.SCRIPT, wasted=outcome is not Outcome.USED)
        self._writing[outline.kind] -= 1
        if outcome is Outcome.USED:
            self.written[outline.kind] += 1
        elif not self._is_given_up(outline):
            queue = self._protective if outline.kind is Kind.PROTECTIVE else self._backlog.ready
            queue.appendleft(outline)

    def _note(self, purpose: Purpose, wasted: bool) -> None:
        # Counted apart, or good outlines would hide that no script ever comes of them.
        self._wasted_in_a_row[purpose] = self._wasted_in_a_row[purpose] + 1 if wasted else 0

    def _is_given_up(self, outline: Outline) -> bool:
        assert outline.id is not None
        return self._script_outcomes[outline.id].total() >= ATTEMPTS

    def _is_dry(self, chunk: Chunk) -> bool:
        past = self._outline_outcomes[chunk.id]
        fruitless = past.total() - past[Outcome.USED]
        return past[Outcome.REPEATS] >= _REPEATS_UNTIL_DRY or fruitless >= ATTEMPTS

    def _report(self, progress: Progress) -> None:
        done, total = self.written.total(), sum(self.wanted.values())
        stage = f"{self._writing.total()} under way" if self._writing.total() else "outlining"
        progress(done, total, f"{done:,} of {total:,} scenes, {stage} · {self._model}")
