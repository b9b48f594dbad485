"""Opening the writer's model, with the way of asking that suits it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from pipeline.jobs.context import JobContext
from pipeline.models.budget import Budget
from pipeline.models.opening import open_local, open_model
from pipeline.scenes.writing.author import Author, Prompts
from pipeline.scenes.writing.guided import GuidedAuthor
from pipeline.settings import ModelChoice


@asynccontextmanager
async def open_author(
    context: JobContext, choice: ModelChoice, budget: Budget
) -> AsyncIterator[Author]:
    prompts = Prompts(context.workspace, context.character)
    if choice.is_local:
        async with open_local(choice.model, context.progress) as local:
            yield GuidedAuthor(local, prompts, context.character)
    else:
        async with open_model(choice, context.progress, budget) as endpoint:
            yield Author(endpoint, prompts)
