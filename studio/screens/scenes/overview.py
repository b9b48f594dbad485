"""The set at a glance."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from db.records import Kind, Status
from db.search import Filter
from pipeline.scenes.checks.names import CHECKS
from pipeline.scenes.review.overview import PAPER_AVERAGE, Figures, Overview
from studio.dialogs.dialog import Dialog
from studio.screens.scenes.bars import Progress, progress_line
from studio.text import one_line
from studio.widgets.content import bar, content


class OverviewDialog(Dialog[Filter | list[int]]):
    """Dismissed with a filter to list scenes by, or with the ids of chunks to write scenes for."""

    DEFAULT_CSS = """
    OverviewDialog > .frame { width: 96; }
    OverviewDialog.-short > .frame { padding: 0 2; }
    OverviewDialog.-short > .frame > Footer { margin-top: 0; }
    OverviewDialog OptionList {
        height: auto; max-height: 52vh; margin-top: 1; background: $surface;
        text-wrap: nowrap; text-overflow: ellipsis;
        & > .option-list--option-disabled { color: $text; }
        &:focus { background-tint: transparent; }
    }
    """
    BINDINGS = [
        Binding("o", "cancel", show=False),
        Binding("l", "list", "List its scenes", key_display="⏎", tooltip="Filter the queue"),
        Binding("g", "generate", "Write for the uncovered", tooltip="Generate from these chunks"),
    ]

    def __init__(self, overview: Overview, progress: Progress) -> None:
        super().__init__("The set at a glance")
        self._overview, self._progress = overview, progress
        self._entries = list(self._listing())
        self._list = OptionList(
            *(Option(line, disabled=wanted is None) for line, wanted in self._entries), compact=True
        )

    def compose_body(self) -> ComposeResult:
        heads = ("Scenes", "Words", "Turns a scene", "Words a turn")
        lines = [
            content(
                f"{'':<18}{heads[0]:>8}{heads[1]:>12}{heads[2]:>16}{heads[3]:>15}", "$text-muted"
            ),
            _figures("Approved", self._overview.approved, "bold"),
            _figures("All", self._overview.everything, ""),
            _figures("Paper's average", PAPER_AVERAGE, "$text-muted"),
            Content(),
            *(
                content(f"{kind.title():<18}") + progress_line(self._progress, kind, 20)
                for kind in Kind
            ),
        ]
        yield Static(Content("\n").join(lines))
        yield self._list

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "generate" or bool(self._overview.uncovered)

    def on_option_list_option_selected(self) -> None:
        self.action_list()

    def action_list(self) -> None:
        if self._list.highlighted is not None:
            self.dismiss(self._entries[self._list.highlighted][1])

    def action_generate(self) -> None:
        self.dismiss([chunk.id for chunk, _ in self._overview.uncovered])

    def _listing(self) -> Iterator[tuple[Content, Filter | None]]:
        overview = self._overview
        heading = "Flags on pending scenes" if overview.flagged else "No pending scene has a flag"
        yield content(heading, "bold $primary"), None
        most = max(overview.flagged.values(), default=1)
        for (check, kind), count in overview.flagged.items():
            name = CHECKS[check] + f" ({kind})" * (kind is not Kind.ORDINARY)
            line = Content.assemble(f" {name:<33}{count:>6,} ", bar(count / most, 24, "$warning"))
            yield line, Filter(Status.PENDING, kind, check)
        yield Content(" "), None
        uncovered = f"{len(overview.uncovered):,} of {overview.chunks:,}"
        yield content(f"Chunks with no approved scene: {uncovered}", "bold $primary"), None
        for chunk, pending in overview.uncovered:
            line = Content.assemble(
                (f" {chunk.id:>4} ", "$text-muted"),
                content(one_line(chunk.section)),
                (f"  {pending:,} pending" * bool(pending), "$accent"),
                content(f"  {one_line(chunk.text[:100])}", "$text-muted"),
            )
            yield line, Filter(kind=Kind.ORDINARY, chunk_id=chunk.id)


def _figures(name: str, figures: Figures, style: str) -> Content:
    return content(
        f"{name:<18}{figures.scenes:>8,}{figures.words:>12,}"
        f"{figures.turns_per_scene:>16.1f}{figures.words_per_turn:>15.0f}",
        style,
    )
