"""The Textual app: navigation, and keeping the screen in front up to date.

Screens and dialogs are imported when first wanted, so that the first paint waits for only one.
"""

import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any, cast

from textual.app import App, SystemCommand
from textual.binding import Binding
from textual.filter import ANSIToTruecolor, LineFilter
from textual.screen import Screen
from textual.worker import WorkerFailed

from db import characters
from db.connection import data_version
from db.jobs import Job, JobState
from db.records import Character
from pipeline import faults
from pipeline.errors import StudioError
from pipeline.jobs import control
from pipeline.workspace import Workspace
from studio.dialogs.dialog import Notice
from studio.dialogs.help import Help, palette_commands
from studio.screens.base import StudioScreen
from studio.terminal import Terminal
from studio.text import plain
from studio.theme import THEME
from studio.widgets.base import Live
from studio.widgets.masthead import SCREENS

POLL_SECONDS = 0.5
_MISHAPS = (JobState.FAILED, JobState.DEAD)


class Studio(App[None]):
    TITLE = "Character Studio"
    CSS_PATH = "studio.tcss"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (100, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (36, "-tall")]
    BINDINGS = [
        *(
            Binding(
                f"{number},f{number}",
                f"show('{name}')",
                name.title(),
                show=False,
                tooltip=f"Go to {name.title()} (F{number} works while typing)",
            )
            for number, name in enumerate(SCREENS, 1)
        ),
        Binding("c", "characters", "Characters", show=False, tooltip="Switch or add a character"),
        Binding("J", "jobs", "Jobs", show=False, tooltip="See, stop and resume jobs"),
        Binding("comma", "settings", "Settings", show=False, tooltip="Choose the models"),
        Binding("ctrl+p", "command_palette", "Commands", show=False, tooltip="Find any action"),
        Binding("question_mark", "help", "Help", tooltip="List the keys"),
        Binding("q", "quit", "Quit", tooltip="Leave the studio; jobs carry on"),
    ]

    def __init__(
        self, workspace: Workspace, character: Character | None = None, screen: str | None = None
    ) -> None:
        super().__init__(driver_class=Terminal)
        self.workspace = workspace
        self.character = character
        self._first_screen = screen
        self._screens: dict[str, StudioScreen] = {}
        self._seen_version: tuple[int, int] | None = None
        self._running_jobs: list[Job] = []
        self.last_word = ""
        """Why the studio had to end, to be shown once the terminal is given back."""
        self._last_reported = ""
        self._left_id: int | None = None
        self.register_theme(THEME)
        self.theme = THEME.name
        self.animation_level = "none"  # Each frame costs a round of bytes over SSH.

    async def on_mount(self) -> None:
        last_character, last_screen = characters.last_place(self.workspace.db)
        await self.open_character(
            self.character or last_character, self._first_screen or last_screen
        )
        self.set_interval(POLL_SECONDS, self.poll)
        self._recall_failure()

    async def open_character(self, character: Character | None, screen: str = "sources") -> None:
        """Start afresh on `character`; with None, on another or else on the welcome screen."""
        while len(self.screen_stack) > 1:
            await self.pop_screen()
        for old in self._screens.values():
            self.uninstall_screen(old)
            await old.remove()
        self._screens.clear()
        self.character = character or characters.last_place(self.workspace.db)[0]
        if self.character:
            await self.push_screen(self._screen_named(screen))
        else:
            from studio.screens.welcome import Welcome

            await self.push_screen(Welcome())

    def poll(self, force: bool = False) -> None:
        """Notice what this and other processes have done to the workspace."""
        if self.character is None or not self.is_running:  # A last tick can come while quitting.
            return
        if self._leave_if_removed():
            return
        version, jobs_changed = data_version(self.workspace.db), self._follow_jobs()
        if not (force or jobs_changed or version != self._seen_version):
            return
        self._seen_version = version
        self.character = characters.get(self.workspace.db, self.character.id)
        for screen in self.screen_stack:  # The masthead stays in sight under a dialog.
            if isinstance(screen, StudioScreen) and screen.is_mounted:
                screen.show_jobs(self._running_jobs)
        if isinstance(front := self.screen, Live) and front.is_mounted:
            with front.reporting_errors():
                front.reload()

    async def go_to(self, screen: str, item_id: int) -> None:
        """Open a scene or a chunk on its own screen, and say how to come back."""
        left = cast(StudioScreen, self.screen).NAME
        await self.action_show(screen)
        self._screens[screen].go_to(item_id)
        self.tell(f"{SCREENS.index(left) + 1} goes back to {left.title()}.")

    def report(self, error: StudioError) -> None:
        # An error in reloading comes again when its dialog closes; a toast lets the user get by.
        if str(error) == self._last_reported:
            self.tell(str(error), failed=True)
        else:
            self.push_screen(Notice("That did not work", str(error), "-error"))
        self._last_reported = str(error)

    def tell(self, message: str, *, title: str = "", failed: bool = False) -> None:
        """A passing notice, shown as plain text."""
        self.notify(
            plain(message),
            title=title,
            severity="error" if failed else "information",
            timeout=15 if failed else 4,
            markup=False,
        )

    async def run_action(self, *arguments: Any, **options: Any) -> bool:
        try:
            with faults.explained():
                return await super().run_action(*arguments, **options)
        except StudioError as error:
            self.report(error)
        except Exception:
            # Actions run in the app's own message loop, which an exception would end.
            if not self._leave_if_removed():
                raise
        return True

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.character is not None or action not in ("show", "characters", "jobs")

    def get_line_filters(self) -> Sequence[LineFilter]:
        """We use no ANSI colours, and looking for them copies every line of every frame."""
        return [f for f in super().get_line_filters() if not isinstance(f, ANSIToTruecolor)]

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        return palette_commands(screen)

    async def action_show(self, name: str) -> None:
        await self.switch_screen(self._screen_named(name))

    def action_characters(self) -> None:
        from studio.dialogs.characters import CharacterPicker

        self.push_screen(CharacterPicker())

    def action_jobs(self) -> None:
        from studio.dialogs.jobs import JobsDialog

        self.push_screen(JobsDialog())

    def action_settings(self) -> None:
        from studio.dialogs.settings import SettingsDialog

        self.push_screen(SettingsDialog())

    def action_help(self) -> None:
        self.push_screen(Help(self.screen))

    def _handle_exception(self, error: Exception) -> None:
        cause = error.error if isinstance(error, WorkerFailed) else error
        with suppress(sqlite3.Error):
            if self.is_running and self._leave_if_removed():
                return
        self.last_word = self.last_word or faults.last_word(cause)
        super()._handle_exception(error)

    def _fatal_error(self) -> None:
        """Textual's own report prints local variables, among which may be a key."""
        self.panic()

    def _leave_if_removed(self) -> bool:
        """Another process may remove the character, and with it all that any screen shows."""
        gone = self.character
        if gone is None or any(each.id == gone.id for each in characters.every(self.workspace.db)):
            return False
        if gone.id != self._left_id:
            self._left_id = gone.id
            self.call_later(self._leave, gone)
        return True

    async def _leave(self, gone: Character) -> None:
        if self.character and self.character.id == gone.id:
            await self.open_character(None)
            self.tell(f"{gone.title} has been removed.")

    def _screen_named(self, name: str) -> StudioScreen:
        assert self.character is not None
        with suppress(sqlite3.OperationalError):  # A full or read-only disk can still be read.
            characters.remember_place(self.workspace.db, self.character.id, name)
        if name not in self._screens:
            module = import_module(f"studio.screens.{name}.screen")
            self._screens[name] = getattr(module, f"{name.title()}Screen")()
            self.install_screen(self._screens[name], name)
        return self._screens[name]

    def _follow_jobs(self) -> bool:
        """Announce the jobs that have ended, and say whether any has changed."""
        before = self._running_jobs
        self._running_jobs = control.every(self.workspace, JobState.RUNNING)
        if over := {job.id for job in before} - {job.id for job in self._running_jobs}:
            for ended in (job for job in control.every(self.workspace) if job.id in over):
                self._announce(ended)
        return self._running_jobs != before

    def _recall_failure(self) -> None:
        """Someone whose connection dropped was not there to see the last job fail."""
        for last in control.every(self.workspace)[-1:]:
            if last.state in _MISHAPS and self.check_action("jobs", ()):
                self._announce(last)

    def _announce(self, ended: Job) -> None:
        failed = ended.state in _MISHAPS
        message = ended.message + "\nJ, then r, resumes it." * failed
        self.tell(message, title=f"{ended.kind.title()} {ended.state}", failed=failed)
