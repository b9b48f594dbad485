"""The last question before something is deleted."""

from pipeline.errors import StudioError
from pipeline.removal import Removal
from studio.dialogs.dialog import Confirm


class RemovalDialog(Confirm):
    """Carries the removal out if the user agrees, and is then dismissed with True."""

    def __init__(self, removal: Removal) -> None:
        super().__init__("Remove", removal.question, "-error")
        self._removal = removal

    def action_accept(self) -> None:
        self.work(self._removal.carry_out, self._removed)

    def failed(self, error: StudioError) -> None:
        self.studio.tell(str(error), failed=True)
        self.dismiss(None)

    def _removed(self, _: None) -> None:
        self.studio.tell(f"Removed {self._removal.subject}.")
        self.dismiss(True)
