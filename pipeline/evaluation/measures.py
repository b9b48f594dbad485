"""What is counted beside the judge's marks. No model is involved."""

from db.questions import Question, Topic
from db.records import Exchange
from pipeline.evaluation.inspection import Inspector
from pipeline.evaluation.judging import Dossier


class Measurer:
    def __init__(self, dossier: Dossier) -> None:
        self._inspector = Inspector(dossier)

    def measure(self, question: Question, turn: int, exchange: Exchange) -> dict[str, float]:
        """The measures that apply to exchange number `turn`, from 0, of an interview."""
        measured = {"stopped": float(exchange.stopped)}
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
