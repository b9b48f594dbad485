"""The Scenes screen, in `screen.py`, with its panes and dialogs."""
