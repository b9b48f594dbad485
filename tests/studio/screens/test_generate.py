from db.records import Action, Kind, NewScene, Script, Turn
from pipeline.scenes.intake import Intake
from pipeline.scenes.writing.order import Recipe, usual_amounts
from pipeline.settings import ModelChoice


async def test_recall_scenes_have_a_view_and_the_counts_follow_the_recipe(
    studio, workspace, sample
):
    said = (("Visitor", "Who sang tenor?"), ("Beethoven", "My father, Johann, sang at court."))
    turns = tuple(Turn(speaker, Action.SPEAKING, text) for speaker, text in said)
    Intake(workspace, sample).add([NewScene(Script("Home", "Noon.", turns), Kind.RECALL, "a test")])
    async with studio("scenes") as ui:
        await ui.press("p", "p")
        await ui.sees("Who sang tenor?")
        await ui.press("p")
        await ui.sees("▸ Ordinary")
        await ui.press("g")
        await ui.sees("Matched pairs and recall")
        usual = usual_amounts(ModelChoice(), Recipe.STUDIO)[Kind.RECALL]
        assert ui.app.screen.answers["recall"] == str(usual - 1)
        await ui.press("7", "tab", "tab", "tab", "enter", "down", "enter")
        await ui.until(lambda: ui.app.screen.answers["recall"] == "0")
        assert ui.app.screen.answers["scenes"] == "7"
