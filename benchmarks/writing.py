"""The writer against an endpoint of limited capacity, beside a pool of 16 threads.

    python -m benchmarks.writing DATA_FOLDER

The endpoint, on loopback, replays real replies after a random wait and answers 429 when full.
"""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import openai

from tests.fake_endpoint import MODEL, FakeEndpoint, completion

LATENCY_SECONDS = (2.0, 4.0)
BASELINE_THREADS = 16
BASELINE_SCENES = 1680


class Replay:
    """Real replies, refusals included, with words exchanged so that no two are alike."""

    def __init__(self, data: Path) -> None:
        self.lists = self._replies(data / "replies" / "scene_lists_CassiusDio.jsonl")
        self.scripts = self._replies(data / "replies" / "scripts_CassiusDio.jsonl")
        self.words = sorted(set(re.findall(r"\b[a-z]{5,}\b", " ".join(self.scripts))))

    def __call__(self, prompt: str):
        for_outlines = "Type: chat, debate" in prompt
        reply = random.choice(self.lists if for_outlines else self.scripts)

        def exchanged(word: re.Match) -> str:
            kept = word[0] in ("speaking", "thinking") or random.random() > share
            return word[0] if kept else random.choice(self.words)

        share = 0.9 if for_outlines else 0.1
        return completion(
            re.sub(r"\b[a-z]{5,}\b", exchanged, reply), prompt_tokens=len(prompt) // 4
        )

    @staticmethod
    def _replies(file: Path) -> list[str]:
        text, decoder, found = file.read_text(encoding="utf-8"), json.JSONDecoder(), []
        while text := text.lstrip():
            record, end = decoder.raw_decode(text)
            found.append(record["completions"])
            text = text[end:]
        return [reply for reply in found if reply]  # An empty one records a call that failed.


def charstudio(root: str, *arguments: object) -> Any:
    """Run the installed command, and return its JSON."""
    command = [Path(sys.executable).with_name("charstudio"), "--workspace", root, *arguments]
    done = subprocess.run([*map(str, command), "--json"], capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return json.loads(done.stdout)


def serving(respond: Callable[[str], object], capacity: int) -> FakeEndpoint:
    return FakeEndpoint(respond, capacity, lambda: random.uniform(*LATENCY_SECONDS))


def report(name: str, endpoint: FakeEndpoint, work: str, seconds: float) -> None:
    busy = endpoint.busy_seconds / (endpoint.capacity * seconds)
    print(
        f"{name:<12} capacity {endpoint.capacity:>3}  {work}  {seconds:6.1f} s  "
        f"{busy:5.1%} busy  {len(endpoint.requests):,} calls  {endpoint.refused:,} refused"
    )


def studio(endpoint: FakeEndpoint, data: Path, *options: object) -> tuple[float, dict]:
    """The whole command with its defaults, from its start to its exit."""
    with tempfile.TemporaryDirectory() as root:
        # The replies are about Dio, but his own article is far too short for so many scenes.
        charstudio(root, "add", "Cassius Dio", "--from", data / "profiles" / "wiki_Beethoven.txt")
        began = time.monotonic()
        job = charstudio(root, "generate", "Dio", *options, *endpoint.flags)
        seconds = time.monotonic() - began
    if job["done"] != job["total"]:
        sys.exit(job["message"])
    return seconds, job


def thread_pool(endpoint: FakeEndpoint, scenes: int) -> float:
    """The authors' way: one stage at a time. It neither parses scripts nor replaces bad ones."""
    client = openai.OpenAI(base_url=endpoint.url, api_key="none")

    def ask(prompt: str) -> str:
        messages = [{"role": "user", "content": prompt}]
        return (
            client.chat.completions.create(model=MODEL, messages=messages)
            .choices[0]
            .message.content
        )

    began = time.monotonic()
    with ThreadPoolExecutor(BASELINE_THREADS) as pool:
        list(pool.map(ask, ["Type: chat, debate"] * (scenes // 20)))
        list(pool.map(ask, ["A script, please."] * scenes))
    return time.monotonic() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    options = parser.parse_args()
    replay = Replay(options.data)

    for capacity, size in ((128, ()), (4, ("--scenes", 40))):
        with serving(replay, capacity) as endpoint:
            # The replies that are replayed are to the paper's kinds of scene.
            seconds, job = studio(endpoint, options.data, "--recipe", "paper", *size)
            report("charstudio", endpoint, f"{job['done']:>5,} scenes", seconds)
            print(f"{'':<13}{job['message']}")
    with serving(replay, 128) as endpoint:
        seconds = thread_pool(endpoint, BASELINE_SCENES)
        report("16 threads", endpoint, f"{BASELINE_SCENES:>5,} scenes", seconds)


if __name__ == "__main__":
    main()
