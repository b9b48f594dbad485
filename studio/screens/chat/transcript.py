"""A conversation set as a script, with two contenders' replies side by side."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, zip_longest

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.message import Message

from db.conversations import Round
from db.records import Action, Exchange, Turn
from pipeline.chat.conversation import Conversation
from studio.text import one_line
from studio.widgets.content import content
from studio.widgets.page import Block, Lines
from studio.widgets.script import margin_for, set_field, set_turn

Line = Callable[[], Content]
"""Styled only when it comes into view."""

_READABLE_WIDTH = 110
_GAP = 2
_CURSOR = content("▍", "$accent")


class Transcript(Lines, can_focus=True):
    BINDINGS = [
        Binding("up,k", "step(-1)", "Earlier", show=False, tooltip="Select the turn before"),
        Binding("down,j", "step(1)", "Later", show=False, tooltip="Select the turn after"),
        Binding("left,h", "side(0)", "Left", show=False, tooltip="Select the left of two replies"),
        Binding("right,l", "side(1)", "Right", show=False, tooltip="Select the right one"),
    ]

    class Selected(Message):
        pass

    def __init__(self, conversation: Conversation) -> None:
        super().__init__(classes="pane")
        self.conversation = conversation
        self.index = self._side = 0
        self._is_live = False
        self._heading: list[Line] = []
        self._rounds: list[list[Line]] = []
        self._starts = [0]

    @property
    def side(self) -> int:
        return min(self._side, len(self.conversation.rounds[self.index].replies) - 1)

    @property
    def exchange(self) -> Exchange:
        return self.conversation.rounds[self.index].replies[self.side]

    def show(self, conversation: Conversation, index: int | None = None) -> None:
        self.conversation, self._is_live = conversation, False
        self.index = max(len(conversation.rounds) - 1, 0) if index is None else index
        self.fit()
        self.post_message(self.Selected())

    def show_last(self, is_live: bool) -> None:
        """Redraw the last round alone, and follow it unless the reader has scrolled away."""
        last, self._is_live = len(self.conversation.rounds) - 1, is_live
        follows = last == len(self._rounds) or self.scroll_y >= self._bottom
        if last == len(self._rounds):
            self.index = last
        self._rounds[last:] = [self._set(last)] if self.line_width else []
        self._count_lines()
        if follows:
            self._scroll(self._bottom)

    def fit(self) -> None:
        if not self.line_width:
            return
        setting = self.conversation.setting
        status = set_field("Scene", one_line(setting.status), self._margin)
        self._heading = [*_lines([status], self._width), Content]
        self._rounds = [self._set(index) for index in range(len(self.conversation.rounds))]
        self._count_lines()
        self._scroll(self._bottom)
        if self.index < len(self._rounds) - 1:
            self._reveal()

    def line(self, number: int) -> Content:
        if (index := bisect_right(self._starts, number) - 1) < 0:
            return " " + self._heading[number]()
        lines, offset = self._rounds[index], number - self._starts[index]
        is_marked = self.has_focus and index == self.index and offset < len(lines) - 1
        return content("▌" if is_marked else " ", "$primary") + lines[offset]()

    def action_step(self, by: int) -> None:
        top, height = self.scroll_offset.y, self.size.height
        start, end = self._starts[self.index : self.index + 2]
        if start < top < end if by < 0 else start < top + height < end - 1:
            self._scroll(top + by * height // 2)  # There is more of this round to read first.
        elif 0 <= self.index + by < len(self._rounds):
            self._select(self.index + by, self._side)
            self._reveal()

    def action_side(self, side: int) -> None:
        self._select(self.index, side)

    def on_click(self, event: events.Click) -> None:
        if at := event.get_content_offset(self):
            index = bisect_right(self._starts, at.y + self.scroll_offset.y) - 1
            if 0 <= index < len(self._rounds):
                self._select(index, int(at.x > self.line_width // 2))

    def on_focus(self) -> None:
        self.refresh()

    def on_blur(self) -> None:
        self.refresh()

    @property
    def _bottom(self) -> int:
        return max(0, self.virtual_size.height - self.size.height)

    @property
    def _width(self) -> int:
        return min(self.line_width - 2, _READABLE_WIDTH)

    @property
    def _margin(self) -> int:
        speakers = (self.conversation.setting.visitor, self.conversation.character.label)
        return margin_for(Turn(speaker, Action.SPEAKING, "") for speaker in speakers)

    def _select(self, index: int, side: int) -> None:
        changed, self.index, self._side = {self.index, index}, index, side
        for each in changed:
            self._rounds[each] = self._set(each)
        self.refresh()
        self.post_message(self.Selected())

    def _reveal(self) -> None:
        start, end = self._starts[self.index : self.index + 2]
        top = max(self.scroll_offset.y, end - self.size.height)
        self._scroll(min(top, start if self.index else 0))

    def _scroll(self, y: int) -> None:
        self.scroll_to(y=y, animate=False, force=True, immediate=True)

    def _count_lines(self) -> None:
        self._starts = list(accumulate(map(len, self._rounds), initial=len(self._heading)))
        self.set_line_count(self._starts[-1])
        self.refresh()

    def _set(self, index: int) -> list[Line]:
        conversation = self.conversation
        held, lead = conversation.rounds[index], conversation.character.label
        is_live = self._is_live and index == len(conversation.rounds) - 1
        asked = Turn(conversation.setting.visitor, Action.SPEAKING, held.question)
        lines = [*_lines([set_turn(asked, lead, self._margin)], self._width), Content]
        if len(held.replies) > 1:
            return [*lines, *self._columns(held, is_live, index == self.index), Content]
        reply = held.replies[0]
        blocks = list(self._blocks(reply, is_live, self._margin))
        before = conversation.rounds[index - 1].replies[0].contender if index else ""
        notes = [reply.contender * (reply.contender != before), _ending(reply, is_live)]
        if note := " · ".join(filter(None, notes)):
            blocks.append(Block(content(note, "$text-muted"), margin=self._margin + 3))
        return [*lines, *_lines(blocks, self._width), Content]

    def _columns(self, held: Round, is_live: bool, is_selected: bool) -> Iterator[Line]:
        width, columns = (self.line_width - 2 - _GAP) // 2, []
        for side, reply in enumerate(held.replies):
            style = "bold reverse $accent" if is_selected and side == self._side else "bold $accent"
            name = content(f" {one_line(reply.contender)} ", style)
            title = name + content(f" {_ending(reply, is_live)}", "$text-muted")
            body = (replace(each, label=Content()) for each in self._blocks(reply, is_live, 0))
            columns.append(_lines([Block(title, margin=1, wraps=False), *body], width))
        for left, right in zip_longest(*columns, fillvalue=Content):
            yield partial(_beside, left, right, width + _GAP)

    def _blocks(self, reply: Exchange, is_live: bool, margin: int) -> Iterator[Block]:
        lead = self.conversation.character.label
        for number, memory in enumerate(reply.memories):
            label = content("" if number else "recalls", "$success 70%")
            passage = content(one_line(memory), "$text-muted")
            yield Block(passage, label, margin, content(" ◇ ", "$success 70%"), wraps=False)
        if reply.thought and self.conversation.thinks:
            thought = set_turn(Turn(lead, Action.THINKING, reply.thought), lead, margin)
            yield replace(thought, label=content("thinks", "italic $secondary"))
        speech = set_turn(Turn(lead, Action.SPEAKING, reply.reply), lead, margin)
        is_speaking = is_live and not reply.completion_tokens
        yield replace(speech, text=speech.text + _CURSOR) if is_speaking else speech


def _ending(reply: Exchange, is_live: bool) -> str:
    if is_live or (reply.stopped and reply.reply):
        return ""
    return "cut off" if reply.reply else "no reply"


def _lines(blocks: Sequence[Block], width: int) -> list[Line]:
    return [partial(line.content, width) for block in blocks for line in block.lines(width)]


def _beside(left: Line, right: Line, width: int) -> Content:
    text = left()
    return Content.assemble(text, " " * (width - text.cell_length), right())
