"""Interviews, the judge and statistics."""
