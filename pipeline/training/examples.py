"""A run's scenes as tokens, for the trainer and for the plan shown before launch."""

from collections.abc import Sequence
from dataclasses import dataclass

from pipeline.errors import StudioError
from pipeline.training.folder import FrozenScene
from pipeline.training.recipe import Recipe
from pipeline.training.template import Example, Template, Tokenizer


@dataclass(frozen=True)
class Examples:
    training: Sequence[Example]
    validation: Sequence[Example]
    left_out: int
    """Scenes of which not even the first turn fits."""

    @classmethod
    def of(
        cls,
        scenes: Sequence[FrozenScene],
        template: Template,
        tokenizer: Tokenizer,
        limit: int,
    ) -> "Examples":
        training: list[Example] = []
        validation: list[Example] = []
        for scene in scenes:
            if example := template.example(tokenizer, scene.script, limit, scene.statuses):
                (validation if scene.held_out else training).append(example)
        if not training:
            raise StudioError(
                f"No scene has a first turn that ends within {limit:,} tokens. "
                "Raise max_tokens, or choose a base model with a longer context."
            )
        return cls(training, validation, len(scenes) - len(training) - len(validation))

    @property
    def tokens(self) -> int:
        """In one epoch."""
        return sum(len(example.ids) for example in self.training)

    @property
    def trimmed(self) -> int:
        return sum(each.trimmed_turns > 0 for each in (*self.training, *self.validation))

    @property
    def longest(self) -> int:
        return max(len(example.ids) for example in (*self.training, *self.validation))

    def tokens_in(self, recipe: Recipe) -> int:
        """About how many the whole run trains on."""
        scenes = len(self.training)
        return self.tokens * recipe.steps(scenes) // recipe.steps_per_epoch(scenes)
