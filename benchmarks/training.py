"""LoRA on a CPU, beside the authors' padded settings and TRL, on real scenes.

    python -m benchmarks.training DATA [--trl-python PYTHON]

DATA holds the scenes that docs/training.md names. PYTHON is an interpreter that has TRL.
"""

import argparse
from pathlib import Path

from benchmarks.large_set import BEETHOVEN, SCENES, real_scripts
from benchmarks.training_arms import MAX_TOKENS, RANK, Trial
from benchmarks.training_rounds import TITLES, compare
from pipeline import hardware
from pipeline.models.choice import SMALL
from pipeline.models.download import fetch
from pipeline.training.sizing import Machine
from pipeline.training.template import Example, Template
from pipeline.training.vocabulary import Vocabulary
from pipeline.workspace import Workspace


def typical_examples(data: Path, model: Path, count: int) -> list[Example]:
    """Real scenes evenly spaced by length, so that a few stand for them all."""
    template, vocabulary = Template.for_character(Workspace(data), BEETHOVEN), Vocabulary(model)
    scripts = sorted(real_scripts(data / SCENES), key=lambda script: script.words)
    chosen = (scripts[int((place + 0.5) * len(scripts) / count)] for place in range(count))
    return [*filter(None, (template.example(vocabulary, each, MAX_TOKENS) for each in chosen))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--trl-python")
    parser.add_argument("--model", default=SMALL)
    usual = ["padded", "trl", "trl-tuned", "ours"]
    parser.add_argument("--arms", nargs="+", choices=TITLES, default=usual)
    parser.add_argument("--batch", type=int, default=3, help="scenes a step")
    parser.add_argument("--steps", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=1)
    options = parser.parse_args()

    folder = fetch(options.model, lambda *_: None)
    examples = typical_examples(options.data, folder, options.batch * options.steps)
    scenes = [(list(each.ids), each.prompt_length) for each in examples]
    batches = [scenes[step :: options.steps] for step in range(options.steps)]
    warm_up = [(ids[:64], 32) for ids, _ in batches[0]]

    bf16 = Machine.cpu(1, 1).has_bf16
    print(f"{options.model}, rank {RANK}, {hardware.detect().title}, {'bf16' if bf16 else 'fp32'}")
    print(f"Scenes of {', '.join(str(len(ids)) for ids, _ in scenes)} tokens\n")
    trial = Trial(str(folder), [warm_up, *batches], warm_up_steps=1, bf16=bf16)
    compare(trial, options.arms, options.rounds, options.trl_python)


if __name__ == "__main__":
    main()
