"""The terminal, which over SSH can vanish, or come back having forgotten how to report the mouse.

Textual's own driver spins on the first (its issue 6690) and crashes on the second (6668).
"""

import asyncio
import os
import re
import select
import signal
from codecs import getincrementaldecoder
from contextlib import suppress
from typing import IO, Any, cast

from textual._xterm_parser import XTermParser
from textual.app import App
from textual.drivers.linux_driver import LinuxDriver

# The oldest kind of mouse report. Its three raw bytes would pass for keys: the wheel's is "a".
_OLD_MOUSE_REPORT = re.compile(rb"\x1b\[M...", re.DOTALL)
_UNFINISHED_REPORT = re.compile(rb"(\x1b\[M.{0,2})?\Z", re.DOTALL)


class Terminal(LinuxDriver):
    """Ends the app in good order, so that drafts are saved, when there is nobody left to see it."""

    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._file = cast(Any, _Output(cast(IO[str], self._file)))
        for number in (signal.SIGHUP, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, app.exit)

    def run_input_thread(self) -> None:
        parser, decoder = XTermParser(), getincrementaldecoder("utf-8")("ignore")
        held = b""
        while not self.exit_event.is_set():
            if select.select([self.fileno], [], [], 0.1)[0]:
                if not (received := self._read()):
                    self._loop.call_soon_threadsafe(self._app.exit)
                    return
                typed, old_reports = _OLD_MOUSE_REPORT.subn(b"", held + received)
                typed, held = _UNFINISHED_REPORT.split(typed, maxsplit=1)[:2]
                held = held or b""
                if old_reports:
                    self._enable_mouse_support()
                if text := decoder.decode(typed):  # To the parser, no text means the end.
                    for message in parser.feed(text):
                        self.process_message(message)
            for message in parser.tick():
                self.process_message(message)

    def _read(self) -> bytes:
        """Nothing, if the terminal is gone."""
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""


class _Output:
    """A failed write would end Textual's writer thread, and the app would wait for it for ever."""

    def __init__(self, file: IO[str]) -> None:
        self._file = file

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._file.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._file.flush()
