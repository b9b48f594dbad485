import hashlib
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from huggingface_hub import constants

from pipeline.errors import StudioError
from pipeline.models.download import fetch, fetch_settings

SHARDS = [f"model-0000{number}-of-00002.safetensors" for number in (1, 2)]
SETTINGS = {"config.json": b"{}", "tokenizer.json": b"[]", "chat_template.jinja": b"{{ x }}"}
INDEX = json.dumps({"weight_map": dict(zip("ab", SHARDS, strict=True))}).encode()
NEEDED = SETTINGS | {"model.safetensors.index.json": INDEX}
NEEDED |= {shard: shard.encode().ljust(1_500_000) for shard in SHARDS}
UNWANTED = ["pytorch_model.bin", "consolidated.safetensors", "model.onnx", "modeling_x.py"]


class Hub(BaseHTTPRequestHandler):
    """Serves the model owner/tiny, and the same files behind a gate as owner/gated."""

    def do_GET(self):
        hub, path = self.server, self.path.partition("?")[0]
        name = path.rpartition("/")[2]
        hub.requests.append(name)
        if not {"tiny", "gated"} & set(path.split("/")):
            self.answer(401, b"", {"X-Error-Code": "RepoNotFound"})
        elif "/tree/" in path:
            entry = {"type": "file", "oid": "0"}
            files = [entry | {"path": key, "size": len(body)} for key, body in hub.files.items()]
            self.answer(200, json.dumps(files).encode(), {})
        elif path.startswith("/api/"):
            self.answer(200, json.dumps({"id": name}).encode(), {})
        elif "/gated/" in path:
            self.answer(403, b"", {"X-Error-Code": "GatedRepo"})
        elif name == hub.broken:
            self.answer(400, b"", {})
        else:
            etag = hashlib.sha1(hub.files[name]).hexdigest()
            self.answer(200, hub.files[name], {"ETag": etag, "X-Repo-Commit": "a" * 40})

    def do_HEAD(self):
        self.do_GET()

    def answer(self, status, body, headers):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def hub(tmp_path, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.requests, server.broken = [], None
        server.files = NEEDED | dict.fromkeys(UNWANTED, b"unwanted")
        url = f"http://127.0.0.1:{server.server_port}"
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", url)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "cache"))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def ignore(*_):
    pass


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_downloads_only_what_is_needed_and_counts_bytes(capfd):
    reports = []

    folder = fetch("owner/tiny", lambda *report: reports.append(report))

    total = sum(map(len, NEEDED.values()))
    assert contents(folder) == NEEDED
    assert reports[-1] == (total, total, "Downloading tiny: 3 of 3 MB")
    assert capfd.readouterr() == ("", "")


def test_a_cached_model_needs_no_network(hub):
    folder = fetch("owner/tiny", ignore)
    hub.requests.clear()

    assert fetch("owner/tiny", ignore) == fetch_settings("owner/tiny") == folder
    assert hub.requests == []


def test_settings_come_without_weights_and_do_not_pass_for_the_model():
    assert not contents(fetch_settings("owner/tiny")).keys() & set(SHARDS)
    assert contents(fetch("owner/tiny", ignore)) == NEEDED


@pytest.mark.parametrize("broken", [SHARDS[1], "chat_template.jinja"])
def test_a_download_cut_short_is_finished_next_time(hub, broken):
    hub.broken = broken
    with pytest.raises(StudioError, match="try again"):
        fetch("owner/tiny", ignore)
    hub.broken = None

    assert contents(fetch("owner/tiny", ignore)) == NEEDED


def test_what_a_killed_download_left_is_removed_unless_it_may_be_under_way(tmp_path):
    (blobs := tmp_path / "cache" / "models--owner--tiny" / "blobs").mkdir(parents=True)
    for name in ("old", "new"):
        (blobs / f"{name}.incomplete").touch()
    os.utime(blobs / "old.incomplete", (0, 0))

    fetch("owner/tiny", ignore)

    assert [part.stem for part in blobs.glob("*.incomplete")] == ["new"]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("owner/tinny", "Check the spelling"),
        ("owner/gated", "is gated"),
        ("./no/such/folder", "no model folder"),
        ("", "no model folder"),
    ],
)
def test_a_name_that_leads_nowhere_is_explained(name, message):
    with pytest.raises(StudioError, match=message):
        fetch(name, ignore)


def test_pickled_weights_are_refused(hub):
    hub.files = SETTINGS | {"pytorch_model.bin": b"pickle"}

    with pytest.raises(StudioError, match="safetensors"):
        fetch("owner/tiny", ignore)


def test_no_network_is_explained(hub):
    hub.shutdown()
    hub.server_close()

    with pytest.raises(StudioError, match="Check the network"):
        fetch("owner/tiny", ignore)


def test_a_folder_is_used_in_place_once_it_is_complete(tmp_path):
    for name in NEEDED.keys() - {SHARDS[0]}:
        (tmp_path / name).write_bytes(NEEDED[name])
    with pytest.raises(StudioError, match=f"has no {SHARDS[0]}"):
        fetch(tmp_path, ignore)

    (tmp_path / SHARDS[0]).touch()
    assert fetch(tmp_path, ignore) == tmp_path
