"""Telling a record's format by its keys, so that one file may mix several."""

from db.records import Character
from pipeline.scenes.exchange import authors, conversations, rows
from pipeline.scenes.exchange.findings import BadRecord, Finding

_READERS = (
    ({"completions"}, authors.read_reply),
    ({"dialogue"}, authors.read_dialogue),
    ({"messages", "conversations", "conversation"}, conversations.read_conversation),
    ({"output", "response", "completion"}, conversations.read_instruction),
    ({"background"}, authors.read_outline),
)


def read_record(value: object, character: Character) -> Finding:
    """Raises `BadRecord` for a record of no known shape, or one that breaks its shape's rules."""
    if isinstance(value, list):
        value = {"messages": value}
    if not isinstance(value, dict):
        raise BadRecord("It is not a JSON object.")
    if ours := rows.read_row(value, character):
        return ours
    for keys, read in _READERS:
        if keys & value.keys():
            return read(value, character)
    raise BadRecord(
        'It has none of the keys "output", "messages", "conversations", "dialogue", '
        '"completions" and "background".'
    )
