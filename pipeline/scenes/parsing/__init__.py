"""Text to scripts and outlines: one parser for model replies, imports and the editor."""
