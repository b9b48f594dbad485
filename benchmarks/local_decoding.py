"""The embedded model beside fp32 `transformers.generate`, on the same weights and prompts.

    python -m benchmarks.local_decoding DATA [--only PART] [--adapter FOLDER]
        [--ollama URL MODEL...]

DATA holds the profile and the scenes that docs/local-models.md names.
"""

import argparse
import asyncio
import json
import math
import random
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import httpx
import torch
from transformers import PreTrainedModel, PreTrainedTokenizerBase, StoppingCriteria

from benchmarks.large_set import PROFILE, SCENES
from db.records import Exchange
from pipeline import hardware
from pipeline.chat import contender
from pipeline.chat.actor import Actor, open_actor
from pipeline.chat.setting import Setting, sampling_with
from pipeline.files import read_text
from pipeline.models.choice import MEDIUM, SMALL
from pipeline.models.download import fetch
from pipeline.models.interface import Message, Sampling
from pipeline.models.local import loading
from pipeline.models.local.model import LocalModel
from pipeline.sample.install import install
from pipeline.workspace import Workspace

CHUNK_TOKENS = 400
SCENES_PER_CHUNK = 4
LINE_TOKENS = (10, 14, 18, 22)
REPLY_TOKENS = 48
ROUNDS = 3
PARTS = ["chat", "turns", "writer", "prefill", "perplexity"]
QUESTIONS = [
    f"Please tell me what you remember best about your {topic}."
    for topic in "father mother teachers brothers nephew patrons friends travels opera end".split()  # noqa: SIM905
]


def ignore(*_: object) -> None:
    pass


def show(what: str, theirs: float, ours: float, digits: int = 1) -> None:
    print(f"{what:<58}{theirs:>10.{digits}f}{ours:>10.{digits}f}{ours / theirs:>8.3f}", flush=True)


def load(
    name: str, *, exact: bool, adapter: Path | None = None
) -> tuple[PreTrainedModel, PreTrainedTokenizerBase]:
    return loading.load(fetch(name, ignore), name, adapters=[adapter], exact=exact)[:2]


class Stopwatch(StoppingCriteria):
    """Notes when `generate` has each token."""

    def __init__(self) -> None:
        self.start = perf_counter()
        self.times: list[float] = []

    def __call__(self, ids: torch.Tensor, *_: object, **__: object) -> torch.Tensor:
        self.times.append(perf_counter() - self.start)
        return torch.zeros(len(ids), dtype=torch.bool)


def plain(network: PreTrainedModel, prompts: list[list[int]], tokens: int) -> tuple[float, float]:
    """Seconds until `generate` has the first token of every prompt, and until it has them all."""
    width = max(map(len, prompts))
    watch = Stopwatch()
    network.generate(
        torch.tensor([[0] * (width - len(ids)) + ids for ids in prompts]),
        attention_mask=torch.tensor([[0] * (width - len(ids)) + [1] * len(ids) for ids in prompts]),
        min_new_tokens=tokens,
        max_new_tokens=tokens,
        do_sample=True,
        temperature=0.7,
        top_p=0.95,
        stopping_criteria=[watch],
    )
    return watch.times[0], watch.times[-1]


async def say(model: LocalModel, prompt: list[int], tokens: int) -> tuple[str, float, float]:
    """Exactly `tokens` tokens, with the seconds until the first and until the last."""
    start, times = perf_counter(), []
    completion = await model.generate(
        prompt, Sampling(tokens), min_tokens=tokens, on_text=lambda _: times.append(perf_counter())
    )
    return completion.text, times[0] - start, perf_counter() - start


async def writer(model: LocalModel, baseline: PreTrainedModel, data: Path) -> None:
    """We write line by line. The baseline is spared that, and writes each scene in one call."""
    profile = model.tokenizer.encode(read_text(data / PROFILE), verbose=False)
    rows = [json.loads(line) for line in read_text(data / SCENES).splitlines()]
    settings = [row["prompt"].partition("Location:")[2][:240] for row in rows]
    scenes, tokens = model.capacity, sum(LINE_TOKENS)

    def prompts(first: int) -> list[list[int]]:
        made = []
        for scene in range(first, first + scenes):
            chunk = profile[scene // SCENES_PER_CHUNK * CHUNK_TOKENS :][:CHUNK_TOKENS]
            ask = f"{model.tokenizer.decode(chunk)}\n\nWrite a scene.\nLocation:{settings[scene]}"
            made.append(model.chat_ids([Message("user", ask)], "Beethoven (speaking):"))
        return made

    async def write(scene: int, prompt: list[int]) -> None:
        for length in random.Random(scene).sample(LINE_TOKENS, len(LINE_TOKENS)):
            text, *_ = await say(model, prompt, length)
            prompt = prompt + model.tokenizer.encode(f"{text}\nVisitor (speaking):")

    start = perf_counter()
    await asyncio.gather(*(write(*numbered) for numbered in enumerate(prompts(0))))
    ours = perf_counter() - start
    first, last = plain(baseline, prompts(0), tokens)
    show(f"Writer, {scenes} scenes: tokens/s", scenes * tokens / last, scenes * tokens / ours)

    # The prompts are cached by now, which leaves decoding alone.
    start = perf_counter()
    await asyncio.gather(*(say(model, prompt, tokens) for prompt in prompts(0)))
    ours = scenes * tokens / (perf_counter() - start)
    show("  decoding alone", scenes * (tokens - 1) / (last - first), ours)


async def chat(model: LocalModel, baseline: PreTrainedModel, ollama: list[str]) -> None:
    ours, theirs = [], []
    served: dict[str, list[float]] = {name: [] for name in ollama[1:]}
    for question in QUESTIONS[:ROUNDS]:
        prompt = model.chat_ids([Message("user", question)])
        theirs.append(plain(baseline, [prompt], REPLY_TOKENS))
        ours.append((await say(model, prompt, REPLY_TOKENS))[1:])
        for name, speeds in served.items():
            speeds.append(ollama_speed(ollama[0], name, str(model.tokenizer.decode(prompt))))
    slow, fast = (median((REPLY_TOKENS - 1) / (b - a) for a, b in runs) for runs in (theirs, ours))
    show("One conversation: tokens/s", slow, fast)
    for name, speeds in served.items():
        show(f"  against Ollama's {name}", median(speeds), fast)


def ollama_speed(url: str, name: str, prompt: str) -> float:
    """By Ollama's own clock, which leaves out loading the model and reading the prompt."""
    options = {"num_predict": REPLY_TOKENS, "num_thread": torch.get_num_threads(), "seed": 0}
    body = {"model": name, "prompt": prompt, "raw": True, "stream": False, "options": options}
    reply = httpx.post(f"{url}/api/generate", json=body, timeout=300).raise_for_status().json()
    return float(reply["eval_count"] / reply["eval_duration"] * 1e9)


async def first_tokens(adapter: Path | None) -> None:
    """Through the actor, with chat's defaults: the sample character, and its memory on."""
    with TemporaryDirectory() as root:
        workspace = Workspace(Path(root))
        character = install(workspace)
        speaker = (
            contender.from_folder(adapter)[1]
            if adapter
            else contender.prompted(workspace, character).model_copy(update={"base": MEDIUM})
        )
        async with open_actor(workspace, character, speaker.remembering(True), ignore) as actor:
            for reads_ahead, title in ((True, "in the window"), (False, "with no pause to read")):
                # The second and tenth questions change places, so both turns meet the same ones.
                swapped = [QUESTIONS[0], QUESTIONS[9], *QUESTIONS[2:9], QUESTIONS[1]]
                one, other = [
                    await waits(actor, f"Room {n}, {title}", questions, reads_ahead)
                    for n, questions in enumerate((QUESTIONS, swapped))
                ]
                second, tenth = ((one[turn] + other[turn]) * 500 for turn in (1, 9))
                show(f"First token {title}, ms: turn 2, turn 10", second, tenth, 0)


async def waits(actor: Actor, place: str, questions: list[str], reads_ahead: bool) -> list[float]:
    setting, sampling = Setting(place, "A visitor asks.", "Visitor"), sampling_with(max_tokens=24)
    history: list[Exchange] = []
    seconds = []
    for question in questions:
        if reads_ahead:
            await actor.prepare(setting, history, sampling, think=False)
        times = [perf_counter()]
        history.append(
            await actor.answer(
                setting, history, question, sampling, lambda _, t=times: t.append(perf_counter())
            )
        )
        seconds.append([*times, perf_counter()][1] - times[0])
    return seconds


async def prefill(model: LocalModel, baseline: PreTrainedModel, data: Path) -> None:
    profile = model.tokenizer.encode(read_text(data / PROFILE), verbose=False)
    ours, theirs = [], []
    for start in range(1, 1 + ROUNDS):
        prompt = profile[start : start + 1000]
        theirs.append(len(prompt) / plain(baseline, [prompt], 1)[0])
        ours.append(len(prompt) / (await say(model, prompt, 1))[2])
    show("Reading a 1,000-token prompt: tokens/s", median(theirs), median(ours), 0)


@torch.inference_mode()
def perplexity(name: str, data: Path, adapter: Path | None = None) -> None:
    """Over the first 512 tokens of six scenes spread through the file."""
    scenes = [json.loads(line)["output"] for line in read_text(data / SCENES).splitlines()[::100]]
    results = []
    for exact in (True, False):
        network, tokenizer = load(name, exact=exact, adapter=adapter)
        texts = [tokenizer.encode(scene.replace("<|eot|>", ""))[:512] for scene in scenes]
        losses = [network(ids, labels=ids).loss for ids in (torch.tensor([t]) for t in texts)]
        results.append(math.exp(sum(losses) / len(losses)))
    show(f"Perplexity, {Path(name).name}{' + adapter' if adapter else ''}", *results, digits=3)


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", choices=PARTS, nargs="+")
    parser.add_argument("--adapter", type=Path, help=f"a LoRA adapter for {SMALL}")
    parser.add_argument("--ollama", nargs="+", default=[], help="its URL, and models made of ours")
    options = parser.parse_args()
    parts = options.only or PARTS

    fetch(MEDIUM, ignore)
    start = perf_counter()
    model = LocalModel.load(MEDIUM, ignore)
    print(f"{hardware.detect().title}, {torch.backends.cpu.get_cpu_capability()}")
    print(f"{MEDIUM}, loaded in {perf_counter() - start:.1f} s")
    print(f"{'':<58}{'baseline':>10}{'ours':>10}{'ratio':>8}")
    baseline, _ = load(MEDIUM, exact=True)
    if "chat" in parts:
        await chat(model, baseline, options.ollama)
    if "writer" in parts:
        await writer(model, baseline, options.data)
    if "prefill" in parts:
        await prefill(model, baseline, options.data)
    model.close()
    if "turns" in parts:
        await first_tokens(options.adapter)
    if "perplexity" in parts:
        perplexity(MEDIUM, options.data)
        perplexity(SMALL, options.data)
        if options.adapter:
            perplexity(SMALL, options.data, options.adapter)


if __name__ == "__main__":
    asyncio.run(main())
