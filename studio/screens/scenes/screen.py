"""The Scenes screen: what each of a curator's keys does.

Dialogs that bring in much of the pipeline are imported on use, to keep the first paint quick.
"""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.content import Content
from textual.worker import Worker, get_current_worker

from db import drafts, scenes, search
from db.records import Kind, Scene, Status
from db.search import Filter
from pipeline.scenes.parsing.script import render_script
from pipeline.scenes.review import editing, undoing, verdicts
from pipeline.scenes.review.drafting import Edit
from pipeline.scenes.review.editing import Saved
from pipeline.scenes.review.overview import overview
from pipeline.scenes.review.queue import Queue
from pipeline.scenes.review.rechecking import recheck
from pipeline.wording import counted
from studio import clipboard
from studio.dialogs.dialog import Notice
from studio.outside_editor import run_editor
from studio.screens.base import StudioScreen
from studio.screens.scenes.bars import tally
from studio.screens.scenes.bulk import BulkVerdict, FindAndReplace
from studio.screens.scenes.desk import Desk
from studio.screens.scenes.editor import Editor
from studio.screens.scenes.filter_form import FilterForm
from studio.screens.scenes.history import History
from studio.screens.scenes.keys import ON_A_SCENE, ON_THE_SET
from studio.screens.scenes.overview import OverviewDialog
from studio.screens.scenes.sample import review_sample
from studio.widgets.badge import badge
from studio.widgets.content import content

_NEED_A_SCENE = {binding.action.partition("(")[0] for binding in ON_A_SCENE}


class ScenesScreen(StudioScreen):
    NAME = "scenes"
    HELP = """
    Only approved scenes are trained on. The queue lists pending scenes first, and of those the
    flagged: ○ pending, ✓ approved, ✗ rejected, ⚑ flags, ✎ your draft, ↻ a rewrite to look at.
    """
    AUTO_FOCUS = ""
    BINDINGS = [*ON_A_SCENE, *ON_THE_SET]

    desk: Desk
    _checking: Worker[None] | None = None

    def compose_body(self) -> ComposeResult:
        self.desk = Desk(Queue(self.workspace, self.character.id, Filter(kind=Kind.ORDINARY)))
        yield self.desk

    def on_mount(self) -> None:
        self.desk.show()

    def on_resize(self) -> None:
        self.desk.panes.arrange_panes()
        self.desk.show()

    def reload(self) -> None:
        self.desk.show()
        idle = self._checking is None or self._checking.is_finished
        if idle and scenes.stale(self.workspace.db, self.character.id):
            # It fails if the character is removed under it, which is no reason to end the app.
            self._checking = self.run_worker(self._recheck, thread=True, exit_on_error=False)

    def go_to(self, item_id: int) -> None:
        self.desk.go_to(item_id)
        self.desk.show("")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in _NEED_A_SCENE or self.desk.scene is not None

    @property
    def scene(self) -> Scene:
        assert self.desk.scene is not None
        return self.desk.scene

    def action_view(self, kind: str) -> None:
        self.desk.view(Kind(kind))

    def action_judge(self, verdict: str) -> None:
        desk, scene, status = self.desk, self.scene, Status(verdict)
        if desk.queue.marked:
            self._judge_many(desk.queue.chosen, status)
            return
        verdicts.set_status(self.workspace, self.character, [scene.id], status)
        news = badge(status, f"Scene {scene.id} {status}.")
        if status is Status.PENDING or desk.queue.advance(was=scene.status):
            desk.show(news)
            return
        self._report(news, " No listed scene is pending. Escape lists them all.")
        if desk.queue.wanted.sampled:
            self.action_sample()

    def action_judge_all(self, verdict: str) -> None:
        listed = self.desk.queue.ids
        statuses = search.statuses(self.workspace.db, self.character.id, listed)
        if pending := [scene_id for scene_id in listed if statuses[scene_id] is Status.PENDING]:
            self._judge_many(pending, Status(verdict), only_if=Status.PENDING)
        else:
            self.desk.show("No listed scene is pending. To judge the others, mark them with *.")

    def action_dismiss_flag(self) -> None:
        if flag := self.desk.panes.script.flag:
            verdicts.dismiss(self.workspace, self.character, self.scene.id, flag)
            self.desk.show("Flag dismissed.")

    def action_undo(self, forward: bool = False) -> None:
        try:
            undone = (undoing.redo if forward else undoing.undo)(self.workspace, self.character)
        except undoing.NothingToUndo as error:
            self.desk.show(str(error))
            return
        if len(undone.scene_ids) == 1:
            self.desk.go_to(undone.scene_ids[0])
        self.desk.show(undone.message)
        if undone.spared:
            self.app.push_screen(Notice("Someone else's work was kept", undone.message))

    async def action_edit(self) -> None:
        edit = Edit(self.workspace, self.character, self.scene, self.scene.kind)
        await self.app.push_screen(Editor(edit, self.desk.panes.script.flag), self._saved)

    def action_edit_outside(self) -> None:
        edit = Edit(self.workspace, self.character, self.scene, self.scene.kind)
        with edit.as_file() as file:
            run_editor(self.app, file)
        if edit.is_changed and edit.feedback(edit.text).parsed.problems:
            self.app.push_screen(Editor(edit), self._saved)
        else:
            self._saved(edit.save())

    def action_new(self) -> None:
        edit = Edit(self.workspace, self.character, None, self.desk.kind)
        self.app.push_screen(Editor(edit), self._saved)

    def action_rewrite(self) -> None:
        from studio.screens.scenes.rewrite import ProposalDialog, RewriteForm

        if proposal := drafts.proposal(self.workspace.db, self.scene.id):
            self.app.push_screen(ProposalDialog(proposal), self._saved)
        else:
            self.app.push_screen(RewriteForm(self.scene, self.desk.panes.script.flag))

    def action_history(self) -> None:
        self.app.push_screen(History(self.scene), self._saved)

    def action_change_kind(self) -> None:
        scene = self.scene
        kind = Kind.PROTECTIVE if scene.kind is Kind.ORDINARY else Kind.ORDINARY
        saved = editing.set_kind(self.workspace, self.character, scene.id, kind)
        self.desk.queue.drop(scene.id)
        reopened = ", and pending again with a new flag" * saved.reopened
        self.desk.show(f"Scene {scene.id} is now {kind}{reopened}.")

    def action_copy(self) -> None:
        clipboard.copy(self.app, render_script(self.scene.script))
        self.desk.show(f"Copied scene {self.scene.id}.")

    def action_replace(self) -> None:
        flag = self.desk.panes.script.flag
        words = scenes.flagged_words(self.scene.script, flag) if flag else ""
        self.app.push_screen(FindAndReplace(self.desk.queue.chosen, words), self.desk.show)

    def action_sample(self) -> None:
        review_sample(self.desk)

    def action_recheck(self) -> None:
        scenes.mark_stale(self.workspace.db, self.desk.queue.chosen)
        self.desk.show("Running the checks again.")
        self.reload()

    def action_filter(self) -> None:
        self.app.push_screen(FilterForm(self.desk.queue.wanted), self._chosen)

    def action_overview(self) -> None:
        dialog = OverviewDialog(overview(self.workspace, self.character), self.desk.progress)
        self.app.push_screen(dialog, self._chosen)

    def action_generate(self, chunk_ids: Sequence[int] = ()) -> None:
        from studio.dialogs.generate import GenerateDialog

        self.app.push_screen(GenerateDialog(chunk_ids))

    def action_import(self) -> None:
        from studio.screens.scenes.importing import ImportForm

        self.app.push_screen(ImportForm())

    def action_export(self) -> None:
        from studio.dialogs.exporting import ExportForm

        self.app.push_screen(ExportForm())

    def _judge_many(self, ids: list[int], status: Status, only_if: Status | None = None) -> None:
        def judged(changed: int | None) -> None:
            if changed is not None:
                self.desk.queue.marked.clear()
                self._report(badge(status, f"{counted(changed, 'scene')} now {status}."))

        self.app.push_screen(BulkVerdict(ids, status, only_if), judged)

    def _saved(self, saved: Saved | None) -> None:
        if saved is None:
            self.desk.show("")
            return
        self.desk.go_to(saved.scene_id)
        self.desk.show(saved.message)
        if saved.rival:
            self.app.push_screen(Notice("Two edits to one scene", saved.message))

    def _chosen(self, choice: Filter | list[int] | None) -> None:
        if isinstance(choice, Filter):
            self.desk.list_scenes(choice)
        elif choice:
            self.action_generate(choice)

    def _report(self, news: Content, while_any_is_pending: str = "") -> None:
        """Say what a verdict did, and what is left: each view is judged by itself."""
        desk = self.desk
        desk.show()  # Counts the scenes afresh.
        pending = {kind: tally(desk.progress, kind, Status.PENDING) for kind in Kind}
        if pending[desk.kind]:
            left = while_any_is_pending
        elif others := sum(pending.values()):
            left = f" Other views have {others:,} pending: press p."
        else:
            left = " Every scene is judged. Train on screen 3."
        desk.show(news + content(left))

    def _recheck(self) -> None:
        for done, total in recheck(self.workspace, self.character.id):
            if get_current_worker().is_cancelled:
                return
            if total > 1:  # After undoing an edit, the news of that is worth more.
                self.call_later(self._rechecked, done, total)

    def _rechecked(self, done: int, total: int) -> None:
        if done < total:
            self.desk.show(f"Checking again: {done:,} of {total:,}…")
        else:
            self.desk.queue.sort_ahead()
            self.desk.show("Flags are up to date.")
