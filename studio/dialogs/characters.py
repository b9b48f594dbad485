"""Switching, adding, editing and removing characters."""

from dataclasses import replace

from textual.binding import Binding
from textual.content import Content

from db import characters, scenes
from db.records import Character, Status
from pipeline import removal, renaming
from pipeline.sample.install import install
from pipeline.sources import library, years
from pipeline.sources.choices import Choice
from pipeline.sources.library import Added
from pipeline.wording import counted
from studio.dialogs.adding import AddingForm
from studio.dialogs.form import Answers, Field, Form
from studio.dialogs.picker import Picker
from studio.dialogs.removing import RemovalDialog
from studio.widgets.content import content

_LINE_WIDTH = 68


class AddCharacterForm(AddingForm):
    def __init__(self) -> None:
        fields = [
            Field("name", "Name", hint="Ada Lovelace"),
            Field("origin", "File or address", hint="Leave empty for Wikipedia", is_path=True),
        ]
        note = "Start from a biography: a wiki's article, or a text or HTML file."
        super().__init__("Add a character", fields, note)

    def add(self, answers: Answers, choice: Choice | None) -> Added:
        name, origin = answers["name"], answers["origin"] or None
        if choice:
            name, origin = library.name_for_choice(self.workspace, name, origin), choice.address
        return library.add(self.workspace, name, origin, self.show_progress)


class EditCharacterForm(Form[Character]):
    def __init__(self, character: Character) -> None:
        fields = [
            Field("name", "Full name", character.name),
            Field("label", "Speaker label", character.label, "Leave empty for the usual one"),
            Field("aliases", "Aliases", "; ".join(character.aliases), "Parted by semicolons"),
            Field("cutoff", "Cut-off", years.spell(character.cutoff), "1827, or 399 BC"),
        ]
        note = (
            "Scripts name the character by the label; an alias is read as that.\n"
            "The cut-off is the last year that the character can know of."
        )
        super().__init__(f"Edit {character.title}", fields, note)
        self._edited = character

    def submit(self, answers: Answers) -> Character:
        edited = replace(
            self._edited,
            name=answers["name"],
            label=answers["label"],
            aliases=tuple(answers["aliases"].split(";")),
            cutoff=years.parse(answers["cutoff"]),
        )
        return renaming.edit(self.workspace, edited)


class CharacterPicker(Picker):
    BINDINGS = [
        Binding("a", "add", "Add", tooltip="Add a character, from Wikipedia or a file"),
        Binding("e", "edit", "Edit", tooltip="Change the name, label, aliases or cut-off"),
        Binding("D", "remove", "Remove", tooltip="Remove the character and all its work"),
        Binding("s", "sample", "Sample", tooltip="Open the sample character, Beethoven"),
    ]

    def __init__(self) -> None:
        super().__init__("Characters", [])
        self._everyone: list[Character] = []

    def on_mount(self) -> None:
        self._reload(self.character)

    def action_choose(self) -> None:
        if self._selected.id == self.character.id:
            self.dismiss(None)
        else:
            self._open(self._selected)

    def action_add(self) -> None:
        self.app.push_screen(AddCharacterForm(), self._open)

    def action_edit(self) -> None:
        self.app.push_screen(EditCharacterForm(self._selected), self._reload)

    def action_remove(self) -> None:
        dialog = RemovalDialog(removal.of_character(self.workspace, self._selected))
        self.app.push_screen(dialog, lambda _: self._reload(None))

    def action_sample(self) -> None:
        self.work(lambda: install(self.workspace), self._open)

    @property
    def _selected(self) -> Character:
        return self._everyone[self._list.highlighted or 0]

    def _open(self, character: Character | None) -> None:
        if character:  # Through the app, since opening a character closes this dialog.
            self.app.call_later(self.studio.open_character, character)

    def _reload(self, selected: Character | None) -> None:
        self._everyone = characters.every(self.workspace.db)
        ids = [each.id for each in self._everyone]
        if self.character.id not in ids:
            self.app.call_later(self.studio.open_character, None)
            return
        row = ids.index(selected.id) if selected else self._list.highlighted or 0
        self._list.set_options(map(self._line, self._everyone))
        self._list.highlighted = min(row, len(ids) - 1)

    def _line(self, character: Character) -> Content:
        total = scenes.count(self.workspace.db, character.id)
        approved = scenes.count(self.workspace.db, character.id, status=Status.APPROVED)
        progress = f"{approved:,} of {counted(total, 'scene')} approved" if total else "no scenes"
        name = content(f"{'●' if character.id == self.character.id else ' '} {character.title}")
        padded = name.truncate(_LINE_WIDTH - len(progress) - 1, ellipsis=True, pad=True)
        return Content.assemble(padded, " ", progress)
