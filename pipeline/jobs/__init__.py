"""Detached workers."""
