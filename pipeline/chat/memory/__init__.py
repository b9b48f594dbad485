"""Passages of the sources, brought to mind by a question."""
