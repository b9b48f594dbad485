"""What a reader must know before believing the scores."""

from collections.abc import Iterator

from db.evaluations import Dimension
from pipeline.evaluation.comparison import length
from pipeline.evaluation.scores import MEMORY_MARK, Comparison
from pipeline.wording import counted, listed

_WORDIER = 1.25
"""The ratio of two contenders' reply lengths from which it is worth a warning."""


def caveats(comparison: Comparison) -> list[str]:
    return [*_on_the_sample(comparison), *_on_the_judge(comparison), *_on_advantages(comparison)]


def _on_the_sample(comparison: Comparison) -> Iterator[str]:
    if missing := comparison.verdicts_missing:
        yield f"Unfinished: {counted(missing, 'verdict')} still to come."
    if any(len(each) < len(comparison.entrants) for each in comparison.by_question.values()):
        yield "Not every contender had every question: go by the paired differences."


def _on_the_judge(comparison: Comparison) -> Iterator[str]:
    if comparison.evaluation.built_in:
        yield "This is the built-in judge. Its scale is its own, not the paper's."
    judged = {dimension for each in comparison.verdicts.values() for dimension in each}
    controls = comparison.controls
    untested = [each for each in Dimension if each in judged and each not in controls]
    if untested or not controls:
        which = f" for {listed(untested)}" if controls else ""
        yield f"Unvalidated: this judge has not sat the controls{which}. Evaluate again to test it."
    if borrowed := [d for d in Dimension if d in controls and controls[d].borrowed]:
        yield (
            f"The controls for {listed(borrowed)} were about the sample character: "
            "too few could be built for this one."
        )
    judge = _model(comparison.judge)
    pupils = [
        f'"{each.name}"' for each in comparison.entrants if judge in map(_model, each.writers)
    ]
    if pupils:
        yield f"The judge also wrote training data for {listed(pupils)}, so may be biased."
    if selves := [f'"{name}"' for name in comparison.contenders if _model(name) == judge]:
        yield f"The judge marks its own answers in {listed(selves)}, so may be biased."


def _on_advantages(comparison: Comparison) -> Iterator[str]:
    if any(entrant.used_memory for entrant in comparison.entrants):
        yield f"{MEMORY_MARK} Answered with memory, so it saw the judge's evidence."
    words = {name: each.mean for name, each in length.mean_words(comparison).items() if each}
    if words and max(words.values()) > _WORDIER * min(words.values()):
        effects = length.effects(comparison)
        if swayed := [dimension for dimension, slope in effects.items() if slope.is_clear_of(0)]:
            wordiest = max(words, key=words.__getitem__)
            yield f'Marks on {listed(swayed)} vary with length, and "{wordiest}" says the most.'


def _model(title: str) -> str:
    """A model is the same at any address, from any provider and under any prompts."""
    return title.partition(" (")[0].rpartition("/")[2].casefold()
