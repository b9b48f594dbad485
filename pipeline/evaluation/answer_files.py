"""Reading interviews that were held elsewhere, in the form that the paper's authors released."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from db.evaluations import Entrant
from db.questions import Question, QuestionKind
from db.records import Character, Exchange
from pipeline.characters import hint
from pipeline.errors import StudioError
from pipeline.evaluation.judging import fingerprint
from pipeline.evaluation.lineup import Booking, Lineup, Size, shuffled
from pipeline.evaluation.question_files import read_records, skipped, text_of, topic_of
from pipeline.scenes.exchange.findings import BadRecord
from pipeline.scenes.exchange.paths import files_at
from pipeline.scenes.parsing.tidying import OUT_OF_TOKENS
from pipeline.wording import counted
from pipeline.workspace import Workspace

_MOST_MB = 200
_KIND_IN_NAME = re.compile(r"(?:single|multi)(?:-?turn)?")
_ANYBODY = {"", "assistant", "character"}


@dataclass(frozen=True)
class _Held:
    question: Question
    exchanges: tuple[Exchange, ...]
    speaker: str
    """Whom the file says the answers are from."""


def to_judge(
    workspace: Workspace, character: Character, paths: Sequence[Path], size: Size
) -> Lineup:
    """A system's files form one contender. A folder's files about other people are passed over."""
    names = set(_words(" ".join((character.name, character.label, *character.aliases))))
    notes: list[str] = []
    files: dict[Path, list[_Held]] = {}
    for path in paths:
        read = {file: _read(file) for file in files_at(path)}
        own = {file: each for file, each in read.items() if _is_about(names, each[0][0].speaker)}
        if not own:
            other = next(iter(read.values()))[0][0].speaker
            aliases = [f"--alias={each}" for each in (*character.aliases, other)]
            raise StudioError(
                f"{path} holds answers by {other}, not by {character.name}. Name that character, "
                f"or add the alias with {hint(workspace, 'character', character, *aliases)}."
            )
        files |= {file.resolve(): held for file, (held, _) in own.items()}
        notes += skipped([fault for _, faults in own.values() for fault in faults])
    systems: dict[str, dict[tuple[str, str], _Held]] = defaultdict(dict)
    for file, name in _system_names(files, names).items():
        for held in files[file]:
            systems[name].setdefault(_key(held.question), held)
    if repeats := sum(map(len, files.values())) - sum(map(len, systems.values())):
        notes.append(f"Skipped {counted(repeats, 'further answer')} to the same question.")
    asked = _sample(list(systems.values()), size)
    bookings = [
        _booking(n, held[key]) for n, held in systems.items() for key in asked if key in held
    ]
    return Lineup(bookings, notes)


def _read(file: Path) -> tuple[list[_Held], list[str]]:
    return read_records(file, _MOST_MB, lambda record: _held(record, file.name), "interviews")


def _held(record: object, origin: str) -> _Held:
    if not isinstance(record, dict):
        raise BadRecord("It is not a JSON object.")
    if "reply" in record:
        kind, opening = QuestionKind.SINGLE, text_of(record.get("question"), "question")
        rounds = [(opening, _turns(record["reply"]))]
    elif isinstance(record.get("content"), list):
        kind, rounds = QuestionKind.MULTI, list(_rounds(record["content"]))
        if not rounds:
            raise BadRecord("It has no question with an answer.")
        opening = text_of(record.get("topic") or rounds[0][0], "topic")
    else:
        raise BadRecord('It has neither a "reply" nor a list of turns as its "content".')
    speaker = next((turns[0].get("role") for _, turns in rounds if turns), None)
    return _Held(
        Question(kind, topic_of(record), opening, origin=origin),
        tuple(_exchange(question, turns) for question, turns in rounds),
        str(record.get("character") or speaker or ""),
    )


def _rounds(content: list[Any]) -> Iterator[tuple[str, list[dict[str, Any]]]]:
    """A last question that nobody answered is left out."""
    question = None
    for step in content:
        if not isinstance(step, dict) or "turn_content" not in step:
            raise BadRecord('One of its turns has no "turn_content".')
        turns = _turns(step["turn_content"])
        if _words(str(step.get("turn_role"))) == ["interviewer"]:
            question = "\n\n".join(map(_text, turns)).strip()
        elif question is None:
            raise BadRecord("It has an answer with no question before it.")
        else:
            yield question, turns
            question = None


def _turns(reply: object) -> list[dict[str, Any]]:
    """A reply is a list of turns for some systems, and one turn or bare text for others."""
    listed: list[Any] = reply if isinstance(reply, list) else [reply]
    turns = [{"content": each} if isinstance(each, str) else each for each in listed]
    if not all(isinstance(each, dict) and isinstance(each.get("content"), str) for each in turns):
        raise BadRecord('A turn of it has no text as its "content".')
    return turns


def _text(turn: dict[str, Any]) -> str:
    return str(turn["content"]).replace(OUT_OF_TOKENS, "")


def _exchange(question: str, turns: Sequence[dict[str, Any]]) -> Exchange:
    """All that the system wrote stays, even where it went on to write the interviewer's part."""
    spoken, thought = [], []
    for turn in turns:
        text = _text(turn).strip()
        if turn.get("role") != turns[0].get("role"):
            spoken.append(f"{turn.get('role')} {turn.get('action', '(speaking)')}: {text}")
        elif "thinking" in str(turn.get("action")).casefold():
            thought.append(text)
        else:
            spoken.append(text)
    stopped = not any(OUT_OF_TOKENS in turn["content"] for turn in turns)
    return Exchange(question, "\n\n".join(spoken), stopped, "", "\n\n".join(thought))


def _is_about(names: set[str], speaker: str) -> bool:
    return speaker.casefold() in _ANYBODY or not names.isdisjoint(_words(speaker))


def _system_names(files: dict[Path, list[_Held]], names: set[str]) -> dict[Path, str]:
    """A file's name, less the character's and "single" or "multi": "multi_Caesar_sft" is "sft"."""

    def says_nothing(part: str) -> bool:
        return bool(_KIND_IN_NAME.fullmatch(part.casefold())) or names.issuperset(_words(part))

    stems = {
        file: "_".join(p for p in file.stem.split("_") if not says_nothing(p)) or file.parent.name
        for file in files
    }
    folders = defaultdict(set)
    for file, held in files.items():
        folders[stems[file], held[0].question.kind].add(file.parent)
    # Files of one name and kind in two folders are two trials, not halves of one.
    clashing = {stem for (stem, _), found in folders.items() if len(found) > 1}
    return {f: f"{f.parent.name}/{stem}" if stem in clashing else stem for f, stem in stems.items()}


def _sample(systems: Sequence[dict[tuple[str, str], _Held]], size: Size) -> list[tuple[str, str]]:
    """The same questions for every system, those that most of them answered first."""
    every = {key: held.question for system in systems for key, held in system.items()}
    chosen: list[tuple[str, str]] = []
    for kind in (QuestionKind.SINGLE, QuestionKind.MULTI):
        asked = [question for question in every.values() if question.kind is kind]
        if (most := size.of(kind)) is not None:
            drawn = shuffled(asked, size.seed or 0)
            asked = sorted(drawn, key=lambda q: -sum(_key(q) in each for each in systems))[:most]
        chosen += map(_key, asked)
    return chosen


def _booking(system: str, held: _Held) -> Booking:
    exchanges = tuple(replace(each, contender=system) for each in held.exchanges)
    said = fingerprint([(e.question, e.thought, e.reply, e.stopped) for e in exchanges])
    entrant = Entrant(system, json.dumps({"answers": system}))
    return Booking(entrant, held.question, len(exchanges), said, exchanges)


def _key(question: Question) -> tuple[str, str]:
    return question.kind, question.text


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())
