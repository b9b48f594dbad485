"""The dialog that sets the writer going."""

from collections.abc import Sequence

from textual.widgets import Input

from db.records import Kind
from pipeline.errors import StudioError
from pipeline.models.choice import choose
from pipeline.scenes.writing.order import Order, Recipe, kept, start, usual_amounts, usual_recipe
from pipeline.scenes.writing.quote import quote
from pipeline.settings import Role
from pipeline.wording import counted
from studio.dialogs.form import Answers, Field
from studio.dialogs.quoted import Offer, QuotedForm

_SCENES_PER_CHOSEN_CHUNK = 3
_TOP_UP = 10
_FIELDS = {
    Kind.ORDINARY: ("scenes", "New scenes"),
    Kind.PROTECTIVE: ("protective", "New protective"),
    Kind.RECALL: ("recall", "New recall"),
}
_RECIPES = {Recipe.STUDIO: "Matched pairs and recall", Recipe.PAPER: "The paper's"}


class GenerateDialog(QuotedForm):
    def __init__(self, chunk_ids: Sequence[int] = ()) -> None:
        self._chunk_ids = tuple(chunk_ids)
        self._writer = choose(self.workspace.settings, Role.WRITER)
        self._kept = {kind: kept(self.workspace, self.character, kind) for kind in Kind}
        recipe = usual_recipe(self.workspace)
        self._suggested = self._suggest(recipe)
        fields = [Field(*_FIELDS[kind], str(self._suggested[kind])) for kind in Kind]
        fields.append(Field("recipe", "Recipe", _RECIPES[recipe], choices=[*_RECIPES.values()]))
        if not self._writer.is_local:
            fields.append(Field("max_cost", "Cost cap ($)", hint="none"))
        drawn_from = counted(len(chunk_ids), "chosen chunk") if chunk_ids else "all included chunks"
        note = f"From {drawn_from}. Settings (,) choose the writer."
        super().__init__("Write scenes", fields, note)

    def submit(self, answers: Answers) -> Offer:
        more = {kind: answers.count(name) or 0 for kind, (name, _) in _FIELDS.items()}
        if not any(more.values()):
            raise StudioError("Ask for at least one scene.")
        workspace, character = self.workspace, self.character
        order = Order.of(
            {kind: self._kept[kind] + count for kind, count in more.items() if count},
            writer=self._writer,
            recipe=_recipe_in(answers),
            chunk_ids=self._chunk_ids,
            max_cost=answers.number("max_cost") if "max_cost" in answers else None,
        )
        return Offer(
            [quote(workspace, character, order)], lambda: start(workspace, character, order)
        )

    def on_select_changed(self) -> None:
        """Counts that were left as suggested follow the recipe."""
        before, self._suggested = self._suggested, self._suggest(_recipe_in(self.answers))
        for kind, (name, _) in _FIELDS.items():
            field = self.query_one(f"#{name}", Input)
            if field.value == str(before[kind]) != str(self._suggested[kind]):
                field.value = str(self._suggested[kind])

    def _suggest(self, recipe: Recipe) -> dict[Kind, int]:
        if chosen := len(self._chunk_ids):
            recall = chosen if recipe is Recipe.STUDIO else 0
            return dict(zip(Kind, (_SCENES_PER_CHOSEN_CHUNK * chosen, 0, recall), strict=True))
        usual = usual_amounts(self._writer, recipe)
        lacking = {kind: max(0, usual[kind] - self._kept[kind]) for kind in Kind}
        return lacking | {Kind.ORDINARY: max(_TOP_UP, lacking[Kind.ORDINARY])}


def _recipe_in(answers: Answers) -> Recipe:
    return next(recipe for recipe, title in _RECIPES.items() if title == answers["recipe"])
