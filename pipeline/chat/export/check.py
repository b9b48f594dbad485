"""An export's proof: loaded as a stranger would load it, it says what the studio says."""

import gc
import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForCausalLM, GenerationConfig

from db.records import Character, Exchange
from pipeline.chat.actor import open_actor
from pipeline.chat.contender import trained
from pipeline.chat.export.chat_template import Wording
from pipeline.chat.export.weights import BUNDLED_BASE, read_tokenizer
from pipeline.chat.setting import Setting
from pipeline.errors import StudioError
from pipeline.files import read_text
from pipeline.models.download import fetch
from pipeline.models.interface import Sampling
from pipeline.training.runs import Checkpoint
from pipeline.workspace import Workspace

# Two, so that the template is tried on a turn of the character's as well.
_QUESTIONS = ("Who are you?", "What do you remember of your childhood?")
_GREEDY = Sampling(max_tokens=32, temperature=0)
_NOT_WRITTEN = "Nothing was written. Export again; if it recurs, report it with the base's name."


@dataclass(frozen=True)
class Expected:
    history: list[Exchange]
    prompt_ids: list[int]
    exchange: Exchange


async def in_studio(
    workspace: Workspace, character: Character, checkpoint: Checkpoint, setting: Setting
) -> list[Expected]:
    """One greedy conversation, unquantised and without memory."""
    gc.collect()  # The copy that was saved makes room for this one.
    turns: list[Expected] = []
    contender = trained(checkpoint)
    async with open_actor(workspace, character, contender, lambda *_: None, exact=True) as actor:
        for question in _QUESTIONS:
            history = [turn.exchange for turn in turns if turn.exchange.reply]
            exchange = await actor.answer(setting, history, question, _GREEDY)
            turns.append(Expected(history, actor.prompt_ids(setting, history, question), exchange))
    return turns


def compare(folder: Path, wording: Wording, turns: Sequence[Expected]) -> None:
    """Raises unless the files give the same prompts and the same replies."""
    gc.collect()
    tokenizer, network = read_tokenizer(folder), _load(folder)
    for turn in turns:
        question, expected = turn.exchange.question, turn.exchange.reply
        said = [text for each in turn.history for text in (each.question, each.reply)] + [question]
        roles = cycle(("user", "assistant"))
        messages = [{"role": next(roles), "content": text} for text in said]
        ids = tokenizer.apply_chat_template(messages, add_generation_prompt=True)["input_ids"]
        if ids != turn.prompt_ids:
            raise StudioError(
                f"The exported chat template does not give the studio's tokens. {_NOT_WRITTEN}"
            )
        if (reply := wording.speech.finish(_greedy(network, tokenizer, ids, expected))) != expected:
            raise StudioError(
                f'Asked "{question}", the export says "{reply}", but the studio says '
                f'"{expected}". {_NOT_WRITTEN}'
            )


def _load(folder: Path) -> Any:
    adapter, weights = folder / "adapter_config.json", folder
    if adapter.is_file():
        base = json.loads(read_text(adapter))["base_model_name_or_path"]
        weights = fetch(folder / base if base == BUNDLED_BASE else base, lambda *_: None)
    on_gpu = torch.cuda.is_available()
    network: Any = AutoModelForCausalLM.from_pretrained(
        weights,
        dtype="auto" if on_gpu else torch.float32,
        device_map="cuda" if on_gpu else None,
        trust_remote_code=False,
    )
    if adapter.is_file():
        from peft import PeftModel  # Slow to import, and the other formats do without.

        network = PeftModel.from_pretrained(network, folder).merge_and_unload()
        network.generation_config = GenerationConfig.from_pretrained(folder)
    return network


def _greedy(network: Any, tokenizer: Any, prompt: list[int], expected: str) -> str:
    def decoded(ids: list[int]) -> str:
        text = tokenizer.decode(ids, skip_special_tokens=True, clean_up_tokenization_spaces=False)
        return str(text)

    def reply(ids: list[int]) -> str:
        return decoded(ids)[len(decoded(prompt)) :].lstrip().rstrip("\ufffd")

    def break_ties(ids: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
        """Scores within rounding of the best are a tie, and it goes to the studio's choice.

        A GPU's 16 bits make such ties common, and two sound decoders settle them differently.
        """
        best = scores.max()
        rounding = 2 * torch.finfo(torch.bfloat16 if ids.is_cuda else torch.float32).eps
        tied = (scores[0] >= best - rounding * best.abs()).nonzero().flatten().tolist()
        for token in sorted(tied, key=lambda each: -scores[0, each]):
            text = reply([*ids[0].tolist(), token])
            ends = token in network.generation_config.eos_token_id
            if text.rstrip() == expected if ends else expected.startswith(text):
                scores[0, token] = torch.inf
                break
        return scores

    ids = torch.tensor([prompt], device=network.device)
    output = network.generate(
        ids,
        attention_mask=torch.ones_like(ids),
        do_sample=False,
        repetition_penalty=_GREEDY.repetition_penalty,
        min_new_tokens=1,
        max_new_tokens=_GREEDY.max_tokens,
        logits_processor=[break_ties],
    )
    return reply(output[0].tolist())
