"""The real studio, in a terminal that a test holds the other end of."""

import os
import pty
import re
import select
import subprocess
import sys
import time
from contextlib import suppress

from pipeline import processes

PATIENCE_SECONDS = 120
_ESCAPE = re.compile(r"\x1b\[[^a-zA-Z]*[a-zA-Z]")


class Terminal:
    """It is not the studio's controlling terminal, so closing it sends no signal: the bad case."""

    def __init__(self, workspace):
        self._ours, theirs = pty.openpty()
        self._shown = b""
        self.studio = subprocess.Popen(
            [sys.executable, "-c", "from studio.cli.main import main; main()"],
            env=processes.environment(
                CHARSTUDIO_WORKSPACE=str(workspace.root), COLUMNS="80", LINES="24", TERM="xterm"
            ),
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            start_new_session=True,
        )
        os.close(theirs)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.studio.kill()
        self.studio.wait()
        self.vanish()

    def type(self, keys):
        self._shown = b""
        os.write(self._ours, keys if isinstance(keys, bytes) else keys.encode())

    def sees(self, pattern, seconds=PATIENCE_SECONDS):
        """The first match in what has been drawn since the last keys; None if none comes."""
        deadline = time.monotonic() + seconds
        while not (found := re.search(pattern, self.text)):
            if not self._read(deadline - time.monotonic()):
                break
        return found

    @property
    def text(self):
        return _ESCAPE.sub("", self._shown.decode(errors="ignore"))

    def vanish(self):
        if self._ours is not None:
            os.close(self._ours)
            self._ours = None

    def ending(self):
        """The studio's exit status."""
        while self._ours is not None and self._read(PATIENCE_SECONDS):
            pass
        return self.studio.wait(PATIENCE_SECONDS)

    def _read(self, seconds):
        with suppress(OSError):  # The studio has gone.
            if seconds > 0 and select.select([self._ours], [], [], seconds)[0]:
                self._shown += (drawn := os.read(self._ours, 1 << 16))
                return bool(drawn)
        return False
