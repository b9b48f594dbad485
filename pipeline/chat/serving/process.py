"""Running the server, in a child process."""

import socket
from collections.abc import Sequence

from pipeline.chat.attached import Child
from pipeline.chat.serving.cast import CAST, Part
from pipeline.models.interface import Progress
from pipeline.workspace import Workspace


class Server(Child):
    def __init__(self, workspace: Workspace) -> None:
        advice = "Start the server again, with fewer characters if memory is short."
        super().__init__(workspace, "pipeline.chat.serving.server", advice)

    async def load(
        self, cast: Sequence[Part], listener: socket.socket, key_env: str, progress: Progress
    ) -> None:
        """Returns once requests are being answered."""
        parts, descriptor = CAST.dump_json(list(cast)), listener.fileno()
        await self.start(parts, progress, descriptor, key_env, pass_fds=[descriptor])

    async def log_line(self) -> str:
        """Waits for the next reply to end."""
        return str((await self.event())["log"])
