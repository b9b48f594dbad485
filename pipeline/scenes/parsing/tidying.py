"""What a model wraps around a script, and the habits it should not teach the character."""

import re

END_OF_TURN = "<|eot|>"

_MARKERS = re.compile(
    r"<\|(?:eot|eot_id|im_end|end|endoftext|NONSTOP)\|>|<end_of_turn>|</s>"
    r"|^[ \t]*(?:```\w*|[-*_=]{3,})[ \t]*$",
    re.MULTILINE,
)
_LABEL_IN_LINE = re.compile(
    r"(\b[a-z]+[.!?…]+[\"”)]?) +(?=\**(?:[A-Z][\w'’-]* ){1,4}\((?:speaking|thinking)\)\**(?::|$))",
    re.MULTILINE,
)
_END_NOTE = re.compile(
    r"[\W_]*(?:(?:the )?end(?: of)?(?: the| this)?(?: (?:scene|script|story|dialogue|text"
    r"|interactions?|conversation|provoking)){0,2}|fin|curtain|fade (?:out|to black)"
    r"|(?:the )?(?:scene|(?:provoking )?interactions?)(?: between [\w ]+)? (?:ends?|ceases?)"
    r"|to be continued|continued(?: in [\w ]+)?)[\W_]*",
    re.IGNORECASE,
)
_CHATTER = re.compile(
    r"[\W_]*(?:(?:author'?s |please )?note\b[*_]*:|word count|additional information\W*$"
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
_QUOTED = re.compile(r'(\([^()]*\)\s*)?["“]([^"“”]+)["”]?')
_SENTENCE_END = re.compile(r"[.!?…。！？—–~)\]*_\"”’'»」』>-]$|[^\w\s,;:(]$")


def reply_lines(text: str) -> list[str]:
    """A reply's lines, without stop tokens, fences and rules, and with each label opening one."""
    # Told to join paragraphs with "\n", models write those two characters.
    text = _MARKERS.sub("\n", text.replace("\\n", "\n"))
    if "ing)" in text:
        text = _LABEL_IN_LINE.sub("\\1\n", text)
    return [line.strip() for line in text.split("\n")]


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
    """Speech without the quotation marks around it, if it holds no narration or other quotes."""
    lines = text.split("\n")
    quoted = [_QUOTED.fullmatch(line) for line in lines if line]
    if not quoted or not quoted[0]:
        return text
    if all(quoted):
        return "\n".join(_QUOTED.sub(r"\1\2", line).strip() for line in lines)
    whole = _QUOTED.fullmatch(text)
    return whole.expand(r"\1\2").strip() if whole else text


def stops_short(text: str) -> bool:
    """Whether the text ends in the middle of a sentence."""
    return not _SENTENCE_END.search(text)
