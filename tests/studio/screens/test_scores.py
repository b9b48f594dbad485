import pytest

from db import preferences, scenes
from db.evaluations import Dimension, Entrant, Evidence
from tests.evaluated import HOSTILE, evaluate


@pytest.fixture
def judged(workspace, sample):
    """An untested judge's evaluation, and then the built-in judge's."""
    chunk_id = next(
        each.chunk_id for each in scenes.every(workspace.db, sample.id) if each.chunk_id
    )
    evaluate(workspace, sample, {HOSTILE: [3, 3.5]}, judge=HOSTILE, tested=False)
    return evaluate(
        workspace,
        sample,
        {Entrant("trained", "{}", used_memory=True): [7, 6], "prompted": [2, None]},
        judge="built-in judge",
        built_in=True,
        failed=[Dimension.PERSONALITY],
        reply=lambda name, number, turn: f"{number}{len(name)} [laughs] [/INST] \x1b[31m",
        measures=lambda *_: {"leaked": 1},
        reasoning="[b]Because so.",
        evidence=(Evidence("[/b]A passage.", chunk_id),),
    )


async def test_an_empty_screen_says_what_to_press_and_fills_by_itself(studio, workspace, sample):
    async with studio("scores") as ui:
        await ui.sees("No scores yet")
        await ui.press("right", "enter", "a", "o", "O")
        assert "interview and judge" in ui.text
        evaluate(workspace, sample, {"a": [5]})
        await ui.sees("5.00")


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
async def test_scores_lead_to_the_answers_and_scenes_behind_them(studio, judged, size):
    async with studio("scores", size) as ui:
        await ui.sees("6.50")
        for words in ("† trained", "1 unscored", "11 of 20 controls", "not the paper's", "q Quit"):
            await ui.sees(words)
        await ui.press(*["right"] * (size[0] < 100))
        await ui.sees("Paired differences")
        assert "no clear difference" in ui.text
        await ui.press("enter", "enter")
        await ui.sees("[b]Because so.")
        for words in (
            "17 [laughs] [/INST] ␛[31m",
            "⚑ leak",
            "18 [laughs]",
            "unscored",
            "[1] [/b]A passage.",
        ):
            await ui.sees(words)
        await ui.press("w")
        await ui.sees("07 [laughs]")
        await ui.press("s", "enter")
        await ui.until(lambda: getattr(ui.app.screen, "NAME", "") == "scenes")
        assert [toast.message for toast in ui.app._notifications] == ["5 goes back to Scores."]
        await ui.press("5")
        await ui.sees("07 [laughs]")


async def test_the_blind_test_hides_who_answered(studio, workspace, judged):
    async with studio("scores") as ui:
        await ui.sees("6.50")
        await ui.press("a")
        await ui.sees("0 of 2 pairs")
        assert "[laughs] [/INST]" in ui.text
        assert not any(
            words in ui.text for words in ("trained", "prompted", "†", "Because", "⚑", "6.5")
        )
        await ui.press("a", "t", "b")
        await ui.sees("Every pair is done")
        await ui.press("u", "b", "escape")
        await ui.sees("Agreement with blind choices")
        await ui.sees("may be chance")
    assert [each.choice for each in preferences.every(workspace.db, judged)] == ["left", "right"]


async def test_an_earlier_evaluation_can_be_opened_and_written_out(studio, judged, tmp_path):
    report = tmp_path / "report.html"
    report.write_text("Mine.")
    async with studio("scores") as ui:
        await ui.sees("6.50")
        await ui.press("o", "down", "enter")
        await ui.sees("3.25")
        assert "not the latest" in ui.text and "Unvalidated" in ui.text and "[b]x[/INST]" in ui.text
        await ui.press("O")
        ui.app.screen.query_one("Input").value = str(report)
        await ui.press("enter")
        await ui.sees("Replace the file?")
        assert report.read_text() == "Mine."
        await ui.press("y")
        await ui.until(lambda: "3.25" in report.read_text())


def test_the_command_shows_the_same(cli, judged):
    rows = {
        (row["contender"], row["dimension"]): row for row in cli("scores", "beet", "--json").json
    }
    trained, prompted = rows["trained", "values"], rows["prompted", "values"]
    assert trained["low"] < trained["mean"] == 6.5 < trained["high"]
    assert trained["validated"] and trained["used_memory"] and trained["judge"] == "built-in judge"
    assert [prompted[key] for key in ("mean", "low", "scored", "unscored")] == [2, None, 1, 1]
    failed = rows["trained", "personality"]
    assert failed["mean"] is None and not failed["validated"] and "11 of 20" in failed["reason"]

    shown = cli("scores", "beet")
    assert "6.50" in shown.out and "no clear difference" in shown.out
    assert "not the paper's" in shown.err
    [difference] = cli("scores", "beet", "--full", "--json").json["differences"]
    assert [difference[key] for key in ("first", "mean", "leader")] == ["trained", 5, None]


def test_the_command_opens_earlier_evaluations(cli, judged):
    newest, oldest = cli("scores", "beet", "--list", "--json").json
    assert (newest["id"], oldest["contenders"]) == (judged.id, [HOSTILE])
    shown = cli("scores", "beet", "--evaluation", oldest["id"], "--full")
    assert "3.25" in shown.out and "\x1b" not in shown.out and "Unvalidated" in shown.err
