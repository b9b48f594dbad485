import asyncio
from contextlib import closing

import pytest
import torch

from pipeline.models.interface import Sampling
from pipeline.models.local import int8, lean
from pipeline.models.local.adapters import Overlay, read_adapter
from pipeline.models.local.model import LocalModel
from tests.pipeline.models.local.conftest import greedy, random_ids, random_network
from tests.pipeline.models.local.test_batching import SETTINGS, write
from tests.pipeline.models.local.test_model import with_adapter

pytestmark = pytest.mark.skipif(not int8.is_supported(), reason="needs an x86 processor")

WIDE = {"hidden_size": 256, "intermediate_size": 512, "initializer_range": 0.02}


@torch.no_grad()
def test_a_quantised_network_stays_close_to_the_original():
    network = random_network("qwen2", **WIDE)
    for name, parameter in network.named_parameters():
        if name.endswith("bias"):
            parameter.normal_(std=0.3)
    ids = torch.tensor([random_ids(40, seed=0)])
    exact = network(ids).logits

    int8.quantise(network)

    assert not any(isinstance(module, torch.nn.Linear) for module in network.modules())
    assert (network(ids).logits - exact).norm() / exact.norm() < 0.05


@torch.no_grad()
def test_an_outlier_in_one_token_leaves_the_others_alone():
    network = random_network(**WIDE)
    int8.quantise(network)
    inputs = torch.randn(5, 256)
    inputs[0, 7] = 30_000

    assert torch.equal(network.lm_head(inputs)[1:], network.lm_head(inputs[1:]))


@pytest.mark.parametrize("architecture", sorted(lean.ARCHITECTURES))
async def test_the_lean_pass_is_the_network_itself_but_for_rounding(
    architecture, tokenizer, tmp_path, monkeypatch
):
    class Unrounded(int8.Product):
        def __init__(self, layers):
            super().__init__(layers)
            self.layers = layers.values()

        def __call__(self, inputs):
            return torch.cat([each(torch.tensor(inputs)) for each in self.layers], -1).numpy()

    def network():
        made = random_network(architecture, hidden_size=64, **SETTINGS.get(architecture, {}))
        for name, parameter in made.named_parameters():
            if "norm" in name or "bias" in name:
                parameter.data.normal_(mean=0.5, std=0.3)
        return made

    monkeypatch.setattr(int8, "Product", Unrounded)
    monkeypatch.setattr(int8, "_MIN_WIDTH", 64)
    base, tuned = network(), with_adapter(network(), tmp_path)
    adapter = read_adapter(tmp_path, base, "base")
    int8.quantise(base)
    assert lean.suits(base)
    first, second = random_ids(90, seed=0), random_ids(30, seed=1)

    with closing(LocalModel(base, tokenizer, Overlay(base, {tmp_path: adapter}))) as model:
        replies = await asyncio.gather(write(model, first), write(model, second, adapter=tmp_path))

    assert replies == [
        greedy(network(), tokenizer, first, 8),
        greedy(tuned.base_model.model, tokenizer, second, 8),
    ]


async def test_a_seed_repeats_a_reply_whether_or_not_the_prompt_was_cached(serve):
    network = random_network(**WIDE)
    int8.quantise(network)
    model = serve(network)

    async def write(seed):
        return (await model.generate(random_ids(90, seed=0), Sampling(30, seed=seed))).text

    first = await write(7)
    again, other = await asyncio.gather(write(7), write(8))

    assert first == again != other
