"""Scenes, a tokenizer and models small enough to train in a test."""

import json
from itertools import count

from db.records import Action, Kind, NewScene, Script, Status, Turn
from pipeline.training.folder import FrozenScene, Interview, RunFolder, Spec, Step
from pipeline.training.recipe import Recipe
from pipeline.training.template import Template

TEMPLATE = Template("Ludwig van Beethoven", "Beethoven", "Location: {loc_time}\nStatus: {status}")
INTERVIEW = Interview("Vienna", "Day 3.", "Visitor", ["Who are you?", "Who are you, then?"])
END = "<|end|>"
_numbers = count()


def script(number):
    """Of one to three exchanges, so that scenes differ in length."""
    exchange = (
        Turn("Visitor", Action.SPEAKING, "Who are you" + ", then" * (number % 2) + "?"),
        Turn("Beethoven", Action.SPEAKING, "A composer."),
    )
    goodbye = Turn("Visitor", Action.SPEAKING, f"Farewell {number}.")
    return Script("Vienna", f"Day {number}.", (*exchange * (1 + number % 3), goodbye))


def approve_scenes(workspace, character, how_many, chunk_id=None, kind=Kind.ORDINARY):
    # Imported here, as the GPU checks use this module where there is no database library.
    from db import scenes
    from pipeline.scenes.review.verdicts import set_status

    new = (NewScene(script(next(_numbers)), kind, "test", chunk_id) for _ in range(how_many))
    ids = [scenes.add(workspace.db, character.id, each, []) for each in new]
    set_status(workspace, character, ids, Status.APPROVED)
    return ids


def make_tokenizer():
    """Like Llama's in marking word starts and wanting a first token. Its stop is its padding."""
    from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors, trainers
    from transformers import PreTrainedTokenizerFast

    backend = Tokenizer(models.BPE())
    backend.pre_tokenizer = pre_tokenizers.Sequence(
        [pre_tokenizers.Metaspace(prepend_scheme="first"), pre_tokenizers.Split("\n", "isolated")]
    )
    backend.decoder = decoders.Metaspace(prepend_scheme="first")
    words = "Vienna Day\nVisitor (speaking): Who are you, then?\nBeethoven A composer."
    alphabet = ["\n", *map(chr, range(33, 127))]
    trainer = trainers.BpeTrainer(special_tokens=["<s>", END], initial_alphabet=alphabet)
    backend.train_from_iterator([words], trainer)
    backend.post_processor = processors.TemplateProcessing("<s> $A", special_tokens=[("<s>", 0)])
    return PreTrainedTokenizerFast(
        tokenizer_object=backend, bos_token="<s>", eos_token=END, pad_token=END
    )


def make_model(family="llama", **changes):
    import torch
    from transformers import AutoConfig, AutoModelForCausalLM

    sizes = {"vocab_size": 192, "hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 4}
    sizes |= {"bos_token_id": 0, "eos_token_id": 1, "initializer_range": 0.15}
    if family == "gpt2":
        sizes |= {"attn_pdrop": 0.0, "resid_pdrop": 0.0, "embd_pdrop": 0.0}
    else:
        sizes |= {"intermediate_size": 48, "num_key_value_heads": 2, "head_dim": 8}
    torch.manual_seed(0)
    return AutoModelForCausalLM.from_config(AutoConfig.for_model(family, **sizes | changes))


def save_base(folder, family="llama", **changes):
    make_model(family, **changes).save_pretrained(folder)
    make_tokenizer().save_pretrained(folder)
    return folder


def make_run(path, base, **settings):
    """Seven scenes and one for validation, in steps of three: an epoch's last step has one."""
    defaults = {"epochs": 3, "batch_size": 3, "learning_rate": 3e-3, "lora_rank": 4}
    defaults |= {"precision": "fp32", "answer_tokens": 8, "micro_tokens": 64}
    spec = Spec("lora", str(base), Recipe().adjusted(defaults | settings), INTERVIEW)
    folder = RunFolder(path)
    folder.create(spec, TEMPLATE, [FrozenScene(n, script(n), held_out=n == 7) for n in range(8)])
    return folder


def weights(checkpoint):
    from safetensors.torch import load_file

    [file] = checkpoint.glob("*.safetensors")
    return load_file(file)


def pretend_steps(folder, *losses):
    for number, loss in enumerate(losses, len(folder.steps()) + 1):
        folder.add_step(Step(number, number / 4, loss, 1e-3, 1.0, 500, 2.0, 250.0, [1.5], [97.0]))


def pretend_checkpoint(folder, step, reply):
    folder.checkpoint(step).mkdir(parents=True)
    answers = [{"question": "Who are you?", "reply": reply, "stopped": True}]
    (folder.checkpoint(step) / "answers.json").write_text(json.dumps(answers))
