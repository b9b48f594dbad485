from pathlib import Path

import pytest

from db import characters
from pipeline.workspace import Workspace

REAL_DATA = Path(__file__).parents[2] / "shared" / "data"


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path / "workspace")


@pytest.fixture
def character(workspace):
    return characters.add(workspace.db, "Ludwig van Beethoven", "Beethoven")


@pytest.fixture
def real_data():
    """Other people's files, which are not ours to ship."""
    if not REAL_DATA.is_dir():
        pytest.skip("needs ../shared/data")
    return REAL_DATA
