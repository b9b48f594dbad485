"""The fast path against a plain, padded forward pass of transformers and PEFT."""

import copy
import random
from dataclasses import replace
from functools import partial

import pytest
import torch
from peft import get_peft_model
from torch.nn.functional import scaled_dot_product_attention

from pipeline.training.recipe import Recipe
from pipeline.training.shape import PACKABLE, Shape
from pipeline.training.sizing import fit
from pipeline.training.template import Example
from pipeline.training.trainer import attention
from pipeline.training.trainer.batches import batch_at, share_out
from pipeline.training.trainer.learner import Learner
from pipeline.training.trainer.loss import packed_hidden
from pipeline.training.trainer.team import Team
from tests.pipeline.training.miniature import make_model

_random = random.Random(0)
# Longer and shorter than a band of attention, and than the rows of logits taken at once.
BATCH = [Example(_random.choices(range(192), k=n), 5) for n in (150, 9, 300, 128, 41)]


def learner_for(model, **settings):
    recipe, team = Recipe().adjusted({"precision": "fp32"} | settings), Team()
    layout = fit(recipe, Shape.of(model.config.to_dict()), team.machine(), 300, 0)
    learner = Learner(copy.deepcopy(model), recipe, layout, team)
    torch.manual_seed(1)
    for name, weight in learner.student.trained().items():
        if "lora_B" in name:  # At zero, as it starts, it would hide the gradient of A.
            torch.nn.init.normal_(weight, std=0.02)
    return learner


def fast(learner):
    loss = learner.accumulate(BATCH)
    return loss, {name: each.grad for name, each in learner.student.trained().items()}


def padded(model, learner):
    if learner.student.is_adapter:
        model = get_peft_model(model, learner.student.saveable.peft_config["default"])
        model.load_state_dict(learner.student.trained(), strict=False)
    ids, mask = torch.zeros(2, len(BATCH), 300, dtype=torch.long)
    labels = torch.full_like(ids, -100)
    for row, example in enumerate(BATCH):
        start, end = example.prompt_length, len(example.ids)
        ids[row, :end], mask[row, :end] = torch.tensor(example.ids), 1
        labels[row, start:end] = ids[row, start:end]
    loss = model(input_ids=ids, attention_mask=mask, labels=labels).loss
    loss.backward()
    return loss.item(), {name: w.grad for name, w in model.named_parameters() if w.requires_grad}


def assert_same(ours, theirs):
    assert ours[0] == pytest.approx(theirs[0], rel=1e-5)
    torch.testing.assert_close(ours[1], theirs[1], rtol=1e-3, atol=2e-6)


@pytest.mark.parametrize("rank", [0, 4])
@pytest.mark.parametrize("tied", [False, True])
@pytest.mark.parametrize("family", PACKABLE)
def test_loss_and_gradients_match_a_padded_pass(family, tied, rank):
    model = make_model(family, tie_word_embeddings=tied)
    with torch.no_grad():
        for weight in model.parameters():
            if weight.ndim == 1:  # Norms start at one and biases at zero.
                weight += 0.1 * torch.randn_like(weight)
    learner = learner_for(model, lora_rank=rank)
    assert learner.layout.is_packed
    assert_same(fast(learner), padded(model, learner))


@pytest.mark.parametrize(
    ("family", "changes"),
    [("gemma2", {"final_logit_softcapping": 2.0}), ("mistral", {"sliding_window": 16})],
)
def test_other_models_go_through_their_own_forward_pass(family, changes):
    model = make_model(family, **changes)
    learner = learner_for(model, lora_rank=4)
    assert not learner.layout.is_packed
    assert_same(fast(learner), padded(model, learner))


def test_the_attention_of_gpus_without_flash_attention_matches_too(monkeypatch):
    monkeypatch.setattr(attention, "_in_bands", attention.fused)
    model = make_model()
    learner = learner_for(model, lora_rank=4)
    assert_same(fast(learner), padded(model, learner))


def test_flash_attention_is_given_each_scene_and_each_head_its_own_keys(monkeypatch):
    def kernel(query, key, value, bounds, _, longest, __, *, scale, window_size):
        """What torch documents of `varlen_attn`, which needs a GPU."""
        assert (longest, window_size) == (bounds.diff().max(), (-1, 0))
        scenes = (
            each.transpose(0, 1).split(bounds.diff().tolist(), 1) for each in (query, key, value)
        )
        attend = partial(scaled_dot_product_attention, is_causal=True, scale=scale)
        return torch.cat([*map(attend, *scenes)], 1).transpose(0, 1)

    monkeypatch.setattr(attention, "_suits_flash", lambda _: True)
    monkeypatch.setattr(attention, "varlen_attn", kernel)
    model = make_model()
    learner = learner_for(model, lora_rank=4)
    assert_same(fast(learner), padded(model, learner))


@pytest.mark.parametrize("family", ["qwen2", "gpt2"])
def test_the_adapters_that_the_compiler_is_given_match_too(family, monkeypatch):
    monkeypatch.setattr(torch, "compile", lambda forward, **_: forward)
    model = make_model(family)
    learner = learner_for(model, lora_rank=4, compile="on")
    assert_same(fast(learner), padded(model, learner))


@pytest.mark.parametrize("rank", [0, 4])
def test_bf16_stays_close_to_fp32(rank):
    model = make_model()
    learner = learner_for(model.bfloat16(), lora_rank=rank, precision="bf16")
    (loss, ours), (exact_loss, exact) = fast(learner), padded(model.float(), learner)
    assert loss == pytest.approx(exact_loss, rel=2e-3)
    for name, gradient in exact.items():
        assert (ours[name] - gradient).norm() < 0.05 * gradient.norm(), name


@pytest.mark.parametrize("rank", [0, 4])
@pytest.mark.parametrize(
    "split", [{"micro_tokens": 1}, {"micro_tokens": 320}, {"recompute": "all"}]
)
def test_gradients_are_the_same_however_a_batch_is_split(split, rank):
    whole = learner_for(make_model(), lora_rank=rank, micro_tokens=4096)
    assert_same(fast(learner_for(make_model(), lora_rank=rank, **split)), fast(whole))


@pytest.mark.parametrize("family", ["llama", "qwen2", "gpt2"])
def test_changing_a_scene_leaves_its_neighbours_alone(family):
    model = learner_for(make_model(family), lora_rank=4).student.model
    ids = torch.randint(192, (60,))
    changed = torch.cat([ids[:20], (ids[20:40] + 1) % 192, ids[40:]])
    before, after = (model.lm_head(packed_hidden(model, each, [20] * 3)) for each in (ids, changed))

    assert torch.equal(before[:20], after[:20])
    assert torch.equal(before[40:], after[40:])
    assert not torch.allclose(before[20:40], after[20:40])


def test_each_epoch_has_every_scene_once_in_an_order_of_its_own():
    examples = [replace(BATCH[0], prompt_length=n) for n in range(10)]
    first, second = (
        [each.prompt_length for step in steps for each in batch_at(step, examples, 4, seed=0)]
        for steps in ((1, 2, 3), (4, 5, 6))
    )
    assert sorted(first) == sorted(second) == list(range(10))
    assert first != second


@pytest.mark.parametrize("processes", [1, 2, 8])
def test_every_process_makes_as_many_passes_and_no_scene_is_lost(processes):
    shares = share_out(BATCH, processes, micro_tokens=200)
    passes = [each for share in shares for each in share]

    assert len({len(share) for share in shares}) == 1
    assert all(len(each) == 1 or sum(len(e.ids) for e in each) <= 200 for each in passes)
    assert sum(e.supervised for each in passes for e in each) == sum(e.supervised for e in BATCH)
