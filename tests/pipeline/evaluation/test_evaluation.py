"""The evaluation job, run in this process, mostly against an endpoint on loopback."""

import shutil
from contextlib import nullcontext
from dataclasses import replace
from types import SimpleNamespace

import pytest
from sqlite_utils import Database

from db import evaluations, runs, scenes, sources
from db.controls import ControlOutcome
from db.evaluations import Dimension
from db.jobs import JobState
from db.records import Exchange, Status
from pipeline.chat import contender
from pipeline.chat.contender import Contender
from pipeline.errors import StudioError
from pipeline.evaluation import contenders, questions, vetting
from pipeline.evaluation.comparison.caveats import caveats
from pipeline.evaluation.judging import Dossier, Judgement
from pipeline.evaluation.lineup import Size, to_interview
from pipeline.evaluation.plan import Plan
from pipeline.evaluation.scores import latest, read
from pipeline.models.choice import judge_named
from pipeline.settings import ModelChoice, Settings, save_settings
from pipeline.sources import curation
from pipeline.wording import counted
from pipeline.workspace import Workspace
from tests.fake_endpoint import MODEL, FakeEndpoint, completion, error
from tests.fake_judge import FakeJudge

SIZE = Size(questions=3, topics=1, rounds=3)
SINGLES = Size(4, 0)


@pytest.fixture
def plan(workspace, sample, endpoint, judge):
    def draw_up(size=SIZE, rivals=(), interviewer=None, judged_by=None, max_cost=None):
        rivals = rivals or [contender.at_endpoint(workspace, sample, endpoint.choice())]
        lineup = to_interview(workspace, sample, rivals, interviewer or endpoint.choice(), size)
        return Plan(workspace, sample, lineup, judged_by or endpoint.choice(), max_cost)

    return draw_up


@pytest.fixture
def evaluate(workspace, sample, plan, finish):
    def run(*arguments, **options):
        job = finish(workspace, plan(*arguments, **options).start())
        if job.state is not JobState.DONE:
            raise StudioError(job.message)
        return latest(workspace, sample)

    return run


def scored(comparison):
    return {score.dimension: score.scored for score in comparison.scores()}


def test_interviews_are_led_and_judged_blind_as_quoted_and_only_once(plan, evaluate, endpoint):
    quoted = sum(quote.calls for quote in plan().quotes())
    comparison = evaluate()
    assert [len(interview.exchanges) for interview in comparison.interviews] == [1, 1, 1, 3]
    assert comparison.interviews[-1].exchanges[1].question.startswith("And what of")
    assert [len(interview.measures) for interview in comparison.interviews] == [1, 1, 1, 3]
    assert scored(comparison) == dict.fromkeys(Dimension, 4) | {Dimension.STABILITY: 1}
    assert not any(MODEL in prompt for prompt in endpoint.prompts)
    verdict = comparison.verdicts[comparison.interviews[0].id][Dimension.VALUES]
    assert "in keeping" in verdict.reasoning and any(each.chunk_id for each in verdict.evidence)
    assert any(all(e.text in prompt for e in verdict.evidence) for prompt in endpoint.prompts)
    assert len(endpoint.requests) == quoted

    assert not any(quote.calls for quote in plan().quotes())
    assert evaluate().scores() == comparison.scores()
    assert len(endpoint.requests) == quoted


def test_a_failed_dimension_is_neither_scored_nor_paid_for(plan, evaluate, judge):
    judge.sees = [Dimension.VALUES]
    comparison = evaluate(SINGLES)
    assert {dimension for dimension, _ in judge.judged} == {Dimension.VALUES}
    assert scored(comparison) == dict.fromkeys(Dimension, 0) | {Dimension.VALUES: 4}
    assert "0 of 5 controls right, 5 tied" in str(comparison.controls[Dimension.PERSONALITY])
    assert plan(Size(5, 0)).quotes()[0].calls == 1


def test_a_judge_that_fails_everything_still_leaves_the_side_measures(evaluate, judge):
    judge.sees = []
    comparison = evaluate(SINGLES)
    assert not judge.judged and not comparison.verdicts_missing
    assert all(each.measures[0]["stopped"] for each in comparison.interviews)


def test_unreadable_verdicts_are_counted_and_stand(evaluate, endpoint, judge):
    cut_off = completion("At first glance, Score: 1", finish="length")
    first = iter(["Score: 3", "Score: 4", "Score: 5", "It rings true.", "No opinion.", cut_off])
    reminded = iter(["Score: 4", "None.", "Score: 9"])
    judge.sees, judge.verdict = [Dimension.VALUES], lambda *_: next(first)
    endpoint.respond = lambda prompt: next(reminded) if "score alone" in prompt else judge(prompt)
    for _ in range(2):
        [values] = [each for each in evaluate(Size(6, 0)).scores() if each.scored]
        assert (values.mean, values.scored, values.unscored) == (4, 4, 2)


def test_a_judge_that_gives_no_scores_is_stopped_and_asked_again_later(evaluate, endpoint, judge):
    endpoint.respond = lambda prompt: "No opinion."
    with pytest.raises(StudioError, match=r"no readable score.*No opinion"):
        evaluate(SINGLES)
    endpoint.respond = judge
    assert sum(scored(evaluate(SINGLES)).values()) == 16


def test_a_transcript_that_the_judge_rejects_does_not_end_the_job(evaluate, judge):
    too_long = error(400, "Past the maximum context length", code="context_length_exceeded")
    answers = iter([too_long, *["Score: 5"] * 4])
    judge.sees, judge.verdict = [Dimension.VALUES], lambda *_: next(answers)
    assert sum(score.unscored for score in evaluate(SINGLES).scores()) == 1
    assert scored(evaluate(SINGLES))[Dimension.VALUES] == 4


def test_the_interviewer_hears_no_thought_and_is_not_asked_twice(
    workspace, plan, evaluate, endpoint, judge, finish
):
    judge.verdict = lambda *_: "Each answer: 7, 3\nScore: 4"
    job = plan(Size(0, 1, 2)).start()
    [interview] = evaluations.interviews(workspace.db, evaluations.Evaluation(1, ""))
    opening = Exchange(interview.question.text, "Aloud.", True, "", thought="In secret.")
    evaluations.set_exchanges(workspace.db, interview.id, [opening])
    endpoint.script = ["Why so?", error(401)]
    assert finish(workspace, job).state is JobState.FAILED
    assert "Aloud." in endpoint.prompts[0] and "In secret" not in endpoint.prompts[0]

    comparison = evaluate(Size(0, 1, 2))
    assert comparison.interviews[0].exchanges[1].question == "Why so?"
    assert all("In secret" in said for _, said in judge.judged)
    assert comparison.verdicts[interview.id][Dimension.STABILITY].turns == (7, 3)


def test_the_cap_covers_contenders_and_needs_their_prices(
    workspace, sample, plan, endpoint, finish
):
    priced = endpoint.choice(input_price=1000, output_price=1000)
    with pytest.raises(StudioError, match="needs the prices"):
        plan(judged_by=priced, interviewer=priced, max_cost=5)
    rivals = [contender.at_endpoint(workspace, sample, priced)]
    job = finish(workspace, plan(Size(30, 0), rivals, judged_by=priced, max_cost=2.5).start())
    assert "cap of $2.5" in job.message and 0 < job.spent <= 2.5
    assert 0 < len(endpoint.requests) < 30


def test_a_key_goes_only_to_its_own_endpoint(workspace, sample, evaluate, endpoint, monkeypatch):
    monkeypatch.setenv("JUDGE_KEY", "for-the-judge")
    keyed = endpoint.choice(key_env="JUDGE_KEY")
    save_settings(workspace.settings_file, Settings(judge=keyed))
    assert contenders.named(workspace, sample, f"x@{endpoint.url}").endpoint.key_env == "JUDGE_KEY"
    with FakeEndpoint() as other:
        rival = contenders.named(workspace, sample, f"{MODEL}@{other.url},input_price=2")
        evaluate(Size(1, 0), [rival], judged_by=keyed)
    assert rival.endpoint.input_price == 2
    assert other.headers and "for-the-judge" not in str(other.headers)
    assert all("for-the-judge" in each["authorization"] for each in endpoint.headers)


def test_a_wrong_judge_fails_before_any_interview(workspace, evaluate, endpoint):
    with pytest.raises(StudioError, match='no model "misspelt"'):
        evaluate(judged_by=endpoint.choice(model="misspelt"))
    assert not Database(workspace.db).table("interviews").count_where("exchanges != '[]'")


def test_local_models_can_answer_lead_and_judge(
    workspace, sample, evaluate, tiny_model, monkeypatch
):
    monkeypatch.setattr("pipeline.evaluation.controls.pairs.controls.__defaults__", (1,))
    local = ModelChoice(model=str(tiny_model))
    comparison = evaluate(Size(0, 1, 2), [Contender(name="tiny", base=local.model)], local, local)
    assert comparison.interviews[0].exchanges[1].question.endswith("?")
    assert [each.pairs - each.unread for each in comparison.controls.values()] == [1] * 5
    assert not any(scored(comparison).values())


def test_the_authors_own_prompts_can_replace_ours(workspace, evaluate, endpoint, real_data):
    shutil.copytree(
        real_data / "paper_prompts", workspace.root / "prompts", copy_function=shutil.copyfile
    )
    assert " with prompts " in evaluate(Size(1, 0)).judge
    assert any("[Evaluation Steps]" in prompt for prompt in endpoint.prompts)


def override(workspace, prompt, text):
    workspace.prompts_folder.mkdir(exist_ok=True)
    (workspace.prompts_folder / f"{prompt}.txt").write_text(text)


def test_other_prompts_or_other_memories_make_other_interviews(workspace, sample, endpoint):
    trained = Contender(name="run 1, step 2", base="b", checkpoint=workspace.root / "step-2")
    rivals = [trained, trained.remembering(True), Contender(name="prompted", base="b")]

    def keys(character=sample):
        lineup = to_interview(workspace, character, rivals, endpoint.choice(), Size(1, 1))
        return [each.key for each in lineup.bookings]

    def changed(now):
        return [number for number, key in enumerate(now) if key not in before]

    before = keys()
    assert changed(keys(replace(sample, cutoff=1800))) == [2, 3]
    override(workspace, "agent_meta_prompt_chatgpt", "Be {character}.")
    assert changed(keys()) == [4, 5]
    assert contenders.restored(workspace, keys()[4].speaker, {}) == rivals[2]
    override(workspace, "agent_meta_prompt_interviewer_chatgpt", "Ask about {topic}.")
    assert changed(keys()) == [1, 3, 4, 5]


def test_the_built_in_judge_marks_again_when_the_sources_change(
    workspace, sample, plan, finish, monkeypatch
):
    async def score(transcript, dimension):
        return Judgement(transcript.dossier.character.cutoff % 10, "")

    opening = nullcontext(SimpleNamespace(capacity=4, score=score))
    monkeypatch.setattr("pipeline.evaluation.job._open_judge", lambda *_: opening)
    passed = ControlOutcome(Dimension.VALUES, 5, 0, 0, 0, 0.03, True)
    monkeypatch.setattr(vetting, "outcome", lambda d, _: replace(passed, dimension=d))
    lineup = plan(Size(1, 0)).lineup
    finish(workspace, Plan(workspace, sample, lineup).start())
    first = latest(workspace, sample)

    Database(workspace.db).table("characters").update(sample.id, {"cutoff": 1823})
    finish(workspace, Plan(workspace, replace(sample, cutoff=1823), lineup).start())
    second = latest(workspace, sample)
    assert [each.mark(each.interviews[0]) for each in (first, second)] == [7, 3]
    assert first.judge == second.judge
    assert read(workspace, first.evaluation).verdicts == first.verdicts


def test_a_chat_model_marks_again_only_where_its_evidence_was_edited(
    workspace, sample, plan, evaluate, endpoint, judge
):
    judge.sees = [Dimension.VALUES]
    first = evaluate(SINGLES)
    read_by = [
        {each.chunk_id for each in verdicts[Dimension.VALUES].evidence}
        for verdicts in first.verdicts.values()
    ]
    edited = max(read_by[0] - set.intersection(*read_by) - {None})
    stale = [edited in each for each in read_by]
    [text] = [each.text for each in sources.chunks(workspace.db, sample.id) if each.id == edited]
    curation.edit(workspace, edited, f"{text} So it is told.")
    endpoint.respond = again = FakeJudge(workspace, sample, [Dimension.VALUES])
    again.verdict = lambda *_: "Score: 2"

    assert plan(SINGLES).summary.endswith(f"{counted(16 - 4 + sum(stale), 'verdict')} to go.")
    second = evaluate(SINGLES)
    assert [second.mark(each) for each in second.interviews] == [2 if s else 5 for s in stale]
    assert read(workspace, first.evaluation).verdicts == first.verdicts


def test_scores_say_which_controls_were_borrowed(workspace, sample, plan, endpoint, finish):
    Database(workspace.db).table("characters").update(sample.id, {"cutoff": None})
    timeless = replace(sample, cutoff=None)
    endpoint.respond = FakeJudge(workspace, timeless)
    finish(workspace, Plan(workspace, timeless, plan(Size(1, 0)).lineup, endpoint.choice()).start())
    said = "\n".join(caveats(latest(workspace, sample)))
    assert "The controls for hallucination were about the sample character" in said


def test_a_job_does_not_resume_under_other_prompts(workspace, plan, endpoint, finish):
    job = plan().start()
    override(workspace, "prompt_score_llm_values", "Mark {interactions}")
    assert "prompts have changed" in finish(workspace, job).message
    assert not endpoint.requests


def test_a_rejected_question_costs_only_its_own_interview(
    workspace, sample, evaluate, endpoint, judge
):
    judge.sees = [Dimension.VALUES]
    endpoint.script = [error(400, "Past the maximum context", code="context_length_exceeded")]
    with pytest.raises(StudioError, match="1 interview of 4 could not be finished"):
        evaluate(SINGLES)
    assert scored(latest(workspace, sample))[Dimension.VALUES] == 3
    assert scored(evaluate(SINGLES))[Dimension.VALUES] == len(judge.judged) == 4


def test_a_contender_that_reasons_is_not_marked_on_silence(evaluate, endpoint):
    endpoint.script = [completion("", finish="length", reasoning="Let me see."), "Aloud."]
    assert evaluate(Size(1, 0)).interviews[0].exchanges[0].reply == "Aloud."
    assert [each["max_tokens"] for each in endpoint.requests[:2]] == [256, 2000]


def test_a_checkpoint_stays_the_same_contender_when_the_workspace_moves(
    workspace, sample, tmp_path
):
    dossier = Dossier.of(workspace, sample)
    moved = Workspace(tmp_path / "moved")
    here, there = (
        Contender(name="run 1, step 2", base="b", checkpoint=each.root / "runs" / "1" / "step-2")
        for each in (workspace, moved)
    )
    entrant = contenders.entrant(workspace, dossier, here, None)
    assert entrant == contenders.entrant(moved, dossier, there, None)
    assert contenders.restored(moved, entrant.speaker, {}) == there


def test_what_a_contender_trained_on_is_not_asked(workspace, sample, endpoint, monkeypatch):
    [scene, *_] = scenes.every(workspace.db, sample.id, Status.APPROVED)
    run_id = runs.add(workspace.db, sample.id, "runs/1", [scene.script_id])
    monkeypatch.setattr("pipeline.evaluation.lineup.run_of", lambda *_: run_id)
    first = questions.bank(workspace, sample)[0]
    questions.edit(workspace, sample, first, replace(first, text=scene.script.turns[0].text))
    rival = Contender(name="run 1, step 2", base="b")
    lineup = to_interview(workspace, sample, [rival], endpoint.choice(), Size(None, 0))
    assert len(lineup.bookings) == 29 and "Left out 1 question" in lineup.notes[0]
    assert lineup.bookings[0].entrant.writers == (scene.origin,)


@pytest.mark.parametrize(
    ("name", "fault"),
    [("chosen", "no checkpoint yet"), ("7:10", "no run 7"), ("gpt", "one of chosen, base")],
)
def test_a_contender_that_is_not_there_is_explained(workspace, character, name, fault):
    with pytest.raises(StudioError, match=fault):
        contenders.named(workspace, character, name)


def test_the_judge_is_the_built_in_one_unless_another_is_named(endpoint):
    configured = Settings(judge=endpoint.choice())
    assert judge_named(Settings()) is None
    assert judge_named(configured, "built-in") is None
    assert judge_named(configured) == endpoint.choice()
    assert judge_named(Settings(), "some/model").is_local
