"""The Sources screen, in `screen.py`, with its panes and dialogs."""
