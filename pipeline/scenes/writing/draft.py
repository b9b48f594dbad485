"""A reply that is built up piece by piece, partly by the program and partly by a local model."""

import re
from collections.abc import Sequence

from db.records import Action, Turn
from pipeline.models.interface import Completion, Finish, Message, Request, Sampling, Steerable
from pipeline.scenes.writing.author import Written
from pipeline.sources.words import sentences

_TOKENS_PER_SENTENCE = 36
_PHRASE_TOKENS = 12
_TRIES = 3
_ENDS_A_SENTENCE = re.compile(r"[.!?…。！？][\"'”’]?$")


class Draft:
    def __init__(self, model: Steerable, prompt: str) -> None:
        self._model = model
        self._prompt = prompt
        self._text = ""
        self._said: set[str] = set()
        self._tokens_in = self._tokens_out = 0

    @staticmethod
    def written(text: str, drafts: Sequence["Draft"]) -> Written:
        """`text` as one reply, with the tokens that went into making it."""
        tokens_in, tokens_out = (
            sum(d._tokens_in for d in drafts),
            sum(d._tokens_out for d in drafts),
        )
        return Written(drafts[0]._prompt, Completion(text, Finish.STOP, tokens_in, tokens_out))

    def add(self, text: str) -> None:
        self._text += text

    def say(self, turn: Turn) -> Turn:
        self.add(f"\n{turn.speaker} ({turn.action}): {turn.text}\n")
        return turn

    async def phrase(self, label: str, opening: str) -> str:
        """A few words after `label`; empty if the model rambles."""
        completion = await self._continue(label + opening, _PHRASE_TOKENS, (".", ",", "("))
        phrase = (opening + completion.text).strip() if completion.finish is Finish.STOP else ""
        self.add(f"{label}{phrase}\n")
        return phrase

    async def turn(
        self, speaker: str, action: Action = Action.SPEAKING, opening: str = "", most: int = 3
    ) -> Turn:
        return Turn(
            speaker, action, await self.sentences(f"\n{speaker} ({action}): ", opening, most)
        )

    async def sentences(self, label: str, opening: str, most: int) -> str:
        """Up to `most` whole sentences after `label`, none of which the draft has already."""
        stop = ("(", "*", "[", *(("? ", ". ") if most == 1 else ()))
        for _ in range(_TRIES):
            completion = await self._continue(label + opening, most * _TOKENS_PER_SENTENCE, stop)
            line = (opening + completion.text).replace('"', "").strip()
            if most == 1 and completion.finish is Finish.STOP and not _ENDS_A_SENTENCE.search(line):
                line += "."
            whole = [
                each.strip() for each in sentences(line) if _ENDS_A_SENTENCE.search(each.strip())
            ]
            if fresh := [each for each in dict.fromkeys(whole) if each not in self._said][:most]:
                self._said.update(fresh)
                line = " ".join(fresh)
                break
        self.add(f"{label}{line}\n")
        return line

    async def _continue(self, start: str, max_tokens: int, stop: Sequence[str]) -> Completion:
        sampling = Sampling(max_tokens, temperature=0.7, top_p=0.9, repetition_penalty=1.1)
        completion = await self._model.complete(
            Request((Message("user", self._prompt),), sampling),
            prefill=self._text + start.rstrip(" "),
            stop=("\n", *stop),
            min_tokens=2,
        )
        self._tokens_in = completion.prompt_tokens  # Each call's prompt holds all the earlier ones.
        self._tokens_out += completion.completion_tokens
        return completion
