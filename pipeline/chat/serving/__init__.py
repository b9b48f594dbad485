"""Characters behind an OpenAI-compatible API."""
