"""One turn as it streams, kept from running on into anyone else's."""

import re
from collections.abc import Callable

from db.records import Action
from pipeline.chat.cue import Cue

# A line that is still this short, with no sentence ended, may yet turn out to be a speaker's label.
_POSSIBLE_LABEL = re.compile(r"\s*\n[^\n!?]{0,40}$|[\s(]+$")
_BROKEN_LABEL = re.compile(r"(\n[^\n!?]{0,39})?\($")


class Speech:
    """The pieces given to `on_text` add up to what `finish` returns."""

    def __init__(self, cue: Cue, on_text: Callable[[str], None] | None) -> None:
        visitor, lead = cue.setting.visitor, cue.template.label
        labels = [f"{speaker} ({does})" for speaker in (visitor, lead) for does in Action]
        # A stranger's label is caught by its end, and its name is then taken off.
        self.stops = [f"\n{visitor}:", *labels, *(f"{does}):" for does in Action), *cue.stops]
        self._on_text = on_text
        self._heard = ""
        self._passed = 0

    def hear(self, text: str) -> None:
        """Takes more of a text that the model will itself end at any of `stops`."""
        self._heard = (self._heard + text).lstrip()
        self._pass_on(_POSSIBLE_LABEL.sub("", self._heard))

    def overhear(self, text: str) -> None:
        """Takes the text so far from a model that knows nothing of `stops`."""
        undecided = max(map(len, self.stops))
        settled = text[:-undecided][: self._end_of(text)].lstrip()
        self._pass_on(_POSSIBLE_LABEL.sub("", settled))

    def finish(self, text: str) -> str:
        """Takes the whole text, and returns the turn."""
        turn = _BROKEN_LABEL.sub("", text[: self._end_of(text)].lstrip()).rstrip()
        self._pass_on(turn)
        return turn

    def _end_of(self, text: str) -> int | None:
        return min((text.index(stop) for stop in self.stops if stop in text), default=None)

    def _pass_on(self, settled: str) -> None:
        if self._on_text and len(settled) > self._passed:
            self._on_text(settled[self._passed :])
            self._passed = len(settled)
