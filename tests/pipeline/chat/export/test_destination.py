import pytest

from pipeline.chat.export import destination
from pipeline.errors import StudioError


def write(workspace, path, text, replace=False):
    with destination.staged(workspace, path, replace, job_id=1) as folder:
        (folder / f"{text}.txt").write_text(text)


def test_an_earlier_export_is_replaced_whole_and_only_when_asked(workspace, tmp_path):
    path = tmp_path / "out" / "export"
    path.mkdir(parents=True)
    write(workspace, path, "first")
    with pytest.raises(StudioError, match="holds an earlier export"):
        write(workspace, path, "second")
    assert (path / "first.txt").exists()
    write(workspace, path, "third", replace=True)
    assert sorted(each.name for each in path.parent.rglob("*")) == [
        "export",
        "export.json",
        "third.txt",
    ]


def test_nothing_else_is_replaced_even_when_asked(workspace, character, tmp_path, monkeypatch):
    added_to, own, empty = tmp_path / "added", tmp_path / "own", tmp_path / "empty"
    write(workspace, added_to, "first")
    for folder in (added_to, own):
        folder.mkdir(exist_ok=True)
        (folder / "notes.txt").write_text("mine")
    (tmp_path / "link").symlink_to(workspace.root)
    empty.mkdir()
    monkeypatch.chdir(empty)
    for path, cause in [
        (added_to, "holds notes.txt"),
        (own, "not an earlier export"),
        (own / "notes.txt", "is a file"),
        (tmp_path, "holds the workspace"),
        (tmp_path / "link", "holds the workspace"),
        (workspace.runs_folder / "1", "its runs"),
        (empty, "You are in"),
    ]:
        with pytest.raises(StudioError, match=cause):
            destination.checked(workspace, path)


def test_what_arrives_during_an_export_is_kept(workspace, tmp_path):
    path = tmp_path / "export"
    with (
        pytest.raises(StudioError, match="not an earlier export"),
        destination.staged(workspace, path, True, job_id=1),
    ):
        path.mkdir()
        (path / "notes.txt").write_text("mine")
    assert (path / "notes.txt").read_text() == "mine"
