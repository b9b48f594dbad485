import numpy as np
import pytest
import torch
from transformers import (
    AutoModelForCausalLM,
    AutoTokenizer,
    BertConfig,
    BertForSequenceClassification,
)

from pipeline.errors import StudioError
from pipeline.models.local.encoders import Embedder, Entailer, Predictor, Ranker

TEXTS = ["A short one.", "A much longer text, which the others are padded to match. " * 20, "Hm"]


def quietly(*_):
    pass


def test_a_vector_does_not_depend_on_its_neighbours(tiny_model):
    embedder = Embedder.open(quietly, str(tiny_model))
    together = embedder.embed(TEXTS)
    assert np.allclose(together, [embedder.embed([text])[0] for text in TEXTS], atol=1e-5)
    assert np.allclose(np.linalg.norm(together, axis=1), 1)
    assert embedder.embed([]).shape == (0, 32)


def test_entailment_is_found_by_its_label(tiny_model, tmp_path):
    tokenizer = AutoTokenizer.from_pretrained(tiny_model)
    labels = {"contradiction": 0, "neutral": 1, "entailment": 2}
    sizes = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1}
    config = BertConfig(
        vocab_size=len(tokenizer), id2label=dict(enumerate(labels)), label2id=labels, **sizes
    )
    network = BertForSequenceClassification(config)
    network.classifier.weight.data.zero_()
    network.classifier.bias.data = torch.tensor([0.1, 0.2, 0.7]).log()
    network.save_pretrained(tmp_path)
    tokenizer.save_pretrained(tmp_path)
    odds = Entailer.open(quietly, str(tmp_path)).weigh(TEXTS, TEXTS[::-1])
    assert np.allclose(odds, [[0.7, 0.1]] * 3)


def test_the_ranker_scores_as_the_plain_model_does(tiny_model, tmp_path):
    tokenizer = AutoTokenizer.from_pretrained(tiny_model)
    sizes = {"hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 1}
    torch.manual_seed(0)
    config = BertConfig(
        vocab_size=len(tokenizer),
        num_labels=1,
        num_attention_heads=1,
        initializer_range=0.2,
        **sizes,
    )
    network = BertForSequenceClassification(config).eval()
    network.save_pretrained(tmp_path)
    tokenizer.save_pretrained(tmp_path)
    passages = ["A short one.", "Hm", "In Bonn, I think."]

    scores = Ranker.open(quietly, str(tmp_path)).rank("Where?", passages)

    plain = [
        network(**tokenizer("Where?", each, return_tensors="pt")).logits.item() for each in passages
    ]
    assert np.allclose(scores, plain, atol=0.1) and np.ptp(plain) > 0.3


def test_packed_texts_are_as_likely_as_each_alone(tiny_model):
    tokenizer = AutoTokenizer.from_pretrained(tiny_model)
    network = AutoModelForCausalLM.from_pretrained(tiny_model)
    opening, texts = tokenizer("He said:").input_ids, [*TEXTS, TEXTS[1]]
    alone = []
    for text in texts:
        ids = tokenizer(f" {text}").input_ids[:256]
        labels = torch.tensor([[-100] * len(opening) + ids])
        alone.append(-network(torch.tensor([opening + ids]), labels=labels).loss.item() * len(ids))
    packed = Predictor.open(quietly, str(tiny_model)).likelihoods("He said:", texts)
    assert packed == pytest.approx(alone, abs=2e-3)


def test_a_damaged_model_is_named(tiny_model, tmp_path):
    for file in tiny_model.iterdir():
        (tmp_path / file.name).write_bytes(b"" if "safetensors" in file.name else file.read_bytes())
    with pytest.raises(StudioError, match="Could not load"):
        Embedder.open(quietly, str(tmp_path))
