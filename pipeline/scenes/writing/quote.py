"""Estimating an order for scenes."""

import math
from statistics import mean

from db import outlines, replies
from db.records import Character, Kind, Outline, Purpose
from pipeline.models.budget import check_cap
from pipeline.models.quote import CHARACTERS_PER_TOKEN, Quote, estimate
from pipeline.scenes.writing.author import Prompts
from pipeline.scenes.writing.backlog import OUTLINES_PER_CALL
from pipeline.scenes.writing.order import Order, Recipe
from pipeline.settings import Role
from pipeline.workspace import Workspace

# Tokens of reply that our prompts ask for. A model's own scripts replace the guess.
_OUTLINE_TOKENS = 55
_SCRIPT_TOKENS = 900
_GUIDED_SCRIPT_TOKENS = 220
_INTERVIEW_TOKENS = 300
_GUIDED_INTERVIEW_TOKENS = 40


def quote(workspace: Workspace, character: Character, order: Order) -> Quote:
    check_cap(order.max_cost, order.writer)
    chunks = order.chunks(workspace, character)
    chunk_ids = {chunk.id for chunk in chunks}
    waiting = sum(
        outline.kind is Kind.ORDINARY and outline.chunk_id in chunk_ids
        for outline in outlines.unwritten(workspace.db, character.id)
    )
    missing = {kind: order.missing(workspace, character, kind) for kind in Kind}
    interviews = missing[Kind.RECALL] + missing[Kind.PROTECTIVE] * (order.recipe is Recipe.STUDIO)
    scripts = sum(missing.values()) - interviews
    new_outlines = max(0, missing[Kind.ORDINARY] - waiting)
    prompts, blank = Prompts(workspace, character), Outline("", "", "")
    fewest = prompts.fewest_outlines()
    one_round = min(math.ceil(new_outlines / fewest), len(chunks))
    lists = max(one_round, math.ceil(new_outlines / OUTLINES_PER_CALL))

    list_prompt = mean(len(prompts.outlines(chunk, OUTLINES_PER_CALL, ())) for chunk in chunks)
    script_prompt = mean(len(prompts.script(chunk, blank)) for chunk in chunks)
    tokens_in = (lists * list_prompt + scripts * script_prompt) / CHARACTERS_PER_TOKEN
    tokens_in += scripts * _OUTLINE_TOKENS
    script_tokens = replies.usual_length(workspace.db, Purpose.SCRIPT, order.writer.title) or (
        _GUIDED_SCRIPT_TOKENS if order.writer.is_local else _SCRIPT_TOKENS
    )
    tokens_out = max(new_outlines, lists * fewest) * _OUTLINE_TOKENS + scripts * script_tokens
    if order.writer.is_local:
        tokens_in += interviews * _GUIDED_INTERVIEW_TOKENS * 3
        tokens_out += interviews * _GUIDED_INTERVIEW_TOKENS
    else:
        tokens_in += interviews * (script_prompt / CHARACTERS_PER_TOKEN + _INTERVIEW_TOKENS / 2)
        tokens_out += interviews * _INTERVIEW_TOKENS
    calls = lists + scripts + interviews
    return estimate(workspace, Role.WRITER, order.writer, calls, tokens_in, tokens_out)
