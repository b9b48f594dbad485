"""`python -m pipeline.training.trainer RUN_FOLDER [BASE_FOLDER]`, once for each process.

Several processes find each other through the variables that torchrun sets.
"""

import os
import signal
import sys
import traceback
from contextlib import nullcontext, suppress
from pathlib import Path

from pipeline.errors import StudioError
from pipeline.training.folder import RunFolder
from pipeline.training.heartbeat import Heartbeat, RunState
from pipeline.training.trainer.runtime import tune_runtime


def main(folder: RunFolder, base: str | None = None) -> int:
    base = base or folder.spec.base
    heartbeat = Heartbeat(folder.path)
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGUSR1):
        signal.signal(number, lambda *_: heartbeat.request_stop())

    with heartbeat.beating() if os.environ.get("RANK", "0") == "0" else nullcontext():
        # Imported only now, so that the folder is claimed or refused at once.
        from pipeline.training.trainer.loop import train
        from pipeline.training.trainer.team import Team

        team = Team()
        try:
            state, message = train(folder, base, team, heartbeat)
        except Exception as error:
            if not isinstance(error, StudioError):
                traceback.print_exc()
            message = explain(error, folder)
            print(message, file=sys.stderr)
            # The first process to fail knows why; the others only see it vanish.
            if heartbeat.state()[0] is RunState.RUNNING:
                with suppress(OSError):
                    heartbeat.end(RunState.FAILED, message)
            return 1
        team.disband()
        if team.is_leader:
            print(message)
            heartbeat.end(state, message)
    return 0


def explain(error: Exception, folder: RunFolder) -> str:
    said = " ".join(str(error).split())
    if isinstance(error, StudioError):
        cause = said
    elif isinstance(error, MemoryError) or "out of memory" in said or "allocate memory" in said:
        cause = (
            'Out of memory. Free some and resume, or first set "recompute" to "all" or lower '
            f'"micro_tokens" in {folder.path / "run.json"}.'
        )
    elif "No space left" in said or "quota exceeded" in said:
        cause = f"The disk that holds {folder.path} is full. Free some space, then resume."
    else:
        cause = f"{type(error).__name__}: {said[:300]} The details are in {folder.log_file}."
    return f"{cause} {folder.what_is_kept()}"


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    tune_runtime()
    try:
        code = main(RunFolder(Path(sys.argv[1]).resolve()), *sys.argv[2:])
    except StudioError as refusal:
        sys.exit(str(refusal))
    # All is saved, and an orderly exit could wait for ever on a process that has died.
    sys.stdout.flush()
    os._exit(code)
