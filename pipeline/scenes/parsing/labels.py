"""The lines that open a turn or a field, in the many ways that models and people write them."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from db.records import Action


class Form(Enum):
    """How much a line's shape says that it is a label, strongest first."""

    ACTION = auto()  # Karl (speaking): ...
    DIRECTION = auto()  # Karl (sulking): ...
    COLON = auto()  # Karl: ...
    NAME = auto()  # KARL, or **Karl**, on a line of its own


@dataclass(frozen=True)
class Label:
    form: Form
    speaker: str
    """Empty where the line gives only an action."""
    action: Action
    direction: str
    """What the label says besides the action: "sulking"."""
    rest: str


ESCAPE = "\\"
"""A line that starts with this is text, whatever it looks like."""

_BULLET = r"[ \t]*+(?:#{1,6}[ \t]*+|[-•>*][ \t]++|\d{1,3}[.)][ \t]++)?"
_MARKS = r"[*_`]{0,3}"
# The form that we write, which takes any name that has no colon and no Markdown around it.
_OURS = re.compile(
    r"(?!\d+[.)] |Character ?\d* \([A-Z])([^\s*_`#>•:-][^*:]{0,99}?)"
    r" \((speaking|thinking)\):(?: (.*)|$)"
)
_LABEL = re.compile(
    rf"{_BULLET}(?P<head>{_MARKS}(?P<name>\[[^\[\]]{{1,60}}\]|[^:：()（\[\]*]{{0,60}}+){_MARKS}"
    rf"(?P<asides>(?:[ \t]*+{_MARKS}[(（\[][^()）\[\]]{{1,200}}[)）\]]{_MARKS}){{0,2}})"
    r"[ \t]*(?P<colon>[:：]|(?<=\) )[-–—] )?)(?P<rest>.*)"
)
_LEFTOVER_MARKS = re.compile(r"^(?:[\s\\\[_`#>•*:-]|\d+[.)] )+|[\]_`]+\s*$")
_ASIDE = re.compile(r"[(（\[]([^()）\[\]]+)")
_ACTION_FIRST = re.compile(
    r"\s*[*_]*[(\[](speaking|thinking)[)\]][*_]*:?\s*(.*)", re.IGNORECASE | re.DOTALL
)
_THINKING = re.compile(
    r"\b(?:think(?:ing|s)|thoughts?|(?:inner|internal) (?:monologue|voice|thoughts?)"
    r"|internally|inwardly)\b(?! (?:aloud|out loud))",
    re.IGNORECASE,
)
_SPEAKING = re.compile(r"\b(?:speak(?:ing|s)|says|aloud)\b", re.IGNORECASE)
_OWN_THOUGHTS = re.compile(r"(.+?)['’]s? (?:inner )?thoughts?", re.IGNORECASE)
# In "Character (Lily) (speaking)", the name that the stand-in stands for.
_REAL_NAME = re.compile(r"([A-Z][\w.'’-]+(?: [A-Z][\w.'’-]+)*),?(?: (speaking|thinking))?")
_PARTICLE = re.compile(r"v[ao]n|d[aeiu]|del|della|de[rn]|l[ae]|[ae]l|bin|ibn|of|the|and|in|from|&")
# Words that head a line of prose or a model's notes, and are never someone's name.
_HEADING = re.compile(
    r"(?:(?:main|additional|final|author'?s|stage|example|possible) )?"
    r"(?:notes?|n\.?b|p\.?s|background|setting|location|status|type|context|summary|title|time|date"
    r"|place|plot|characters|cast|script|dialogue|interactions?|directions?|information|format"
    r"|example|output|translation|warning|disclaimer|explanation|conclusion|epilogue|prologue"
    r"|word count|sorry|first|second|third|finally|remember|listen|(?:the )?end(?: of)?(?: \w+)?"
    r"|fade \w+|cut to|(?:scene|act|part|chapter|step)(?: \w+)?)\.?",
    re.IGNORECASE,
)


def read_label(line: str) -> Label | None:
    """The label that the line could open with. A weak form needs other lines to agree."""
    if line.startswith(ESCAPE):
        return None
    if ours := _OURS.fullmatch(line):
        return Label(Form.ACTION, ours[1].strip(), Action(ours[2]), "", ours[3] or "")
    match = _LABEL.fullmatch(line)
    if not match or not match["head"].strip():
        return None
    name = " ".join(_LEFTOVER_MARKS.sub("", match["name"]).split())
    asides = [aside.strip() for aside in _ASIDE.findall(match["asides"])]
    rest = _without_closing_marks(match["head"], match["rest"]).strip()
    if match["colon"] and (late := _ACTION_FIRST.fullmatch(rest)):
        asides, rest = [*asides, late[1]], late[2]
    if is_stand_in(name) and asides and (real := _REAL_NAME.fullmatch(asides[0])):
        name, asides = real[1], [*filter(None, [real[2]]), *asides[1:]]
    if thoughts := _OWN_THOUGHTS.fullmatch(name):
        name, asides = thoughts[1].strip(), [*asides, "thinking"]
    action, direction = _read_asides(asides)
    form = _form(name, action, direction, bool(match["colon"]), rest, match["head"])
    return form and Label(form, name, action or Action.SPEAKING, direction, rest)


def read_field(line: str, names: str) -> tuple[str, str] | None:
    """The lower-case name and the value of a line such as "**Location:** Bonn".

    `names` is a pattern for the field names to accept.
    """
    match = re.fullmatch(
        rf"{_BULLET}(?P<head>{_MARKS}(?P<name>{names}){_MARKS}[ \t]*(?:[:：]|$))(?P<rest>.*)",
        line,
        re.IGNORECASE,
    )
    if not match:
        return None
    return match["name"].lower(), _without_closing_marks(match["head"], match["rest"]).lstrip(" ")


def is_stand_in(name: str) -> bool:
    """Whether the name is copied from a prompt's example."""
    return bool(re.fullmatch(r"Character ?\d*|Performer", name))


def _form(
    name: str, action: Action | None, direction: str, colon: bool, rest: str, head: str
) -> Form | None:
    if action and not name:
        return None if direction else Form.ACTION
    if _HEADING.fullmatch(name):
        return None
    is_name = _is_name(name)
    plain_action = action is not None and not direction
    if plain_action and (is_name or (len(name.split()) <= 6 and (colon or not rest))):
        return Form.ACTION
    if not is_name or (rest and not colon):
        return None
    if action:
        return Form.ACTION
    if direction:
        return Form.DIRECTION
    if colon:
        return Form.COLON
    return Form.NAME if (name.isupper() or head.startswith("**")) and name[-1] != "." else None


def _is_name(name: str) -> bool:
    """Capitalised like "Ludwig van Beethoven" or "Beethoven's brother", or in a caseless script."""
    words = [word for word in name.split() if not _PARTICLE.fullmatch(word)]
    if not 0 < len(words) <= 6 or not name[0].isalpha():
        return False
    if re.search(r'[!?"“”;…<>{}|/=。]', name) or words[0] in ("I", "I'm", "I’m"):
        return False
    lower = sum(word[0].islower() for word in words)
    return not words[0][0].islower() and (lower == 0 or len(words) == 2)


def _read_asides(asides: list[str]) -> tuple[Action | None, str]:
    """The action that the parentheses name, if any, and whatever else they say."""
    said = ", ".join(asides)
    for action, pattern in ((Action.THINKING, _THINKING), (Action.SPEAKING, _SPEAKING)):
        if pattern.search(said):
            others = [part.strip() for part in said.split(",")]
            kept = (part for part in others if not pattern.fullmatch(part))
            return action, ", ".join(part.removeprefix(f"{action} ") for part in kept)
    return None, said


def _without_closing_marks(head: str, rest: str) -> str:
    """In "**Karl:** No", the emphasis that the label opened closes after its colon."""
    marks = re.findall(r"[*_`]+", head)
    if len(marks) % 2 == 0:
        return rest
    if rest.lstrip().startswith(marks[0]):
        return rest.lstrip().removeprefix(marks[0])
    return rest.rstrip().removesuffix(marks[0])
