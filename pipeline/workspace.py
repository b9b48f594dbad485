"""The folder that holds everything a user has made."""

import shlex
import sqlite3
import threading
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING

from platformdirs import user_data_path

from db.connection import NewerDatabase, connect
from pipeline import faults
from pipeline.errors import StudioError
from pipeline.files import read_text
from pipeline.limits import SETTINGS_MB
from prompts.fill import FOLDER, UnknownPlaceholder, fill

if TYPE_CHECKING:
    from pipeline.settings import Settings

_USUAL_NAME = "character-studio"


class Workspace:
    def __init__(self, root: Path | None = None) -> None:
        self.root = (root or user_data_path(_USUAL_NAME)).expanduser().resolve()
        self._per_thread = threading.local()
        self._was_opened = False

    @property
    def db(self) -> Connection:
        """This thread's connection; the first use creates the workspace."""
        if not hasattr(self._per_thread, "db"):
            self._per_thread.db = self._connect()
        db: Connection = self._per_thread.db
        return db

    @property
    def database_file(self) -> Path:
        return self.root / "studio.db"

    @property
    def settings_file(self) -> Path:
        return self.root / "studio.toml"

    @property
    def settings(self) -> "Settings":
        """Read afresh each time, so that an edit needs no restart."""
        from pipeline.settings import load_settings  # Most commands need not wait for it.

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

    def memory_folder(self, character_id: int) -> Path:
        """Holds only what can be worked out again."""
        return self.root / "cache" / f"memory-{character_id}"

    def prompt(self, name: str, /, **values: object) -> str:
        """The filled prompt, from the workspace's `prompts/` folder if it overrides ours."""
        own = self.prompts_folder / f"{name}.txt"
        file = own if own.exists() else FOLDER / own.name
        try:
            return fill(read_text(file, SETTINGS_MB), values)
        except UnknownPlaceholder as error:
            raise StudioError(f"{file} uses {error}") from error

    def command(self, *words: object) -> str:
        """To show and be pasted. In another workspace, a name or a number means something else."""
        is_usual = self.root == user_data_path(_USUAL_NAME).resolve()
        where = () if is_usual else ("--workspace", self.root)
        return f'"charstudio {shlex.join(map(str, (*words, *where)))}"'

    def _connect(self) -> Connection:
        file = self.database_file
        try:
            if self._was_opened and not file.exists():  # Or this thread would make an empty one.
                raise StudioError(faults.MOVED)
            self.root.mkdir(parents=True, exist_ok=True)
            db = connect(file)
        except NewerDatabase:
            raise StudioError(
                f"A newer Character Studio has used {self.root}. Upgrade to open it."
            ) from None
        except OSError as error:
            raise StudioError(
                f"Cannot open the workspace {self.root}: {error.strerror}. "
                "Name a folder that you can write to, with --workspace."
            ) from error
        except sqlite3.DatabaseError as error:
            cause = faults.explanation(error) or f"{error}. Name another with --workspace."
            raise StudioError(f"Cannot open the workspace {self.root}. {cause}") from error
        self._was_opened = True
        return db
