"""What a bf16 frozen base costs in held-out loss, against fp32, on real scenes.

    python -m benchmarks.training_precision DATA

DATA holds the scenes that docs/training.md names.
"""

import argparse
import json
from pathlib import Path

from benchmarks.training import typical_examples
from pipeline.models.choice import SMALL
from pipeline.models.download import fetch
from pipeline.training.recipe import PRESETS
from pipeline.training.shape import Shape
from pipeline.training.sizing import fit
from pipeline.training.template import Example
from pipeline.training.trainer.learner import Learner
from pipeline.training.trainer.model import load_base
from pipeline.training.trainer.team import Team


def held_out_loss(base: Path, precision: str, taught: list[Example], held: list[Example]) -> float:
    team, recipe = Team(), PRESETS["quick"].adjusted({"precision": precision})
    shape = Shape.of(json.loads((base / "config.json").read_text()))
    layout = fit(recipe, shape, team.machine(), recipe.max_tokens, 0)
    learner = Learner(load_base(str(base), recipe, layout), recipe, layout, team)
    for step, example in enumerate(taught):
        loss = learner.accumulate([example])
        assert loss is not None
        learner.update(loss, recipe.learning_rate * (1 - step / len(taught)))
    return learner.loss_on(held)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", default=SMALL)
    parser.add_argument("--scenes", type=int, default=16, help="a quarter are held out")
    options = parser.parse_args()

    base = fetch(options.model, lambda *_: None)
    examples = typical_examples(options.data, base, options.scenes)
    held = examples[1::4]
    taught = [each for each in examples if each not in held]
    fp32, bf16 = (held_out_loss(base, each, taught, held) for each in ("fp32", "bf16"))
    print(f"{len(taught)} scenes taught, {len(held)} held out")
    print(f"Held-out loss: fp32 {fp32:.4f}, bf16 {bf16:.4f} ({bf16 / fp32 - 1:+.2%})")


if __name__ == "__main__":
    main()
