"""Asking the writer for a rewrite, and judging the one it sends back."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from db import drafts, scenes
from db.drafts import Proposal
from db.records import Flag, Scene
from pipeline.errors import StudioError
from pipeline.models.choice import choose
from pipeline.scenes.review import editing, proposing
from pipeline.scenes.review.editing import Saved
from pipeline.settings import Role
from studio.dialogs.form import Answers, Field
from studio.dialogs.quoted import Offer, QuotedForm
from studio.screens.scenes.diff import set_diff
from studio.screens.scenes.sheet import Sheet
from studio.text import one_line
from studio.widgets.content import content


class RewriteForm(QuotedForm):
    def __init__(self, scene: Scene, flag: Flag | None) -> None:
        writer = choose(self.workspace.settings, Role.WRITER)
        self._scene, self._writer = scene, writer
        suggestion = one_line(f"Fix this: {flag.message}") if flag else ""
        note = f"{writer.title} will rewrite the scene. Nothing changes until you accept its text."
        field = Field("note", "Note", suggestion, "what should change")
        super().__init__(f"Rewrite scene {scene.id}", [field], note)

    def submit(self, answers: Answers) -> Offer:
        workspace, character, note = self.workspace, self.character, answers["note"]
        if not note:
            raise StudioError("Say in the note what the writer should change.")
        return Offer(
            [proposing.quote(workspace, self._scene, self._writer)],
            lambda: proposing.request(workspace, character, self._scene.id, note, self._writer),
        )


class ProposalDialog(Sheet[Saved]):
    BINDINGS = [
        Binding("a,y", "accept", "Accept", tooltip="Make this the scene's text; u undoes it"),
        Binding("x,n", "discard", "Discard", tooltip="Keep the scene as it is"),
        Binding("escape", "cancel", "Decide later", tooltip="Leave the rewrite waiting"),
    ]

    def __init__(self, proposal: Proposal) -> None:
        super().__init__(f"Rewrite of scene {proposal.scene_id}")
        self._proposal = proposal

    def compose_body(self) -> ComposeResult:
        note, model = (
            content(f"“{self._proposal.note}”"),
            content(self._proposal.model, "$text-muted"),
        )
        yield Static(Content("  ").join([note, model]))
        yield self.page

    def on_mount(self) -> None:
        base = scenes.script(self.workspace.db, self._proposal.script_id)
        self.page.show(set_diff(base, self._proposal.script, self.character.label))

    def action_accept(self) -> None:
        self.dismiss(editing.accept(self.workspace, self.character, self._proposal))

    def action_discard(self) -> None:
        drafts.discard_proposal(self.workspace.db, self._proposal.id)
        self.dismiss(Saved(self._proposal.scene_id, changed=False))
