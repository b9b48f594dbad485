"""Running commands in this process, for scripts that have no `cli` fixture."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout

from studio.cli.main import app


def command(workspace, *arguments):
    """The command's JSON. A failure is raised."""
    arguments = [*map(str, arguments), "--workspace", str(workspace.root), "--json"]
    with redirect_stdout(io.StringIO()) as printed, redirect_stderr(io.StringIO()):
        app(arguments, standalone_mode=False)
    return json.loads(printed.getvalue())
