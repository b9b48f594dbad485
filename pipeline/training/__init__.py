"""Approved scenes become a run folder, then checkpoints."""
