import json

from db import connection, evaluations
from db.evaluations import Dimension
from db.questions import Topic
from pipeline.evaluation.plan import Assignment

EXCHANGES = [{"question": "Python?", "reply": "A snake.", "stopped": True, "contender": "x"}]


def test_an_evaluation_from_the_first_release_opens_whole(tmp_path, monkeypatch):
    with monkeypatch.context() as first_release:
        first_release.setattr(connection, "_MIGRATION_FILES", connection._MIGRATION_FILES[:9])
        old = connection.connect(tmp_path / "studio.db")
    speaker = {"name": "run 1, step 2", "checkpoint": "/old/place/runs/1-ab/checkpoints/step-2"}
    old.executescript(f"""
        INSERT INTO characters (id, name, label) VALUES (1, 'Socrates', 'Socrates');
        INSERT INTO runs (character_id, folder) VALUES (1, 'runs/1-ab');
        INSERT INTO questions VALUES (1, 1, 'single', 'out-of-era', 'Python?', 'model-written');
        INSERT INTO contenders VALUES (1, 1, 'run 1, step 2', '{json.dumps(speaker)}');
        INSERT INTO interviews VALUES (1, 1, 1, '', 1, '{json.dumps(EXCHANGES)}');
        INSERT INTO verdicts VALUES (1, 'a judge', 'values', 6, 'Because.', NULL);
        INSERT INTO evaluations (character_id, judge) VALUES (1, 'a judge');
        INSERT INTO evaluation_interviews VALUES (1, 1);
    """)
    old.close()

    db = connection.connect(tmp_path / "studio.db")
    evaluation = evaluations.latest(db, 1)
    [interview] = evaluations.interviews(db, evaluation)
    assert interview.exchanges[0].reply == "A snake."
    assert interview.question.topic is Topic.OUT_OF_BOUNDS
    assert json.loads(interview.speaker)["checkpoint"] == "runs/1-ab/checkpoints/step-2"
    [verdict] = evaluations.verdicts(db, evaluation)
    assert (verdict.dimension, verdict.score) == (Dimension.VALUES, 6)


def test_a_job_from_the_first_release_keeps_its_judge():
    local = {"model": "some/model"}
    params = {"evaluation": {"id": 1, "judge": "model (local)"}, "max_cost": None}
    assignment = Assignment.model_validate(params | {"judge": local, "interviewer": local})
    assert assignment.judge.model == "some/model" and not assignment.evaluation.built_in
