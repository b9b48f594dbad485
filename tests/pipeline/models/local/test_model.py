import json
import shutil
import threading
from contextlib import closing

import pytest
import torch
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForCausalLM

from pipeline.errors import StudioError
from pipeline.models.interface import Finish, Message, Rejected, Request, Sampling
from pipeline.models.local import loading
from pipeline.models.local.model import LocalModel
from tests.pipeline.models.local.conftest import random_ids, random_network

MESSAGES = (Message("user", "Rate it."),)


def load(folder, **options):
    return closing(LocalModel.load(folder, lambda *_: None, **options))


def with_adapter(network, folder):
    config = LoraConfig(target_modules="all-linear", init_lora_weights=False)
    tuned = get_peft_model(network, config)
    tuned.save_pretrained(folder)
    return tuned


@pytest.fixture
def model_copy(tiny_model, tmp_path):
    return shutil.copytree(tiny_model, tmp_path / "model")


def edit_config(folder, **changes):
    path = folder / "config.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


async def test_complete_counts_its_tokens(tiny_model):
    with load(tiny_model) as model:
        completion = await model.complete(Request(MESSAGES, Sampling(5, seed=0)), prefill="I")

    assert completion.text
    assert completion.finish == Finish.LENGTH
    assert completion.prompt_tokens == len(model.chat_ids(MESSAGES, "I"))
    assert completion.completion_tokens == 5


async def test_text_is_streamed_on_the_callers_thread_before_the_call_returns(serve):
    pieces, threads = [], set()

    def on_text(text):
        pieces.append(text)
        threads.add(threading.current_thread())

    model = serve(random_network())
    completion = await model.generate([40], Sampling(20, seed=0), min_tokens=20, on_text=on_text)

    assert len(pieces) > 1
    assert "".join(pieces) == completion.text
    assert threads == {threading.current_thread()}


async def test_stop_ids_and_the_models_own_end_tokens_end_a_reply(serve):
    network = random_network()
    first = int(network(torch.tensor([[40]])).logits.argmax())
    asked = await serve(network).generate([40], Sampling(9, temperature=0), stop_ids=[first])
    own = await serve(random_network(eos_token_id=[2, first])).generate([40], Sampling(9, 0))

    assert asked == own
    assert (own.text, own.finish) == ("", Finish.STOP)


async def test_the_context_cuts_a_reply_and_refuses_a_longer_prompt(serve):
    model = serve(random_network("gpt2", n_positions=64))

    completion = await model.generate(random_ids(60, seed=0), Sampling(50), min_tokens=50)

    assert (completion.completion_tokens, completion.finish) == (4, Finish.LENGTH)
    with pytest.raises(Rejected, match="has 64 tokens"):
        await model.generate(random_ids(64, seed=0), Sampling(1))


@pytest.mark.parametrize(
    ("prefill", "options", "tokens"),
    [("Score: ", ["1", "2", "3"], ["1", "2", "3"]), ("Answer: ", ["yes", "no"], ["Ġyes", "Ġno"])],
)
async def test_weighing_with_a_merged_adapter_matches_peft(
    tiny_model, tmp_path, prefill, options, tokens
):
    tuned = with_adapter(AutoModelForCausalLM.from_pretrained(tiny_model), tmp_path)

    with load(tiny_model, adapters=[tmp_path]) as model:
        chances = await model.weigh(MESSAGES, prefill, options)

    prompt = model.chat_ids(MESSAGES, prefill + options[0])[:-1]
    logits = tuned(torch.tensor([prompt])).logits[0, -1]
    expected = logits[model.tokenizer.convert_tokens_to_ids(tokens)].softmax(0)
    assert chances == pytest.approx(expected.tolist(), abs=1e-4)


def test_an_adapter_that_is_missing_or_for_another_model_is_explained(tiny_model, tmp_path):
    with pytest.raises(StudioError, match="has no adapter_config"):
        load(tiny_model, adapters=[tmp_path])

    with_adapter(random_network(hidden_size=64), tmp_path)
    with pytest.raises(StudioError, match="does not fit"):
        load(tiny_model, adapters=[tmp_path])


def test_a_model_too_big_for_memory_is_refused(tiny_model, monkeypatch):
    monkeypatch.setattr(loading, "free_memory", lambda: 2**20)

    with pytest.raises(StudioError, match="choose a smaller model"):
        load(tiny_model)


def test_damaged_weights_are_explained(model_copy):
    weights = model_copy / "model.safetensors"
    weights.write_bytes(weights.read_bytes()[:5000])

    with pytest.raises(StudioError, match="Could not load model"):
        load(model_copy)


def test_missing_weights_are_not_made_up(model_copy):
    edit_config(model_copy, num_hidden_layers=3)

    with pytest.raises(StudioError, match=r"no weights for model\.layers\.2"):
        load(model_copy)


def test_a_models_own_code_is_never_run(model_copy):
    (model_copy / "custom.py").write_text("raise SystemExit('The code ran.')")
    classes = {"AutoConfig": "custom.Config", "AutoModelForCausalLM": "custom.Model"}
    edit_config(model_copy, model_type="custom", auto_map=classes)

    with pytest.raises(StudioError, match="no code of its own"):
        load(model_copy)
