from db import characters, scenes
from db.records import Status
from tests.faults.terminal import Terminal

WHEEL_FAR_RIGHT = b"\x1b[Ma\xc3\xa9"  # Read as text it is "a", which approves, and one letter.
MOVE_FAR_RIGHT = b"\x1b[MC\xf7!"


def test_old_mouse_reports_are_no_keys_and_a_lost_terminal_keeps_the_draft(workspace, sample):
    characters.remember_place(workspace.db, sample.id, "scenes")
    workspace.db.execute("UPDATE scenes SET status = 'pending'")
    with Terminal(workspace) as terminal:
        assert terminal.sees("Approve")
        terminal.type(WHEEL_FAR_RIGHT + MOVE_FAR_RIGHT + b"\xffe")
        assert terminal.sees("Editing scene")
        terminal.type(" Zürich")
        assert terminal.sees("Zürich")
        terminal.vanish()
        assert terminal.ending() == 0
    [(draft,)] = workspace.db.execute("SELECT text FROM drafts")
    assert " Zürich" in draft
    assert {scene.status for scene in scenes.every(workspace.db, sample.id)} == {Status.PENDING}
