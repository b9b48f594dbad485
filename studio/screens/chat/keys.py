"""The Chat screen's keys. Those with a second form also work while a message is being typed."""

from textual.binding import Binding

from studio.widgets.keys import unlisted

ANY_TIME = [
    Binding("enter,i", "write", "Write", tooltip="Type a message"),
    Binding("escape", "stop", "Stop reply", tooltip="Stop the reply"),
    Binding("escape", "leave", "More keys", tooltip="Leave the message box"),
    Binding("pageup", "page(-1)", show=False, priority=True),
    Binding("pagedown", "page(1)", show=False, priority=True),
]

ON_A_TURN = [
    Binding("r,ctrl+r", "retry", "Retry", tooltip="Ask the selected question again"),
    Binding("e", "edit", "Edit", tooltip="Reword the selected question, and go on from there"),
    Binding("f", "correct", "Fix", tooltip="Correct the reply, and save it as a scene"),
    Binding("w", "nearby", "Why", tooltip="See the scenes and sources nearest to the reply"),
    unlisted("u", "take_back", "Take back", "Take back your last message"),
    unlisted("y", "copy", "Copy", "Copy the selected reply"),
]

ON_THE_CONVERSATION = [
    Binding("m,ctrl+l", "model", "Model", tooltip="Choose a checkpoint, the base or an endpoint"),
    Binding("v", "compare", "Versus", tooltip="Compare with a second contender, side by side"),
    Binding("n,ctrl+n", "new", "New", tooltip="Start a new conversation"),
    unlisted("o,ctrl+o", "open", "Open", "Reopen a conversation"),
    unlisted("s,ctrl+s", "setting", "Set the scene", "Say where and who you are"),
    unlisted("S", "sampling", "Sampling", "Set the temperature and the length of replies"),
    unlisted("t,ctrl+t", "thoughts", "Thoughts", "Show or hide the character's thoughts"),
    unlisted("M", "memory", "Memory", "Switch the recall of source passages on or off"),
]
