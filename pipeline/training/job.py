"""The job that sees a run through: it starts the trainers, or follows one at work elsewhere."""

import signal
import socket
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from pipeline import hardware, processes
from pipeline.errors import StudioError
from pipeline.jobs.context import JobContext, Stopped
from pipeline.jobs.control import POLL_SECONDS
from pipeline.models.download import fetch
from pipeline.training import runs
from pipeline.training.folder import RunFolder
from pipeline.training.heartbeat import Heartbeat, RunState
from pipeline.training.trainer.runtime import LAUNCH_ENVIRONMENT
from pipeline.wording import duration

Trainer = subprocess.Popen[bytes]


def run(context: JobContext) -> str:
    params = context.job.params
    run_id = params["run_id"]
    folder = runs.get(context.workspace, context.character, run_id).folder
    heartbeat = Heartbeat(folder.path)

    if heartbeat.state()[0] is RunState.RUNNING:
        while heartbeat.state()[0] is RunState.RUNNING:
            _relay(context, run_id, heartbeat)
    else:
        base_name = folder.spec.base
        heartbeat.forget_ending()
        base = fetch(base_name, lambda *news: _progress_or_stop(context, *news))
        trainers = _start_trainers(folder, base, params["processes"], params["gpus"])
        try:
            # Until all have ended, or one has failed and left the others waiting for it.
            while None in (codes := [each.poll() for each in trainers]) and not any(codes):
                _relay(context, run_id, heartbeat)
        finally:
            for trainer in trainers:
                trainer.kill()
                trainer.wait()
        _record_failure(folder, heartbeat, codes)

    _relay(context, run_id, heartbeat, pause=0)
    state, message = heartbeat.state()
    if state is RunState.STOPPED:
        raise Stopped(f"Run {run_id} stopped.")
    if state is not RunState.DONE:
        raise StudioError(f"Run {run_id} failed. {message}")
    return f"Run {run_id}: {message}"


def _progress_or_stop(context: JobContext, done: int, total: int, message: str) -> None:
    if context.stopping.is_set():
        raise Stopped
    context.progress(done, total, message)


def _relay(
    context: JobContext, run_id: int, heartbeat: Heartbeat, pause: float = POLL_SECONDS
) -> None:
    if context.stopping.is_set():
        heartbeat.request_stop()
    run = runs.get(context.workspace, context.character, run_id)
    message = run.message
    if run.seconds_left and (beat := heartbeat.last()):
        message = f"{beat.message}, {duration(run.seconds_left)} left"
    context.progress(run.step, run.steps, message)
    time.sleep(pause)


def _start_trainers(
    folder: RunFolder, base: Path, count: int, gpus: Sequence[str]
) -> list[Trainer]:
    """Started directly: torchrun would put each in a process group of its own, out of our reach."""
    shared = {**LAUNCH_ENVIRONMENT, "CUDA_VISIBLE_DEVICES": ",".join(gpus)}
    if count > 1:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        shared |= {
            "MASTER_ADDR": "127.0.0.1",
            "MASTER_PORT": str(port),
            "WORLD_SIZE": str(count),
            "LOCAL_WORLD_SIZE": str(count),
            "GLOO_SOCKET_IFNAME": "lo0" if sys.platform == "darwin" else "lo",
            "OMP_NUM_THREADS": str(max(1, hardware.detect().cores // count)),
        }
    ranks = [{"RANK": str(n), "LOCAL_RANK": str(n)} for n in range(count)] if count > 1 else [{}]
    command = processes.command("pipeline.training.trainer", folder.path, base)
    with folder.log_file.open("a") as log:
        return [
            subprocess.Popen(
                command, env=processes.environment(**shared, **rank), stdout=log, stderr=log
            )
            for rank in ranks
        ]


def _record_failure(folder: RunFolder, heartbeat: Heartbeat, codes: Sequence[int | None]) -> None:
    """Say what a trainer that died had no chance to."""
    for rank, code in enumerate(codes):
        if code and code < 0:
            hint = ", as happens when memory runs out" * (code == -signal.SIGKILL)
            cause = f"Training process {rank} was ended by {signal.Signals(-code).name}{hint}."
            heartbeat.end(RunState.FAILED, f"{cause} {folder.what_is_kept()}")
            return
    if any(codes) and heartbeat.state()[0] in (RunState.PREPARED, RunState.DEAD):
        cause = f"A training process could not go on; see {folder.log_file}."
        heartbeat.end(RunState.FAILED, f"{cause} {folder.what_is_kept()}")
