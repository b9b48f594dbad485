"""A judge for `FakeEndpoint` that has been shown the answers to the controls."""

import re

from db.evaluations import Dimension
from pipeline.evaluation.controls.pairs import controls
from pipeline.evaluation.interviewer import as_text
from pipeline.evaluation.judging import Dossier
from tests.fake_endpoint import plausible

_PROMPT = re.compile(r"\):\n(Interviewer: .*)\n\nJudge [\w ]*?(\w+) alone", re.DOTALL)


class FakeJudge:
    """It passes on the dimensions in `sees`, and `verdict(dimension, said)` judges all the rest."""

    def __init__(self, workspace, character, sees=tuple(Dimension)):
        self.sees = sees
        self.verdict = lambda dimension, said: "It is in keeping with the record.\nScore: 5"
        self.judged = []
        """The dimension and text of each transcript that was no control."""
        self._marks = {
            (each.dimension, as_text(side.dossier.character, side.exchanges)): mark
            for each in controls(Dossier.of(workspace, character))
            for side, mark in ((each.better, 6), (each.worse, 2))
        }

    def __call__(self, prompt):
        if not (asked := _PROMPT.search(prompt)):
            return plausible(prompt)
        key = Dimension(asked[2]), asked[1]
        if key in self._marks:
            return f"Score: {self._marks[key] if key[0] in self.sees else 4}"
        self.judged.append(key)
        return self.verdict(*key)
