"""Knowing when a model's replies are not worth paying for."""

WASTE_LIMIT = 12
"""Unusable replies in a row after which no more of their kind are asked for."""


class Streak:
    """The run of unusable replies that the latest one ends."""

    def __init__(self) -> None:
        self._length = 0

    @property
    def hopeless(self) -> bool:
        return self._length >= WASTE_LIMIT

    def note(self, usable: bool) -> None:
        self._length = 0 if usable else self._length + 1
