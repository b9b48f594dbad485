import asyncio
import threading

import pytest
import torch

from pipeline.errors import StudioError
from pipeline.models.interface import Sampling
from pipeline.models.local import loading
from pipeline.models.local.decoder import PAGED_ARCHITECTURES
from tests.pipeline.models.local.conftest import greedy, random_ids, random_network

WINDOWED = {"sliding_window": 24, "layer_types": ["sliding_attention", "full_attention"]}
SETTINGS = {
    "mistral": {"sliding_window": 24},
    "qwen2": {"use_sliding_window": True, **WINDOWED},
    "qwen3": {"head_dim": 16},
    "gemma3_text": {"head_dim": 16, **WINDOWED},
    "gemma2": {"head_dim": 16, **WINDOWED},
}


async def write(model, prompt, tokens=8, **options):
    sampling = Sampling(tokens, temperature=0)
    return (await model.generate(prompt, sampling, min_tokens=tokens, **options)).text


def record_steps(network):
    """A list that gains the number of tokens in each pass through the network."""
    steps = []
    embedding = network.get_input_embeddings()
    embedding.register_forward_pre_hook(lambda _, inputs: steps.append(inputs[0].numel()))
    return steps


@pytest.mark.parametrize("architecture", [*sorted(PAGED_ARCHITECTURES), "gemma2", "bloom", "mamba"])
async def test_batched_and_cached_replies_match_transformers(architecture, serve, tokenizer):
    settings = SETTINGS.get(architecture, {})
    reference = random_network(architecture, **settings)
    model = serve(random_network(architecture, **settings))
    shared = random_ids(150, seed=0)
    first = [shared + random_ids(length, seed=length) for length in (1, 37)] + [[40], shared[:128]]
    later = [shared[:70] + random_ids(9, seed=1), first[1], shared + random_ids(400, seed=2)]

    for prompts in (first, later):
        replies = await asyncio.gather(*(write(model, prompt) for prompt in prompts))
        assert replies == [greedy(reference, tokenizer, prompt, 8) for prompt in prompts]


@pytest.mark.parametrize("architecture", ["llama", "gemma2", "bloom", "mamba"])
async def test_a_growing_text_is_read_once(architecture, serve, tokenizer):
    network = random_network(architecture)
    steps = record_steps(network)
    model = serve(network)
    text = random_ids(100, seed=0)

    await write(model, text[:70], tokens=1)
    reply = await write(model, text, tokens=4)

    assert sum(steps) == 100 + 3
    assert reply == greedy(random_network(architecture), tokenizer, text, 4)


async def test_calls_that_arrive_together_share_their_prefix_and_their_steps(serve):
    network = random_network()
    steps = record_steps(network)
    model = serve(network)
    shared = random_ids(500, seed=0)

    await asyncio.gather(*(write(model, [*shared, 30 + call], tokens=40) for call in range(5)))

    assert sum(steps) == 500 + 5 * 40
    assert len(steps) < 2 * 40


async def test_more_calls_than_memory_holds_all_get_their_own_reply(serve, tokenizer, monkeypatch):
    monkeypatch.setattr(loading, "free_memory", lambda: 2**22)
    model, reference = serve(random_network()), random_network()
    shared = random_ids(900, seed=0)
    prompts = [shared[: 130 * (call % 7)] + random_ids(700, seed=call + 1) for call in range(10)]

    replies = await asyncio.gather(*(write(model, prompt) for prompt in prompts))

    assert 1 < model.capacity < len(prompts)
    assert replies == [greedy(reference, tokenizer, prompt, 8) for prompt in prompts]


async def test_cancelling_frees_the_row(serve):
    network = random_network()
    steps = record_steps(network)
    model = serve(network)
    gate = threading.Semaphore(3)
    network.register_forward_pre_hook(lambda *_: gate.acquire(timeout=30) and None)
    started = asyncio.Event()
    task = asyncio.create_task(write(model, [40], 1000, on_text=lambda _: started.set()))

    await started.wait()
    task.cancel()
    await asyncio.wait([task])
    gate.release(2000)
    await write(model, [41], tokens=5)

    assert sum(steps) <= 4 + 5


async def test_running_out_of_memory_fails_the_call_and_not_the_model(serve, tokenizer):
    def exhaust(*_):
        raise torch.OutOfMemoryError

    network = random_network()
    model = serve(network)
    prompt = random_ids(80, seed=0)

    with (
        network.register_forward_pre_hook(exhaust),
        pytest.raises(StudioError, match="out of memory"),
    ):
        await write(model, prompt)
    assert await write(model, prompt) == greedy(random_network(), tokenizer, prompt, 8)


async def test_closing_fails_calls_under_way_and_later_ones(serve):
    model = serve(random_network())
    task = asyncio.create_task(write(model, [40], tokens=2000))
    await asyncio.sleep(0)

    model.close()

    for call in (task, write(model, [40])):
        with pytest.raises(StudioError, match="closed"):
            await call
