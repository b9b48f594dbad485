"""The things a workspace holds, as immutable values."""

import hashlib
import re
import unicodedata
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

_DIRECTION = re.compile(r"\([^()]*\)")
_ASCII_NON_WORD = bytes(code for code in range(128) if re.match(r"\W", chr(code)))


@dataclass(frozen=True)
class Character:
    id: int
    name: str
    label: str
    """How scripts name the lead: "Beethoven" for "Ludwig van Beethoven"."""
    aliases: tuple[str, ...] = ()
    cutoff: int | None = None
    """The last year the character can know of; negative for BC."""
    is_sample: bool = False

    @property
    def title(self) -> str:
        return f"{self.name} (sample)" if self.is_sample else self.name


@dataclass(frozen=True)
class Source:
    id: int
    character_id: int
    title: str
    origin: str
    """A URL or a file name."""
    revision: str
    licence: str


@dataclass(frozen=True)
class Chunk:
    id: int
    source_id: int
    headings: tuple[str, ...]
    """The path to the chunk's section; empty in a source's opening."""
    text: str
    excluded: bool = False

    @property
    def section(self) -> str:
        return " › ".join(self.headings) or "Opening"


class Kind(StrEnum):
    ORDINARY = "ordinary"
    PROTECTIVE = "protective"
    RECALL = "recall"


class Status(StrEnum):
    PENDING = "pending"
    APPROVED = "approved"
    REJECTED = "rejected"


class Action(StrEnum):
    SPEAKING = "speaking"
    THINKING = "thinking"


@dataclass(frozen=True)
class Turn:
    speaker: str
    action: Action
    text: str


@dataclass(frozen=True)
class Script:
    """The text of a scene."""

    location: str
    background: str
    turns: tuple[Turn, ...]

    @cached_property
    def fingerprint(self) -> str:
        """Equal for scripts that say the same words, however they were labelled or spaced.

        Stage directions do not count, since other tools' parsers drop them.
        """
        text = unicodedata.normalize("NFC", "".join(turn.text for turn in self.turns)).casefold()
        # Bytes shed their spaces and punctuation many times as fast as a pattern finds them.
        spoken = _DIRECTION.sub("", text).encode(errors="ignore")
        letters = spoken.translate(None, _ASCII_NON_WORD).decode()
        words = letters if letters.isascii() else re.sub(r"\W", "", letters)
        return hashlib.sha256((words or "".join(text.split())).encode()).hexdigest()[:32]

    @property
    def words(self) -> int:
        return sum(len(turn.text.split()) for turn in self.turns)


@dataclass(frozen=True)
class Outline:
    """The plan of a scene, before anyone has written its script."""

    type: str
    location: str
    background: str
    kind: Kind = Kind.ORDINARY
    chunk_id: int | None = None
    id: int | None = None
    plan: str = ""
    """For an interview that the program lays out: its exchanges, as JSON."""


@dataclass(frozen=True)
class Flag:
    """Something a check found in a script."""

    check: str
    message: str
    turn: int | None = None
    """The index of the turn concerned; None for the background or the scene as a whole."""
    start: int = 0
    end: int = 0
    """The words concerned are `text[start:end]` of that turn, or else of the background."""


@dataclass(frozen=True)
class NewScene:
    """A scene on its way into a workspace."""

    script: Script
    kind: Kind
    origin: str
    """The model or file it came from."""
    chunk_id: int | None = None
    chunk_inferred: bool = False
    outline_id: int | None = None
    reply_id: int | None = None


@dataclass(frozen=True)
class Scene:
    """A scene as its latest revision has it."""

    id: int
    character_id: int
    kind: Kind
    status: Status
    script_id: int
    script: Script
    flags: tuple[Flag, ...]
    """Those that have not been dismissed."""
    origin: str
    chunk_id: int | None
    chunk_inferred: bool


@dataclass(frozen=True)
class Exchange:
    """A question, and the character's reply."""

    question: str
    reply: str
    stopped: bool
    """Whether the reply ended by itself, rather than being cut off."""
    contender: str
    """The name of the checkpoint or model that replied."""
    thought: str = ""
    """What the character thought before it spoke, if it was asked to think."""
    memories: tuple[str, ...] = ()
    """The source passages that it was shown."""
    prompt_tokens: int = 0
    completion_tokens: int = 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "memories", tuple(self.memories))  # JSON brings back a list.


class Purpose(StrEnum):
    """What a reply was asked for. The comments say what its `subject_id` points at."""

    OUTLINES = "outlines"  # a chunk
    SCRIPT = "script"  # an outline
    REWRITE = "rewrite"  # a scene
    QUESTION = "question"  # an interview
    VERDICT = "verdict"  # an interview; nothing for a control
    BANK = "bank"  # nothing
    IMPORT = "import"  # nothing


@dataclass(frozen=True)
class Reply:
    purpose: Purpose
    subject_id: int
    model: str
    prompt: str
    text: str
    reasoning: str = ""
    finish: str = ""
    prompt_tokens: int = 0
    completion_tokens: int = 0
