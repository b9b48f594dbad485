"""The kinds of dialog, and the dialogs that belong to no one screen."""
