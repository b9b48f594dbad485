import pytest
import torch
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer

from pipeline.models.local.model import LocalModel


@pytest.fixture(scope="package", autouse=True)
def one_thread():
    """Tiny tensors gain nothing from threads, which stall each other on a busy machine."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(threads)


@pytest.fixture(scope="package")
def tokenizer(tiny_model):
    return AutoTokenizer.from_pretrained(tiny_model)


@pytest.fixture
def serve(tokenizer):
    """Makes a LocalModel of a network, and closes it after the test."""
    models = []

    def make(network):
        models.append(LocalModel(network, tokenizer))
        return models[-1]

    yield make
    for model in models:
        model.close()


def random_network(architecture="llama", **settings):
    """The same weights on every call, large enough that the output depends on the context."""
    shape = {
        "vocab_size": 500,
        "hidden_size": 32,
        "intermediate_size": 64,
        "num_hidden_layers": 2,
        "num_attention_heads": 4,
        "initializer_range": 0.3,
        "bos_token_id": 1,
        "eos_token_id": 2,
        "pad_token_id": 0,
    }
    if architecture not in ("gpt2", "bloom"):
        shape["num_key_value_heads"] = 2
    torch.manual_seed(0)
    config = AutoConfig.for_model(architecture, **shape | settings)
    return AutoModelForCausalLM.from_config(config).eval()


def random_ids(length, seed):
    return torch.randint(20, 500, [length], generator=torch.Generator().manual_seed(seed)).tolist()


def greedy(network, tokenizer, prompt, tokens):
    """The reply of plain transformers."""
    ids = network.generate(
        torch.tensor([prompt]), max_new_tokens=tokens, min_new_tokens=tokens, do_sample=False
    )
    return tokenizer.decode(ids[0, len(prompt) :], skip_special_tokens=True).rstrip("\ufffd")
