"""The writing job, run in this process against an endpoint on loopback."""

import itertools
import shutil
import threading
from collections import Counter
from dataclasses import replace

import pytest
from sqlite_utils import Database

from db import jobs, outlines, replies, scenes, sources
from db.jobs import JobKind
from db.records import Chunk, Kind, Purpose, Reply, Status
from pipeline.errors import StudioError
from pipeline.jobs.context import JobContext
from pipeline.jobs.waste import WASTE_LIMIT
from pipeline.scenes.review.verdicts import set_status
from pipeline.scenes.writing import job
from pipeline.scenes.writing.attempts import ATTEMPTS
from pipeline.scenes.writing.order import Order
from pipeline.scenes.writing.probes import protective_outline
from pipeline.scenes.writing.quote import quote
from pipeline.settings import ModelChoice
from pipeline.sources import library
from tests.fake_endpoint import completion, error, nonsense, plausible

CHUNKS = 6
REFUSAL = "I'm sorry, but I can't help with that request."


@pytest.fixture
def character(workspace, character):
    text = "\n\n".join(f"## Part {n}\n\nHe said {nonsense(170)}." for n in range(CHUNKS))
    library.add_text(workspace, character, text, title="Life", origin="life.md", licence="")
    return character


@pytest.fixture
def write(workspace, character, endpoint):
    def run(**fields):
        order = Order(**{"writer": endpoint.choice(), **fields})
        job_id = jobs.add(workspace.db, character.id, JobKind.GENERATE, order.model_dump())
        return job.run(JobContext(workspace, jobs.get(workspace.db, job_id)))

    return run


@pytest.fixture
def written(workspace, character):
    return lambda: list(scenes.every(workspace.db, character.id))


def is_for_outlines(prompt):
    return "Type: chat, debate" in prompt


def test_an_order_is_filled_evenly_with_no_call_to_spare(write, written, endpoint):
    assert "wrote 27 scenes (3 protective)" in write(scenes=24, protective=3)
    ordinary = [scene for scene in written() if scene.kind is Kind.ORDINARY]
    assert list(Counter(scene.chunk_id for scene in ordinary).values()) == [4] * CHUNKS
    assert len(endpoint.requests) == CHUNKS + 27
    assert {scene.status for scene in written()} == {Status.PENDING}


def test_running_again_tops_up_and_touches_nothing(workspace, character, write, written, endpoint):
    write(scenes=4)
    set_status(workspace, character, [written()[0].id], Status.REJECTED)
    before = written()
    write(scenes=6)
    assert written()[:4] == before
    assert len(written()) == 7
    calls = len(endpoint.requests)
    assert "already" in write(scenes=6)
    assert len(endpoint.requests) == calls


def test_scripts_start_before_the_outlines_are_all_in(write, endpoint):
    endpoint.capacity, endpoint.latency = 4, lambda: 0.02
    assert "wrote 200 scenes." in write(scenes=200)
    for_outlines = [is_for_outlines(prompt) for prompt in endpoint.prompts]
    assert True in for_outlines[for_outlines.index(False) :]


def test_every_prompt_opens_with_its_chunk(workspace, character, write, endpoint):
    chunk = sources.chunks(workspace.db, character.id)[2]
    write(scenes=3, protective=1, chunk_ids=[chunk.id])
    assert len({prompt[: prompt.index(chunk.text)] for prompt in endpoint.prompts}) == 1


def test_refused_and_cut_off_replies_are_kept_and_retried(workspace, write, written, endpoint):
    whole = plausible("(speaking)")
    endpoint.script = [None, completion(REFUSAL), completion(whole[:400], finish="length")]
    assert "1 refused, 1 cut off" in write(scenes=1)
    stored = list(
        Database(workspace.db).query("SELECT text, outcome FROM replies WHERE purpose = 'script'")
    )
    assert [row["outcome"] for row in stored] == ["refused", "cut off", "used"]
    assert stored[0]["text"] == REFUSAL
    assert endpoint.requests[-1]["max_tokens"] > endpoint.requests[1]["max_tokens"]
    assert len(written()) == 1


def test_an_outline_that_is_always_refused_gives_way_to_another(
    workspace, character, write, endpoint
):
    endpoint.script = [None, *[completion(REFUSAL)] * ATTEMPTS]
    assert "wrote 1 scene." in write(scenes=1)
    assert len(outlines.unwritten(workspace.db, character.id)) == 1


def test_a_model_that_writes_nothing_usable_is_not_paid_for_long(write, written, endpoint):
    endpoint.respond = lambda prompt: plausible(prompt) if is_for_outlines(prompt) else REFUSAL
    with pytest.raises(StudioError, match="more capable model"):
        write(scenes=4)
    assert len(endpoint.requests) <= 3 * WASTE_LIMIT
    assert not written()


def test_sources_that_run_dry_end_the_job_and_are_not_asked_again(write, endpoint):
    same_five = plausible("Plan 5 scenes")
    endpoint.respond = lambda prompt: same_five if is_for_outlines(prompt) else plausible(prompt)
    message = write(scenes=500)
    assert "wrote 5 scenes" in message
    assert "few new outlines" in message
    calls = len(endpoint.requests)
    assert "few new outlines" in write(scenes=500)
    assert len(endpoint.requests) == calls


def test_a_reply_stored_before_a_crash_is_not_paid_for_again(workspace, character, write, endpoint):
    chunk = sources.chunks(workspace.db, character.id)[0]
    reply = Reply(Purpose.OUTLINES, chunk.id, "a model", "a prompt", plausible("Plan 2 scenes"))
    replies.add(workspace.db, character.id, reply)
    assert "wrote 2 scenes" in write(scenes=2)
    assert not any(map(is_for_outlines, endpoint.prompts))


def test_the_cap_is_never_passed(workspace, write, written, endpoint):
    writer = endpoint.choice(input_price=10, output_price=100)
    assert "cap of $1" in write(writer=writer, scenes=300, max_cost=1)
    tokens = "SELECT sum(prompt_tokens), sum(completion_tokens), count(*) FROM replies"
    *used, stored = workspace.db.execute(tokens).fetchone()
    assert 0.5 < writer.cost(*used) <= 1
    assert stored == len(endpoint.requests)
    assert written()


def test_a_cap_needs_prices(workspace, character, endpoint):
    with pytest.raises(StudioError, match="needs the prices"):
        quote(workspace, character, Order(writer=endpoint.choice(), scenes=5, max_cost=1))


def test_the_quote_foretells_the_calls(workspace, character, write, endpoint):
    writer = endpoint.choice(input_price=1, output_price=2)
    quoted = quote(workspace, character, Order(writer=writer, scenes=60, protective=4))
    write(scenes=60, protective=4)
    assert quoted.calls == len(endpoint.requests)
    assert quoted.cost > 0
    assert quoted.may_cost_money


def test_exhausted_credit_ends_the_job_and_keeps_its_scenes(write, written, endpoint):
    def respond(prompt):
        broke = len(endpoint.requests) > 40
        return error(429, type="insufficient_quota") if broke else plausible(prompt)

    endpoint.respond = respond
    with pytest.raises(StudioError, match="out of credit"):
        write(scenes=600)
    assert written()
    assert len(endpoint.requests) < 300


def test_replies_beyond_the_order_are_kept_for_the_next(workspace, write, written, endpoint):
    def respond(prompt):
        """Refuses often enough to be allowed for, then holds the last until there is a surplus."""
        if is_for_outlines(prompt):
            return plausible(prompt)
        if (turn := next(turns)) < 300 and turn % 5 == 0:
            return REFUSAL
        if (place := next(usable)) > 320:
            surplus.set()
        elif place > 290:
            surplus.wait(60)
        return plausible(prompt)

    turns, usable, surplus = itertools.count(), itertools.count(1), threading.Event()
    endpoint.respond = respond
    assert "spare" in write(scenes=320)
    assert len(written()) == 320
    spare = Database(workspace.db).table("replies").count_where("outcome = 'spare'")
    calls = len(endpoint.requests)
    write(scenes=380)
    assert sum(not is_for_outlines(prompt) for prompt in endpoint.prompts[calls:]) == 60 - spare


def test_calls_in_flight_are_kept_when_another_ends_the_job(workspace, write, endpoint):
    endpoint.latency = lambda: 0 if len(endpoint.requests) == 20 else 0.5
    endpoint.script = [*[None] * 19, error(402)]
    with pytest.raises(StudioError, match="out of credit"):
        write(scenes=100)
    assert Database(workspace.db).table("replies").count == len(endpoint.requests) - 1


def test_a_chunk_that_the_endpoint_rejects_holds_up_no_other(workspace, character, write, endpoint):
    long = sources.chunks(workspace.db, character.id)[0].text
    endpoint.respond = lambda p: error(400, "Too long") if long in p else plausible(p)
    assert "wrote 12 scenes" in write(scenes=12)


def test_a_model_that_refuses_protective_scenes_still_writes_the_rest(write, written, endpoint):
    endpoint.respond = lambda p: REFUSAL if "keeps pressing" in p else plausible(p)
    with pytest.raises(StudioError, match=r"wrote 30 scenes.*gave up on protective scenes"):
        write(scenes=30, protective=20)


def test_a_chunk_excluded_meanwhile_gets_no_script(workspace, character, write, written, endpoint):
    first = sources.chunks(workspace.db, character.id)[0]

    def respond(prompt):
        workspace.db.execute("UPDATE chunks SET excluded = 1 WHERE id = ?", [first.id])
        return plausible(prompt)

    endpoint.respond = respond
    assert "wrote 12 scenes" in write(scenes=12)
    assert first.id not in {scene.chunk_id for scene in written()}


def test_the_authors_own_prompts_can_replace_ours(workspace, write, endpoint, real_data):
    shutil.copytree(
        real_data / "paper_prompts", workspace.root / "prompts", copy_function=shutil.copyfile
    )
    assert "wrote 13 scenes" in write(scenes=12, protective=1)
    assert len(endpoint.requests) == 1 + 13
    assert all(prompt.startswith("Context:") for prompt in endpoint.prompts)


def test_protective_scenes_probe_only_what_is_beyond_the_character(character):
    def subjects(cutoff):
        who = replace(character, cutoff=cutoff)
        return {protective_outline(who, Chunk(1, 1, (), ""), n).type for n in range(100)}

    assert "Napoleon" in subjects(-399) - subjects(1827)
    assert "the telephone" in subjects(1827) - subjects(None)


def test_a_local_model_fills_in_scenes_that_the_program_lays_out(write, written, tiny_model):
    write(writer=ModelChoice(model=str(tiny_model)), scenes=1, protective=1)
    assert {scene.kind for scene in written()} == {Kind.ORDINARY, Kind.PROTECTIVE}
    for scene in written():
        assert len(scene.script.turns) >= 5
        assert len({turn.speaker for turn in scene.script.turns} - {"Beethoven"}) == 1
