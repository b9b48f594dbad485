"""A character's sources, sections and chunks as a tree, with what has come of each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from rich.style import Style
from rich.text import Text
from textual.binding import Binding
from textual.widgets import Tree
from textual.widgets.tree import TreeNode

from db.records import Source
from pipeline.sources.curation import Entry
from studio.text import one_line

MARKED, FLAGGED, EXCLUDED, APPROVED = "●", "⚑", "⊘", "✓"


@dataclass(frozen=True)
class Branch:
    """A source, a section or a single chunk."""

    source: Source
    chunk_ids: tuple[int, ...]
    depth: int
    """0 for a source."""


class SectionTree(Tree[Branch]):
    DEFAULT_CSS = """
    SectionTree, SectionTree:focus {
        background: $background; background-tint: transparent;
        overflow-x: hidden; scrollbar-gutter: stable;
    }
    """
    ICON_NODE, ICON_NODE_EXPANDED = "▸ ", "▾ "
    BINDINGS = [
        Binding("j", "cursor_down", "Down", show=False),
        Binding("k", "cursor_up", "Up", show=False),
        Binding("left,h", "fold", "Fold", show=False, tooltip="Fold the section"),
        Binding("right,l", "unfold", "Unfold", show=False, tooltip="Unfold the section"),
        Binding("enter", "screen.read", "Read", tooltip="Read the selection"),
        Binding("space", "screen.mark", "Mark", tooltip="Mark or unmark the selection"),
    ]

    def __init__(self) -> None:
        super().__init__("")
        self.show_root = self.show_guides = self.auto_expand = False
        self.guide_depth = 2
        self.marked: set[int] = set()
        self._entries: dict[int, Entry] = {}

    @property
    def branch(self) -> Branch | None:
        # An emptied Tree still names the node that its cursor was on.
        return self.cursor_node.data if self.cursor_node and self._entries else None

    @property
    def selected(self) -> list[Entry]:
        return self._under(self.branch) if self.branch else []

    def show(self, sources: Sequence[Source], entries: Sequence[Entry]) -> None:
        """Unless chunks have come or gone, the cursor and the folds stay as they are."""
        before, self._entries = self._entries, {entry.chunk.id: entry for entry in entries}
        if before.keys() != self._entries.keys():
            self._regrow(sources)
        elif before != self._entries:
            self.redraw()

    def redraw(self) -> None:
        for source_node in self.root.children:
            source_node.refresh()  # Tree caches each line until a node on its path changes.
        self.refresh()

    def go_to(self, chunk_id: int) -> None:
        node = self.root
        while node.children:
            node.expand()
            node = next(
                each for each in node.children if each.data and chunk_id in each.data.chunk_ids
            )
        self.get_node_at_line(0)  # Numbers the lines, which `move_cursor` goes by.
        self.move_cursor(node)

    def on_resize(self) -> None:
        self.call_after_refresh(self.scroll_to_line, self.cursor_line, animate=False)

    def action_fold(self) -> None:
        if not (node := self.cursor_node):
            return
        if node.children and node.is_expanded:
            node.collapse()
        elif node.parent is not self.root:
            self.move_cursor(node.parent)

    def action_unfold(self) -> None:
        if self.cursor_node and self.cursor_node.children:
            self.cursor_node.expand()

    def get_label_width(self, node: TreeNode[Branch]) -> int:
        return 0  # Labels are cut to fit, so none need be drawn to find the widest.

    def render_label(self, node: TreeNode[Branch], base_style: Style, style: Style) -> Text:
        if not (branch := node.data):
            return Text()
        is_open = bool(node.children) and node.is_expanded
        left = Text()
        if node.children:
            icon = self.ICON_NODE_EXPANDED if is_open else self.ICON_NODE
            left.append(icon, Style(dim=True, meta={"toggle": True}))
        if not is_open and not self.marked.isdisjoint(branch.chunk_ids):
            left.append(f"{MARKED} ", self._colour("accent"))
        left = (left or Text("  ")) + self._title(node, branch)
        # An open section leaves its state to the lines below it.
        right = Text() if is_open else self._state(self._under(branch))
        room = self.scrollable_content_region.width - self.guide_depth * branch.depth
        left.truncate(max(4, room - right.cell_len), overflow="ellipsis", pad=True)
        return Text.assemble(left, right, style=base_style + style)

    def _title(self, node: TreeNode[Branch], branch: Branch) -> Text:
        entries = self._under(branch)
        title = str(node.label) or one_line(entries[0].chunk.text[:200])
        if all(entry.chunk.excluded for entry in entries):
            return Text(title, "dim")
        if branch.depth == 0:
            origin = f"  {one_line(branch.source.origin)}"
            return Text.assemble((title, f"bold {self._colour('primary')}"), (origin, "dim"))
        return Text(title, "bold" if node.label else "")

    def _state(self, entries: list[Entry]) -> Text:
        note = (" ", "")
        if all(entry.chunk.excluded for entry in entries):
            note = (EXCLUDED, "dim")
        elif any(entry.is_flagged for entry in entries):
            note = (FLAGGED, self._colour("warning"))
        approved = sum(entry.approved for entry in entries)
        tally = (
            (f"{approved:>4}{APPROVED}", self._colour("success")) if approved else ("    ·", "dim")
        )
        return Text.assemble(" ", note, tally, " ")

    def _colour(self, name: str) -> str:
        return self.app.theme_variables[name]

    def _under(self, branch: Branch) -> list[Entry]:
        return [self._entries[chunk_id] for chunk_id in branch.chunk_ids]

    def _regrow(self, sources: Sequence[Source]) -> None:
        was_at = self.branch.chunk_ids[0] if self.branch else 0
        self.clear()
        by_id = {source.id: source for source in sources}
        for source_id, group in groupby(self._entries.values(), lambda e: e.chunk.source_id):
            self._grow(self.root, by_id[source_id].title, by_id[source_id], list(group), 0)
        if self._entries:
            self.go_to(was_at if was_at in self._entries else next(iter(self._entries)))

    def _grow(
        self, parent: TreeNode[Branch], title: str, source: Source, entries: list[Entry], depth: int
    ) -> None:
        branch = Branch(source, tuple(entry.chunk.id for entry in entries), depth)
        node = parent.add(Text(one_line(title)), branch, expand=True)
        if depth and len(entries) == 1 and len(_path(entries[0])) <= depth:
            return  # A section of one chunk is that chunk's line.
        for heading, part in _parts(entries, depth):
            self._grow(node, heading, source, part, depth + 1)


def _path(entry: Entry) -> tuple[str, ...]:
    return entry.chunk.headings or (entry.chunk.section,)


def _parts(entries: list[Entry], depth: int) -> Iterator[tuple[str, list[Entry]]]:
    """The subsections at `depth` with their titles, and each chunk outside them with none."""
    for heading, group in groupby(entries, lambda entry: _path(entry)[depth : depth + 1]):
        if heading:
            yield heading[0], list(group)
        else:
            yield from (("", [entry]) for entry in group)
