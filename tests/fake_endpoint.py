"""An OpenAI-compatible server on loopback, for tests and benchmarks."""

import itertools
import json
import random
import re
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from pipeline.settings import ModelChoice

MODEL = "fake-model"


@dataclass
class Raw:
    """A response to send as it is."""

    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


def error(status, message="It failed", headers=None, **fields):
    return Raw({"error": {"message": message, **fields}}, status, headers or {})


def completion(text, finish="stop", prompt_tokens=100, **message):
    choice = {"message": {"role": "assistant", "content": text, **message}, "finish_reason": finish}
    usage = {"prompt_tokens": prompt_tokens, "completion_tokens": len((text or "").split())}
    return Raw({"choices": [choice], "usage": usage})


def streamed(*events):
    """A string is a piece of the reply, and anything else is sent as an event."""
    chunks = [{"choices": [{"delta": {"content": e}}]} if isinstance(e, str) else e for e in events]
    body = "".join(f"data: {json.dumps(chunk)}\n\n" for chunk in chunks)
    return Raw(body, headers={"Content-Type": "text/event-stream"})


_serial = itertools.count()


def nonsense(words):
    """Words that no other call returns."""
    rng = random.Random(next(_serial))
    return " ".join("".join(rng.choices("abdeiklmnoprstu", k=6)) for _ in range(words))


def plausible(prompt):
    """A well-formed reply to any of the studio's prompts."""
    if asked := re.search(r"(?:Plan|Imagine) (\d+) scenes", prompt):
        return "\n\n".join(
            f"Scene {n + 1}\nType: chat\nLocation: {nonsense(2)}\nBackground: {nonsense(12)}."
            for n in range(int(asked[1]))
        )
    if "[Evaluation" in prompt or "Score: N" in prompt:
        return "It is in keeping with the record.\nScore: 5"
    if "(speaking)" in prompt:
        turns = [f"{name} (speaking): {nonsense(25)}." for name in ("Karl", "Beethoven") * 3]
        return "\n\n".join(["Location: A study", f"Background: {nonsense(10)}.", *turns])
    return f"And what of {nonsense(2)}?"


class FakeEndpoint:
    """`respond(prompt)` returns text or a `Raw`. Those put in `script` are sent first."""

    def __init__(self, respond=plausible, capacity=1000, latency=lambda: 0):
        self.respond, self.capacity, self.latency = respond, capacity, latency
        self.script = []
        self.requests, self.headers = [], []
        self.serving = self.peak = self.refused = 0
        self.has_refused = threading.Event()
        self.busy_seconds = 0.0
        self._lock = threading.Lock()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.endpoint = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def choice(self, **fields):
        return ModelChoice(**{"model": MODEL, "base_url": self.url, **fields})

    @property
    def flags(self):
        return ["--base-url", self.url, "--model", MODEL]

    @property
    def prompts(self):
        return [request["messages"][-1]["content"] for request in self.requests]

    def answer(self, request, headers):
        if request["model"] != MODEL:
            return error(404, "No such model", code="model_not_found")
        with self._lock:
            if self.serving >= self.capacity:
                self.refused += 1
                self.has_refused.set()
                return error(429, "Too many calls", type="rate_limit_exceeded")
            self.serving += 1
            self.peak = max(self.peak, self.serving)
            self.requests.append(request)
            self.headers.append(headers)
            scripted = self.script.pop(0) if self.script else None
        latency = self.latency()
        time.sleep(latency)
        reply = scripted or self.respond(request["messages"][-1]["content"])
        with self._lock:
            self.serving -= 1
            self.busy_seconds += latency
        return reply if isinstance(reply, Raw) else completion(reply)


class _Server(ThreadingHTTPServer):
    request_queue_size = 1024

    def handle_error(self, *_):
        """Clients are killed on purpose."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        self._send(Raw({"object": "list", "data": [{"id": MODEL, "object": "model"}]}))

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        self._send(self.server.endpoint.answer(request, headers))

    def _send(self, raw):
        is_text = isinstance(raw.body, str)
        body = (raw.body if is_text else json.dumps(raw.body)).encode()
        self.send_response(raw.status)
        kind = "text/html" if is_text else "application/json"
        self.send_header("Content-Length", str(len(body)))
        for name, value in {"Content-Type": kind, **raw.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
