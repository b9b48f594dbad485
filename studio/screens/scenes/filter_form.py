"""Choosing filters from lists, for those who would rather not type them."""

from db.records import Status
from db.search import ANY_FLAG, NO_FLAG, Filter
from pipeline.scenes.checks.names import CHECKS
from pipeline.scenes.review import filtering
from studio.dialogs.form import Answers, Field, Form

_FLAGS = {"": "with or without", ANY_FLAG: "any flag", NO_FLAG: "no flag", **CHECKS}
_ANY_STATUS = "any"


class FilterForm(Form[Filter]):
    def __init__(self, wanted: Filter) -> None:
        fields = [
            Field("search", "Words", wanted.search, 'words, or "a phrase"'),
            Field("status", "Status", wanted.status or "", choices=[_ANY_STATUS, *Status]),
            Field("flag", "Flag", _FLAGS[wanted.flag], choices=list(_FLAGS.values())),
            Field("speaker", "Speaker", wanted.speaker, "anyone"),
            Field("chunk", "Chunk", str(wanted.chunk_id or ""), "its number"),
        ]
        super().__init__("Filter", fields)

    def submit(self, answers: Answers) -> Filter:
        return Filter(
            status=None if answers["status"] == _ANY_STATUS else Status(answers["status"]),
            flag=next(flag for flag, title in _FLAGS.items() if title == answers["flag"]),
            chunk_id=filtering.chunk_number(answers["chunk"]) if answers["chunk"] else None,
            speaker=answers["speaker"],
            search=answers["search"],
        )
