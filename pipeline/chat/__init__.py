"""Talking to a character."""
