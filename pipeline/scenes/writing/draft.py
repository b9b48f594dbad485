"""A reply that is built up piece by piece, partly by the program and partly by a local model."""

import random
import re
from collections.abc import Sequence

from db.records import Action, Turn
from pipeline.models.interface import Completion, Finish, Message, Request, Sampling, Steerable
from pipeline.scenes.writing.author import Written
from pipeline.sources.words import sentences

_TOKENS_PER_SENTENCE = 32
_PHRASE_TOKENS = 12
_TRIES = 3
_ENDS_A_SENTENCE = re.compile(r"[.!?…。！？][\"'”’]?$")


class Draft:
    def __init__(self, model: Steerable, prompt: str, lead: str) -> None:
        self._lead = lead
        self._model = model
        self.prompt = prompt
        self._text = ""
        self._tokens_in = self._tokens_out = 0

    @staticmethod
    def written(text: str, drafts: Sequence["Draft"]) -> Written:
        """`text` as one reply, with the tokens that went into making it."""
        tokens_in, tokens_out = (
            sum(d._tokens_in for d in drafts),
            sum(d._tokens_out for d in drafts),
        )
        return Written(drafts[0].prompt, Completion(text, Finish.STOP, tokens_in, tokens_out))

    def add(self, text: str) -> None:
        self._text += text

    def start_over(self) -> None:
        self._text = ""

    def say(self, turn: Turn) -> Turn:
        self.add(f"{self._label(turn.speaker, turn.action)}{turn.text}\n")
        return turn

    async def phrase(self, label: str, opening: str) -> str:
        """A few words after `label`; empty if the model rambles."""
        completion = await self._continue(label + opening, _PHRASE_TOKENS, (".", ",", "("))
        phrase = (opening + completion.text).strip() if completion.finish is Finish.STOP else ""
        self.add(f"{label}{phrase}\n")
        return phrase

    async def line(self, start: str, max_tokens: int, end: str) -> str:
        """What follows `start` up to the mark `end`, apart from the draft; empty if it rambles."""
        completion = await self._continue(start, max_tokens, (end, "(", "*", "["))
        return completion.text.strip() if completion.finish is Finish.STOP else ""

    async def question(self, speaker: str, openings: Sequence[str]) -> Turn:
        text = await self._question(self._label(speaker, Action.SPEAKING), openings)
        return self.say(Turn(speaker, Action.SPEAKING, text))

    async def question_before(self, answer: Turn, speaker: str, openings: Sequence[str]) -> Turn:
        """The question that `answer`, the draft's last turn, replies to; it goes in ahead of it."""
        cue = f'\nThe question that {self._lead} has just answered was: "'
        question = Turn(speaker, Action.SPEAKING, await self._question(cue, openings))
        self._text = self._text[: self._text.rindex(self._label(answer.speaker, answer.action))]
        self.say(question)
        self.say(answer)
        return question

    async def _question(self, cue: str, openings: Sequence[str]) -> str:
        for opening in random.sample(openings, _TRIES):
            completion = await self._continue(cue + opening, _TOKENS_PER_SENTENCE, ("?", "(", '"'))
            text = (opening + completion.text).strip().rstrip(".!") + "?"
            if completion.finish is Finish.STOP and self._fits(text):
                return text
        return "What else can you tell me?"

    async def turn(
        self, speaker: str, action: Action = Action.SPEAKING, opening: str = "", most: int = 2
    ) -> Turn:
        """Up to `most` whole sentences, none of which the draft has already."""
        start = self._label(speaker, action) + opening
        for _ in range(_TRIES):
            completion = await self._continue(start, most * _TOKENS_PER_SENTENCE, ("(", "*", "["))
            text = (opening + completion.text).replace('"', "").strip()
            whole = [s for s in map(str.strip, sentences(text)) if _ENDS_A_SENTENCE.search(s)]
            if fresh := [sentence for sentence in dict.fromkeys(whole) if self._fits(sentence)]:
                text = " ".join(fresh[:most])
                break
        return self.say(Turn(speaker, action, text))

    def _fits(self, sentence: str) -> bool:
        """New, and not the biography's voice creeping back in."""
        return sentence not in self._text and self._lead not in sentence

    @staticmethod
    def _label(speaker: str, action: Action) -> str:
        return f"\n{speaker} ({action}): "

    async def _continue(self, start: str, max_tokens: int, stop: Sequence[str]) -> Completion:
        sampling = Sampling(max_tokens, temperature=0.6, top_p=0.9, repetition_penalty=1.05)
        completion = await self._model.complete(
            Request((Message("user", self.prompt),), sampling),
            prefill=self._text + start.rstrip(" "),
            stop=("\n", *stop),
            min_tokens=2,
        )
        self._tokens_in = completion.prompt_tokens  # Each call's prompt holds all the earlier ones.
        self._tokens_out += completion.completion_tokens
        return completion
