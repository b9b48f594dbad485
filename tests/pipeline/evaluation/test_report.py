import base64
import hashlib

import pytest
from selectolax.lexbor import LexborHTMLParser

from db import characters, evaluations
from db.evaluations import Dimension, Entrant, Evidence, Verdict
from pipeline.errors import StudioError
from pipeline.evaluation.report.page import write_report
from pipeline.evaluation.scores import read
from tests.evaluated import HOSTILE, evaluate


def page_of(workspace, character, folder):
    return LexborHTMLParser(write_report(workspace, character, folder).read_text(encoding="utf-8"))


def test_all_text_stays_text_and_nothing_can_load(workspace, tmp_path):
    character = characters.add(workspace.db, f"../{HOSTILE}", "Lead")
    evaluate(
        workspace,
        character,
        {Entrant(HOSTILE, "{}", True, (HOSTILE,)): [(7, 6), (5, 2)], "b": [(1, 2), None]},
        judge=HOSTILE,
        dimensions=[*Dimension],
        rounds=2,
        reply=lambda *_: HOSTILE,
        reasoning=HOSTILE,
        evidence=(Evidence(HOSTILE),),
    )
    page = page_of(workspace, character, tmp_path)
    assert len(list(tmp_path.glob("*-report.html"))) == 1
    for place in (
        "title",
        "h1",
        ".chip",
        "h2",
        "aside",
        ".label",
        ".said",
        "article details p",
        "ol li",
    ):
        assert any(HOSTILE in node.text() for node in page.css(place)), place
    assert not page.css("script, img, link, iframe, object, [src], [style]")
    anchors = {f"#{node.id}" for node in page.css("[id]")}
    assert {node.attributes["href"] for node in page.css("[href]")} <= anchors

    [style] = page.css("style")
    digest = base64.b64encode(hashlib.sha256(style.text().encode()).digest()).decode()
    policy = page.css_first("meta[http-equiv=Content-Security-Policy]").attributes["content"]
    assert policy.startswith(f"default-src 'none'; style-src 'sha256-{digest}';")


def test_marks_are_drawn_where_they_belong(workspace, character, tmp_path):
    evaluate(workspace, character, {"a": [3, 5], "b": [7, 7]}, failed=[Dimension.PERSONALITY])
    page = page_of(workspace, character, tmp_path / "new" / "scores.html")
    assert [dot.attributes["cx"] for dot in page.css("#scores circle")] == ["50.00%", "100.00%"]
    assert "11 of 20 controls right" in page.css_first("#scores .remark").text()
    assert "no clear difference on values" in page.css_first(".conclusions").text()


def test_a_citation_leads_to_the_passage_that_the_judge_meant(workspace, character, tmp_path):
    birth, walks = Evidence("Born in Bonn."), Evidence("He loved walks.")
    evaluation = evaluate(workspace, character, {"a": [3], "b": [4]}, built_in=True)
    a, b = evaluations.interviews(workspace.db, evaluation)
    for verdict in (
        Verdict(a.id, Dimension.VALUES, 3, "Birth. [1]", (birth,)),
        Verdict(b.id, Dimension.VALUES, 4, "“Walks [1]” [1]\nBirth. [2]", (walks, birth)),
    ):
        evaluations.set_verdict(workspace.db, evaluation.judge, verdict)
    page = page_of(workspace, character, tmp_path)
    assert page.css("article details .said")[1].text() == "“Walks [1]” [2]\nBirth. [1]"
    assert page.css_first("#evidence-2").text() == walks.text


def test_an_evaluation_that_has_only_begun_can_be_written(workspace, character, tmp_path):
    evaluation = evaluate(workspace, character, {"a": [3], "b": [4]}, dimensions=[], rounds=3)
    for interview in evaluations.interviews(workspace.db, evaluation):
        evaluations.set_exchanges(workspace.db, interview.id, [])
        evaluations.set_measures(workspace.db, interview.id, [])
    report = write_report(workspace, character, tmp_path, read(workspace, evaluation))
    assert "10 verdicts still to come" in report.read_text(encoding="utf-8")


def test_without_scores_nothing_is_written(workspace, character, tmp_path):
    with pytest.raises(StudioError, match="charstudio evaluate"):
        write_report(workspace, character, tmp_path / "report.html")
    assert not (tmp_path / "report.html").exists()
