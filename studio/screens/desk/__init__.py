"""The panes and dialogs of the Scenes screen."""
