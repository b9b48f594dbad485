"""Filling the report's template. The page has no script, and its policy lets it load nothing."""

import base64
import hashlib
from collections.abc import Iterator
from functools import cache
from importlib.metadata import version
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from db import sources
from db.evaluations import Dimension, Evidence, Interview
from db.records import Character
from pipeline.evaluation.comparison.chart import Chart
from pipeline.evaluation.comparison.findings import findings
from pipeline.evaluation.comparison.questions import evidence, reasoning, worst_first
from pipeline.evaluation.comparison.side_measures import slips
from pipeline.evaluation.scores import Comparison, comparison_of
from pipeline.files import write_text
from pipeline.scenes.exchange.paths import destination
from pipeline.wording import counted
from pipeline.workspace import Workspace

_FOLDER = Path(__file__).parent


def report_path(path: Path, character: Character) -> Path:
    """`path` or, if that is a folder, a file in it named for the character."""
    file = destination(path, character, "report")
    return file if file.name == path.name else file.with_suffix(".html")


def write_report(
    workspace: Workspace, character: Character, path: Path, comparison: Comparison | None = None
) -> Path:
    """Of the latest evaluation, unless another is given. A file that is there is replaced."""
    page = render(workspace, character, comparison or comparison_of(workspace, character))
    path = report_path(path, character)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_text(path, page)
    return path


def render(workspace: Workspace, character: Character, comparison: Comparison) -> str:
    environment = Environment(
        loader=FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        optimized=False,  # For one page, that takes longer than it saves.
    )
    style = (_FOLDER / "page.css").read_text(encoding="utf-8")
    numbers = evidence(comparison, comparison.interviews)

    @cache  # An interview's verdicts mostly cite the same passages.
    def links(passages: tuple[Evidence, ...]) -> Markup:
        cited = (numbers[passage] for passage in passages)
        return Markup("".join(f' <a href="#evidence-{n:d}">[{n:d}]</a>' for n in cited))

    def verdicts(interview: Interview) -> Iterator[tuple[str, str, str, Markup]]:
        for dimension in Dimension:
            if verdict := comparison.verdicts[interview.id].get(dimension):
                mark = "unscored" if verdict.score is None else f"{verdict.score:.1f}"
                why = reasoning(comparison, verdict, numbers)
                yield dimension.title(), mark, why, links(verdict.evidence)

    # Filters, because a macro or a function costs several times as much to call.
    filters = (counted, slips, verdicts, colour, across, up, along)
    environment.filters |= {each.__name__: each for each in filters}
    return environment.get_template("page.html").render(
        character=character,
        comparison=comparison,
        findings=findings(workspace, comparison),
        cases=worst_first(comparison, comparison.contenders[0]),
        evidence=numbers,
        sources=sources.every(workspace.db, character.id),
        style=style,
        style_hash=base64.b64encode(hashlib.sha256(style.encode()).digest()).decode(),
        version=version("character-studio"),
    )


def colour(place: int | None) -> str:
    return "neutral" if place is None else f"c{place % 7}"


def across(value: float, chart: Chart) -> str:
    """The x of a value on a chart of bars."""
    return f"{chart.position(value):.2%}"


def up(value: float, chart: Chart) -> str:
    """The y of a value on a chart of turns."""
    return f"{1 - chart.position(value):.2%}"


def along(index: int, length: int) -> str:
    """The x of one turn among `length`."""
    return f"{(index + 0.5) / length:.2%}"
