"""Filling an order: outlines flow into scripts as they come."""

from collections import Counter, deque
from functools import partial

from db import outlines, replies, sources
from db.records import Character, Chunk, Kind, Outline, Purpose
from db.replies import Outcome
from pipeline.jobs.calls import Call, keep_busy
from pipeline.models.interface import Progress, Rejected
from pipeline.scenes.writing.attempts import ATTEMPTS, Attempts
from pipeline.scenes.writing.author import Author, Prompts
from pipeline.scenes.writing.backlog import Backlog, spread
from pipeline.scenes.writing.ledger import Ledger
from pipeline.scenes.writing.order import Order, Recipe
from pipeline.scenes.writing.planner import planned_outlines
from pipeline.workspace import Workspace

_REPEATS_UNTIL_DRY = 2


class Writer:
    def __init__(
        self, workspace: Workspace, character: Character, order: Order, ledger: Ledger
    ) -> None:
        self._db, self._model = workspace.db, order.writer.title
        self._ledger = ledger
        self._chunks = {chunk.id: chunk for chunk in order.chunks(workspace, character)}
        chosen = order.chosen_chunks(workspace, character)
        self._open = {chunk.id for chunk in chosen}
        self.wanted = {kind: order.missing(workspace, character, kind) for kind in Kind}
        self.written: Counter[Kind] = Counter()
        self._writing: Counter[Kind] = Counter()

        past = replies.outcomes(self._db, character.id, Purpose.SCRIPT, self._model)
        self._scripts = {kind: Attempts(f"{kind} scenes", past, ATTEMPTS) for kind in Kind}
        past = replies.outcomes(self._db, character.id, Purpose.OUTLINES, self._model)
        # Only repeats count against a chunk for good: a mended prompt may cure the other faults.
        past = {key: Counter({Outcome.REPEATS: past[key][Outcome.REPEATS]}) for key in past}
        self._lists = Attempts("outlines", past, _REPEATS_UNTIL_DRY)

        waiting = [
            outline
            for outline in outlines.unwritten(self._db, character.id)
            if outline.chunk_id in (self._open if outline.plan else self._chunks)
            and not self._scripts[outline.kind].given_up(outline.id or 0)
        ]
        paired = order.recipe is Recipe.STUDIO
        self._waiting = {
            Kind.PROTECTIVE: deque(
                o for o in waiting if o.kind is Kind.PROTECTIVE and bool(o.plan) == paired
            ),
            Kind.RECALL: deque(o for o in waiting if o.kind is Kind.RECALL),
        }
        plan = partial(planned_outlines, workspace, character, order)
        self._plans = {
            kind: plan(kind, spread(chunks), tuple(ledger.planned[kind]))
            for kind, chunks in ((Kind.PROTECTIVE, [*self._chunks.values()]), (Kind.RECALL, chosen))
        }
        self._backlog = Backlog(
            [chunk for chunk in self._chunks.values() if not self._lists.given_up(chunk.id)],
            outlines.scenes_by_chunk(self._db, character.id),
            least=1 if order.writer.is_local else Prompts(workspace, character).fewest_outlines(),
        )
        self._backlog.stock(outline for outline in waiting if outline.kind is Kind.ORDINARY)
        # Scripts that an earlier order paid for and did not need come first.
        self._backlog.ready = deque(sorted(self._backlog.ready, key=ledger.has_spare, reverse=True))

    async def fill_order(self, author: Author, progress: Progress) -> None:
        """Returns when the order is filled, the sources have run dry, or the model has failed."""

        def next_call() -> Call | None:
            call = self._next_call(author)
            self._report(progress)
            return call

        await keep_busy(next_call, lambda: author.capacity)

    @property
    def complaint(self) -> str:
        """Why the order is short, if the model is to blame."""
        blamed = [attempts for attempts in self._scripts.values() if attempts.hopeless]
        if self._unstarted(Kind.ORDINARY) and not self._ledger.outcomes[Outcome.REPEATS]:
            blamed += [a for a in (self._scripts[Kind.ORDINARY], self._lists) if a.last_fault]
        return f"It gave up on {blamed[0].work}. {blamed[0].last_fault}" if blamed else ""

    def _next_call(self, author: Author) -> Call | None:
        backlog = self._backlog
        ordinary = 0 if self._scripts[Kind.ORDINARY].hopeless else self._unstarted(Kind.ORDINARY)
        # Outlines are asked for ahead of need, so that scripts never wait for them.
        running_low = not backlog.ready or backlog.supply < 3 * author.capacity
        if running_low and not self._lists.hopeless and (request := backlog.next_request(ordinary)):
            return self._ask_for_outlines(author, *request)
        for kind in self._plans:
            if self._unstarted(kind) and (outline := self._next_planned(kind)):
                return self._start_script(author, outline)
        if ordinary and backlog.ready:
            return self._start_script(author, backlog.ready.popleft())
        return None

    def _unstarted(self, kind: Kind) -> int:
        # Calls that are bound to fail are allowed for. Making each up only once it has failed
        # would end a large order with rounds of retries on an almost idle endpoint.
        calls = self._scripts[kind].calls_for(self.wanted[kind] - self.written[kind])
        return max(0, calls - self._writing[kind])

    def _next_planned(self, kind: Kind) -> Outline | None:
        if self._scripts[kind].hopeless or not self._chunks:
            return None
        if self._waiting[kind]:
            return self._waiting[kind].popleft()
        outline = next((each for each in self._plans[kind] if each.chunk_id in self._open), None)
        return self._ledger.add_outline(outline) if outline else None

    def _as_it_stands(self, chunk_id: int) -> Chunk | None:
        """A curator may edit or exclude a chunk while the job runs."""
        chunk = sources.chunk(self._db, chunk_id)
        if chunk.excluded:
            self._chunks.pop(chunk_id, None)
            self._open.discard(chunk_id)
        return None if chunk.excluded else chunk

    async def _ask_for_outlines(self, author: Author, asked: Chunk, count: int) -> None:
        new: list[Outline] = []
        if chunk := self._as_it_stands(asked.id):
            planned = self._ledger.outlines_by_chunk[chunk.id]
            try:
                written = await author.outlines(
                    chunk, count, planned, self._lists.cut_offs(chunk.id)
                )
            except Rejected as rejection:
                self._lists.note(chunk.id, Outcome.REFUSED, f"Chunk {chunk.id}: {rejection}")
            else:
                reply = written.as_reply(Purpose.OUTLINES, chunk.id, self._model)
                outcome, new = self._ledger.take_outlines(reply)
                usable = outcome in (Outcome.USED, Outcome.REPEATS)
                self._lists.note(chunk.id, outcome, "" if usable else _fault(outcome))
        self._backlog.deliver(asked, new, exhausted=not chunk or self._lists.given_up(chunk.id))

    def _start_script(self, author: Author, outline: Outline) -> Call:
        self._writing[outline.kind] += 1
        return self._write_script(author, outline)

    async def _write_script(self, author: Author, outline: Outline) -> None:
        assert outline.id is not None and outline.chunk_id is not None
        attempts, outcome = self._scripts[outline.kind], Outcome.REFUSED
        if chunk := self._as_it_stands(outline.chunk_id):
            try:
                outcome = await self._ask_for_script(author, chunk, outline)
                fault = "" if outcome in (Outcome.USED, Outcome.SPARE) else _fault(outcome)
            except Rejected as rejection:
                fault = f"Chunk {chunk.id}: {rejection}"
            attempts.note(outline.id, outcome, fault)
        self._writing[outline.kind] -= 1
        if outcome is Outcome.USED:
            self.written[outline.kind] += 1
        elif chunk and not attempts.given_up(outline.id):
            queue = self._waiting.get(outline.kind, self._backlog.ready)
            queue.appendleft(outline)

    async def _ask_for_script(self, author: Author, chunk: Chunk, outline: Outline) -> Outcome:
        assert outline.id is not None
        if self._is_short_of(outline.kind) and (outcome := self._ledger.use_spare(outline.id)):
            return outcome
        cut_offs = self._scripts[outline.kind].cut_offs(outline.id)
        written = await author.script(chunk, outline, cut_offs)
        reply = written.as_reply(Purpose.SCRIPT, outline.id, self._model)
        take = (
            self._ledger.take_script if self._is_short_of(outline.kind) else self._ledger.keep_spare
        )
        return take(reply)

    def _is_short_of(self, kind: Kind) -> bool:
        return self.written[kind] < self.wanted[kind]

    def _report(self, progress: Progress) -> None:
        done, total = self.written.total(), sum(self.wanted.values())
        stage = f"{self._writing.total()} under way" if self._writing.total() else "outlining"
        progress(done, total, f"{done:,} of {total:,} scenes, {stage} · {self._model}")


def _fault(outcome: Outcome) -> str:
    return f'The last reply was set aside as "{outcome}", and is kept. Try a more capable model.'
