"""The job that fills an order for scenes."""

import time

from db import replies
from db.records import Kind
from db.replies import Outcome
from pipeline.errors import StudioError
from pipeline.jobs.context import JobContext
from pipeline.models.budget import Budget, CapReached
from pipeline.scenes.writing.ledger import Ledger
from pipeline.scenes.writing.opening import open_author
from pipeline.scenes.writing.order import Order
from pipeline.scenes.writing.writer import Writer
from pipeline.wording import counted, dollars


def run(context: JobContext) -> str:
    order = Order.model_validate(context.job.params)
    ledger = Ledger(context.workspace, context.character)
    ledger.recover()
    writer = Writer(context.workspace, context.character, order, ledger)
    if not any(writer.wanted.values()):
        return f"{context.character.label} has that many scenes already. Ask for more to add some."
    capped = ""
    with context.spending() as budget:
        try:
            context.run(_write(context, order, writer, ledger, budget))
        except CapReached as reached:
            capped = str(reached)
    summary = _summary(order, writer, ledger, budget)
    if writer.written.total() == sum(writer.wanted.values()):
        return summary
    if capped and writer.written:
        return f"{summary} {capped}"
    if cause := capped or writer.complaint:
        raise StudioError(f"{summary} {cause}")
    return f"{summary} The sources yield few new outlines, so it stopped short. Add a source."


async def _write(
    context: JobContext, order: Order, writer: Writer, ledger: Ledger, budget: Budget
) -> None:
    async with open_author(context, order.writer, budget) as author:
        began = time.monotonic()
        await writer.fill_order(author, context.progress)
        if ledger.effort:
            speed = ledger.effort / (time.monotonic() - began)
            replies.set_speed(context.workspace.db, order.writer.title, speed)


def _summary(order: Order, writer: Writer, ledger: Ledger, budget: Budget) -> str:
    summary = f"{order.writer.title} wrote {counted(writer.written.total(), 'scene')}"
    special = [kind for kind in (Kind.PROTECTIVE, Kind.RECALL) if writer.written[kind]]
    if special:
        summary += f" ({', '.join(f'{writer.written[kind]:,} {kind}' for kind in special)})"
    summary += f" for {dollars(budget.spent)}." if budget.spent else "."
    faults = (Outcome.REFUSED, Outcome.CUT_OFF, Outcome.UNREADABLE, Outcome.UNSUPPORTED)
    if unused := [
        f"{ledger.outcomes[f]:,} {f}" for f in (*faults, Outcome.SPARE) if ledger.outcomes[f]
    ]:
        summary += f" Replies set aside: {', '.join(unused)}."
    return summary
