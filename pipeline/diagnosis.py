"""Checking the machine, the workspace and the models, for `charstudio doctor`."""

import os
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from db.soundness import is_damaged
from pipeline import faults, hardware
from pipeline.errors import StudioError
from pipeline.models.choice import BUILT_IN, base_model, choose, judge_named
from pipeline.settings import ModelChoice, Role
from pipeline.workspace import Workspace

_LEAST_FREE_GB = 1


@dataclass(frozen=True)
class Finding:
    subject: str
    ok: bool
    detail: str


def examine(workspace: Workspace) -> Iterator[Finding]:
    yield Finding("Hardware", True, hardware.detect().title)
    yield _finding("Workspace", partial(_check_workspace, workspace))
    try:
        settings = workspace.settings
    except StudioError as error:
        yield Finding("Settings", False, str(error))
        return
    yield Finding("Base model", True, base_model(settings))
    for role in Role:
        choice = judge_named(settings) if role is Role.JUDGE else choose(settings, role)
        yield _finding(role.title(), partial(_check_model, choice))


def _finding(subject: str, check: Callable[[], str]) -> Finding:
    try:
        with faults.explained():
            return Finding(subject, True, check())
    except StudioError as error:
        return Finding(subject, False, str(error))


def _check_workspace(workspace: Workspace) -> str:
    _ = workspace.db  # Says why, if it will not open.
    if is_damaged(workspace.database_file):
        raise StudioError(faults.DAMAGED)
    if not all(os.access(path, os.W_OK) for path in (workspace.root, workspace.database_file)):
        raise StudioError(f"{workspace.root} is read-only. To change anything, work on a copy.")
    free_gb = shutil.disk_usage(workspace.root).free / 2**30
    if free_gb < _LEAST_FREE_GB:
        raise StudioError(f"The disk that holds {workspace.root} is nearly full. Free some space.")
    return f"{workspace.root}, {free_gb:.0f} GB free"


def _check_model(choice: ModelChoice | None) -> str:
    if choice is None:
        return BUILT_IN
    if not choice.is_local:
        from pipeline.models import catalogue  # httpx is slow to import.

        if not catalogue.is_listed(choice, names := catalogue.models(choice)):
            raise catalogue.no_such_model(choice, names)
    return choice.title
