"""What a contender is shown before it speaks: a script if it was trained, and otherwise a chat."""

import re
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from db.records import Action, Exchange, Turn
from pipeline.chat.setting import Setting
from pipeline.models.interface import Message, Rejected
from pipeline.training.template import Template, Tokenizer, as_text, without_labels
from pipeline.workspace import Workspace

# Losing a turn changes the prompt's start, and all of it is read again. So several go at a time.
_DROPPED_TOGETHER = 8
# Where the marks that open and close turns begin, in the chat templates of well-known models.
_TURN_MARK = re.compile(r"<(?=[|｜]\S{1,40}?>|/?s>|\w+_of_turn>|\w+\|>)|\[(?=/?INST\])")


@dataclass(frozen=True)
class Cue:
    template: Template
    briefing: str
    setting: Setting
    history: Sequence[Exchange]
    question: str
    recalled: str = ""
    """What memory adds to the status for this question; empty if it is switched off.

    After the first turn it has a line of its own before the question, and the header is left plain.
    The prompt's start then never changes, so that the model need not read it twice.
    """
    thinks: bool = False
    stops: Sequence[str] = ()
    """Strings that end the speech, besides other people's labels."""

    def script_ids(self, tokenizer: Tokenizer, action: Action, thought: str = "") -> list[int]:
        lead = self.template.label
        turns = [turn for each in self.history for turn in self._turns(each)]
        news = {len(turns): self.recalled} if self.history and self.recalled else {}
        turns += self._turns(Exchange(self.question, "", False, "", thought))
        status = f"{self.briefing} {self._first_status}"
        return self.template.prompt_ids(
            tokenizer, self.setting.location, status, turns, lead, action, news
        )

    def messages(self, workspace: Workspace) -> tuple[Message, ...]:
        instruction = workspace.prompt(
            "agent_meta_prompt_chatgpt",
            character=self.template.name,
            loc_time=as_text(self.setting.location),
            status=as_text(self._first_status),
        )
        if self.setting.visitor != "Visitor":
            instruction += f"\nSpeaking to you: {as_text(self.setting.visitor)}"
        messages = [Message("system", f"{self.briefing}\n\n{instruction}".strip())]
        for each in self.history:
            if each.question:  # A served conversation may open with the character's greeting.
                messages.append(Message("user", as_text(each.question)))
            messages.append(Message("assistant", without_labels(each.reply)))
        news = self.template.status_line(self.recalled) if self.history and self.recalled else ""
        messages.append(Message("user", news + as_text(self.question)))
        # An endpoint's tokenizer is out of reach, and some templates' marks are ordinary text.
        return tuple(replace(m, content=_TURN_MARK.sub(r"\g<0> ", m.content)) for m in messages)

    def within(self, room: int, length: Callable[["Cue"], int]) -> "Cue":
        """Without as many of the oldest turns as it takes to fit `room` tokens."""
        if length(self) <= room:
            return self
        last = len(self.history)
        starts = sorted({*range(0, last, _DROPPED_TOGETHER), *range(last + 1)[-_DROPPED_TOGETHER:]})
        cues = [replace(self, history=self.history[start:]) for start in starts]
        if (first := bisect_left(cues, True, key=lambda cue: length(cue) <= room)) < len(cues):
            return cues[first]
        raise Rejected(
            f"That message and its setting come to {length(cues[-1]):,} tokens, "
            f"and the model has room for {room:,}. Shorten it."
        )

    @property
    def _first_status(self) -> str:
        return f"{self.setting.status} {'' if self.history else self.recalled}".strip()

    def _turns(self, exchange: Exchange) -> list[Turn]:
        lead = self.template.label
        turns = [
            Turn(self.setting.visitor, Action.SPEAKING, exchange.question),
            Turn(lead, Action.THINKING, exchange.thought if self.thinks else ""),
            Turn(lead, Action.SPEAKING, exchange.reply),
        ]
        return [turn for turn in turns if turn.text]
