"""The review desk: verdicts, edits, undo, and finding the scenes to give them to."""
