"""Input that is too large, endless, holds a key, or tries to pass for something else."""

import asyncio
import json
import os
import threading
from contextlib import closing, suppress
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from sqlite_utils import Database

from db import characters, jobs
from db.jobs import JobKind
from pipeline import faults, keys, limits
from pipeline.errors import StudioError
from pipeline.files import read_text
from pipeline.jobs.context import JobContext
from pipeline.models import catalogue, pauses
from pipeline.models.choice import SMALL, validated
from pipeline.models.endpoint import Endpoint
from pipeline.models.interface import Message, Request, Sampling
from pipeline.settings import ModelChoice, Role
from pipeline.sources import plain_text
from pipeline.sources.web import Site
from pipeline.workspace import Workspace
from tests.fake_endpoint import error, plausible

KEY = "a-key/that+nobody-may-see"
HELLO = Request((Message("user", "Hello."),), Sampling(max_tokens=8))


class Endless(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(302 if self.path == "/moved" else 200)
        self.send_header("Location", "/")
        self.end_headers()
        if self.path.startswith("/page"):
            self.wfile.write(b"Ada Lovelace wrote notes on the Analytical Engine in 1843.")
            return
        with suppress(OSError):
            while True:
                self.wfile.write(b" " * 2**20)

    def do_POST(self):
        self.do_GET()

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def endless():
    with ThreadingHTTPServer(("127.0.0.1", 0), Endless) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


PROFILE = "# Zoë\n\nZoë kept bees in Zürich.\n\n## Later\n\nShe sold honey at the café.\n"
QUESTIONS = "Where is the café?\nWho taught you about bees?\n"
SCENES = "".join(
    json.dumps({"messages": turns}, ensure_ascii=False) + "\n"
    for word in ("Zürich", "the café")
    for turns in [[{"role": role, "content": f"Ah, {word}!"} for role in ("user", "assistant")]]
)
SETTINGS = 'base_model = "café/bees"\n[writer]\nmodel = "some/writer"\n'


def read_as_saved(cli, folder, save):
    """What reading each kind of file says, and what comes of them all."""
    folder.mkdir()
    texts = {"a.md": PROFILE, "a.txt": QUESTIONS, "a.jsonl": SCENES, "studio.toml": SETTINGS}
    for name, text in texts.items():
        (folder / name).write_bytes(save(text))

    def run(*arguments):
        return cli(*arguments, "--workspace", folder, "--json")

    characters.add(Workspace(folder).db, "Zoë", "Zoë")
    said = [
        run("add", "Zoë", "--from", folder / "a.md").err,
        run("questions", "Zoë", "--import", folder / "a.txt").err,
        run("import", "Zoë", folder / "a.jsonl").err,
        run("doctor").out,
    ]
    return said, [run(listing, "Zoë").json for listing in ("chunks", "questions", "scenes")]


def test_files_read_the_same_however_they_were_saved_or_the_cause_is_named(cli, tmp_path):
    _, clean = read_as_saved(cli, tmp_path / "clean", str.encode)
    assert "honey" in str(clean[0]) and "bees?" in str(clean[1]) and len(clean[2]) == 2
    ways = {
        "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        "old-mac": lambda text: text.replace("\n", "\r").encode(),
        "airy": lambda text: f"\n{text}".replace("\n", "\n\n").encode(),
    }
    for name, save in ways.items():
        assert read_as_saved(cli, tmp_path / name, save)[1] == clean, name
        assert Workspace(tmp_path / name).settings == Workspace(tmp_path / "clean").settings
    for encoding in ("utf-16", "cp1252"):
        said, _ = read_as_saved(cli, tmp_path / encoding, partial(str.encode, encoding=encoding))
        assert all("not UTF-8 text. Save it as UTF-8" in each for each in said), said


def test_a_huge_file_and_a_device_are_refused_unread(cli, character, tmp_path):
    with (huge := tmp_path / "huge.txt").open("wb") as file:
        file.truncate(10**9)
    assert "limit of 20 MB" in cli("add", "Ada", "--from", huge).err
    assert "limit of 500 MB" in cli("import", "beet", huge).err
    assert "is a device" in cli("import", "beet", "/dev/zero").err


def test_a_pipe_is_read_up_to_the_limit(tmp_path):
    def pour():
        with suppress(BrokenPipeError), pipe.open("w") as stream:
            while True:
                stream.write("words " * 10_000)

    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pour, daemon=True).start()
    with pytest.raises(StudioError, match="limit of 1 MB"):
        read_text(pipe, 1)


@pytest.mark.parametrize("path", ["/", "/moved"])
def test_an_endless_page_is_refused(cli, endless, path):
    assert "more than 20 MB" in cli("add", "Ada", "--from", endless + path).err


def test_a_page_that_takes_too_long_is_refused(endless, monkeypatch):
    monkeypatch.setattr(limits, "RESPONSE_SECONDS", 0)
    with closing(Site(endless, print)) as site, pytest.raises(StudioError, match="still sending"):
        site.get(site.url)


async def test_an_endless_reply_is_refused(endless):
    choice = ModelChoice(model="any", base_url=endless)
    with pytest.raises(StudioError, match="more than 20 MB"):
        catalogue.models(choice)
    with pytest.raises(StudioError, match="more than 20 MB"):
        await Endpoint(choice).complete(HELLO)


def test_no_key_is_stored_even_if_the_endpoint_quotes_it(
    cli, workspace, sample, endpoint, monkeypatch, tmp_path
):
    monkeypatch.setenv("SOME_KEY", KEY)
    endpoint.respond = lambda prompt: (
        error(400, f"Bad request from {KEY}")
        if len(endpoint.requests) > 6
        else f"{plausible(prompt)} Signed {KEY}."
    )
    said = cli("generate", "beet", "--scenes", 60, *endpoint.flags, "--key-env", "SOME_KEY", "-y")
    assert endpoint.headers[0]["authorization"] == f"Bearer {KEY}"
    assert "Bad request from …" in said.err
    assert Database(workspace.db).table("replies").count_where("text LIKE '%Signed …%'")
    cli("approve", "beet", "--all")
    assert cli("export", "beet", "--format", "paper", "--to", tmp_path, "--json").json
    assert cli("train", "beet", "--prepare", "--base", SMALL, "--json").json
    for file in tmp_path.rglob("*.*"):
        assert KEY.encode() not in file.read_bytes(), file


@pytest.mark.parametrize(
    "fields",
    [
        {"base_url": f"https://example.com/{KEY}/v1", "key_env": "SOME_KEY"},
        {"base_url": f"https://example.com/v1#{KEY}"},
        {"base_url": f"https://me:{KEY}@example.com/v1"},
        {"model": "sk-" + "nobody" * 8},
    ],
)
def test_a_key_in_the_wrong_field_is_refused_and_not_repeated(fields, monkeypatch):
    monkeypatch.setenv("SOME_KEY", KEY)
    with pytest.raises(StudioError) as refusal:
        validated(Role.WRITER, fields)
    assert "nobody" not in str(refusal.value) and "a-key" not in str(refusal.value)


def test_no_key_is_in_a_last_word_or_a_crash_report(monkeypatch, tmp_path):
    monkeypatch.setenv("SOME_KEY", KEY)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    quoted = f"Bad request from {keys.read('SOME_KEY')}"
    assert faults.last_word(StudioError(quoted)) == "Bad request from …"
    assert "(ValueError: Bad request from …)" in faults.last_word(ValueError(quoted))
    assert [file.read_text() for file in tmp_path.iterdir()] == ["ValueError: Bad request from …\n"]


def test_a_pages_token_is_not_stored(cli, endless):
    cli("add", "Ada", "--from", f"{endless}/page?id=7&access_token=hunter2")
    assert cli("sources", "Ada", "--json").json[0]["origin"] == f"{endless}/page?id=7"


async def test_a_long_retry_after_shows_in_the_progress_line(
    workspace, character, endpoint, monkeypatch
):
    monkeypatch.setattr(pauses, "_ends", {})
    job_id = jobs.add(workspace.db, character.id, JobKind.GENERATE, {})
    context = JobContext(workspace, jobs.get(workspace.db, job_id))
    endpoint.script = [error(429, headers={"Retry-After": "600"})]
    call = asyncio.create_task(Endpoint(endpoint.choice()).complete(HELLO))
    while not (pauses.notice() or call.done()):
        await asyncio.sleep(0.01)
    context.progress(1, 2, "1 of 2 scenes")
    context.sync()
    call.cancel()
    message = jobs.get(workspace.db, job_id).message
    assert message.endswith("is busy; trying again in 10 min · 1 of 2 scenes")


@pytest.mark.parametrize("name", ["Ada {status}", "Ada\x1b[2J", "Ada \udcff"], ids=ascii)
def test_a_name_that_could_steer_a_prompt_or_a_terminal_is_refused(cli, character, name):
    outcome = cli("rename", "beet", name)
    assert outcome.code == 1 and "bug" not in outcome.err
    assert cli("characters", "--json").json[0]["name"] == character.name


def test_names_and_imported_text_stay_text(cli, workspace, tmp_path):
    name = "../../Bobby'); DROP TABLE scenes; -- [/b] %s"
    text = "\x1b]0;title\x07 \x9b2J {agent_name} '; DELETE FROM chunks; --"
    (profile := tmp_path / "life.md").write_text(f"# {text}\n\nBobby lived long. {text}")
    turns = [{"role": role, "content": f"Well, {text}"} for role in ("user", "assistant")]
    (scenes := tmp_path / "scenes.jsonl").write_text(json.dumps({"messages": turns}))
    (folder := tmp_path / "deep" / "er").mkdir(parents=True)
    outcomes = [
        cli("add", name, "--from", profile),
        cli("import", "Bobby", scenes),
        cli("approve", "Bobby", "--all", "--yes"),
        cli("export", "Bobby", "--format", "messages", "--to", folder),
        *(cli(listing, "Bobby") for listing in ("character", "sources", "chunks", "scenes")),
        cli("scenes", "Bobby", "--search", "\" OR * NEAR( ' \\ ;"),
    ]
    for outcome in outcomes:
        assert outcome.code == 0, outcome.err
        assert not {"\x1b", "\x07", "\x9b"} & set(outcome.out + outcome.err)
    assert [file.parent for file in tmp_path.rglob("*bobby*")] == [folder]
    assert "DELETE FROM chunks" in cli("chunks", "Bobby", "--json").json[0]["text"]
    assert Database(workspace.db).table("scenes").count == 1


def test_colour_codes_are_no_part_of_a_profile():
    clean = "## Youth\n\nShe studied mathematics with De Morgan."
    assert plain_text.read(f"\x1b[1;32m{clean}\x1b[0m") == plain_text.read(clean)


def test_a_models_own_code_is_never_run(tmp_path, monkeypatch):
    from pipeline.models.local.model import LocalModel
    from pipeline.training.heartbeat import Heartbeat
    from pipeline.training.trainer.loop import train
    from pipeline.training.trainer.team import Team
    from tests.pipeline.training.miniature import make_run, save_base

    base, ran = save_base(tmp_path / "base"), tmp_path / "ran"
    (base / "own.py").write_text(f"open({str(ran)!r}, 'w')")
    own = dict.fromkeys(("AutoConfig", "AutoModelForCausalLM"), "own.Thing")
    config = json.loads((base / "config.json").read_text()) | {"model_type": "own", "auto_map": own}
    (base / "config.json").write_text(json.dumps(config))
    monkeypatch.setattr("builtins.input", lambda _: "y")
    with pytest.raises(StudioError, match="code"):
        LocalModel.load(str(base), print)
    folder = make_run(tmp_path / "run", base)
    with pytest.raises(StudioError, match="code"):
        train(folder, str(base), Team(), Heartbeat(folder.path))
    assert not ran.exists()
