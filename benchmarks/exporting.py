"""A trained character outside the studio: in plain transformers, in Ollama, and behind `serve`.

    python -m benchmarks.exporting WORKSPACE NAME [--ollama URL] [--only PART] [--replies]

WORKSPACE is one that `charstudio demo` has run in, or any other with a checkpoint. `--ollama` needs
a running server and `ollama` on PATH; the model that it creates is removed again.
"""

import argparse
import asyncio
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import httpx
import openai
import torch
import transformers

QUESTIONS = [
    "Who are you?",
    "Tell me about your father.",
    "What do you do on a fine morning?",
    "Which of your works are you proudest of?",
    "What makes you angry?",
    "Do you have many friends?",
    "Can you write me some Python?",
    "What do you hope for?",
]
TURNS = 4
OLLAMA_NAME = "character-studio-benchmark"
CHARSTUDIO = str(Path(sys.executable).with_name("charstudio"))

Messages = list[dict[str, str]]
# Takes a conversation and whether to be greedy. Gives the reply, and whether it stopped by itself.
Ask = Callable[[Messages, bool], tuple[str, bool]]


def show(measure: str, value: object) -> None:
    print(f"{measure:62}{value}", flush=True)


def asking(question: str) -> dict[str, str]:
    return {"role": "user", "content": question}


def converse(title: str, ask: Ask, echo: bool) -> None:
    """Every question, in conversations of a few turns, at the export's own sampling."""
    stopped = 0
    for start in range(0, len(QUESTIONS), TURNS):
        messages: Messages = []
        for question in QUESTIONS[start : start + TURNS]:
            messages.append(asking(question))
            reply, ended = ask(messages, False)
            messages.append({"role": "assistant", "content": reply})
            stopped += ended
            if echo:
                print(f"  > {question}\n  {reply.strip()}")
    show(f"{title}: replies that stop by themselves", f"{stopped} of {len(QUESTIONS)}")


def exported(studio: list[str], ollama: str | None, echo: bool) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder, began = Path(scratch) / "export", time.monotonic()
        command = [CHARSTUDIO, "export", *studio, "--format", "ollama", "--to", str(folder)]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        show("export --format ollama, with its check", f"{time.monotonic() - began:.0f} s")
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
        network: Any = transformers.AutoModelForCausalLM.from_pretrained(folder)
        transformers.set_seed(0)

        def prompt(messages: Messages) -> Any:
            return tokenizer.apply_chat_template(
                messages, add_generation_prompt=True, return_tensors="pt"
            )

        def in_transformers(messages: Messages, greedy: bool) -> tuple[str, bool]:
            ids = prompt(messages)
            plain = {"do_sample": False, "repetition_penalty": 1.0, "max_new_tokens": 24}
            output = network.generate(**ids, **(plain if greedy else {}))
            said = output[0, ids["input_ids"].shape[1] :].tolist()
            reply = str(tokenizer.decode(said, skip_special_tokens=True))
            return reply, said[-1] == tokenizer.eos_token_id

        converse("transformers", in_transformers, echo)
        if not ollama:
            return
        same_length: list[bool] = []

        def in_ollama(messages: Messages, greedy: bool) -> tuple[str, bool]:
            plain = {"temperature": 0, "repeat_penalty": 1.0, "num_predict": 24}
            options = {
                "seed": 0,
                "num_thread": torch.get_num_threads(),
                **(plain if greedy else {}),
            }
            body = {"model": OLLAMA_NAME, "messages": messages, "stream": False, "options": options}
            said = httpx.post(f"{ollama}/api/chat", json=body, timeout=600).json()
            same_length.append(said["prompt_eval_count"] == prompt(messages)["input_ids"].shape[1])
            return said["message"]["content"], said["done_reason"] == "stop"

        def run(*arguments: str) -> None:
            environment = {**os.environ, "OLLAMA_HOST": ollama}
            command = ["ollama", *arguments, OLLAMA_NAME]
            subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)

        run("create")
        try:
            converse("Ollama", in_ollama, echo)
            firsts = [[asking(question)] for question in QUESTIONS]
            same = sum(in_ollama(each, True) == in_transformers(each, True) for each in firsts)
        finally:
            run("rm")
        agreeing = f"{sum(same_length)} of {len(same_length)}"
        show("Ollama: prompts with transformers' count of tokens", agreeing)
        show("Ollama: transformers' first 24 greedy tokens", f"{same} of {len(firsts)}")


async def served(studio: list[str], echo: bool) -> None:
    began, command = time.monotonic(), [CHARSTUDIO, "serve", *studio, "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            ready = json.loads(server.stdout.readline())
            show("serve: ready", f"{time.monotonic() - began:.0f} s")
            async with openai.AsyncOpenAI(base_url=ready["url"], api_key="none") as client:
                await as_clients(client, ready["models"][0], echo)
        finally:
            server.terminate()


async def as_clients(client: openai.AsyncOpenAI, model: str, echo: bool) -> None:
    async def ask(messages: Any, **sampling: Any) -> tuple[str, int]:
        usage: Any = {"include_usage": True}
        stream = await client.chat.completions.create(
            model=model, messages=messages, stream=True, stream_options=usage, **sampling
        )
        chunks = [chunk async for chunk in stream]
        reply = "".join(choice.delta.content or "" for each in chunks for choice in each.choices)
        return reply, chunks[-1].usage.completion_tokens

    messages: Messages = []
    for question in QUESTIONS[:TURNS]:
        messages.append(asking(question))
        messages.append({"role": "assistant", "content": (await ask(messages, seed=0))[0]})
        if echo:
            print(f"  > {question}\n  {messages[-1]['content']}")

    greedy = {"temperature": 0, "max_tokens": 48}
    began = time.monotonic()
    together = await asyncio.gather(*(ask([asking(each)], **greedy) for each in QUESTIONS))
    middle = time.monotonic()
    alone = [await ask([asking(each)], **greedy) for each in QUESTIONS]
    for title, replies, seconds in (
        ("one at a time", alone, time.monotonic() - middle),
        ("eight at once", together, middle - began),
    ):
        show(f"serve: tokens a second, {title}", f"{sum(n for _, n in replies) / seconds:.0f}")
    same = sum(a == b for a, b in zip(together, alone, strict=True))
    show("serve: of eight at once, replies that differ from each other", len(set(together)))
    show("serve: of eight at once, replies the same as when alone", same)
    if echo:
        print(*(f"  {a[0]}\n  {b[0]}" for a, b in zip(together, alone, strict=True)), sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workspace")
    parser.add_argument("name")
    parser.add_argument("--ollama", metavar="URL")
    parser.add_argument("--only", choices=["export", "serve"])
    parser.add_argument("--replies", action="store_true", help="print what was said")
    options = parser.parse_args()
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    studio = [options.name, "--workspace", options.workspace]
    if options.only != "serve":
        exported(studio, options.ollama, options.replies)
    if options.only != "export":
        asyncio.run(served(studio, options.replies))


if __name__ == "__main__":
    main()
