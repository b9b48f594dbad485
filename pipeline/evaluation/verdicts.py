"""Reading the score out of a judge's reply."""

import re

from pipeline.scenes.parsing.reasoning import split_reasoning

LOWEST, HIGHEST = 1, 7

_NUMBER = r"-?\d+(?:\.\d+)?"
_OUT_OF = r"\s*\(?(?:/|(?:out )?of|on a scale (?:of|from) \d+\s*(?:[-–]|to))\s*"
_SCALE = r"(?P<scale>\d+|five|seven|ten)\b"
_MARK = rf"(?P<score>{_NUMBER})(?:{_OUT_OF}{_SCALE})?+"
# Not "4-5", "4 or 5", "4,5" or "5%".
_NO_RANGE = r"(?![.,]?\d|%|\s*(?:[-–]|to|or)\s*\d)"
_RANGE = re.compile(r"\d+(?:\.\d+)?(?:,| *(?:[-–]|to|or) *)\d+(?:\.\d+)?\s*(?:/|out of)\s*7\b")
_LIST_NUMBER = re.compile(r"^ *\d+[.)] +(?=\S)", re.MULTILINE)
_TURN_MARKS = re.compile(r"^\W*each answer\W*?:(.*)$", re.IGNORECASE | re.MULTILINE)
_SCALE_REMINDER = re.compile(r"\(?\b(?:from |between )?1\s*(?:[-–]|to|and)\s*7\b\)?")
# From the surest way of giving a score to the least sure.
_FORMS = (
    re.compile(rf"\A.*^\s*{_MARK}\.?\s*\Z", re.MULTILINE | re.DOTALL),
    re.compile(rf"\b(?:score|rating)\b[^\d\n.:=]{{0,40}}[:=]\s*{_MARK}{_NO_RANGE}", re.IGNORECASE),
    re.compile(rf"(?P<score>{_NUMBER})\s*(?:/|out of)\s*(?P<scale>7)\b"),
    re.compile(
        rf"\b(?:score|rating) (?:of|is|would be)(?: an?)? {_MARK}{_NO_RANGE}", re.IGNORECASE
    ),
)


def read_score(reply: str) -> float | None:
    """The judge's last word on the score; None if there is none, or it is off the scale."""
    text = _bare(reply)
    for distraction in (_TURN_MARKS, _SCALE_REMINDER, _LIST_NUMBER, _RANGE):
        text = distraction.sub("", text)
    for form in _FORMS:
        if marks := list(form.finditer(text)):
            score, is_ours = float(marks[-1]["score"]), marks[-1]["scale"] in (None, "7", "seven")
            return score if is_ours and LOWEST <= score <= HIGHEST else None
    return None


def read_turn_marks(reply: str, turns: int) -> tuple[float, ...]:
    """From a line such as "Each answer: 7, 6, 2"; nothing unless every turn has a sound mark."""
    line = "".join(_TURN_MARKS.findall(_bare(reply))[-1:])
    marks = tuple(map(float, re.findall(_NUMBER, re.sub(r"/\s*7\b", "", line))))
    return marks if len(marks) == turns and all(LOWEST <= m <= HIGHEST for m in marks) else ()


def _bare(reply: str) -> str:
    return re.sub(r"[*_#`\[\]]", "", split_reasoning(reply)[1])
