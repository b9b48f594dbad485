"""Files and wikis become chunks."""
