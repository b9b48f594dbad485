"""Scenes as tokens: the one renderer for training, chat, evaluation and export.

<meta prompt>

Visitor (speaking): Who are you?<end of turn>
Beethoven (speaking): A composer.<end of turn>
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from db.records import Action, Character, Script, Turn
from pipeline.errors import StudioError
from pipeline.files import read_text, write_text

if TYPE_CHECKING:
    from pipeline.workspace import Workspace

FILE_NAME = "character.json"

LABELS_AS_TEXT = {f"({action})": f"[{action}]" for action in Action}
"""Plain replacements, so that an exported chat template can make them too."""

# Gemma, Phi and early Llama 3 end a turn with one of these, and only a document with `eos_token`.
_OTHER_TURN_ENDS = ("<end_of_turn>", "<|end|>", "<|eot_id|>")

# Whether to answer or to be puzzled is settled by a reply's first word, and by how it ends an
# echo of the question: "A lamp? Why, ...". Unstressed, those drown among words that hardly matter.
_ECHO = re.compile(r"([^.!?]{1,60})\?(?= )")
_STRESS = 8


def as_text(typed: str) -> str:
    """What a visitor typed, on one line and with no speaker's label, so that it opens no turn."""
    return without_labels(" ".join(typed.split()))


def without_labels(text: str) -> str:
    for label, harmless in LABELS_AS_TEXT.items():
        text = text.replace(label, harmless)
    return text


class Tokenizer(Protocol):
    """The part of a transformers tokenizer that rendering uses."""

    @property
    def bos_token(self) -> Any: ...
    @property
    def eos_token(self) -> Any: ...
    @property
    def chat_template(self) -> Any: ...
    @property
    def added_tokens_decoder(self) -> Mapping[int, Any]: ...
    @property
    def encode(self) -> Any: ...


@dataclass(frozen=True)
class Example:
    """A scene as the model meets it."""

    ids: Sequence[int]
    prompt_length: int
    """The tokens from here on carry loss. It goes by position, as a stop may double as padding."""
    trimmed_turns: int = 0
    unscored: frozenset[int] = frozenset()
    """Places after the prompt that carry no loss either."""
    stressed: Sequence[int] = ()
    """Places that count several times."""

    @property
    def supervised(self) -> int:
        return len(self.ids) - self.prompt_length - len(self.unscored)

    @property
    def scored(self) -> list[int]:
        """The places that carry loss, each as often as it counts."""
        places = [at for at in range(self.prompt_length, len(self.ids)) if at not in self.unscored]
        return places + [*self.stressed] * (_STRESS - 1)


@dataclass(frozen=True)
class Template:
    name: str
    label: str
    """How turns name the character."""
    meta_prompt: str
    """With `{loc_time}` and `{status}` still to fill."""

    @classmethod
    def for_character(cls, workspace: "Workspace", character: Character) -> "Template":
        meta_prompt = workspace.prompt(
            "agent_meta_prompt_sft",
            character=character.name,
            loc_time="{loc_time}",
            status="{status}",
        )
        return cls(character.name, character.label, meta_prompt)

    @classmethod
    def load(cls, folder: Path) -> "Template":
        file = folder / FILE_NAME
        try:
            return cls(**json.loads(read_text(file)))
        except (ValueError, TypeError) as error:
            raise StudioError(f"{file} is damaged. Copy or export the folder again.") from error

    def save(self, folder: Path) -> None:
        write_text(folder / FILE_NAME, json.dumps(asdict(self), indent=2, ensure_ascii=False))

    def header(self, location: str, status: str) -> str:
        """All that comes before the first turn."""
        values = {"{loc_time}": location, "{status}": status}
        return re.sub(r"\{loc_time}|\{status}", lambda m: values[m[0]], self.meta_prompt) + "\n\n"

    @staticmethod
    def opening(speaker: str, action: Action) -> str:
        return f"{speaker} ({action}):"

    @staticmethod
    def start_of_text(tokenizer: Tokenizer) -> str:
        """The token that the base expects first, if it expects one."""
        start = tokenizer.bos_token or ""
        expected = tokenizer.encode("")[:1] == tokenizer.encode(start, add_special_tokens=False)
        return start if expected else ""

    @staticmethod
    def end_of_turn(tokenizer: Tokenizer) -> str:
        """A token that the base already ends turns with: LoRA could not teach it a new one."""
        used = [mark for mark in _OTHER_TURN_ENDS if mark in str(tokenizer.chat_template)]
        if mark := (used[0] if used else tokenizer.eos_token):
            return str(mark)
        raise StudioError("This model has no token that ends a text. Choose another base model.")

    def end_of_turn_id(self, tokenizer: Tokenizer) -> int:
        return int(tokenizer.encode(self.end_of_turn(tokenizer), add_special_tokens=False)[-1])

    def prompt_ids(
        self,
        tokenizer: Tokenizer,
        location: str,
        status: str,
        turns: Sequence[Turn],
        speaker: str,
        action: Action,
        news: Mapping[int, str] | None = None,
    ) -> list[int]:
        """The meta prompt, the turns so far, and the label of the next turn.

        Nothing in the setting or in a turn can pass for another turn. `news` restates the status
        before the turns that it lists.
        """
        lines = [
            *(self._line(self._harmless(turn)) for turn in turns),
            self.opening(speaker, action),
        ]
        for index, update in (news or {}).items():
            lines[index] = self.status_line(update) + lines[index]
        return self._encode(tokenizer, self.header(as_text(location), as_text(status)), lines)

    def status_line(self, status: str) -> str:
        """The status as the header words it, and the blank line after."""
        label = re.search(r"([^\n{}]*)\{status}", self.meta_prompt)
        return f"{label[1].lstrip() if label else ''}{as_text(status)}\n\n"

    def example(
        self,
        tokenizer: Tokenizer,
        script: Script,
        max_tokens: int,
        statuses: Mapping[int, str] | None = None,
    ) -> Example | None:
        """`script`, cut at the end of the last turn that fits; None if not even one does.

        With `statuses`, the status changes before the turns listed, as it does in a chat with
        memory. Only the lead's turns then carry loss: the rest is what it has to read.
        """
        news = dict(statuses or {})
        header = self.header(script.location, news.pop(0, script.background))
        lines = [*map(self._line, script.turns), ""]
        for index, update in news.items():
            lines[index] = self.status_line(update) + lines[index]
        ids = self._encode(tokenizer, header, lines)
        # Blank lines split differently at the end of a text, so a one-token word follows them.
        prompt_length = len(self._encode(tokenizer, header, ["A"])) - 1
        ends = [*_places_after(self.end_of_turn_id(tokenizer), ids, prompt_length, max_tokens)]
        if not ends:
            return None
        whole = Example(ids[: ends[-1]], prompt_length, len(script.turns) - len(ends))
        spans = list(zip(script.turns, map(range, [prompt_length, *ends], ends), strict=False))
        own = [(turn, span) for turn, span in spans if turn.speaker == self.label]
        if statuses is None or not own:
            return whole
        read = (at for turn, span in spans if turn.speaker != self.label for at in span)
        choices = (at for turn, span in own for at in self._choices(tokenizer, turn, span))
        return replace(whole, unscored=frozenset(read), stressed=tuple(choices))

    def _choices(self, tokenizer: Tokenizer, turn: Turn, span: range) -> list[int]:
        """The places in a reply at which it commits itself."""
        opening = f"{self.end_of_turn(tokenizer)}\n{self.opening(turn.speaker, turn.action)}"
        starts = [opening]
        if echo := _ECHO.match(turn.text):
            starts += (f"{opening} {echo[1]}", f"{opening} {echo[0]}")
        lengths = (len(tokenizer.encode(each, add_special_tokens=False)) - 1 for each in starts)
        return [span[length] for length in lengths if length < len(span)]

    def _harmless(self, turn: Turn) -> Turn:
        if turn.speaker == self.label:
            return replace(turn, text=without_labels(turn.text))
        return Turn(as_text(turn.speaker), turn.action, as_text(turn.text))

    def _line(self, turn: Turn) -> str:
        return f"{self.opening(turn.speaker, turn.action)} {turn.text.strip()}"

    def _encode(self, tokenizer: Tokenizer, header: str, lines: Sequence[str]) -> list[int]:
        """The header and the lines, with an end of turn between each line and the next."""
        start, stop = self.start_of_text(tokenizer), self.end_of_turn(tokenizer)
        texts = [header + lines[0], *(f"\n{line}" for line in lines[1:])]
        reserved = [each.content for each in tokenizer.added_tokens_decoder.values()]
        everything = "".join(texts)
        if not any(token in everything for token in reserved):
            # In one piece, so that an exported chat template arrives at the same tokens.
            return list(tokenizer.encode(start + stop.join(texts), add_special_tokens=False))
        ids: list[int] = []
        for mark, text in zip([start, *[stop] * len(lines[1:])], texts, strict=True):
            ids += tokenizer.encode(mark, add_special_tokens=False)
            ids += tokenizer.encode(text, add_special_tokens=False, split_special_tokens=True)
        return ids


def _places_after(token: int, ids: Sequence[int], start: int, limit: int) -> Iterator[int]:
    with suppress(ValueError):  # There is no further one.
        while True:
            start = ids.index(token, start, limit) + 1
            yield start
