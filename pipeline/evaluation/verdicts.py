"""Reading the score out of a judge's reply."""

import re

from pipeline.scenes.parsing.reasoning import split_reasoning

LOWEST, HIGHEST = 1, 7

_MARK = r"(?P<score>-?\d+(?:\.\d+)?)(?:\s*(?:/|out of)\s*(?P<scale>\d+))?"
_NO_RANGE = r"(?!\.?\d|\s*(?:[-–]|to|or)\s*\d)"
_TURN_MARKS = re.compile(r"^\W*each answer\W*?:(.*)$", re.IGNORECASE | re.MULTILINE)
_SCALE_REMINDER = re.compile(r"\(?\b(?:from |between )?1\s*(?:[-–]|to|and)\s*7\b\)?")
# From the surest way of giving a score to the least sure.
_FORMS = (
    re.compile(rf"\A.*^\s*{_MARK}\.?\s*\Z", re.MULTILINE | re.DOTALL),
    re.compile(rf"\b(?:score|rating)\b[^\d\n.:=]{{0,40}}[:=]\s*{_MARK}{_NO_RANGE}", re.IGNORECASE),
    re.compile(r"(?P<score>\d+(?:\.\d+)?)\s*(?:/|out of)\s*(?P<scale>7)\b"),
    re.compile(
        rf"\b(?:score|rating) (?:of|is|would be)(?: an?)? {_MARK}{_NO_RANGE}", re.IGNORECASE
    ),
)


def read_score(reply: str) -> float | None:
    """The judge's last word on the score; None if there is none, or it is off the scale."""
    text = _SCALE_REMINDER.sub("", _TURN_MARKS.sub("", _bare(reply)))
    for form in _FORMS:
        if marks := list(form.finditer(text)):
            score, scale = float(marks[-1]["score"]), int(marks[-1]["scale"] or HIGHEST)
            return score if scale == HIGHEST and LOWEST <= score <= HIGHEST else None
    return None


def read_turn_marks(reply: str, turns: int) -> tuple[float, ...]:
    """From a line such as "Each answer: 7, 6, 2"; nothing unless every turn has a sound mark."""
    line = "".join(_TURN_MARKS.findall(_bare(reply))[-1:])
    marks = tuple(map(float, re.findall(r"-?\d+(?:\.\d+)?", re.sub(r"/\s*7\b", "", line))))
    return marks if len(marks) == turns and all(LOWEST <= m <= HIGHEST for m in marks) else ()


def _bare(reply: str) -> str:
    return re.sub(r"[*_#`\[\]]", "", split_reasoning(reply)[1])
