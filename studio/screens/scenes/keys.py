"""The keys of the Scenes screen. Footer, help and command palette are built from them."""

from textual.binding import Binding, BindingType


def _unlisted(key: str, action: str, name: str, tooltip: str) -> Binding:
    """One that the footer has no room for."""
    return Binding(key, action, name, show=False, tooltip=tooltip)


MOVING: list[BindingType] = [
    Binding("j", "move(1)", "Next", tooltip="Go to the next scene"),
    _unlisted("k", "move(-1)", "Previous", "Go to the previous scene"),
    _unlisted("h,left,shift+tab", "pane(-1)", "Pane to the left", "Go to the pane on the left"),
    Binding(
        "l,right,tab",
        "pane(1)",
        "Panes",
        key_display="←→",
        tooltip="Go round the queue, the script and the source",
    ),
    Binding("enter", "read", show=False),
    _unlisted("f", "next_flag", "Next flag", "Go to the scene's next flag"),
    _unlisted("p", "other_view", "Next view", "Go between ordinary, protective and recall scenes"),
    # With priority, here and for "e", so that what is typed right behind the key is not lost.
    Binding(
        "slash",
        "find",
        "Find",
        priority=True,
        tooltip="Search; filter by status: flag: speaker: chunk:",
    ),
    _unlisted("space", "mark", "Mark", "Mark the scene for a verdict or a replacement"),
    _unlisted("asterisk", "mark_all", "Mark all", "Mark every listed scene, or none"),
    _unlisted("escape", "clear", "Clear", "Drop the marks, or the filter; sort the queue afresh"),
]

ON_A_SCENE = [
    Binding("a", "judge('approved')", "Approve", tooltip="Approve the scene, or the marked ones"),
    Binding("x", "judge('rejected')", "Reject", tooltip="Reject the scene, or the marked ones"),
    _unlisted("r", "judge('pending')", "Reopen", "Make the scene, or the marked ones, pending"),
    _unlisted("A", "judge_all('approved')", "Approve all", "Approve every listed pending scene"),
    _unlisted("X", "judge_all('rejected')", "Reject all", "Reject every listed pending scene"),
    _unlisted("d", "dismiss_flag", "Dismiss flag", "Dismiss the flag that is picked out"),
    Binding("e", "edit", "Edit", priority=True, tooltip="Edit the scene here"),
    _unlisted("E", "edit_outside", "Edit in $EDITOR", "Edit the scene in your own editor"),
    _unlisted("w", "rewrite", "Rewrite", "Have the writer rewrite the scene; see its rewrite"),
    _unlisted("H", "history", "History", "Compare and restore the scene's revisions"),
    _unlisted(
        "K",
        "change_kind",
        "Change kind",
        "Make the scene protective, or ordinary",
    ),
    _unlisted("y", "copy", "Copy", "Copy the script"),
    _unlisted("R", "replace", "Replace", "Find and replace in the listed or marked scenes"),
    _unlisted("S", "sample", "Sample review", "Judge a random sample, then approve the rest"),
    _unlisted("C", "recheck", "Check again", "Run the checks again on the listed scenes"),
]

ON_THE_SET = [
    Binding("u", "undo", "Undo", tooltip="Take back your latest step, however large"),
    _unlisted("U", "undo(True)", "Redo", "Put back what you last undid"),
    _unlisted("F", "filter", "Filter", "Choose filters from lists"),
    _unlisted("o", "overview", "Overview", "See the set's size, flags and uncovered chunks"),
    _unlisted("n", "new", "New scene", "Type a scene from scratch"),
    _unlisted("g", "generate", "Generate", "Have the writer write more scenes"),
    _unlisted("i", "import", "Import", "Read scenes from files"),
    _unlisted("O", "export", "Export", "Write the approved scenes out to a file"),
]
