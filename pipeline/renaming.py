"""Changing a character's name, speaker label, aliases and cut-off."""

import re
from dataclasses import replace

import db.characters
from db import relabelling, scenes
from db.connection import writing
from db.records import Character
from pipeline import characters
from pipeline.errors import StudioError
from pipeline.jobs import control
from pipeline.workspace import Workspace

_LONGEST_LABEL = 40


def rename(workspace: Workspace, character: Character, name: str, label: str | None) -> Character:
    """The label follows the name only if nobody chose it and no scene uses it yet."""
    if label is None:
        was_chosen = character.label != characters.default_label(character.name)
        label = character.label if was_chosen or scenes.count(workspace.db, character.id) else ""
    return edit(workspace, replace(character, name=name, label=label))


def edit(workspace: Workspace, edited: Character) -> Character:
    """Store `edited`. An empty label becomes the default, and scenes take a new label on."""
    name = characters.checked_name(edited.name)
    label = " ".join(edited.label.split()) or characters.default_label(name)
    aliases = (" ".join(alias.split()) for alias in edited.aliases)
    distinct = tuple(dict.fromkeys(alias for alias in aliases if alias))
    edited = replace(edited, name=name, label=label, aliases=distinct)
    with writing(workspace.db):
        characters.refuse_twin(workspace, name, edited.is_sample, but=edited.id)
        old_label = db.characters.get(workspace.db, edited.id).label
        db.characters.update(workspace.db, edited)
        if label != old_label:
            _relabel(workspace, edited, old_label)
    return edited


def _relabel(workspace: Workspace, character: Character, old_label: str) -> None:
    """Otherwise a model would be trained under one label and then prompted with another."""
    label = character.label
    unfit = re.search(r"[:：()*]", label) or characters.UNFIT_FOR_A_NAME.search(label)
    if unfit or len(label) > _LONGEST_LABEL:
        raise StudioError(
            f"A speaker label has up to {_LONGEST_LABEL} letters, and no colon, star or brackets. "
            "Choose another."
        )
    control.refuse_while_working(workspace, character)
    if scene_id := relabelling.first_clash(workspace.db, character.id, old_label, label):
        raise StudioError(
            f"Someone else speaks as {label} in scene {scene_id}, so nothing was changed. "
            "Choose another label, or edit that scene first."
        )
    relabelling.relabel(workspace.db, character.id, old_label, label)
