"""Asking a model for outlines and scripts."""
