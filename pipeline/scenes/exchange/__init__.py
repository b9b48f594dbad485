"""Scenes in from other tools' files, and out to them."""
