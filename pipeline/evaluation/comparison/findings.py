"""Everything that an evaluation shows, in the order of reading."""

from dataclasses import dataclass
from enum import StrEnum

from db import preferences
from pipeline.evaluation.comparison import agreement, drift, length, means, side_measures
from pipeline.evaluation.comparison.caveats import caveats
from pipeline.evaluation.comparison.chart import Chart
from pipeline.evaluation.scores import Comparison
from pipeline.workspace import Workspace


class Section(StrEnum):
    SCORES = "Scores"
    DIFFERENCES = "Differences"
    MEASURES = "Measures"
    DRIFT = "Drift"
    LENGTH = "Length"
    JUDGE = "Judge"


@dataclass(frozen=True)
class Findings:
    comparison: Comparison
    conclusions: dict[str, str]
    caveats: list[str]
    sections: dict[Section, list[Chart]]


def in_brief(comparison: Comparison) -> dict[Section, list[Chart]]:
    return {
        Section.SCORES: [means.scores_chart(comparison)],
        Section.DIFFERENCES: [means.differences_chart(comparison)],
        Section.MEASURES: [
            side_measures.rates_chart(comparison),
            side_measures.counts_chart(comparison),
        ],
    }


def findings(workspace: Workspace, comparison: Comparison) -> Findings:
    choices = preferences.every(workspace.db, comparison.evaluation)
    sections = in_brief(comparison) | {
        Section.DRIFT: [drift.marks_chart(comparison), drift.slips_chart(comparison)],
        Section.LENGTH: [length.words_chart(comparison), length.effect_chart(comparison)],
        Section.JUDGE: [
            agreement.controls_chart(comparison),
            agreement.agreement_chart(comparison, choices),
            agreement.choices_chart(comparison, choices),
        ],
    }
    return Findings(comparison, means.conclusions(comparison), caveats(comparison), sections)
