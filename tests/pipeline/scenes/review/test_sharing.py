"""Several processes in one workspace."""

import multiprocessing
import os

from db import characters, revisions, scenes
from db.records import Kind, NewScene, Status
from db.search import Filter
from pipeline.scenes.intake import Intake
from pipeline.scenes.review import verdicts
from pipeline.scenes.review.drafting import Edit
from pipeline.scenes.review.queue import Queue
from pipeline.workspace import Workspace
from tests import desk

ROUNDS = 25


def write(root, barrier):
    workspace = Workspace(root)
    intake = Intake(workspace, characters.get(workspace.db, 1))
    barrier.wait()
    for number in range(4 * ROUNDS):
        intake.add([NewScene(desk.script(f"topic {number}"), Kind.ORDINARY, "writer")])


def curate(root, barrier, name):
    os.environ[verdicts.CURATOR_VARIABLE] = name
    workspace = Workspace(root)
    character = characters.get(workspace.db, 1)
    queue = Queue(workspace, character.id, Filter())
    barrier.wait()
    for number in range(ROUNDS):
        queue.take_in_arrivals()
        queue.move(1)
        verdicts.set_status(workspace, character, [queue.scene().id], Status.APPROVED)
        edit = Edit(workspace, character, scenes.get(workspace.db, 1), Kind.ORDINARY)
        edit.keep(edit.text.replace("Location:", f"Location: {name}-{number}"))
        edit.save()


def test_two_curators_and_a_writer_never_find_it_locked_and_lose_no_edit(workspace, character):
    desk.add(workspace, character)
    spawning = multiprocessing.get_context("spawn")
    barrier = spawning.Barrier(3, timeout=120)
    processes = [
        spawning.Process(target=write, args=[workspace.root, barrier]),
        spawning.Process(target=curate, args=[workspace.root, barrier, "first"]),
        spawning.Process(target=curate, args=[workspace.root, barrier, "second"]),
    ]
    for process in processes:
        process.start()
    for process in processes:
        process.join()

    assert [process.exitcode for process in processes] == [0, 0, 0]
    assert scenes.count(workspace.db, character.id) == 1 + 4 * ROUNDS
    history = revisions.history(workspace.db, 1)
    latest = {scenes.script(workspace.db, each.script_id).location.split()[0] for each in history}
    assert latest >= {f"{name}-{n}" for name in ("first", "second") for n in range(ROUNDS)}
