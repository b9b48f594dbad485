"""The Character-LLM method, with no user interface."""
