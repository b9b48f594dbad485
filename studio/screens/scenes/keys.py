"""The keys of the Scenes screen. Footer, help and command palette are built from them."""

from textual.binding import Binding, BindingType

from studio.widgets.keys import unlisted

MOVING: list[BindingType] = [
    Binding("j", "move(1)", "Next", tooltip="Go to the next scene"),
    unlisted("k", "move(-1)", "Previous", "Go to the previous scene"),
    unlisted("h,left,shift+tab", "pane(-1)", "Pane to the left", "Go to the pane on the left"),
    Binding(
        "l,right,tab",
        "pane(1)",
        "Panes",
        key_display="←→",
        tooltip="Go round the queue, the script and the source",
    ),
    Binding("enter", "read", show=False),
    unlisted("f", "next_flag", "Next flag", "Go to the scene's next flag"),
    unlisted("p", "other_view", "Next view", "Go between ordinary, protective and recall scenes"),
    # With priority, here and for "e", so that what is typed right behind the key is not lost.
    Binding(
        "slash",
        "find",
        "Find",
        priority=True,
        tooltip="Search; filter by status: flag: speaker: chunk:",
    ),
    unlisted("space", "mark", "Mark", "Mark the scene for a verdict or a replacement"),
    unlisted("asterisk", "mark_all", "Mark all", "Mark every listed scene, or none"),
    unlisted("escape", "clear", "Clear", "Drop the marks, or the filter; sort the queue afresh"),
]

ON_A_SCENE = [
    Binding("a", "judge('approved')", "Approve", tooltip="Approve the scene, or the marked ones"),
    Binding("x", "judge('rejected')", "Reject", tooltip="Reject the scene, or the marked ones"),
    unlisted("r", "judge('pending')", "Reopen", "Make the scene, or the marked ones, pending"),
    unlisted("A", "judge_all('approved')", "Approve all", "Approve every listed pending scene"),
    unlisted("X", "judge_all('rejected')", "Reject all", "Reject every listed pending scene"),
    unlisted("d", "dismiss_flag", "Dismiss flag", "Dismiss the flag that is picked out"),
    Binding("e", "edit", "Edit", priority=True, tooltip="Edit the scene here"),
    unlisted("E", "edit_outside", "Edit in $EDITOR", "Edit the scene in your own editor"),
    unlisted("w", "rewrite", "Rewrite", "Have the writer rewrite the scene; see its rewrite"),
    unlisted("H", "history", "History", "Compare and restore the scene's revisions"),
    unlisted("K", "change_kind", "Change kind", "Make the scene protective, or ordinary"),
    unlisted("y", "copy", "Copy", "Copy the script"),
    unlisted("R", "replace", "Replace", "Find and replace in the listed or marked scenes"),
    unlisted("S", "sample", "Sample review", "Judge a random sample, then approve the rest"),
    unlisted("C", "recheck", "Check again", "Run the checks again on the listed scenes"),
]

ON_THE_SET = [
    Binding("u", "undo", "Undo", tooltip="Take back your latest step, however large"),
    unlisted("U", "undo(True)", "Redo", "Put back what you last undid"),
    unlisted("F", "filter", "Filter", "Choose filters from lists"),
    unlisted("o", "overview", "Overview", "See the set's size, flags and uncovered chunks"),
    unlisted("n", "new", "New scene", "Type a scene from scratch"),
    unlisted("g", "generate", "Generate", "Have the writer write more scenes"),
    unlisted("i", "import", "Import", "Read scenes from files"),
    unlisted("O", "export", "Export", "Write the approved scenes out to a file"),
]
