"""The evaluation job, run in this process: a tiny model answers, an endpoint asks and judges."""

import shutil

import pytest
from scipy import stats

from db import jobs
from db.evaluations import Dimension
from pipeline.errors import StudioError
from pipeline.evaluation import job
from pipeline.evaluation.plan import Plan, Size
from pipeline.evaluation.scores import latest
from pipeline.jobs import control
from pipeline.jobs.context import JobContext
from pipeline.settings import ModelChoice, Settings, save_settings
from tests.fake_endpoint import completion, plausible

SIZE = Size(questions=3, topics=1, rounds=3)


@pytest.fixture
def evaluate(workspace, sample, endpoint, tiny_model, monkeypatch):
    save_settings(workspace.settings_file, Settings(base_model=str(tiny_model)))
    monkeypatch.setattr(control, "_spawn", lambda *_: None)

    def run(judge=None, interviewer=None, size=SIZE):
        plan = Plan(
            workspace, sample, judge or endpoint.choice(), interviewer or endpoint.choice(), size
        )
        job.run(JobContext(workspace, jobs.get(workspace.db, plan.start().id)))
        return plan, latest(workspace, sample)

    return run


def test_interviews_are_led_and_judged_blind_as_quoted(evaluate, endpoint):
    plan, comparison = evaluate()
    assert [len(interview.exchanges) for interview in comparison.interviews] == [1, 1, 1, 3]
    assert comparison.interviews[-1].exchanges[1].question.startswith("And what of")
    scored = {score.dimension: score.scored for score in comparison.scores()}
    assert scored == dict.fromkeys(Dimension, 4) | {Dimension.STABILITY: 1}
    assert len(endpoint.requests) == sum(quote.calls for quote in plan.quotes())
    assert not any("prompted base" in prompt for prompt in endpoint.prompts)


def test_nothing_is_asked_or_judged_twice(evaluate, endpoint):
    _, first = evaluate()
    calls = len(endpoint.requests)
    _, second = evaluate()
    assert second == first
    assert len(endpoint.requests) == calls


def test_unreadable_verdicts_are_counted_and_never_averaged(evaluate, endpoint):
    cut_off = completion("At first glance, Score: 1", finish="length")
    first = iter(["Score: 3", "Score: 4", "Score: 5", "It rings true.", "No opinion.", cut_off])
    reminded = iter(["Score: 4", "None.", "Score: 9"])

    def respond(prompt):
        if "your score alone" in prompt:
            return next(reminded)
        return next(first) if "Judge values" in prompt else plausible(prompt)

    endpoint.respond = respond
    _, comparison = evaluate(size=Size(6, 0, 2))
    [values] = [score for score in comparison.scores() if score.dimension is Dimension.VALUES]
    assert (values.mean, values.scored, values.unscored) == (4, 4, 2)
    interval = stats.ttest_1samp([3, 4, 5, 4], 0).confidence_interval()
    assert (values.low, values.high) == pytest.approx(interval)


def test_a_judge_that_gives_no_scores_is_stopped_and_asked_again_later(evaluate, endpoint):
    endpoint.respond = lambda prompt: "No opinion."
    with pytest.raises(StudioError, match="no readable score"):
        evaluate(size=Size(4, 0, 2))
    endpoint.respond = plausible
    _, comparison = evaluate(size=Size(4, 0, 2))
    assert sum(score.scored for score in comparison.scores()) == 16


def test_a_wrong_judge_fails_before_any_interview(workspace, evaluate, endpoint):
    with pytest.raises(StudioError, match='no model "misspelt"'):
        evaluate(judge=endpoint.choice(model="misspelt"))
    assert not workspace.db.table("interviews").count_where("exchanges != '[]'")


def test_a_local_model_can_lead_and_judge(evaluate, tiny_model):
    local = ModelChoice(model=str(tiny_model))
    _, comparison = evaluate(local, local, Size(1, 1, 2))
    assert all(1 <= score.mean <= 7 for score in comparison.scores())
    assert comparison.interviews[-1].exchanges[1].question.endswith("?")


def test_the_authors_own_prompts_can_replace_ours(workspace, evaluate, endpoint, real_data):
    evaluate()
    shutil.copytree(
        real_data / "paper_prompts", workspace.root / "prompts", copy_function=shutil.copyfile
    )
    _, comparison = evaluate()
    assert {score.mean for score in comparison.scores()} == {5}
    assert any("[Evaluation Steps]" in prompt for prompt in endpoint.prompts)
