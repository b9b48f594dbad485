import asyncio
from contextlib import asynccontextmanager

import httpx
import openai
import pytest
import uvicorn

from db import characters
from db.records import Exchange
from pipeline.chat.actor import open_actors
from pipeline.chat.serving.address import listen, url_of
from pipeline.chat.serving.api import MOST_BYTES, Api
from pipeline.chat.serving.cast import cast_of
from pipeline.chat.setting import Setting
from pipeline.errors import StudioError
from tests.pipeline.chat.trained import add_checkpoint

HELLO = [{"role": "user", "content": "Hello"}]
ASK = {"model": "beethoven", "messages": HELLO}


@asynccontextmanager
async def serving(cast, actors, key=""):
    """A real server on a free port, and the official client."""
    listener = listen("127.0.0.1", 0, "")
    app = Api(cast, actors, key, lambda _: None).app
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, lifespan="off"))
    running = asyncio.create_task(server.serve([listener]))
    try:
        url = url_of(listener)
        async with openai.AsyncOpenAI(base_url=url, api_key=key or "none", max_retries=0) as client:
            yield client
    finally:
        server.should_exit = True
        await running


class Stand:
    """An actor that notes what it is asked, says a word, and then does as it is told."""

    def __init__(self, then=None):
        self.then, self.began, self.cancelled = then, asyncio.Event(), asyncio.Event()

    async def answer(self, setting, history, question, sampling, on_text, *, stop):
        self.asked = setting, [(each.question, each.reply) for each in history], question
        self.sampling, self.stop = sampling, stop
        on_text("Well")
        self.began.set()
        try:
            await (self.then() if self.then else asyncio.sleep(0))
        except asyncio.CancelledError:
            self.cancelled.set()
            raise
        return Exchange(question, "Well", True, "", memories=("Born in Bonn.",))


@pytest.fixture
def cast(workspace, character):
    return cast_of(workspace, [], memory=False)


async def test_eight_streams_at_once_each_get_their_own_answer(workspace, character):
    for each in (character, characters.add(workspace.db, "Ada Lovelace", "Ada")):
        add_checkpoint(workspace, each)
    characters.add(workspace.db, "Untrained", "Untrained")
    cast = cast_of(workspace, [], memory=True)
    roles = [(part.character, part.contender) for part in cast]
    async with (
        open_actors(workspace, roles, lambda *_: None, exact=True) as actors,
        serving(cast, actors) as client,
    ):
        models = [model.id async for model in client.models.list()]
        assert models == ["ludwig-van-beethoven", "ada-lovelace"]

        def ask(number, **options):
            messages = [{"role": "user", "content": f"Day {number // 2}?" * (1 + number // 2)}]
            options = {"temperature": 0, "max_completion_tokens": 10} | options
            return client.chat.completions.create(
                model=models[number % 2], messages=messages, **options
            )

        async def streamed(number):
            stream = await ask(number, stream=True, stream_options={"include_usage": True})
            *chunks, last = [chunk async for chunk in stream]
            text = "".join(chunk.choices[0].delta.content or "" for chunk in chunks)
            return text, chunks[-1].choices[0].finish_reason, last.usage

        together = await asyncio.gather(*map(streamed, range(8)))
        alone = [await ask(number) for number in range(8)]
        assert together == [
            (each.choices[0].message.content, each.choices[0].finish_reason, each.usage)
            for each in alone
        ]
        assert len({text for text, *_ in together}) == 8

        text, finish, usage = together[0]
        assert (finish, usage.completion_tokens) == ("length", 10)
        [cut] = (await ask(0, stop=text[3:])).choices
        assert (cut.message.content, cut.finish_reason) == (text[:3].strip(), "stop")

        too_long = [{"role": "user", "content": "x" * 3000}]
        with pytest.raises(openai.BadRequestError) as refused:
            await client.chat.completions.create(model="ada", messages=too_long, stream=True)
        assert refused.value.code == "context_length_exceeded"


async def test_messages_become_a_scene_and_its_turns(cast):
    actor = Stand()
    parts = [{"type": "text", "text": "Who"}, {"type": "text", "text": "are you?"}]
    said = [
        ("system", "Night."),
        ("assistant", "Come in."),
        ("user", "Thanks."),
        ("assistant", None),
        ("user", "Cold out."),
        ("assistant", "Yes."),
        ("developer", "Rain."),
        ("user", parts),
    ]
    async with serving(cast, [actor]) as client:
        completion = await client.chat.completions.create(
            model="Ludwig van Beethoven",
            messages=[{"role": role, "content": content} for role, content in said],
            max_tokens=100_000,
            temperature=None,
            top_p=0.3,
            stop="END",
            presence_penalty=0.5,
            extra_body={"location": "An attic", "visitor": "Karl"},
        )
    history = [("", "Come in."), ("Thanks.\n\nCold out.", "Yes.")]
    assert actor.asked == (Setting("An attic", "Night. Rain.", "Karl"), history, "Who\nare you?")
    sampling = actor.sampling
    assert (sampling.max_tokens, sampling.temperature, sampling.top_p) == (512, 0.5, 0.3)
    assert actor.stop == ["END"]
    assert completion.memories == ["Born in Bonn."]


@pytest.mark.parametrize("stream", [True, False])
async def test_a_reply_stops_when_its_client_leaves(cast, stream):
    actor = Stand(then=asyncio.Event().wait)
    async with serving(cast, [actor]) as client:
        asking = asyncio.create_task(client.chat.completions.create(**ASK, stream=stream))
        await actor.began.wait()
        if stream:
            await (await asking).close()
        asking.cancel()
        await asyncio.wait_for(actor.cancelled.wait(), 60)


async def test_a_failure_reaches_the_client_even_in_a_stream(cast):
    failing = asyncio.Event()

    async def fail():
        await failing.wait()
        raise StudioError("Out of memory.")

    async with serving(cast, [Stand(then=fail)]) as client:
        stream = await client.chat.completions.create(**ASK, stream=True)
        failing.set()
        with pytest.raises(openai.APIError, match="Out of memory"):
            [chunk async for chunk in stream]
        with pytest.raises(openai.InternalServerError, match="Out of memory"):
            await client.chat.completions.create(**ASK)


async def test_refusals_have_openais_shape(cast):
    picture = [{"role": "user", "content": [{"type": "image_url", "image_url": {"url": "x"}}]}]
    as_json = {"content-type": "application/json"}
    cases = [
        ({"json": ASK | {"model": "gpt"}}, 404, "model"),
        ({"json": ASK | {"messages": []}}, 400, "messages"),
        (
            {"json": ASK | {"messages": [*HELLO, {"role": "assistant", "content": "I"}]}},
            400,
            "messages",
        ),
        ({"json": ASK | {"messages": picture}}, 400, "messages[0].content"),
        ({"json": ASK | {"temperature": -1}}, 400, "temperature"),
        ({"json": ASK | {"n": 2}}, 400, "n"),
        ({"json": ASK | {"visitor": "beethoven"}}, 400, "visitor"),
        ({"content": b"{\xff", "headers": as_json}, 400, None),
        ({"content": b" " * (MOST_BYTES + 1), "headers": as_json}, 413, None),
        # These two are what a web page could send to loopback.
        ({"json": ASK, "headers": {"content-type": "text/plain"}}, 415, None),
        ({"json": ASK, "headers": {"host": "site.example"}}, 403, None),
        ({"method": "OPTIONS"}, 405, None),
        ({"url": "embeddings"}, 404, None),
    ]
    async with (
        serving(cast, [Stand()]) as client,
        httpx.AsyncClient(base_url=str(client.base_url), trust_env=False) as http,
    ):
        for request, status, param in cases:
            response = await http.request(**{"method": "POST", "url": "chat/completions"} | request)
            error = response.json()["error"]
            assert (response.status_code, error["param"]) == (status, param), error
            assert error["message"] and error["code"] and error["type"] == "invalid_request_error"


async def test_with_a_key_only_its_holder_is_answered(cast):
    async with serving(cast, [Stand()], key="secret") as client:
        named = client.with_options(default_headers={"Host": "studio.example"})
        assert (await named.models.retrieve("beethoven")).id == "ludwig-van-beethoven"
        stranger = client.with_options(api_key="guess")
        with pytest.raises(openai.AuthenticationError):
            await stranger.models.list()
        with pytest.raises(openai.AuthenticationError):
            await stranger.chat.completions.create(**ASK)


def test_memory_is_on_where_there_are_sources_unless_switched_off(workspace, character, sample):
    cast = cast_of(workspace, [], memory=True)
    assert {part.id: part.contender.memory for part in cast} == {
        "ludwig-van-beethoven": False,
        "ludwig-van-beethoven-sample": True,
    }
    [part] = cast_of(workspace, ["sample", "SAMPLE"], memory=False)
    assert not part.contender.memory
