"""Chunks become outlines, then scripts, which are checked and reviewed."""
