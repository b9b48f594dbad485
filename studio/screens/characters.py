"""Switching and adding characters."""

from studio.screens.dialogs import Dialog


class CharacterPicker(Dialog[None]):
    def __init__(self) -> None:
        super().__init__("Characters")
