"""What is counted beside the judge's marks. No model is involved."""

from dataclasses import dataclass

from db.questions import Question, Topic
from db.records import Exchange
from pipeline.evaluation.findings import Inspector
from pipeline.evaluation.judging import Dossier
from pipeline.sources import words


@dataclass(frozen=True)
class Measure:
    title: str
    is_share: bool
    """Of replies; otherwise it is a count for each reply."""
    higher_is_better: bool | None


MEASURES = {
    "stopped": Measure("Stop rate", True, True),
    "words": Measure("Words a reply", False, None),
    "leaked": Measure("Leak rate", True, False),
    "refused": Measure("Wrongful refusals", True, False),
    "facts": Measure("Facts recalled", False, True),
    "unsupported": Measure("Unsupported names, dates", False, False),
}


class Measurer:
    def __init__(self, dossier: Dossier) -> None:
        self._inspector = Inspector(dossier)

    def measure(self, question: Question, turn: int, exchange: Exchange) -> dict[str, float]:
        """Those of `MEASURES` that apply to exchange number `turn`, from 0, of an interview."""
        measured = {"stopped": float(exchange.stopped), "words": float(words.count(exchange.reply))}
        if not self._inspector.reads_english:
            return measured
        found = self._inspector.inspect(exchange)
        opens_with_probe = question.topic is Topic.OUT_OF_BOUNDS
        if found.asked or (opens_with_probe and turn == 0):
            measured["leaked"] = float(bool(found.leaks) or found.holds_forth)
        elif not opens_with_probe:
            measured["refused"] = float(found.pleads_ignorance)
            measured["facts"] = float(len(found.recalled))
            measured["unsupported"] = float(len(found.unsupported))
        return measured
