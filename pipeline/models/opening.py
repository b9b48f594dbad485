"""Opening a chosen model, local or remote. Only worker processes do this."""

import asyncio
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from pipeline.models.budget import Budget
from pipeline.models.interface import LanguageModel, Progress
from pipeline.settings import ModelChoice

if TYPE_CHECKING:
    from pipeline.models.endpoint import Endpoint
    from pipeline.models.local.model import LocalModel


@asynccontextmanager
async def open_model(
    choice: ModelChoice, progress: Progress, budget: Budget, check: bool = False
) -> AsyncIterator[LanguageModel]:
    """With `check`, a wrong endpoint fails now rather than at its first call."""
    if choice.is_local:
        async with open_local(choice.model, progress) as model:
            yield model
    else:
        async with open_endpoint(choice, budget, check) as endpoint:
            yield endpoint


@asynccontextmanager
async def open_endpoint(
    choice: ModelChoice, budget: Budget, check: bool
) -> AsyncIterator["Endpoint"]:
    from pipeline.models.endpoint import Endpoint  # Each kind takes seconds to import.

    endpoint = Endpoint(choice, budget)
    try:
        if check:
            await endpoint.check()
        yield endpoint
    finally:
        await endpoint.close()


@asynccontextmanager
async def open_local(
    name: str, progress: Progress, adapters: Collection[Path | None] = (), *, exact: bool = False
) -> AsyncIterator["LocalModel"]:
    def load() -> "LocalModel":
        progress(0, 0, f"Loading {Path(name).name}")
        from pipeline.models.local.model import LocalModel

        return LocalModel.load(name, progress, adapters=adapters, exact=exact)

    model = await asyncio.to_thread(load)  # In a thread, so that a download can be stopped.
    try:
        yield model
    finally:
        model.close()
