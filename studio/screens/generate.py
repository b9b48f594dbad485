"""The dialog that sets the writer going."""

from collections.abc import Sequence

from db.records import Kind
from pipeline.errors import StudioError
from pipeline.models.choice import choose
from pipeline.scenes.writing.order import Order, kept, start, usual_amounts
from pipeline.scenes.writing.quote import quote
from pipeline.settings import Role
from pipeline.wording import counted
from studio.screens.form import Answers, Field
from studio.screens.quoted import Offer, QuotedForm

_SCENES_PER_CHOSEN_CHUNK = 3
_TOP_UP = 10


class GenerateDialog(QuotedForm):
    def __init__(self, chunk_ids: Sequence[int] = ()) -> None:
        self._chunk_ids = tuple(chunk_ids)
        self._writer = choose(self.workspace.settings, Role.WRITER)
        self._kept = {kind: kept(self.workspace, self.character, kind) for kind in Kind}
        scenes, protective = self._suggested()
        fields = [
            Field("scenes", "New scenes", str(scenes)),
            Field("protective", "New protective", str(protective)),
        ]
        if not self._writer.is_local:
            fields.append(Field("max_cost", "Cost cap ($)", hint="none"))
        drawn_from = counted(len(chunk_ids), "chosen chunk") if chunk_ids else "all included chunks"
        note = f"From {drawn_from}. Settings (,) choose the writer."
        super().__init__("Write scenes", fields, note)

    def submit(self, answers: Answers) -> Offer:
        scenes, protective = answers.count("scenes") or 0, answers.count("protective") or 0
        if not scenes + protective:
            raise StudioError("Ask for at least one scene.")
        workspace, character = self.workspace, self.character
        order = Order(
            writer=self._writer,
            scenes=scenes and self._kept[Kind.ORDINARY] + scenes,
            protective=protective and self._kept[Kind.PROTECTIVE] + protective,
            chunk_ids=self._chunk_ids,
            max_cost=answers.number("max_cost") if "max_cost" in answers else None,
        )
        return Offer(
            [quote(workspace, character, order)], lambda: start(workspace, character, order)
        )

    def _suggested(self) -> tuple[int, int]:
        if self._chunk_ids:
            return _SCENES_PER_CHOSEN_CHUNK * len(self._chunk_ids), 0
        scenes, protective = usual_amounts(self._writer)
        return (
            max(_TOP_UP, scenes - self._kept[Kind.ORDINARY]),
            max(0, protective - self._kept[Kind.PROTECTIVE]),
        )
