"""Scenes to review, for the tests of the review desk."""

from contextlib import contextmanager
from unittest import mock

from db import scenes
from db.records import Action, Flag, Kind, NewScene, Script, Turn
from pipeline.scenes.review.verdicts import CURATOR_VARIABLE

_TALK = (
    "The rain has kept every pupil at home this morning, and I confess that I am glad of it.",
    "Then you will have time to look over the parts that the copyist brought up the stairs.",
    "He has left out half of the rests again, as though silence cost him more than ink does.",
    "Shall I send them back to him, or will you mend them yourself before the players come?",
    "I shall mend them, grumbling all the while, and afterwards we may walk beside the river.",
    "Take your coat this time, for the doctor has said more than once that damp air harms you.",
)


def script(topic="the weather", location="A music room", *, more=()):
    """A sound little scene about `topic`, with the turns of `more` at its end."""
    texts = (f"We must speak of {topic}.", *_TALK)
    turns = [
        Turn("Beethoven" if number % 2 else "Pupil", Action.SPEAKING, text)
        for number, text in enumerate(texts)
    ]
    return Script(location, "A wet morning in spring.", (*turns, *more))


def add(workspace, character, topic="the weather", *, kind=Kind.ORDINARY, flags=(), **parts):
    """Store a scene with just these flags, and return its id."""
    scene = NewScene(script(topic, **parts), kind, "test-writer")
    return scenes.add(workspace.db, character.id, scene, flags)


def name_flag(topic):
    """A flag on the topic of the first turn."""
    start = len("We must speak of ")
    return Flag("name", f"No source names {topic}.", 0, start, start + len(topic))


def statuses(workspace, character):
    return [scene.status for scene in scenes.every(workspace.db, character.id)]


@contextmanager
def acting_as(curator):
    with mock.patch.dict("os.environ", {CURATOR_VARIABLE: curator}):
        yield
