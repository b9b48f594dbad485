"""The sample character. All of its text is model-written."""
