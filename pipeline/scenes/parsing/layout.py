"""Dividing a script's lines into an opening and labelled turns, without changing a word."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from db.records import Action, Character
from pipeline.scenes.parsing.labels import Form, Label, is_stand_in, read_field, read_label
from pipeline.scenes.parsing.speakers import is_lead, name_key


@dataclass
class Passage:
    """A label, and the lines up to the next."""

    speaker: str
    action: Action
    direction: str
    lines: list[str]

    @property
    def is_empty(self) -> bool:
        return not any(line.strip() for line in self.lines)


@dataclass
class Layout:
    opening: list[str] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)
    doubtful: list[str] = field(default_factory=list)
    """Names before a colon that were read as text, because nothing else says they are speakers."""


def lay_out(lines: Sequence[str], character: Character) -> Layout:
    labels = [read_label(line) for line in lines]
    cast = _cast([label for label in labels if label], character)
    names_actions = any(label and label.form is Form.ACTION for label in labels)
    in_cast_list = False
    layout = Layout()
    for line, label in zip(lines, labels, strict=True):
        if not layout.passages and names_actions:
            # "Karl: his nephew" under "Characters:" is no turn.
            in_cast_list = in_cast_list or bool(read_field(line, "characters|cast"))
            if in_cast_list and label and label.form is not Form.ACTION:
                label = None
        if label and layout.passages and _restates(label, layout.passages[-1]):
            layout.passages[-1].speaker = label.speaker
            layout.passages[-1].lines = [label.rest]
            continue
        if label and (label.form is Form.ACTION or name_key(label.speaker) in cast):
            _open_passage(layout.passages, label, character)
            continue
        if label and label.form is Form.COLON and layout.passages:
            layout.doubtful.append(label.speaker)
        (layout.passages[-1].lines if layout.passages else layout.opening).append(line)
    return layout


def _cast(labels: Sequence[Label], character: Character) -> set[str]:
    """The keys of the names that are surely speakers."""
    forms = Counter(label.form for label in labels)
    uses = Counter(name_key(label.speaker) for label in labels)
    lead_forms = {label.form for label in labels if is_lead(label.speaker, character)}
    actions_are_rare = forms[Form.COLON] + forms[Form.DIRECTION] > max(1, forms[Form.ACTION])

    def is_speaker(label: Label) -> bool:
        if label.form is Form.ACTION or uses[name_key(label.speaker)] > 1:
            return True
        if is_lead(label.speaker, character) or label.direction[:1].islower():
            return True
        # After a colon in prose, as in "Money: none", the sentence goes on in lower case.
        if label.rest[:1].islower():
            return False
        if label.form in lead_forms or (actions_are_rare and label.form is not Form.NAME):
            return True
        return bool(lead_forms and label.rest) and not label.speaker.split()[-1].islower()

    return {name_key(label.speaker) for label in labels if is_speaker(label)}


def _restates(label: Label, above: Passage) -> bool:
    """Whether the line names again, or at last, the speaker of the bare label above it."""
    is_same = name_key(label.speaker) == name_key(above.speaker) or is_stand_in(above.speaker)
    return label.form is Form.COLON and is_same and above.is_empty


def _open_passage(passages: list[Passage], label: Label, character: Character) -> None:
    speaker, direction = label.speaker, label.direction
    if not speaker:
        # An action alone completes the label above it, or else changes what the speaker does.
        if passages and passages[-1].is_empty:
            above = passages.pop()
            speaker, direction = above.speaker, above.direction
        elif passages and label.action is Action.SPEAKING:
            speaker = passages[-1].speaker
        else:
            speaker = character.label
    passages.append(Passage(speaker, label.action, direction, [label.rest]))
