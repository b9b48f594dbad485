"""The Sources screen: what a character's scenes are written from."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Static

from db import sources
from pipeline import characters, removal
from pipeline.errors import StudioError
from pipeline.sources import curation
from pipeline.sources.curation import Entry
from pipeline.wording import counted
from studio import clipboard
from studio.dialogs.adding import AddSourceForm
from studio.dialogs.characters import EditCharacterForm
from studio.dialogs.generate import GenerateDialog
from studio.dialogs.removing import RemovalDialog
from studio.screens.base import StudioScreen
from studio.screens.sources.chunk_editor import ChunkEditor, edit_outside
from studio.screens.sources.chunk_reader import ChunkReader
from studio.screens.sources.section_tree import EXCLUDED, FLAGGED, MARKED, SectionTree
from studio.widgets.content import content
from studio.widgets.empty import Empty

_WITHOUT_CHUNKS = ("add", "profile")


class SourcesScreen(StudioScreen):
    NAME = "sources"
    HELP = """Scenes are written from these chunks. Beside each is the number of approved scenes (✓)
    it has given. ⊘ is excluded; ⚑ speaks of a time past the cut-off, and would teach the
    character its own future."""
    DEFAULT_CSS = """
    SourcesScreen #profile { height: 1; padding: 0 1; text-wrap: nowrap; text-overflow: ellipsis; }
    SourcesScreen #sections { width: 2fr; min-width: 44; max-width: 66; }
    SourcesScreen ChunkReader { width: 3fr; }
    SourcesScreen SectionTree { height: 1fr; }
    SourcesScreen Input { display: none; background: $panel; }
    SourcesScreen.-narrow #sections { max-width: 100%; min-width: 0; }
    SourcesScreen.-narrow ChunkReader, SourcesScreen.-narrow.-reading #sections { display: none; }
    SourcesScreen.-narrow.-reading ChunkReader { display: block; }
    """
    AUTO_FOCUS = "SectionTree"
    BINDINGS = [
        Binding("g", "generate", "Generate", tooltip="Write from the marked chunks, or from all"),
        Binding(
            "G",
            "generate_here",
            "Generate here",
            show=False,
            tooltip="Write from the selected chunk or section",
        ),
        Binding("x", "exclude", "Exclude", tooltip="Exclude or include the marks or selection"),
        Binding("e", "edit", "Edit", tooltip="Edit the chunk, or bring back an earlier text"),
        Binding("E", "edit_outside", "$EDITOR", show=False, tooltip="Edit in your own editor"),
        Binding("slash", "search", "Search", tooltip="Show chunks with given words"),
        Binding("n", "next_flag", "Next flag", show=False, tooltip="Go to the next flagged chunk"),
        Binding("y", "copy", "Copy", show=False, tooltip="Copy the selection's text"),
        Binding("a", "add", "Add", tooltip="Add a file, a page or an article as a source"),
        Binding("D", "remove", "Remove source", show=False, tooltip="Remove the selected source"),
        Binding(
            "p",
            "profile",
            "Profile",
            show=False,
            tooltip="Edit the character's name, label, aliases and cut-off",
        ),
        Binding("escape", "back", "Clear", show=False, tooltip="Clear the search, or the marks"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._entries: list[Entry] = []
        self._shown: list[Entry] = []
        self._profile = Static(id="profile")
        self._tree = SectionTree()
        self._search = Input(placeholder="Words to look for", compact=True, select_on_focus=False)
        self._sections = Vertical(self._search, self._tree, id="sections", classes="pane")
        self._reader = ChunkReader(classes="pane")
        self._panes = Horizontal(self._sections, self._reader)
        self._empty = Empty()

    def compose_body(self) -> ComposeResult:
        self._empty.display = False
        self._empty.say(
            "No source yet",
            "Scenes are written from a biography, a chunk at a time.",
            ("a", "add a Wikipedia article, a page or a file"),
        )
        yield self._profile
        yield self._panes
        yield self._empty

    def reload(self) -> None:
        had_chunks = bool(self._entries)
        self._entries = curation.entries(self.workspace, self.character)
        self._tree.marked &= {entry.chunk.id for entry in self._entries}
        about = content(characters.describe(self.character), "$text-muted")
        self._profile.update(about + content("  p", "bold $accent") + content(" edit"))
        if had_chunks != bool(self._entries) or not self._entries:
            self._panes.display, self._empty.display = bool(self._entries), not self._entries
            self.set_focus(self._tree if self._entries else None)
            self.refresh_bindings()
        self._show_chunks()

    def go_to(self, item_id: int) -> None:
        """Open a chunk for reading, whatever was being searched for."""
        self._search.clear()
        self._search.display = False
        self.reload()
        self._tree.go_to(item_id)
        self.action_read()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self._entries) or action in _WITHOUT_CHUNKS

    def on_tree_node_highlighted(self) -> None:
        self._show_selection()

    def on_input_changed(self) -> None:
        self._show_chunks()

    def on_input_submitted(self) -> None:
        self._tree.focus()

    def action_read(self) -> None:
        self.add_class("-reading")
        self._reader.focus()

    def action_back(self) -> None:
        if not self._reader.has_focus and self._search.display:
            self._search.clear()
            self._search.display = False
        elif not self._reader.has_focus:
            self._tree.marked.clear()
            self._show_marks()
        self.remove_class("-reading")
        self._tree.focus()

    def action_search(self) -> None:
        self.remove_class("-reading")
        self._search.display = True
        self._search.focus()

    def action_step(self, step: int) -> None:
        if 0 <= (position := self._position + step) < len(self._shown):
            self._tree.go_to(self._shown[position].chunk.id)

    def action_next_flag(self) -> None:
        after = self._position + 1
        flagged = [entry for entry in self._shown[after:] + self._shown[:after] if entry.is_flagged]
        if flagged:
            self._tree.go_to(flagged[0].chunk.id)
        else:
            self.studio.tell("No chunk here is flagged as past the cut-off.")

    def action_mark(self) -> None:
        ids, marked = {entry.chunk.id for entry in self._tree.selected}, self._tree.marked
        self._tree.marked = marked - ids if ids <= marked else marked | ids
        self._show_marks()
        if len(ids) == 1:
            self.action_step(1)

    def action_exclude(self) -> None:
        chosen = self._marked or self._tree.selected
        excluded = not all(entry.chunk.excluded for entry in chosen)
        ids = [entry.chunk.id for entry in chosen]
        curation.set_excluded(self.workspace, self.character, ids, excluded)
        if len(ids) > 1:
            verb = "Excluded" if excluded else "Included"
            self.studio.tell(f"{verb} {counted(len(ids), 'chunk')}.")
        self.reload()

    def action_generate(self) -> None:
        if self._marked:
            self._generate_from(self._marked)
        else:
            self.app.push_screen(GenerateDialog())

    def action_generate_here(self) -> None:
        if self._tree.selected:
            self._generate_from(self._tree.selected)

    def action_edit(self) -> None:
        if selected := self._tree.selected:
            self._tree.go_to(selected[0].chunk.id)
            self.app.push_screen(ChunkEditor(selected[0].chunk))

    def action_edit_outside(self) -> None:
        if selected := self._tree.selected:
            edit_outside(self.app, self.workspace, selected[0].chunk)
            self.reload()

    def action_copy(self) -> None:
        if selected := self._tree.selected:
            clipboard.copy(self.app, "\n\n".join(entry.chunk.text for entry in selected))
            self.studio.tell(f"Copied {counted(len(selected), 'chunk')}.")

    def action_add(self) -> None:
        self.app.push_screen(AddSourceForm(self.character))

    def action_remove(self) -> None:
        if branch := self._tree.branch:
            planned = removal.of_source(self.workspace, self.character, branch.source.id)
            self.app.push_screen(RemovalDialog(planned))

    def action_profile(self) -> None:
        self.app.push_screen(EditCharacterForm(self.character))

    @property
    def _marked(self) -> list[Entry]:
        return [entry for entry in self._entries if entry.chunk.id in self._tree.marked]

    @property
    def _position(self) -> int:
        return self._shown.index(self._tree.selected[0]) if self._tree.selected else 0

    def _generate_from(self, entries: list[Entry]) -> None:
        if not (ids := [entry.chunk.id for entry in entries if not entry.chunk.excluded]):
            raise StudioError("No scene is written from excluded chunks. Press x to include them.")
        self.app.push_screen(GenerateDialog(ids))

    def _show_chunks(self) -> None:
        self._shown = curation.search(self._entries, self._search.value)
        self._tree.show(sources.every(self.workspace.db, self.character.id), self._shown)
        self._show_totals()
        self._show_selection()

    def _show_marks(self) -> None:
        self._tree.redraw()
        self._show_totals()

    def _show_totals(self) -> None:
        title = counted(len(self._entries), "chunk")
        if self._search.value:
            title = f"{len(self._shown):,} of {title}"
        if self._tree.marked:
            title += f" · {MARKED} {len(self._tree.marked):,} marked"
        counts = (
            (EXCLUDED, sum(entry.chunk.excluded for entry in self._entries), "excluded"),
            (FLAGGED, sum(entry.is_flagged for entry in self._entries), "past the cut-off"),
        )
        self._sections.border_title = title
        self._sections.border_subtitle = " · ".join(
            f"{glyph} {count:,} {meaning}" for glyph, count, meaning in counts if count
        )

    def _show_selection(self) -> None:
        branch = self._tree.branch
        if branch and branch.depth == 0:
            own = [entry for entry in self._entries if entry.chunk.source_id == branch.source.id]
            self._reader.show_source(branch.source, own)
        else:
            selected = self._tree.selected
            scenes = (
                sources.scenes_of(self.workspace.db, selected[0].chunk.id)
                if len(selected) == 1
                else []
            )
            self._reader.show_chunks(selected, self._search.value, scenes)
