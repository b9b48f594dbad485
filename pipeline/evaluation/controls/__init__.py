"""Pairs of transcripts whose better one is known by construction, for testing any judge."""
