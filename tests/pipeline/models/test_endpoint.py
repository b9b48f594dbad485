import asyncio
import socket
import time

import pytest

from pipeline.errors import StudioError
from pipeline.models import endpoint as endpoint_module
from pipeline.models.budget import Budget, CapReached
from pipeline.models.endpoint import Endpoint
from pipeline.models.interface import Finish, Message, Rejected, Request, Sampling
from pipeline.settings import ModelChoice
from tests.fake_endpoint import MODEL, Raw, completion, error

REQUEST = Request((Message("user", "Hello"),), Sampling(max_tokens=100))
KEY = "sk-not-a-real-key"


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(endpoint_module, "FIRST_PAUSE_SECONDS", 0.01)


async def ask(endpoint, *script, request=REQUEST, budget=None, **fields):
    endpoint.script += script
    client = Endpoint(endpoint.choice(**fields), budget)
    try:
        return await client.complete(request)
    finally:
        await client.close()


async def test_what_the_environment_holds_for_openai_goes_to_no_other_server(endpoint, monkeypatch):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", KEY)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"X-Api-Key: {KEY}")
    await ask(endpoint)
    assert KEY not in str(endpoint.headers)
    assert None not in endpoint.requests[0].values()


async def test_the_named_key_is_sent(endpoint, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    await ask(endpoint, key_env="MY_KEY")
    assert endpoint.headers[0]["authorization"] == f"Bearer {KEY}"


async def test_a_missing_key_is_named_before_any_call(endpoint):
    with pytest.raises(StudioError, match="NO_SUCH_KEY holds no key"):
        await ask(endpoint, key_env="NO_SUCH_KEY")
    assert not endpoint.requests


@pytest.mark.parametrize(
    ("response", "reason"),
    [
        (error(401, f"Incorrect key: {KEY}"), "refused the key in MY_KEY"),
        (error(400, f"Malformed key: {KEY}"), "rejected the request"),
        (error(429, type="insufficient_quota"), "out of credit"),
        (error(429, code="insufficient_quota"), "out of credit"),
        (error(402), "out of credit"),
        (error(200, code=402), "out of credit"),
        (error(429, "Daily limit", headers={"Retry-After": "86400"}), "Daily limit"),
    ],
)
async def test_hopeless_calls_fail_at_once_with_the_reason(endpoint, monkeypatch, response, reason):
    monkeypatch.setenv("MY_KEY", KEY)
    with pytest.raises(StudioError, match=reason) as failure:
        await ask(endpoint, response, key_env="MY_KEY")
    assert len(endpoint.requests) == 1
    assert KEY not in str(failure.value)


@pytest.mark.parametrize(
    "response",
    [
        error(200, "Upstream hiccup"),
        error(500),
        error(503),
        error(429),
        Raw("<html>Gateway</html>"),
        Raw({"choices": None}),
        Raw({"choices": []}),
        completion("Half a rep", finish="error"),
    ],
)
async def test_passing_faults_are_retried(endpoint, response):
    assert (await ask(endpoint, response, completion("Good"))).text == "Good"


async def test_a_retried_failure_is_logged_with_its_cause(endpoint, caplog):
    await ask(endpoint, error(502, "No upstream"), error(429, "Slow down"))
    assert "is failing with HTTP 502: No upstream" in caplog.text and "Slow" not in caplog.text


async def test_retries_are_bounded(endpoint):
    endpoint.respond = lambda prompt: Raw("<html>Not an API</html>")
    with pytest.raises(StudioError, match="not a chat completion"):
        await ask(endpoint)
    assert len(endpoint.requests) == endpoint_module.MAX_FAILURES


async def test_retry_after_is_honoured(endpoint):
    began = time.monotonic()
    await ask(endpoint, error(429, headers={"Retry-After": "0.5"}))
    assert time.monotonic() - began >= 0.5


async def test_someone_who_waits_for_a_reply_is_told_of_a_long_pause(endpoint):
    endpoint.script = [error(429, headers={"Retry-After": "600"})]
    with pytest.raises(StudioError, match="asks for a wait of 10 min"):
        await Endpoint(endpoint.choice()).complete(REQUEST, on_text=print)


async def test_options_that_a_model_rejects_are_dropped(endpoint):
    await ask(
        endpoint,
        error(400, "Unsupported parameter. Use 'max_completion_tokens'.", param="max_tokens"),
        error(400, "Unsupported value: 'temperature' does not support 0.7", param="temperature"),
        error(400, "'top_p' is not supported with this model"),
    )
    assert endpoint.requests[0]["max_tokens"] == 100
    assert endpoint.requests[-1].keys() == {"model", "messages", "max_completion_tokens"}


@pytest.mark.parametrize(
    ("response", "text", "finish", "reasoning"),
    [
        (completion("Cut sh", finish="length"), "Cut sh", Finish.LENGTH, ""),
        (completion("Whole", finish=None), "Whole", Finish.STOP, ""),
        (completion(None, refusal="No."), "No.", Finish.REFUSAL, ""),
        (completion(None, finish="content_filter"), "", Finish.REFUSAL, ""),
        (error(400, code="content_filter"), "", Finish.REFUSAL, ""),
        (completion("A", reasoning="Hmm"), "A", Finish.STOP, "Hmm"),
        (completion("A", reasoning_content="Hmm"), "A", Finish.STOP, "Hmm"),
        (completion("Half \ud83d"), "Half ?", Finish.STOP, ""),
    ],
)
async def test_replies_are_read(endpoint, response, text, finish, reasoning):
    reply = await ask(endpoint, response)
    assert (reply.text, reply.finish, reply.reasoning) == (text, finish, reasoning)


async def test_a_silently_truncated_prompt_is_noticed(endpoint):
    long = Request((Message("user", "word " * 6000),), Sampling(max_tokens=10))
    with pytest.raises(Rejected, match="only 4,096 tokens"):
        await ask(endpoint, completion("Fine", prompt_tokens=4096), request=long)


@pytest.mark.parametrize("model", ["misspelt", ""])
async def test_a_wrong_model_name_gets_the_right_ones(endpoint, model):
    with pytest.raises(StudioError, match=f"It offers: {MODEL}"):
        await ask(endpoint, model=model)


async def test_an_unreachable_endpoint_is_named():
    with socket.socket() as closed:  # Ours, and not listening.
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}/v1"
        with pytest.raises(StudioError, match=f"Cannot reach {url}"):
            await Endpoint(ModelChoice(model=MODEL, base_url=url)).complete(REQUEST)


async def test_an_endpoint_that_stops_answering_is_given_up(endpoint, monkeypatch):
    monkeypatch.setattr(endpoint_module, "PATIENCE_SECONDS", 0.2)
    endpoint.latency = lambda: 5
    with pytest.raises(StudioError, match="stopped answering"):
        await ask(endpoint)


@pytest.mark.parametrize("capacity", [1, 4, 40])
async def test_concurrency_finds_the_endpoints_limit(endpoint, capacity):
    def latency():
        """No call is answered until the client has tried for one too many."""
        endpoint.has_refused.wait(60)
        return 0.05

    endpoint.capacity, endpoint.latency = capacity, latency
    client = Endpoint(endpoint.choice())
    replies = await asyncio.gather(*(client.complete(REQUEST) for _ in range(20 + 2 * capacity)))
    assert all(reply.text for reply in replies)
    assert endpoint.peak == capacity and endpoint.refused


async def test_the_cap_counts_calls_in_flight(endpoint):
    endpoint.latency = lambda: 0.05
    endpoint.respond = lambda prompt: completion("word " * 100)
    budget = Budget(cap=3.5)
    client = Endpoint(endpoint.choice(input_price=0, output_price=10_000), budget)  # $1 a call
    calls = [client.complete(REQUEST) for _ in range(8)]
    results = await asyncio.gather(*calls, return_exceptions=True)
    assert len(endpoint.requests) == 3
    assert sum(isinstance(result, CapReached) for result in results) == 5
    assert budget.spent == pytest.approx(3)


async def test_reasoning_that_shows_only_in_the_total_is_paid_for(endpoint):
    response = completion("one two")
    response.body["usage"]["total_tokens"] = 600
    assert (await ask(endpoint, response)).completion_tokens == 500


async def test_a_lost_reply_counts_as_billed_and_a_refused_call_does_not(endpoint):
    budget = Budget()
    script = (error(429), error(504), completion("one two"))
    await ask(endpoint, *script, budget=budget, input_price=0, output_price=10_000)
    assert budget.spent == pytest.approx(1.02)
