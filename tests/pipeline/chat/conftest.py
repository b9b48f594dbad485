import pytest

from pipeline.chat.contender import Contender
from pipeline.chat.memory.life import Life
from pipeline.chat.memory.search import Memory
from pipeline.training.template import Template


@pytest.fixture
def make_adapter(workspace, character, tiny_model, tmp_path):
    """Makes a checkpoint of random adapters, and returns its contender."""
    import torch
    from peft import LoraConfig, get_peft_model
    from transformers import AutoModelForCausalLM

    def make(seed):
        folder = tmp_path / f"adapter-{seed}"
        torch.manual_seed(seed)
        config = LoraConfig(target_modules="all-linear", init_lora_weights=False)
        get_peft_model(AutoModelForCausalLM.from_pretrained(tiny_model), config).save_pretrained(
            folder
        )
        Template.for_character(workspace, character).save(folder)
        return Contender(name=folder.name, base=str(tiny_model), checkpoint=folder, is_adapter=True)

    return make


@pytest.fixture
def memory_by_words(monkeypatch):
    monkeypatch.setattr(
        Memory, "open", lambda workspace, character, _: Memory(Life.of(workspace, character))
    )
