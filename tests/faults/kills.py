"""Killing the studio, workers and ranks at random moments, and checking that nothing is lost.

The long form is `python -m tests.faults.kills 200`. A seed fixes each victim, the signal, the
event that the kill follows and the delay after it; the scheduler adds chance of its own.
"""

import argparse
import random
import shutil
import signal
import tempfile
import time
from collections import Counter
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from sqlite_utils import Database

from db import characters, scenes, search
from db.jobs import JobState
from db.records import Kind, Status
from db.soundness import is_damaged
from pipeline.jobs import control
from pipeline.sample.install import install
from pipeline.scenes.review import verdicts
from pipeline.workspace import Workspace
from tests.fake_endpoint import MODEL, FakeEndpoint
from tests.fake_judge import FakeJudge
from tests.faults.commands import command
from tests.faults.terminal import PATIENCE_SECONDS, Terminal

STEPS = 60


def kill_studio(workspace, rng, kills):
    """What the screen has confirmed must be there: verdicts, saved edits and kept drafts."""
    character, db = install(workspace), workspace.db
    characters.remember_place(db, character.id, "scenes")
    for _ in range(kills):
        everything = search.ids(db, character.id, search.Filter())
        verdicts.set_status(workspace, character, everything, Status.PENDING)
        judged, saved, drafted = {}, {}, []
        with Terminal(workspace) as terminal:
            if rng.random() < 0.1:
                time.sleep(rng.uniform(0, 0.7))
                terminal.studio.kill()
                yield "studio, starting"
                continue
            assert terminal.sees("Approve"), terminal.text
            *whole, last = _keys(rng, judged, saved, drafted)
            for keys, confirmation, note in whole:
                terminal.type(keys)
                found = terminal.sees(confirmation)
                assert found, (confirmation, terminal.text)
                note(found)
            keys, confirmation, note = last
            terminal.type(keys)
            if found := terminal.sees(confirmation, seconds=rng.expovariate(1 / 0.04)):
                note(found)
            how = rng.choice(["SIGKILL"] * 4 + ["SIGTERM", "SIGHUP", "lost terminal"])
            if how != "lost terminal":
                terminal.studio.send_signal(signal.Signals[how])
            if how in ("SIGHUP", "lost terminal"):
                terminal.vanish()
            assert terminal.ending() == (-signal.SIGKILL if how == "SIGKILL" else 0)
        for scene_id, status in judged.items():
            assert scenes.get(db, scene_id).status == status
        for scene_id, word in saved.items():
            assert word in repr(scenes.get(db, scene_id).script)
        kept = repr(db.execute("SELECT text FROM drafts").fetchall())
        kept += repr(list(scenes.every(db, character.id)))
        assert all(word in kept for word in drafted)
        yield f"studio, {how}"


def _keys(rng, judged, saved, drafted):
    """A curator's keys, each with what confirms it and a way to note that, cut off anywhere."""
    steps = []
    for _ in range(4):
        if rng.random() < 0.6:
            word = "".join(rng.choices("bcdfghk", k=10))
            steps += [
                ("e", "Editing scene", lambda _: None),
                (f" {word}", "draft kept", lambda _, word=word: drafted.append(word)),
                ("\x13", r"Saved scene (\d+)\.", lambda m, w=word: saved.update({int(m[1]): w})),
            ]
        verdict = r"Scene (\d+) (approved|rejected)\."
        steps.append((rng.choice("ax"), verdict, lambda m: judged.update({int(m[1]): m[2]})))
    return steps[: rng.randint(1, len(steps))]


def kill_writer(workspace, rng, kills):
    character, db = install(workspace), workspace.db
    before = scenes.count(db, character.id, Kind.ORDINARY)
    wanted = before + 20 * kills
    with FakeEndpoint(capacity=4, latency=lambda: 0.05) as endpoint:
        order = ["--scenes", wanted, *endpoint.flags, "--yes", "--detach"]
        job_id = command(workspace, "generate", character.name, *order)["id"]
        yield from _kill_caller(workspace, rng, kills, job_id, endpoint, "writer", 20 * kills)
    assert scenes.count(db, character.id, Kind.ORDINARY) == wanted
    assert not Database(db).table("replies").count_where("outcome IS NULL")


def kill_evaluator(workspace, rng, kills):
    character = install(workspace)
    with FakeEndpoint(FakeJudge(workspace, character), 8, latency=lambda: 0.05) as endpoint:
        model = f"{MODEL}@{endpoint.url}"
        plan = ["--contender", model, "--interviewer", model, *endpoint.flags, "--yes", "--detach"]
        plan += ["--questions", 20, "--topics", 6, "--rounds", 4]
        job_id = command(workspace, "evaluate", character.name, *plan)["id"]
        yield from _kill_caller(workspace, rng, kills, job_id, endpoint, "evaluator", 350)
    scores = command(workspace, "scores", character.name)
    assert sorted(score["scored"] for score in scores) == [6, 26, 26, 26, 26]


def _kill_caller(workspace, rng, kills, job_id, endpoint, victim, calls):
    """Kill the worker of a job of about `calls` calls, resuming it each time, then see it end."""

    def replies():
        return set(workspace.db.execute("SELECT id, text FROM replies"))

    for moment in sorted(rng.sample(range(calls), kills)):
        starting = rng.random() < 0.15
        due = 0 if starting else max(moment, len(endpoint.requests) + 1)
        _until(workspace, job_id, lambda due=due: len(endpoint.requests) >= due)
        stored = replies()
        time.sleep(rng.uniform(0, 1 if starting else 0.06))
        if not _kill(_processes(workspace.root, "pipeline.jobs.worker")):
            break
        ended = _ending(workspace, job_id)
        assert stored <= replies()
        yield victim + ", starting" * starting
        if ended.state is JobState.DONE:
            break
        assert ended.state is JobState.DEAD, ended.message
        control.resume(workspace, job_id)
    _finish(workspace, job_id)


def kill_trainer(workspace, rng, kills):
    """The run must end with the very weights of one that was left alone."""
    from tests.pipeline.training.miniature import make_run

    ranks = rng.choice([1, 1, 2])
    base, expected = _left_alone(workspace.root.parent, ranks)
    folder = make_run(workspace.root / "run", base, max_steps=STEPS, checkpoints=15)
    job_id = _train(workspace, folder, ranks)
    for step in sorted(rng.sample(range(STEPS - 10), kills)):
        # Steps that were taken before the last kill do not show that this trainer is under way.
        before, starting = folder.steps(last=1), rng.random() < 0.15
        _until(workspace, job_id, lambda: _processes(folder.path, "pipeline.training.trainer"))
        while not starting and _is_running(workspace, job_id):
            last = folder.steps(last=1)
            if last and last != before and last[0].step >= step:
                break
            time.sleep(0.02)
        time.sleep(rng.uniform(0, 1 if starting else 0.05))
        saved = folder.checkpoint_steps()
        trainers = _processes(folder.path, "pipeline.training.trainer")
        worker = _processes(workspace.root, "pipeline.jobs.worker")
        one = trainers[rng.randrange(ranks) :][:1]
        victims = {"rank": one, "worker": worker, "worker and ranks": worker + trainers}
        victim = rng.choice(["rank", "rank", *victims])
        if not _kill(victims[victim]):
            break
        ended = _ending(workspace, job_id)
        assert set(saved) <= set(folder.checkpoint_steps())
        yield f"training, {victim}"
        if ended.state is JobState.DONE:
            break
        control.resume(workspace, job_id)
    _finish(workspace, job_id)
    assert [step.step for step in folder.steps()] == list(range(1, STEPS + 1))
    assert _weights(folder) == expected


def _left_alone(scratch, ranks):
    """A tiny base, and the weights that it is trained to. Made once for all of a test's runs."""
    from tests.pipeline.training.miniature import make_run, save_base

    base, alone = scratch / "base", Workspace(scratch / f"alone-{ranks}")
    if not base.exists():
        save_base(base)
    if not (known := alone.root / "weights").exists():
        folder = make_run(alone.root / "run", base, max_steps=STEPS, checkpoints=15)
        _finish(alone, _train(alone, folder, ranks))
        known.write_bytes(_weights(folder))
    return base, known.read_bytes()


def _train(workspace, folder, ranks):
    name = characters.add(workspace.db, "Ludwig van Beethoven", "Beethoven").name
    command(workspace, "adopt", name, folder.path)
    devices = ["--processes", ranks, "--devices", "cpu"]
    return command(workspace, "train", name, "--run", 1, *devices, "--detach")["id"]


def _weights(folder):
    return (folder.checkpoint(STEPS) / "adapter_model.safetensors").read_bytes()


def _processes(folder, module):
    """Those that run `module` on `folder`, oldest first. An orphan is nobody's child."""
    everyone = psutil.process_iter(["cmdline"])
    return [each for each in everyone if {module, str(folder)} <= set(each.info["cmdline"] or ())]


def _kill(victims):
    for victim in victims:
        with suppress(psutil.NoSuchProcess):
            victim.kill()
    return bool(victims)


def _is_running(workspace, job_id):
    return control.get(workspace, job_id).state is JobState.RUNNING


def _until(workspace, job_id, condition):
    """Or until the job has ended."""
    deadline = time.monotonic() + 5 * PATIENCE_SECONDS
    while not condition() and _is_running(workspace, job_id):
        assert time.monotonic() < deadline, f"Job {job_id} is stuck."
        time.sleep(0.02)


def _ending(workspace, job_id):
    _until(workspace, job_id, lambda: False)
    return control.get(workspace, job_id)


def _finish(workspace, job_id):
    ended = _ending(workspace, job_id)
    assert ended.state is JobState.DONE, ended.message


@contextmanager
def _cleared_away(workspace):
    try:
        yield
    finally:
        _kill(_processes(workspace.root, "pipeline.jobs.worker"))
        _kill(_processes(workspace.root / "run", "pipeline.training.trainer"))


def hold(trial, root, seed, kills):
    """Up to `kills` kills in a new workspace. Returns what each one hit."""
    workspace, hit = Workspace(root), []
    with _cleared_away(workspace):
        for victim in trial(workspace, random.Random(seed), kills):
            assert not is_damaged(workspace.database_file)
            assert workspace.db.execute("PRAGMA foreign_key_check").fetchall() == []
            hit.append(victim)
    return hit


# A trainer takes several times as long as the others to start, so it has the smaller share.
_ROUND = [kill_studio, kill_writer, kill_trainer, kill_studio, kill_evaluator, kill_writer]
_KILLS_A_TRIAL = 5


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kills", type=int)
    parser.add_argument("--seed", type=int, default=0, help="of the first trial")
    options = parser.parse_args()
    hit, seed = Counter(), options.seed
    scratch = tempfile.mkdtemp(prefix="kills-")
    while (left := options.kills - hit.total()) > 0:
        trial = _ROUND[seed % len(_ROUND)]
        print(f"{hit.total():4} so far; seed {seed}, {trial.__name__}, in {scratch}", flush=True)
        hit.update(hold(trial, Path(scratch, str(seed)), seed, min(left, _KILLS_A_TRIAL)))
        seed += 1
    shutil.rmtree(scratch)  # After a failure it stays, to be looked at.
    for victim, count in sorted(hit.items()):
        print(f"{count:4}  {victim}")
    print(f"{hit.total():4}  kills, and nothing lost")


if __name__ == "__main__":
    main()
