"""Counting what calls cost, and keeping a job under its cap."""

import asyncio
import math
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from pipeline.errors import StudioError
from pipeline.models.interface import Request
from pipeline.settings import ModelChoice

_TEMPLATE_TOKENS = 64


class CapReached(StudioError):
    pass


@dataclass
class Charge:
    dollars: float
    """The worst case until the caller knows better: a call that is lost may still be billed."""


class Budget:
    def __init__(
        self,
        cap: float | None = None,
        spent: float = 0.0,
        record: Callable[[float], None] = lambda dollars: None,
    ) -> None:
        """`record` is told the worst-case total after each call and, under a cap, before it."""
        self.cap = cap
        self.spent = spent
        self._record = record
        self._reserved: dict[object, float] = {}
        self._settled = asyncio.Event()

    @asynccontextmanager
    async def charge(self, choice: ModelChoice, request: Request) -> AsyncIterator[Charge]:
        """Hold the most that `request` can cost, waiting for calls in flight to leave room."""
        # No tokenizer makes more than one token of a byte.
        prompt_tokens = sum(len(m.content.encode()) + _TEMPLATE_TOKENS for m in request.messages)
        charge = Charge(choice.cost(prompt_tokens, request.sampling.max_tokens) or 0.0)
        while self.cap is not None and self._committed + charge.dollars > self.cap:
            if not self._reserved:
                raise CapReached(
                    f"Another call could pass the cap of ${self.cap:g}. "
                    "To go on, start again with a higher one."
                )
            self._settled.clear()
            await self._settled.wait()
        ticket = object()
        self._reserved[ticket] = charge.dollars
        try:
            if self.cap is not None:
                self._record(self._committed)
            yield charge
        finally:
            del self._reserved[ticket]
            self.spent += charge.dollars
            self._settled.set()
            if charge.dollars:
                self._record(self._committed)

    @property
    def _committed(self) -> float:
        return self.spent + sum(self._reserved.values())


def check_cap(cap: float | None, *choices: ModelChoice) -> None:
    """Refuse a cap that could not be kept."""
    if cap is None:
        return
    if not 0 <= cap < math.inf:
        raise StudioError("A cost cap is a number of dollars, such as 5 or 0.50.")
    for choice in choices:
        if not choice.is_local and choice.cost(0, 0) is None:
            raise StudioError(
                f"A cost cap needs the prices of {choice.model}. Give --input-price and "
                "--output-price, in dollars a million tokens, or put them in the settings."
            )
