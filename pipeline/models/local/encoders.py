"""Small models that only read: what a text is about, what follows from it, how likely it is."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
import transformers
from numpy.typing import NDArray
from safetensors import SafetensorError
from torch import Tensor
from transformers import (
    AutoModel,
    AutoModelForCausalLM,
    AutoModelForSequenceClassification,
    AutoTokenizer,
)

from pipeline.errors import StudioError
from pipeline.models.choice import SMALL
from pipeline.models.download import fetch
from pipeline.models.interface import Progress
from pipeline.models.local import int8

EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"
RANKER = "cross-encoder/qnli-distilroberta-base"
ENTAILER = "cross-encoder/nli-MiniLM2-L6-H768"

Rows = NDArray[np.float32]

_MAX_TOKENS = 256
_COMMON_TOKENS = 9000
_BATCH_TOKENS = 1024
# Attention is paid for between every two tokens of a row, even where it is masked.
_ROW_TOKENS = 320


class _Encoder:
    def __init__(self, folder: Path, name: str, kind: Any) -> None:
        transformers.logging.disable_progress_bar()
        try:
            self._tokenizer = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
            self._network = kind.from_pretrained(
                folder, dtype=torch.float32, trust_remote_code=False, use_safetensors=True
            ).eval()
        except (OSError, ValueError, ImportError, SafetensorError) as error:
            cause = str(error).partition("\n")[0].rstrip(".")
            raise StudioError(
                f"Could not load {name}: {cause}. Delete {folder} to have it downloaded again."
            ) from None

    @torch.inference_mode()
    def _read(
        self, columns: Sequence[Sequence[str]], width: int, pool: Callable[[Any, Tensor], Tensor]
    ) -> Rows:
        """One row for each text or pair. Texts of like length share a batch, to save padding."""
        rows = np.empty((len(columns[0]), width), np.float32)
        if not len(rows):
            return rows
        encoded = self._tokenizer(*map(list, columns), truncation=True, max_length=_MAX_TOKENS)
        lengths = [len(ids) for ids in encoded["input_ids"]]
        waiting = sorted(range(len(rows)), key=lambda row: -lengths[row])
        while waiting:
            size = _BATCH_TOKENS // lengths[waiting[0]]
            batch, waiting = waiting[:size], waiting[size:]
            chosen = {key: [column[row] for row in batch] for key, column in encoded.items()}
            inputs = self._tokenizer.pad(chosen, return_tensors="pt")
            rows[batch] = pool(self._network(**inputs), inputs["attention_mask"]).numpy()
        return rows


class Embedder(_Encoder):
    """Turns texts into unit vectors, whose dot product says how near their meanings are."""

    @classmethod
    def open(cls, progress: Progress, name: str = EMBEDDER) -> Self:
        return cls(fetch(name, progress), name, AutoModel)

    def embed(self, texts: Sequence[str]) -> Rows:
        def mean(outputs: Any, mask: Tensor) -> Tensor:
            summed = (outputs.last_hidden_state * mask.unsqueeze(-1)).sum(1)
            return torch.nn.functional.normalize(summed)

        return self._read([texts], self._network.config.hidden_size, mean)

    def is_common(self, text: str) -> bool:
        """Whether it is all everyday words. A WordPiece vocabulary lists those first, and whole."""
        ids = self._tokenizer(text, add_special_tokens=False).input_ids
        return len(ids) == len(text.split()) and max(ids, default=0) < _COMMON_TOKENS


class Ranker(_Encoder):
    """Gives the log-odds that each passage holds the answer to a question."""

    @classmethod
    def open(cls, progress: Progress, name: str = RANKER) -> Self:
        ranker = cls(fetch(name, progress), name, AutoModelForSequenceClassification)
        # Every reply waits for it. Without VNNI, integers save it little time and blur its scores.
        if int8.is_supported() and int8.has_vnni():
            int8.quantise_singly(ranker._network.base_model)
        return ranker

    def rank(self, question: str, passages: Sequence[str]) -> Rows:
        columns = [[question] * len(passages), passages]
        return self._read(columns, 1, lambda outputs, _: outputs.logits)[:, 0]


class Entailer(_Encoder):
    """Says whether one text bears another out, contradicts it, or does neither."""

    @classmethod
    def open(cls, progress: Progress, name: str = ENTAILER) -> Self:
        return cls(fetch(name, progress), name, AutoModelForSequenceClassification)

    def weigh(self, premises: Sequence[str], claims: Sequence[str]) -> Rows:
        """For each pair, the odds that the premise entails the claim and that it contradicts it."""
        labels = self._network.config.label2id
        wanted = [labels["entailment"], labels["contradiction"]]
        return self._read(
            [premises, claims], 2, lambda outputs, _: outputs.logits.softmax(-1)[:, wanted]
        )


class Predictor(_Encoder):
    """Says how likely a language model finds each of several ways to go on from one opening."""

    @classmethod
    def open(cls, progress: Progress, name: str = SMALL) -> Self:
        return cls(fetch(name, progress), name, AutoModelForCausalLM)

    def likelihoods(self, opening: str, texts: Sequence[str]) -> list[float]:
        """Natural logarithms."""
        start = self._tokenizer(opening).input_ids
        rows: list[list[list[int]]] = []
        for text in texts:
            ids = self._tokenizer(f" {text}", add_special_tokens=False).input_ids[:_MAX_TOKENS]
            if not rows or sum(map(len, rows[-1])) + len(ids) > _ROW_TOKENS:
                rows.append([])
            rows[-1].append(ids)
        return [likelihood for row in rows for likelihood in self._packed(start, row)]

    @torch.inference_mode()
    def _packed(self, start: list[int], texts: list[list[int]]) -> list[float]:
        """The texts share one row, in which each sees the opening and none of the others."""
        # The opening's last token is given to each text, to predict its first.
        parts = [start[:-1], *([start[-1], *ids[:-1]] for ids in texts)]
        shared = len(parts[0])
        owner = torch.tensor([number for number, part in enumerate(parts) for _ in part])
        places = [*range(shared), *(shared + at for ids in texts for at in range(len(ids)))]
        visible = ((owner[:, None] == owner) | (owner == 0)).tril()
        logits = self._network(
            input_ids=torch.tensor([[token for part in parts for token in part]]),
            position_ids=torch.tensor([places]),
            attention_mask=torch.where(visible, 0, -torch.inf)[None, None],
            use_cache=False,
            logits_to_keep=len(owner) - shared,
        ).logits[0]
        targets = torch.tensor([token for ids in texts for token in ids])
        losses = torch.nn.functional.cross_entropy(logits, targets, reduction="none")
        return [-float(part.sum()) for part in losses.split([len(ids) for ids in texts])]
