import textwrap

import pytest

from pipeline.sources import plain_text, web_page
from pipeline.sources.document import clean

FIRST = (
    "Ada was born in London in 1815, and her mother saw to it that she learned mathematics early."
)
SECOND = "She met Charles Babbage at seventeen, and ten years later wrote her notes on his engine."
FORMS = {
    "markdown": f"---\ntitle: x\n---\n# Ada\n\n{FIRST}\n\n## **Work** ##\n\n> {SECOND}[^1]\n\n"
    "[^1]: A book.\n\n## References\n\n- A book.",
    "underlined": f"Ada\n===\n\n{FIRST}\n\nWork\n----\n{SECOND}",
    "wiki marks": f"Ada\n\n{FIRST}\n== Work ==\n{SECOND}",
    "pasted": f"Ada\nFrom Wikipedia, the free encyclopedia\n{FIRST}[1][a]\nWork[edit]\n"
    f"Main article: Engines\n{SECOND}[citation needed]\nSee also",
    "windows": f"# Ada\r\n\r\n{FIRST}\r\n\r\nWork \r\n{SECOND}\r\n",
    "wrapped": f"# Ada\n\n{textwrap.fill(FIRST, 60)}\n\nWork\n{textwrap.fill(SECOND, 60)}",
    "indented": f"# Ada\n\n\t{FIRST}\n\nWork\n\n    {SECOND}",
}


def outline(document):
    return [(section.headings, *section.paragraphs) for section in document.sections]


@pytest.mark.parametrize("form", FORMS)
def test_one_text_in_many_forms(form):
    document = plain_text.read(FORMS[form])
    assert document.title == "Ada"
    assert outline(document) == [((), FIRST), (("Work",), SECOND)]


def test_stacked_bare_headings_nest_and_a_list_is_no_heading():
    text = (
        f"# Ada\n{FIRST}\n\nLife\nYouth\n{FIRST}\n\nChildren\n{SECOND}\n\nByron\n\nAnne\n\nRalph\n"
    )
    assert outline(plain_text.read(text))[1:] == [
        (("Life", "Youth"), FIRST),
        (("Life", "Children"), SECOND, "Byron", "Anne", "Ralph"),
    ]


def test_markup_goes_and_words_stay():
    text = "She *liked* [horses](http://example.org) &amp; <b>sums</b> [sic]. ![a](b.png)"
    text += "\n\n| 1815 | born |\n|--|--|"
    assert outline(plain_text.read(text)) == [
        ((), "She liked horses & sums [sic].", "• 1815 – born")
    ]


@pytest.mark.parametrize(
    ("text", "cleaned"),
    [
        ("Ann (/ˈæn/ AN-ee) sang.[11]: 23  Then[ii] left.", "Ann sang. Then left."),
        ("Ann (/ˈæn/; German: [ˈanə] ⓘ; 1900–1950) sang.", "Ann (1900–1950) sang."),
        ("[Caesar] said “[t]hey came” in [1815] and/or later.",) * 2,
    ],
)
def test_clean(text, cleaned):
    assert clean(text) == cleaned


def test_a_saved_page_keeps_its_article_and_its_provenance():
    document = web_page.read(f"""<!DOCTYPE html><html><head><title>Ada - Wiki</title>
        <link rel="canonical" href="https://example.org/wiki/Ada">
        <link rel="license" href="https://example.org/licence">
        <script>RLCONF={{"wgRevisionId":42}}</script></head>
        <body><nav><p>Main page</p></nav><main><h1 id="firstHeading">Ada</h1>
        <div id="mw-content-text"><p>{FIRST}</p><figure><figcaption>Her.</figcaption></figure>
        <h2>Work</h2><ul><li><p>Notes</p><ul><li>Note <i>G</i></li></ul></li></ul>
        <table><tr><td>1843</td></tr></table></div></main><footer>Privacy</footer>""")
    assert outline(document) == [((), FIRST), (("Work",), "• Notes", "• Note G")]
    assert (document.title, document.revision) == ("Ada", "42")
    assert document.origin == "https://example.org/wiki/Ada"
    assert document.licence == "https://example.org/licence"


def test_an_old_page_laid_out_in_a_table():
    page = f"<table><tr><td>{'<font>' * 2000}{FIRST}<br><br>{SECOND}</td></tr></table>"
    assert outline(web_page.read(page)) == [((), FIRST, SECOND)]


def test_a_real_saved_page(real_data):
    document = web_page.read((real_data / "mediawiki/rest_html_en_Douglas_Adams.html").read_text())
    assert (document.title, document.revision) == ("Douglas Adams", "793736590")
    assert document.sections[-1].headings == ("Death and legacy",)
