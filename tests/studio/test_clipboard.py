import shutil
import subprocess
import tempfile
from unittest import mock

import pytest

from studio import clipboard


@pytest.mark.skipif(not shutil.which("tmux"), reason="needs tmux")
def test_under_tmux_the_text_reaches_its_buffer(monkeypatch):
    with tempfile.TemporaryDirectory() as folder:  # A socket's path must be short.
        tmux = ["tmux", "-S", f"{folder}/tmux"]
        subprocess.run([*tmux, "new", "-d", "sleep 60"], check=True)
        try:
            monkeypatch.setenv("TMUX", f"{folder}/tmux,0,0")
            clipboard.copy(mock.Mock(), "Für Elise\n")
            assert subprocess.check_output([*tmux, "show-buffer"]).decode() == "Für Elise\n"
        finally:
            subprocess.run([*tmux, "kill-server"], check=True)
