import json
import signal
import socket
import subprocess
import sys
from functools import partial
from pathlib import Path

import openai
import psutil
import pytest

from tests.pipeline.chat.trained import add_checkpoint


def test_serve_answers_until_interrupted_and_leaves_no_process(workspace, character, monkeypatch):
    add_checkpoint(workspace, character, lora=False)
    monkeypatch.setenv("MY_KEY", "a-key-for-this-test")
    command = [Path(sys.executable).with_name("charstudio"), "serve", "--workspace", workspace.root]
    options = ["--port", "0", "--key-env", "MY_KEY", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    # A shell's background jobs inherit a deafness to Ctrl+C.
    hear = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen([*command, *options], text=True, preexec_fn=hear, **pipes) as server:
        try:
            ready = json.loads(server.stdout.readline())
            children = psutil.Process(server.pid).children()
            with openai.OpenAI(base_url=ready["url"], api_key="a-key-for-this-test") as client:
                messages = [{"role": "user", "content": "Who are you?"}]
                completion = client.chat.completions.create(
                    model=ready["models"][0], messages=messages, max_tokens=3, temperature=0
                )
        finally:
            server.send_signal(signal.SIGINT)
        rest, errors = server.communicate()
    assert completion.usage.completion_tokens == 3
    assert (server.returncode, rest) == (0, "")
    assert "Traceback" not in errors
    assert children and not any(child.is_running() for child in children)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--host", "0.0.0.0"], "needs a key"),
        (["--host", ""], "needs a key"),
        (["--key-env", "UNSET_FOR_THIS_TEST"], "holds no key"),
        (["--key-env", "sk-secret"], "not the key"),
        ([], "Choose another --port"),
    ],
)
def test_what_cannot_be_served_is_refused_before_loading(cli, character, options, cause):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        outcome = cli("serve", "--port", taken.getsockname()[1], *options)
    assert outcome.code == 1
    assert cause in outcome.err and "secret" not in outcome.err
