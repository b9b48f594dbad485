"""A workspace with something in every part, at a multiple of the paper's size.

Scenes come from `large_set`, answers are sentences of the biography, and the numbers are random.
"""

import random
from itertools import islice
from pathlib import Path

from benchmarks.large_set import BEETHOVEN, PROFILE, large_set
from db import controls, conversations, evaluations, jobs, questions, scenes, search, sources
from db.connection import writing
from db.controls import ControlOutcome
from db.evaluations import Dimension, Entrant, Evidence, Verdict
from db.jobs import JobKind, JobState
from db.questions import Question, QuestionKind, Topic
from db.records import Character, Exchange, Kind, NewScene, Status
from db.search import Filter
from pipeline.files import read_text
from pipeline.scenes.intake import Intake
from pipeline.scenes.review import verdicts
from pipeline.sources import library
from pipeline.sources.words import sentences
from pipeline.training import launch
from pipeline.training.draft import Options
from pipeline.training.folder import Answer, Step, write_answers
from pipeline.training.plan import make_plan
from pipeline.workspace import Workspace

SCENES, STEPS, TURNS, SINGLES, TOPICS, CONTENDERS = 1680, 1050, 20, 100, 20, 4
CHECKPOINT = 100


def fill(workspace: Workspace, data: Path, scale: int) -> None:
    """Nine scenes in ten are approved, and the run's checkpoint has answers but no weights."""
    character = library.add(workspace, BEETHOVEN.name, str(data / PROFILE)).character
    luck, profile = random.Random(scale), sentences(read_text(data / PROFILE))
    for number in range(1, scale):
        shuffled = luck.sample(profile, len(profile))
        text = "\n\n".join(" ".join(shuffled[at : at + 6]) for at in range(0, len(shuffled), 6))
        library.add_text(workspace, character, text, title=f"Life {number}", origin="", licence="")
    add_scenes(workspace, character, data, SCENES * scale, seed=scale)
    pending = search.ids(workspace.db, character.id, Filter(Status.PENDING))
    verdicts.set_status(workspace, character, pending[len(pending) // 10 :], Status.APPROVED)
    _add_run(workspace, character, STEPS * scale, luck)
    _add_evaluation(workspace, character, SINGLES * scale, TOPICS * scale, luck)
    with writing(workspace.db):
        held = conversations.add(workspace.db, character, "A room", "", "Visitor")
        for turn in range(TURNS * scale):
            reply = Exchange(f"And then, {turn}?", " ".join(luck.sample(profile, 3)), True, "")
            conversations.add_round(workspace.db, held, [reply])


def add_scenes(
    workspace: Workspace, character: Character, data: Path, count: int, seed: int = 0
) -> None:
    intake, scripts = Intake(workspace, character), large_set(data, 2 * count, seed)
    while missing := min(200, count - scenes.count(workspace.db, character.id)):
        intake.add([NewScene(s, Kind.ORDINARY, "benchmark") for s in islice(scripts, missing)])


def _add_run(workspace: Workspace, character: Character, steps: int, luck: random.Random) -> None:
    plan = make_plan(workspace, character, Options(max_steps=steps))
    run = launch.prepare(workspace, character, plan)
    folder = run.folder
    for step in range(1, steps + 1):
        loss = 1 + luck.random()
        folder.add_step(Step(step, step / steps, loss, 1e-4, 1.0, 1000, 1.0, 1000.0, [1.0], [90.0]))
    folder.checkpoint(CHECKPOINT).mkdir(parents=True)
    asked = folder.spec.interview.questions
    write_answers(folder.checkpoint(CHECKPOINT), [Answer(each, "So.", True) for each in asked])
    job = jobs.add(workspace.db, character.id, JobKind.TRAIN, {"run_id": run.id})
    jobs.set_state(workspace.db, job, JobState.DONE, "Trained.")


def _add_evaluation(
    workspace: Workspace, character: Character, singles: int, topics: int, luck: random.Random
) -> None:
    db = workspace.db
    chunks = sources.chunks(db, character.id)
    stock = [each for chunk in chunks for each in sentences(chunk.text)]
    kinds = [QuestionKind.SINGLE] * singles + [QuestionKind.MULTI] * topics
    asked = [Question(kind, Topic.PAST, f"What of event {n}?") for n, kind in enumerate(kinds)]

    def prose(most: int) -> str:
        return " ".join(each.strip() for each in luck.sample(stock, luck.randint(1, most)))

    with writing(db):
        questions.add(db, character.id, asked, "benchmark")
        held = []
        for place in range(CONTENDERS):
            name = f"run 1, step {100 * (CONTENDERS - place)}"
            contender = evaluations.contender_id(db, character.id, Entrant(name, "{}"))
            for question in questions.every(db, character.id)[-len(asked) :]:
                rounds = 5 if question.kind is QuestionKind.MULTI else 1
                held.append(evaluations.interview_id(db, contender, question.id, "", rounds))
                said = [Exchange(question.text, prose(6), True, name) for _ in range(rounds)]
                evaluations.set_exchanges(db, held[-1], said)
                evidence = tuple(Evidence(each.text, each.id) for each in luck.sample(chunks, 3))
                for dimension in [*Dimension][: 5 if rounds > 1 else 4]:
                    marks = tuple(luck.randint(3 - place // 2, 7) for _ in said)
                    verdict = Verdict(held[-1], dimension, marks[0], prose(8), evidence, marks)
                    evaluations.set_verdict(db, "a judge", verdict)
        evaluation = evaluations.add(db, character.id, "a judge", held)
        outcomes = [ControlOutcome(each, 18, 1, 1, 0, 0, True) for each in Dimension]
        controls.set_outcomes(db, evaluation, outcomes)
