import pytest

from db import evaluations, questions, replies
from db.evaluations import Dimension, Verdict
from db.questions import QuestionKind
from db.records import Exchange, Purpose, Reply


@pytest.fixture
def judged(workspace, sample):
    """Two contenders, two questions, and a verdict on values for each answer."""
    db, interviews = workspace.db, []
    reply_id = replies.add(db, sample.id, Reply(Purpose.VERDICT, 0, "a judge", "", ""))
    for name, marks in {"run 1, step 9": (6, 7), "prompted base": (2, None)}.items():
        contender = evaluations.contender_id(db, sample.id, name, "{}")
        for question, mark in zip(
            questions.every(db, sample.id, QuestionKind.SINGLE), marks, strict=False
        ):
            interviews.append(evaluations.interview_id(db, contender, question.id, "", 1))
            exchange = Exchange(question.text, f"[laughs] [/INST] \x1b[31m{mark}", True, name)
            evaluations.set_exchanges(db, interviews[-1], [exchange])
            verdict = Verdict(interviews[-1], Dimension.VALUES, mark, "[b]Because so.")
            evaluations.set_verdict(db, "a judge", verdict, reply_id)
    evaluations.add(db, sample.id, "a judge", interviews)


async def test_an_empty_screen_says_what_to_press(studio, sample):
    async with studio("scores") as ui:
        await ui.sees("No scores yet")
        await ui.press("j", "enter", "g")
        await ui.sees("untrained, prompted with the profile")


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
async def test_scores_lead_to_the_answers_behind_them(studio, judged, size):
    async with studio("scores", size) as ui:
        await ui.sees("6.50")
        assert "Stability" in ui.text
        assert "Unvalidated" in ui.text and "1/2" in ui.text
        await ui.press("enter")
        await ui.sees("[b]Because so.")
        assert "[laughs] [/INST] ␛[31m6" in ui.text
        await ui.press("j")
        await ui.sees("unreadable")
        await ui.press("escape")
        await ui.sees("6.50")


def test_the_command_shows_the_same(cli, judged):
    values = [row for row in cli("scores", "beet", "--json").json if row["dimension"] == "values"]
    assert [(row["mean"], row["scored"], row["unscored"]) for row in values] == [
        (6.5, 2, 0),
        (2, 1, 1),
    ]
    assert "Unvalidated" in cli("scores", "beet").err
