"""Writing a character's own questions from its sources."""
