"""Keep a small workspace of today's format, for later versions to open.

Before a release that has a new migration: `python -m tests.workspaces.make`, and commit the new
folder. It trains SmolLM2-135M for two steps; the scenes and verdicts are the fake endpoint's.
"""

import json
import os
import shutil
import socket
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from sqlite_utils import Database

from db import scenes, sources
from db.records import Kind
from pipeline import characters
from pipeline.jobs import control
from pipeline.models.choice import SMALL
from pipeline.scenes.review import proposing, sampling
from pipeline.scenes.review.drafting import Edit
from pipeline.settings import Settings, save_settings
from pipeline.sources import curation
from pipeline.workspace import Workspace
from tests.fake_endpoint import FakeEndpoint, error
from tests.fake_judge import FakeJudge
from tests.faults.commands import command

NAME = "Beethoven"
HOST, ROOT = "endpoint.invalid", "/workspace"
LISTINGS = ["chunks", "sources", "scenes", "runs", "scores"]
PROFILE = """Ludwig van Beethoven (1770–1827) was a German composer and pianist. He grew up in Bonn,
where his father pushed him hard at the keyboard, and he moved to Vienna in 1792 to study with
Haydn. His hearing began to fail before he was thirty. In later years he fought in the courts for
the guardianship of his nephew Karl.
"""


def use(workspace, endpoint):
    """Do a little of everything, so that every table has rows."""
    db, choice = workspace.db, endpoint.choice()
    roles = dict.fromkeys(("writer", "interviewer", "judge"), choice)
    save_settings(workspace.settings_file, Settings(**roles, base_model=SMALL))
    workspace.prompts_folder.mkdir()
    (workspace.prompts_folder / "rewrite_scene.txt").write_text("{note}\n\n{script}\n")
    (profile := workspace.root.parent / "profile.txt").write_text(PROFILE)
    command(workspace, "add", "Ludwig van Beethoven", "--from", profile)
    character = characters.find(workspace, NAME)
    chunk = sources.chunks(db, character.id)[0]
    curation.edit(workspace, chunk.id, f"{chunk.text} He died in Vienna.")
    command(workspace, "generate", NAME, "--scenes", 4, "--protective", 1, "--yes")

    written = scenes.every(db, character.id)
    first, second, third, fourth = (each for each in written if each.kind is Kind.ORDINARY)
    edit = Edit(workspace, character, first, first.kind)
    edit.keep(f"{edit.text}\n\nBeethoven (speaking): Café, 音楽 ♪. I saw it on television in 1950.")
    edit.save()
    draft = Edit(workspace, character, second, second.kind)
    draft.keep(f"{draft.text}\n\nKarl (speaking): Not yet saved.")
    sampling.draw(workspace, character, Kind.ORDINARY, 1)
    command(workspace, "approve", NAME, first.id, second.id, "--yes")
    command(workspace, "reject", NAME, third.id, "--yes")
    rewriting = proposing.request(workspace, character, fourth.id, "Shorter.", choice)
    *_, _ = control.follow(workspace, rewriting.id)

    quickly = ["--max-steps", 2, "--set", "answer_tokens=4", "--yes"]
    command(workspace, "train", NAME, "--preset", "quick", *quickly)
    command(workspace, "chat", NAME, "-m", "In a word, where do you live?")
    endpoint.respond = FakeJudge(workspace, character)
    command(workspace, "evaluate", NAME, "--questions", 1, "--topics", 0, "--yes")
    left, right = (row["id"] for row in Database(db)["interviews"].rows)
    Database(db)["preferences"].insert({"left_id": left, "right_id": right, "choice": "tie"})
    curation.keep_draft(workspace, chunk.id, "Not yet saved.")

    endpoint.respond = lambda prompt: error(402)  # Leaves a job for a later version to resume.
    job = command(workspace, "generate", NAME, "--scenes", 6, "--yes", "--detach")
    *_, _ = control.follow(workspace, job["id"])


def dump(db):
    """Unlike SQLite's own, it leaves the search index for the triggers to fill."""
    kinds = {name: kind for _, name, kind, *_ in db.execute("PRAGMA table_list")}
    objects = db.execute("SELECT name, sql FROM sqlite_master WHERE sql NOT NULL").fetchall()
    ours = [(n, sql) for n, sql in objects if kinds.get(n) != "shadow" and n != "sqlite_sequence"]
    lines = [f"{sql};" for _, sql in ours]
    for name in (name for name, _ in ours if kinds.get(name) == "table"):
        values = " || ', ' || ".join(f'quote("{each.name}")' for each in Database(db)[name].columns)
        rows = db.execute(f'SELECT {values} FROM "{name}"').fetchall()
        lines += [f"INSERT INTO {name} VALUES ({row});" for (row,) in rows]
        if not rows:
            print(f"{name} is empty. Have `use` fill it.")
    return "\n".join(["BEGIN;", *lines, "COMMIT;\n"])


def keep(workspace, endpoint, folder):
    """With what this version's commands say of it, and nothing of this machine."""
    shown = {name: command(workspace, name, NAME) for name in LISTINGS}
    shown["jobs"] = command(workspace, "jobs")
    texts = {"studio.sql": dump(workspace.db), "shown.json": json.dumps(shown, indent=1) + "\n"}
    for pattern in ("studio.toml", "prompts/*", "runs/**/*.json*"):
        for file in workspace.root.glob(pattern):
            if not file.name.startswith("tokenizer"):
                texts[file.relative_to(workspace.root)] = file.read_text()
    stand_ins = {
        str(workspace.root): ROOT,
        urlsplit(endpoint.url).netloc: HOST,
        socket.gethostname(): "host",
    }
    shutil.rmtree(folder, ignore_errors=True)
    for name, text in texts.items():
        for real, stand_in in stand_ins.items():
            text = text.replace(real, stand_in)
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


if __name__ == "__main__":
    os.environ["CHARSTUDIO_CURATOR"] = "curator"
    with tempfile.TemporaryDirectory() as scratch, FakeEndpoint() as fake:
        made = Workspace(Path(scratch, "workspace"))
        use(made, fake)
        [(latest,)] = made.db.execute("SELECT max(name) FROM _sqlite_migrations")
        keep(made, fake, Path(__file__).with_name(latest[:4]))
