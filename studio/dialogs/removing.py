"""The last question before something is deleted."""

from pipeline.errors import StudioError
from pipeline.removal import Removal
from studio.dialogs.dialog import Confirm


class RemovalDialog(Confirm):
    """Carries the removal out if the user agrees, and is then dismissed with True."""

    def __init__(self, removal: Removal) -> None:
        super().__init__("Remove", removal.question, "-error")
        self._removal = removal
        self._is_working = False

    def action_accept(self) -> None:
        if not self._is_working:
            self._is_working = True
            self.query_one(".frame").border_title = "Removing…"
            self.in_background(self._removal.carry_out, self._removed, self._refused)

    def action_cancel(self) -> None:
        if not self._is_working:
            super().action_cancel()

    def _removed(self, _: None) -> None:
        self.studio.tell(f"Removed {self._removal.subject}.")
        self.dismiss(True)

    def _refused(self, error: StudioError) -> None:
        self.studio.tell(str(error), failed=True)
        self.dismiss(None)
