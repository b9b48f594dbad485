"""The training loop."""

import time
from typing import Any

from transformers import AutoConfig, AutoTokenizer

from db.records import Action, Turn
from pipeline.errors import StudioError
from pipeline.training.examples import Examples
from pipeline.training.folder import Answer, RunFolder, Step, write_answers
from pipeline.training.heartbeat import Heartbeat, RunState
from pipeline.training.shape import Shape
from pipeline.training.sizing import fit
from pipeline.training.template import Template
from pipeline.training.trainer import checkpoints
from pipeline.training.trainer.batches import batch_at
from pipeline.training.trainer.learner import Learner
from pipeline.training.trainer.model import load_base
from pipeline.training.trainer.runtime import release_freed_memory
from pipeline.training.trainer.team import Team
from pipeline.training.trainer.usage import Usage
from pipeline.wording import counted

_VALIDATIONS = 20
_STEPS_BETWEEN_RELEASES = 4
_MOST_SECONDS_UNSAVED = 3600


def train(folder: RunFolder, base: str, team: Team, heartbeat: Heartbeat) -> tuple[RunState, str]:
    """Train from where the folder left off, to the end or until asked to stop."""

    def say(message: str) -> None:
        if team.is_leader:
            heartbeat.tell(message=message)
            print(time.strftime("%H:%M"), message, flush=True)

    say("Reading the scenes")
    recipe, template = folder.spec.recipe, Template.load(folder.path)
    tokenizer, shape = _tokenizer_and_shape(base)
    examples = Examples.of(
        folder.scenes(), template, tokenizer, shape.token_limit(recipe.max_tokens)
    )
    steps = recipe.steps(len(examples.training))
    layout = fit(recipe, shape, team.machine(), examples.longest, examples.tokens_in(recipe))
    heartbeat.tell(steps=steps, layout=str(layout))
    if folder.checkpoint(steps).exists():
        return RunState.DONE, _summary(folder, steps)

    say(f"Loading the model ({layout})")
    learner = Learner(load_base(base, recipe, layout), recipe, layout, team)
    done = saved = checkpoints.restore(folder, learner)
    if team.is_leader:
        folder.forget_steps_after(done)
    usage, saved_at = Usage(team.device), time.monotonic()

    def save(step: int) -> None:
        release_freed_memory()
        say(f"Saving step {step}")
        checkpoints.save(folder, step, learner, tokenizer, resumable=step < steps)
        if recipe.answer_tokens and folder.spec.interview.questions:
            say(f"Asking step {step} the held-out questions")
            _ask_questions(folder, step, learner, template, tokenizer, shape)

    say(f"Training from step {done + 1} of {steps}")
    for step in range(done + 1, steps + 1):
        began = time.perf_counter()
        batch = batch_at(step, examples.training, recipe.batch_size, recipe.seed)
        loss = learner.accumulate(batch, interrupted=lambda: heartbeat.stop_requested)
        if loss is None:
            if done > saved:
                save(done)
            return RunState.STOPPED, f"Stopped after step {done} of {steps}."
        rate = recipe.rate_at(step, steps)
        grad_norm = learner.update(loss, rate)
        if step % _STEPS_BETWEEN_RELEASES == 0:
            release_freed_memory()
        done, seconds = step, time.perf_counter() - began

        is_checkpoint = step in recipe.checkpoint_steps(steps)
        validates = examples.validation and (
            is_checkpoint or step == 1 or step % max(5, steps // _VALIDATIONS) == 0
        )
        tokens = sum(len(example.ids) for example in batch)
        memory_gb, use = team.gather(usage.peak_gb(), usage.percent_busy())
        record = Step(
            step=step,
            epoch=step / recipe.steps_per_epoch(len(examples.training)),
            loss=loss,
            learning_rate=rate,
            grad_norm=grad_norm,
            tokens=tokens,
            seconds=seconds,
            tokens_per_second=tokens / seconds,
            memory_gb=memory_gb,
            use=use,
            validation_loss=learner.loss_on(examples.validation) if validates else None,
        )
        if team.is_leader:
            folder.add_step(record)
        say(f"Step {step} of {steps}, loss {loss:.3f}, {tokens / seconds:,.0f} tokens/s")

        if is_checkpoint or team.total(time.monotonic() - saved_at > _MOST_SECONDS_UNSAVED):
            save(step)
            saved, saved_at = step, time.monotonic()
    return RunState.DONE, _summary(folder, steps)


def _summary(folder: RunFolder, steps: int) -> str:
    trained = f"Trained for {counted(steps, 'step')}"
    loss = folder.recent_loss(steps)
    return f"{trained}." if loss is None else f"{trained}, to a loss of {loss:.2f}."


def _tokenizer_and_shape(base: str) -> tuple[Any, Shape]:
    try:
        config = AutoConfig.from_pretrained(base, trust_remote_code=False)
        tokenizer = AutoTokenizer.from_pretrained(base, trust_remote_code=False)
        return tokenizer, Shape.of(config.to_dict())
    except (OSError, ValueError) as error:
        cause = str(error).splitlines()[0]
        raise StudioError(f"Cannot load {base}: {cause} Choose another base model.") from error


def _ask_questions(
    folder: RunFolder, step: int, learner: Learner, template: Template, tokenizer: Any, shape: Shape
) -> None:
    interview, team = folder.spec.interview, learner.team
    prompts = [
        template.prompt_ids(
            tokenizer,
            interview.location,
            interview.status,
            [Turn(interview.visitor, Action.SPEAKING, question)],
            template.label,
            Action.SPEAKING,
        )
        for question in interview.questions
    ]
    stop, longest = template.end_of_turn_id(tokenizer), max(map(len, prompts))
    limit = shape.token_limit(longest + learner.recipe.answer_tokens) - longest
    if limit > 0 and (team.is_leader or learner.layout.is_sharded):
        replies = learner.student.continue_greedily(prompts, stop, limit)
        answers = [
            Answer(question, tokenizer.decode(ids, skip_special_tokens=True).strip(), stop in ids)
            for question, ids in zip(interview.questions, replies, strict=True)
        ]
        if team.is_leader:
            write_answers(folder.checkpoint(step), answers)
    team.wait()
