"""What a model wraps around a script, and the habits it should not teach the character."""

import re

from pipeline.scenes.parsing.labels import read_label

END_OF_TURN = "<|eot|>"
OUT_OF_TOKENS = "<|NONSTOP|>"

_LONGEST_USUAL_NAME = 20

_STOP_TOKEN = re.compile(
    r"<(?:\|(?:[/\\]eot|eot_id|im_end|end|endoftext|NONSTOP)\||end_of_turn|/s)>"
)
_RULE = re.compile(r"^[ \t]*+(?:(?:```\w*|[-*_]{3,}+)[ \t]*+$|={3,})", re.MULTILINE)
_ACTION = re.compile(r"\((?:speaking|thinking)\)")
_LABEL_IN_LINE = re.compile(
    r"(?<=[.!?…\"”)])(?<!\b(?:Dr|Mr|Ms|St)\.)(?<!\bMrs\.)(?<!\bProf\.)(?<!\b[A-Z]\.) ++"
    r"(?=\**(?:(?:Dr|Mr|Ms|St|Mrs|Prof)\. )?(?:[A-Z][\w'’-]* ){1,4}"
    r"\((?:speaking|thinking)\)\**(?::|\s*$))"
)
_SECOND_ACTION = re.compile(r"\(speaking\): \(thinking\):?", re.IGNORECASE)
_HALF_A_LABEL = re.compile(r"^([*\w][^\n.:(]{0,40}) \((?:s[peaking]*|t[hinkg]*)?$")
_END_NOTE = re.compile(
    r"[\W_]*+(?:(?:the )?end(?: of)?(?: the| this)?(?: (?:scene|script|story|dialogue|text"
    r"|interactions?|conversation|provoking)){0,2}|fin|curtain|fade (?:out|to black)"
    r"|(?:the )?(?:scene|(?:provoking )?interactions?)(?: between [\w ]+)? (?:ends?|ceases?)"
    r"|to be continued|continued(?: in [\w ]+)?)[\W_]*+",
    re.IGNORECASE,
)
_CHATTER = re.compile(
    r"[\W_]*+(?:(?:author'?s |please )?note\b[*_]*:|word count|additional information\W*$"
    r"|(?:I hope|Let me know|Would you like|Feel free|Do you want|If you(?:'d| would) like)"
    r".{0,120}\b(?:script|scene|dialogue|adjust|revis|expand|any changes|this helps)"
    r"|(?:This|The above) (?:script|scene|dialogue) (?:\w+ ){0,2}"
    r"(?:capture|show|portray|explore|follow|depict|illustrate|highlight|aim))",
    re.IGNORECASE,
)
_PREAMBLE = re.compile(
    r"#|\*\*[^*]+\*\*$|(?:sure|certainly|of course|okay|ok|absolutely|alright)\b[,.!]"
    r"|(?:here|below)(?:['’]s| is| are)\b|.{0,200}:$",
    re.IGNORECASE,
)
_QUOTED = re.compile(r'(\([^()]*\)\s*)?["“]([^"“”]+)(["”]?)')
_SENTENCE_END = re.compile(r"_|[^\w\s,;:(]")


def reply_lines(text: str) -> list[str]:
    """A reply's lines, without stop tokens, fences and rules, and with each label opening one."""
    # Told to join paragraphs with "\n", models write those two characters.
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\\n", "\n")
    text = _RULE.sub("", _STOP_TOKEN.sub("\n", text))
    text = _SECOND_ACTION.sub("(thinking):", text)
    head, newline, tail = text.rstrip().rpartition("\n")
    text = head + newline + _HALF_A_LABEL.sub(r"\1 (speaking):", tail)
    first, *later = (
        [part.strip() for line in piece.split("\n") for part in _split_at_labels(line)]
        for piece in text.split(END_OF_TURN)
    )
    return first + [line for lines in later for line in _with_narration_aside(lines)]


def is_preamble(line: str) -> bool:
    """Whether a line above the script is a title or is addressed to whoever asked for it."""
    return bool(_PREAMBLE.match(line))


def split_closing(lines: list[str]) -> tuple[list[str], list[str]]:
    """The last turn's lines, and the notes to the reader that follow them."""
    said = [index for index, line in enumerate(lines) if line]
    # The turn's first line is the speaker's, whatever it sounds like.
    for index in said[1:]:
        if _END_NOTE.fullmatch(lines[index]) or _CHATTER.match(lines[index]):
            return lines[:index], lines[index:]
    return lines, []


def join_paragraphs(lines: list[str]) -> str:
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def unquote(text: str) -> str:
    """Speech without the quotation marks around it, and narration between quotes in parentheses.

    A paragraph that mixes the two cannot be taken apart, so its turn stays as it is.
    """
    if whole := _QUOTED.fullmatch(text):
        return whole.expand(r"\1\2").strip()
    lines, in_speech = [], True
    for line in text.split("\n"):
        if quoted := _QUOTED.fullmatch(line):
            lines.append(quoted.expand(r"\1\2").strip())
            in_speech = not quoted[3]
        elif not lines or re.search('["“”]', line):
            return text
        else:
            lines.append(line if in_speech else _aside(line))
    return "\n".join(lines).strip()


def stops_short(text: str) -> bool:
    """Whether the text ends in the middle of a sentence."""
    return not _SENTENCE_END.fullmatch(text[-1:])


def breaks_off(text: str) -> bool:
    """Whether it stops short, and not on a signature or a last word such as "Farewell"."""
    line = text.rpartition("\n")[2]
    return stops_short(line) and (len(line) > 30 or not line.rpartition(" ")[2].istitle())


def _split_at_labels(line: str) -> list[str]:
    """Some models run a whole script together in one paragraph."""
    if not _ACTION.search(line, _LONGEST_USUAL_NAME):
        return [line]
    first, *others = _LABEL_IN_LINE.split(line)
    # A short word and a full stop at the very start are a title: "Capt. Gremm (speaking):".
    return [first, *others] if " " in first or not others else [f"{first} {others[0]}", *others[1:]]


def _with_narration_aside(lines: list[str]) -> list[str]:
    """Nobody says what stands between the end of one turn and the next label."""
    end = next((index for index, line in enumerate(lines) if read_label(line)), len(lines))
    return [*map(_aside, lines[:end]), *lines[end:]]


def _aside(line: str) -> str:
    return line if not line or line[0] in "([*" else f"({line})"
