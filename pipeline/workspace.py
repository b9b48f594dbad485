"""The folder that holds everything a user has made."""

import sqlite3
import threading
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_data_path
from sqlite_utils import Database

from db.connection import NewerDatabase, connect
from pipeline.errors import StudioError
from prompts.fill import PromptError, fill

if TYPE_CHECKING:
    from pipeline.settings import Settings


class Workspace:
    def __init__(self, root: Path | None = None) -> None:
        self.root = (root or user_data_path("character-studio")).expanduser().resolve()
        self._per_thread = threading.local()

    @property
    def db(self) -> Database:
        """This thread's connection; the first use creates the workspace."""
        if not hasattr(self._per_thread, "db"):
            try:
                self.root.mkdir(parents=True, exist_ok=True)
                self._per_thread.db = connect(self.root / "studio.db")
            except NewerDatabase:
                raise StudioError(
                    f"A newer Character Studio has used {self.root}. Upgrade to open it."
                ) from None
            except (OSError, sqlite3.DatabaseError) as error:
                raise StudioError(
                    f"Cannot open the workspace {self.root}: {error}. "
                    "Repair it, or name another with --workspace."
                ) from error
        db: Database = self._per_thread.db
        return db

    @property
    def settings_file(self) -> Path:
        return self.root / "studio.toml"

    @property
    def settings(self) -> "Settings":
        """Read afresh each time, so that an edit needs no restart."""
        from pipeline.settings import load_settings  # pydantic takes a tenth of a second to import.

        return load_settings(self.settings_file)

    @property
    def runs_folder(self) -> Path:
        return self.root / self.settings.runs_folder.expanduser()

    @property
    def jobs_folder(self) -> Path:
        return self.root / "jobs"

    @property
    def prompts_folder(self) -> Path:
        return self.root / "prompts"

    def prompt(self, name: str, /, **values: object) -> str:
        """The filled prompt, from the workspace's `prompts/` folder if it overrides ours."""
        try:
            return fill(name, values, overrides=self.prompts_folder)
        except PromptError as error:
            raise StudioError(str(error)) from error
