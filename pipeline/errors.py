"""The one error that is shown to people."""


class StudioError(Exception):
    """A failure whose message names the cause and the next step.

    The app shows it as a dialog, the command line on stderr, and a job as its last word.
    """
