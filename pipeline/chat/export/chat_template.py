"""The studio's script form as templates for other programs: Jinja, and Go's for Ollama.

Both arrive at the tokens of `Template.prompt_ids`, but for one thing. A template can only write
text, so it breaks a reserved token in a message with a space, where the studio spells it out.
Names and prompts enter only as string literals, so that none of them is ever read as code.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Self

from db.records import Action
from pipeline.chat.cue import Cue
from pipeline.chat.setting import Setting
from pipeline.chat.speech import Speech
from pipeline.training.template import LABELS_AS_TEXT, Template, Tokenizer, as_text

_LOCATION, _STATUS = "{loc_time}", "{status}"
_ESCAPES = {"\n": r"\n", '"': r"\"", "\\": r"\\"}


@dataclass(frozen=True)
class Wording:
    """All that a template is made from."""

    template: Template
    setting: Setting
    start: str
    stop: str
    reserved: Sequence[str]

    @classmethod
    def of(cls, template: Template, tokenizer: Tokenizer, setting: Setting) -> Self:
        start, stop = template.start_of_text(tokenizer), template.end_of_turn(tokenizer)
        special = [each.content for each in tokenizer.added_tokens_decoder.values() if each.special]
        reserved = [token for token in dict.fromkeys([stop, *special]) if len(token) > 1]
        return cls(template, setting, start, stop, reserved)

    @property
    def header(self) -> list[str]:
        """In pieces, of which the location and the status are still placeholders."""
        header = self.template.header(_LOCATION, _STATUS)
        return [piece for piece in re.split(f"({_LOCATION}|{_STATUS})", header) if piece]

    @property
    def speech(self) -> Speech:
        """Where the studio cuts a reply that runs on into someone else's lines."""
        return Speech(Cue(self.template, "", self.setting, (), ""), None)

    def opening(self, speaker: str) -> str:
        return self.template.opening(speaker, Action.SPEAKING)


def literal(text: str) -> str:
    """`text` as a string that Jinja and Go read alike, on one line and in printable characters."""

    def escaped(letter: str) -> str:
        return _ESCAPES.get(letter, letter if letter.isprintable() else f"\\U{ord(letter):08x}")

    return f'"{"".join(map(escaped, text))}"'


_JINJA = """\
{#- A system message is the scene's status. `location` and `visitor` may be passed as arguments. -#}
{%- macro as_text(content, own=false) -%}
  {%- set said = namespace(text=content or "") -%}
  {%- if said.text is not string -%}
    {%- set said.text = content | selectattr("text") | map(attribute="text") | join("\\n") -%}
  {%- endif -%}
  {%- set said.text = said.text | trim if own else said.text.split() | join(" ") -%}
  {%- for broken in @reserved -%}
    {%- set said.text = said.text | replace(broken[0] ~ broken[2:], broken) -%}
  {%- endfor -%}
  {{- said.text@labels -}}
{%- endmacro -%}
{%- set scene = namespace(status="") -%}
{%- for message in messages if message.role in ["system", "developer"] -%}
  {%- set scene.status = (scene.status ~ " " ~ as_text(message.content)) | trim -%}
{%- endfor -%}
{{- @header -}}
{%- for message in messages if message.role not in ["system", "developer"] -%}
  {%- if message.role == "assistant" -%}
    {{- @lead ~ " " ~ as_text(message.content, true) -}}
  {%- else -%}
    {{- as_text(visitor or @visitor) ~ @speaks ~ " " ~ as_text(message.content) -}}
  {%- endif -%}
  {{- @stop -}}
  {%- if add_generation_prompt or not loop.last -%}{{- "\\n" -}}{%- endif -%}
{%- endfor -%}
{%- if add_generation_prompt -%}{{- @lead -}}{%- endif -%}
"""


def jinja(wording: Wording) -> str:
    setting = wording.setting
    filled = {
        _LOCATION: f"as_text(location or {literal(setting.location)})",
        _STATUS: f"(scene.status or as_text({literal(setting.status)}))",
    }
    header = (filled.get(piece, literal(piece)) for piece in [wording.start, *wording.header])
    labels = (f" | replace({literal(a)}, {literal(b)})" for a, b in LABELS_AS_TEXT.items())
    # Never written whole: a model's end of turn is told by which mark its template holds.
    broken = (literal(f"{mark[0]} {mark[1:]}") for mark in wording.reserved)
    code = {
        "reserved": f"[{', '.join(broken)}]",
        "labels": "".join(labels),
        "header": " ~ ".join(header),
        "lead": literal(wording.opening(wording.template.label)),
        "visitor": literal(setting.visitor),
        "speaks": literal(wording.opening("")),
        "stop": literal(wording.stop),
    }
    return _filled(_JINJA, code)


# Go's templates can neither trim nor replace, so a message is copied out a character at a time.
# Bytes from 128 to 191 continue a character; those up to 32 are white space.
_GO = """\
{{- define "text" }}
  {{- $gap := "" }}{{ $begun := false }}{{ $inLabel := false }}
  {{- range $at := len .Content }}
    {{- $byte := index $.Content $at }}{{ $rest := slice $.Content $at }}
    {{- $letter := printf "%.1s" $rest }}
    {{- if le $byte 32 }}
      {{- if eq $.Role "assistant" }}{{ $gap = print $gap $letter }}
      {{- else }}{{ $gap = " " }}
      {{- end }}
    {{- else if or (lt $byte 128) (gt $byte 191) }}
      {{- if $begun }}{{ $gap }}{{ end }}{{ $gap = "" }}{{ $begun = true }}
      {{- if @label }}[{{ $inLabel = true }}
      {{- else if and $inLabel (eq $letter ")") }}]{{ $inLabel = false }}
      {{- else if @reserved }}{{ $letter }}{{ " " }}
      {{- else }}{{ $letter }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
{{- define "status" }}
  {{- $gap := "" }}
  {{- range .Messages }}
    {{- if and .Content (eq .Role "system") }}
      {{- $gap }}{{ template "text" . }}{{ $gap = " " }}
    {{- end }}
  {{- end }}
  {{- if not $gap }}{{ @status }}{{ end }}
{{- end }}
{{- @header }}
{{- $open := false }}
{{- range $number, $message := .Messages }}
  {{- if eq .Role "assistant" }}{{ @lead }} {{ template "text" . }}
    {{- $open = eq (len (slice $.Messages $number)) 1 }}
    {{- if not $open }}{{ @stop }}{{ end }}
  {{- else if ne .Role "system" }}{{ @visitor }} {{ template "text" . }}{{ @stop }}
  {{- end }}
{{- end }}
{{- if not $open }}{{ @lead }}{{ end }}"""


def go(wording: Wording) -> str:
    """With no start token, which Ollama adds itself. A last turn of the lead's is left open."""
    setting = wording.setting
    filled = {_LOCATION: literal(as_text(setting.location)), _STATUS: 'template "status" .'}
    code = {
        "label": _go_starts_with(list(LABELS_AS_TEXT)),
        "reserved": _go_starts_with(wording.reserved),
        "status": literal(as_text(setting.status)),
        "header": " }}{{ ".join(filled.get(piece, literal(piece)) for piece in wording.header),
        "lead": literal(wording.opening(wording.template.label)),
        "visitor": literal(wording.opening(setting.visitor)),
        "stop": literal(f"{wording.stop}\n"),
    }
    return _filled(_GO, code)


def _go_starts_with(marks: Sequence[str]) -> str:
    initials = " ".join(sorted({literal(mark[0]) for mark in marks}))
    tests = (
        f'(eq (printf "%.{length}s" $rest) {" ".join(map(literal, group))})'
        for length, group in groupby(sorted(marks, key=len), len)
    )
    return f"and (eq $letter {initials}) (or {' '.join(tests)})"


def _filled(skeleton: str, code: Mapping[str, str]) -> str:
    return re.sub(r"@(\w+)", lambda slot: code[slot[1]], skeleton)
