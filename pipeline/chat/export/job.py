"""The job that writes an export, checks it, and only then puts it in place."""

import shlex

from safetensors import SafetensorError

from pipeline.chat.export import card, check, destination, ollama, weights
from pipeline.chat.export.chat_template import Wording
from pipeline.chat.export.launch import Format, Order
from pipeline.chat.setting import Setting
from pipeline.errors import StudioError
from pipeline.jobs.context import JobContext, Stopped
from pipeline.limits import MEGABYTE
from pipeline.models.download import fetch
from pipeline.training import runs
from pipeline.training.template import Template


def run(context: JobContext) -> str:
    workspace, character = context.workspace, context.character
    order = Order.model_validate(context.job.params)
    checkpoint = runs.checkpoint_at(workspace, character, order.run, order.step)
    write_weights = weights.write_adapter if order.format is Format.ADAPTER else weights.write_model

    def progress(done: int, total: int, message: str) -> None:
        if context.stopping.is_set():
            raise Stopped
        context.progress(done, total, message)

    source = fetch(checkpoint.base if checkpoint.is_adapter else checkpoint.folder, progress)
    tokenizer = weights.read_tokenizer(source)
    template = Template.load(checkpoint.folder)
    wording = Wording.of(template, tokenizer, Setting.default(character))
    with destination.staged(workspace, order.path, order.replace, context.job.id) as folder:
        progress(0, 4, "Writing the weights")
        try:
            write_weights(folder, checkpoint, source)
        except SafetensorError as error:
            raise StudioError(f"Cannot write {order.path}: {error}. Check the disk.") from error
        weights.write_chat_settings(folder, tokenizer, wording, source)
        if order.format is Format.OLLAMA:
            ollama.write(folder, wording, source)
        card.write(folder, workspace, character, checkpoint, order.format)
        progress(1, 4, "Getting test replies from the checkpoint")
        expected = context.run(check.in_studio(workspace, character, checkpoint, wording.setting))
        progress(2, 4, "Checking that the export gives the same replies")
        check.compare(folder, wording, expected)
        progress(3, 4, "Putting it in place")
        written = sum(each.stat().st_size for each in folder.rglob("*"))
    context.progress(4, 4, "Done")
    return (
        f"Wrote {checkpoint.title} to {order.path} ({written / MEGABYTE:,.0f} MB). "
        "Reloaded, it gives the studio's tokens and greedy replies. "
        f"Next: {_next_command(order, ollama.model_name(character.name))}"
    )


def _next_command(order: Order, name: str) -> str:
    if order.format is Format.OLLAMA:
        return shlex.join(["ollama", "create", name, "-f", str(order.path / ollama.MODELFILE)])
    return shlex.join(["charstudio", "chat", str(order.path)])
