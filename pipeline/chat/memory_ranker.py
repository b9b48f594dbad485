"""A small model that reads a question and a passage together, and says how well they fit."""

from collections.abc import Sequence
from typing import Self

from transformers import AutoModelForSequenceClassification

from pipeline.models.download import fetch
from pipeline.models.interface import Progress
from pipeline.models.local.encoders import Rows, _Encoder

RANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"


class Ranker(_Encoder):
    @classmethod
    def open(cls, progress: Progress, name: str = RANKER) -> Self:
        return cls(fetch(name, progress), name, AutoModelForSequenceClassification)

    def rank(self, question: str, passages: Sequence[str]) -> Rows:
        columns = [[question] * len(passages), passages]
        return self._read(columns, 1, lambda outputs, _: outputs.logits)[:, 0]
