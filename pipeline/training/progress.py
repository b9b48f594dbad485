"""How a run is going, in the words that the Train screen and the command line both show."""

from collections.abc import Sequence

from pipeline.training.folder import Answer, Step
from pipeline.training.runs import Checkpoint, Run
from pipeline.wording import duration


def pace(run: Run) -> list[str]:
    if not run.recent:
        return []
    parts = [f"epoch {run.recent[-1].epoch:.2f}", f"{run.tokens_per_second:,.0f} tokens/s"]
    return [*parts, f"{duration(run.seconds_left)} left"] if run.seconds_left else parts


def load(run: Run) -> list[str]:
    """Peak memory and use, for each process."""
    if not run.recent:
        return []
    last, kind = run.recent[-1], "GPU" if "GPU" in run.layout else "CPU"
    names = [f"{kind} {n}" for n in range(len(last.use))] if len(last.use) > 1 else [kind]
    return [
        f"{name}: {memory_gb:.1f} GB, {use:.0f}%"
        for name, memory_gb, use in zip(names, last.memory_gb, last.use, strict=True)
    ]


def curve(steps: Sequence[Step], measure: str, points: int) -> tuple[list[float], list[float]]:
    """Steps and values of a field of `Step`, averaged down to at most `points`."""
    known = [(each.step, value) for each in steps if (value := getattr(each, measure)) is not None]
    size = -(-len(known) // points) or 1
    groups = [known[start : start + size] for start in range(0, len(known), size)]
    return (
        [sum(step for step, _ in group) / len(group) for group in groups],
        [sum(value for _, value in group) / len(group) for group in groups],
    )


def side_by_side(checkpoints: Sequence[Checkpoint]) -> dict[str, list[tuple[Checkpoint, Answer]]]:
    """For each held-out question, what each checkpoint answered."""
    replies: dict[str, list[tuple[Checkpoint, Answer]]] = {}
    for checkpoint in checkpoints:
        for answer in checkpoint.answers:
            replies.setdefault(answer.question, []).append((checkpoint, answer))
    return replies


def stop_rate(answers: Sequence[Answer]) -> str:
    return f"{sum(each.stopped for each in answers)}/{len(answers)} stop" if answers else ""
