"""The commands that start workers, run for real."""

from db.records import Action, Kind, NewScene, Script, Turn
from pipeline.chat.setting import Setting
from pipeline.models.choice import SMALL
from pipeline.scenes.intake import Intake
from pipeline.settings import Settings, save_settings
from tests.fake_judge import FakeJudge


def test_spending_needs_consent(cli, sample, endpoint):
    priced = [*endpoint.flags, "--input-price", 1, "--output-price", 2]
    outcome = cli("generate", "beet", "--scenes", 33, *priced)
    assert outcome.code == 1
    assert "$" in outcome.err and "--yes" in outcome.err
    assert not endpoint.requests
    assert cli("generate", "beet", "--scenes", 33, *priced, "--yes", "--json").json["done"] == 2


def test_a_failed_job_says_why_and_is_listed(cli, sample, endpoint):
    outcome = cli("generate", "beet", "--scenes", 33, "--base-url", endpoint.url, "--model", "oops")
    assert outcome.code == 1
    assert 'no model "oops"' in outcome.err
    assert [job["state"] for job in cli("jobs", "--json").json] == ["failed"]


def test_a_detached_job_can_be_stopped_resumed_and_watched(cli, sample, endpoint):
    endpoint.latency = lambda: 20
    started = cli("generate", "beet", "--scenes", 33, *endpoint.flags, "--detach", "--json").json
    assert started["state"] == "running"
    assert cli("stop", "--json").json["state"] == "stopped"
    endpoint.latency = lambda: 0
    cli("resume", "--detach")
    assert cli("watch", "--json").json["state"] == "done"


def test_doctor_checks_each_endpoint(cli, workspace, endpoint):
    settings = Settings(writer=endpoint.choice(), judge=endpoint.choice(model="oops"))
    workspace.root.mkdir()
    save_settings(workspace.settings_file, settings)
    outcome = cli("doctor")
    assert outcome.code == 1
    assert "✓ Writer" in outcome.out and "✗ Judge" in outcome.out
    assert not endpoint.requests


def test_a_real_model_is_trained_reloaded_chatted_with_and_scored(cli, workspace, sample, endpoint):
    """SmolLM2-135M is taught one answer that no base model could give."""
    save_settings(
        workspace.settings_file, Settings(base_model=SMALL, interviewer=endpoint.choice())
    )
    question, answer = "What is your cat called?", "My cat is called Marzipan the Ninth."
    setting = Setting.default(sample)
    turns = (Turn("Visitor", Action.SPEAKING, question), Turn("Beethoven", Action.SPEAKING, answer))
    scene = NewScene(Script(setting.location, setting.status, turns), Kind.ORDINARY, "a test")
    [scene_id] = Intake(workspace, sample).add([scene])
    cli("reject", "beet", "--all", "--status", "approved", "--yes")
    cli("approve", "beet", scene_id)

    before = cli("chat", "beet", "-m", question)
    assert "untrained" in before.err
    assert before.out.strip() and "Marzipan" not in before.out

    trained = cli("train", "beet", "--preset", "quick", "--set", "epochs=30")
    assert trained.code == 0, trained.err
    [run] = cli("runs", "beet", "--json").json
    assert (run["state"], run["step"]) == ("done", 30)
    [after] = cli("chat", "beet", "-m", question, "--json").json
    assert (after["reply"], after["stopped"]) == (answer, True)

    endpoint.respond = FakeJudge(workspace, sample)
    cli("evaluate", "beet", *endpoint.flags, "--questions", 1, "--topics", 0)
    scores = cli("scores", "beet", "--json").json
    assert {score["contender"] for score in scores} == {"run 1, step 30", "prompted base"}
    assert {score["mean"] for score in scores if score["dimension"] != "stability"} == {5}
