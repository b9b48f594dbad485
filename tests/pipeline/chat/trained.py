"""Checkpoints that are laid out as the trainer's are, with random weights in place of learning."""

from dataclasses import replace

from db import runs as run_rows
from pipeline.training import runs
from pipeline.training.template import Template
from tests.pipeline.training.miniature import make_model, make_run, make_tokenizer, save_base


def add_checkpoint(workspace, character, *, lora=True, tied=True, template=None, base=None):
    import torch
    from peft import LoraConfig, get_peft_model

    base = base or workspace.root.parent / "my-base"
    if not base.exists():
        save_base(base, tie_word_embeddings=tied)
    number = len(run_rows.every(workspace.db, character.id))
    path = workspace.runs_folder / f"{character.id}-{number}"
    folder = make_run(path, base, lora_rank=4 * lora).checkpoint(3)
    network = make_model(tie_word_embeddings=tied)
    torch.manual_seed(character.id)
    if lora:
        config = LoraConfig(
            r=4, target_modules="all-linear", init_lora_weights=False, task_type="CAUSAL_LM"
        )
        network = get_peft_model(network, config)
        network.peft_config["default"] = replace(config, base_model_name_or_path=str(base))
        network.save_pretrained(folder, save_embedding_layers=False)
    else:
        for weight in network.parameters():
            weight.data += torch.randn_like(weight) / 10
        network.save_pretrained(folder)
    make_tokenizer().save_pretrained(folder)
    (template or Template.for_character(workspace, character)).save(folder)
    run_rows.add(workspace.db, character.id, str(path), [])
    return runs.checkpoints(workspace, character)[-1]
