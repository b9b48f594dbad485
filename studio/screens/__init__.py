"""The studio's screens and dialogs."""
