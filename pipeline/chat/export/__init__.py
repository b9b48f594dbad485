"""A trained character as a folder that works without the studio."""
