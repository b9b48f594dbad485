"""How much of a set of real model replies the parser turns into clean scripts and outlines.

    python -m benchmarks.parsing DATA

The yardsticks below read the raw text in their own, cruder way and share no code with the parser.
"""

import argparse
import re
import time
from collections import Counter
from pathlib import Path

from db.records import Character, Outline, Script
from pipeline.files import read_text
from pipeline.scenes.exchange.entries import read_entries
from pipeline.scenes.parsing.outlines import parse_outlines
from pipeline.scenes.parsing.script import ParsedScript, parse_reply

SCRIPTS = {
    "scripts_CassiusDio.jsonl": Character(0, "Lucius Cassius Dio", "Dio"),
    "protective_Beethoven.jsonl": Character(0, "Ludwig van Beethoven", "Beethoven"),
}
LISTS = ("scene_lists_CassiusDio.jsonl", "scene_lists_Beethoven.jsonl")

LABEL = re.compile(r"^\W*([A-Z][\w. ]{1,30}?) ?(?:\([a-z ]+\)[*: ]*|:[* ]*)$", re.MULTILINE)
NOT_A_SPEAKER = re.compile(r"background|setting|format|example|plot|information", re.IGNORECASE)
LEAD = re.compile(r"(Lucius ?)?(Cassius ?)?Dio|(Ludwig van )?Beethoven")
BOILERPLATE = re.compile(r"Detailed \w+ \.\.\.|^The text describes", re.MULTILINE)
DECLINES = re.compile(r"can(?:not|'t) (?:assist|provide)")
DEBRIS = re.compile(r"\*\*|^#|\\n|<\||\((?:speaking|thinking)\)|^Background:", re.MULTILINE)


def speakers_in(reply: str) -> list[str]:
    return [name for name in LABEL.findall(reply) if not NOT_A_SPEAKER.search(name)]


def holds_dialogue(reply: str) -> bool:
    """Two or more lines that are only a label, and no copy of the prompt's example under them."""
    return len(speakers_in(reply)) >= 2 and not BOILERPLATE.search(reply)


def faults(reply: str, parsed: ParsedScript, character: Character) -> list[str]:
    """Why a parsed dialogue is not clean."""
    script = parsed.script
    expected = [character.label if LEAD.fullmatch(name) else name for name in speakers_in(reply)]
    texts = [script.background, *(turn.text for turn in script.turns)]
    checks = {
        "speakers differ from the reply's labels": [t.speaker for t in script.turns] != expected,
        "no background": not script.background,
        "Markdown or a label left in the text": any(map(DEBRIS.search, texts)),
        "words lost without a note": bool(lost_words(reply, script, parsed.problems)),
    }
    return [fault for fault, found in checks.items() if found]


def lost_words(reply: str, script: Script, notes: tuple[str, ...]) -> Counter[str]:
    said = re.sub(r"\\n|<\|\w+\|>|Background", " ", LABEL.sub("", reply))
    kept = " ".join([script.background, *(turn.text for turn in script.turns), *notes])
    return Counter(re.findall(r"\w+", said)) - Counter(re.findall(r"\w+", kept))


def is_clean(outline: Outline, reply: str) -> bool:
    """Its three fields are whole lines of the reply, in order."""
    lines = (
        f"Type: {outline.type}",
        f"Location: {outline.location}",
        f"Background: {outline.background}",
    )
    return bool(re.search(r" *\n".join(map(re.escape, lines)) + r" *(\n|$)", reply))


def replies_in(path: Path) -> list[str]:
    replies = (entry.value["completions"] for entry in read_entries(path, read_text(path)))
    return [reply for reply in replies if reply]


def report_scripts(path: Path, character: Character) -> None:
    replies = replies_in(path)
    started = time.perf_counter()
    parsed = [parse_reply(reply, character) for reply in replies]
    seconds = time.perf_counter() - started
    pairs = list(zip(replies, parsed, strict=True))
    found = [faults(reply, p, character) for reply, p in pairs if holds_dialogue(reply)]
    others = [p for reply, p in pairs if not holds_dialogue(reply)]
    refusals = [p for reply, p in pairs if DECLINES.search(reply)]
    print(f"{path.name}: {len(replies)} replies with text, {len(replies) / seconds:,.0f} a second")
    labelled = sum(len(speakers_in(reply)) >= 2 for reply in replies)
    row("with two labels, but only boilerplate", labelled - len(found), labelled)
    row("dialogues that come out clean", found.count([]), len(found))
    for fault, count in Counter(fault for each in found for fault in each).items():
        row(f"  {fault}", count, len(found))
    row("other replies that become scenes", sum(bool(p.script.turns) for p in others), len(others))
    row("refusals recognised", sum(p.refused for p in refusals), len(refusals))
    row("refusals that become scenes", sum(bool(p.script.turns) for p in refusals), len(refusals))
    row("taken for cut off", sum(p.cut_off for p in parsed), len(parsed))
    row("marked as out of tokens", sum("<|NONSTOP|>" in reply for reply in replies), len(parsed))


def report_outlines(path: Path) -> None:
    replies = replies_in(path)
    listed = sum(len(re.findall(r"^\W*Scene \d+", reply, re.MULTILINE)) for reply in replies)
    clean = sum(is_clean(outline, reply) for reply in replies for outline in parse_outlines(reply))
    print(f"{path.name}: {len(replies)} replies with text")
    row("outlines that come out clean", clean, listed)


def row(title: str, count: int, total: int) -> None:
    print(f"  {title:<44}{count:>4} of {total:<4}{f'{count / total:7.1%}' if total else ''}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds replies/")
    folder = parser.parse_args().data / "replies"
    for name, character in SCRIPTS.items():
        report_scripts(folder / name, character)
    for name in LISTS:
        report_outlines(folder / name)


if __name__ == "__main__":
    main()
