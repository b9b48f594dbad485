import asyncio

import pytest
import torch

from pipeline.models.interface import Sampling
from pipeline.models.local import int8
from tests.pipeline.models.local.conftest import random_ids, random_network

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


async def test_a_seed_repeats_a_reply_whether_or_not_the_prompt_was_cached(serve):
    network = random_network(**WIDE)
    int8.quantise(network)
    model = serve(network)

    async def write(seed):
        return (await model.generate(random_ids(90, seed=0), Sampling(30, seed=seed))).text

    first = await write(7)
    again, other = await asyncio.gather(write(7), write(8))

    assert first == again != other
