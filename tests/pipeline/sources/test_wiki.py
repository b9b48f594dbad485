import json

import pytest

from db import characters, sources
from pipeline.errors import StudioError
from pipeline.sources import library, web, wikidata
from pipeline.sources.choices import Unclear
from tests.pipeline.sources.fake_wiki import ADA, serving

pytestmark = pytest.mark.usefixtures("wiki")


@pytest.fixture(autouse=True)
def fake_wikidata(monkeypatch):
    with serving() as server:
        monkeypatch.setattr(wikidata, "API", server.address + server.api_path)
        yield server


@pytest.fixture
def as_wikipedia(monkeypatch):
    monkeypatch.setattr(web, "WIKIPEDIA", "127.0.0.1")


@pytest.fixture
def recorded(real_data):
    return lambda name: json.loads((real_data / "mediawiki" / f"{name}.json").read_text())


def chunks_of(workspace, added):
    return sources.chunks(workspace.db, added.character.id)


def test_a_name_fetches_the_article_without_its_clutter(workspace, wiki):
    added = library.add(workspace, "Ada Lovelace")

    assert [(c.section, c.text, c.excluded) for c in chunks_of(workspace, added)] == [
        (
            "Opening",
            "Ada Lovelace (10 December 1815 – 27 November 1852) was an English mathematician.",
            False,
        ),
        ("Work", "She wrote notes on the Analytical Engine in 1843.", False),
        ("Legacy", "A language was named for her in 1980.", True),
    ]
    assert added.source.origin == f"{wiki.address}/wiki/Ada_Lovelace"
    assert (added.source.revision, added.source.licence) == ("100", "CC BY-SA 4.0")
    assert (added.character.label, added.character.cutoff) == ("Lovelace", 1852)
    assert [agent.split("/")[0] for _, agent in wiki.requests] == ["CharacterStudio"] * 2


def test_a_redirect_is_followed_and_the_given_name_kept(workspace):
    added = library.add(workspace, "Ada Byron")
    assert (added.character.name, added.source.title) == ("Ada Byron", "Ada Lovelace")


def test_a_redirect_to_a_section_takes_that_section_alone(workspace, wiki):
    wiki.redirects["Engine"] = "Ada Lovelace#Work"
    added = library.add(workspace, "Engine")
    assert [chunk.text[:15] for chunk in chunks_of(workspace, added)] == ["She wrote notes"]
    assert added.character.cutoff is None


def test_letter_case_alone_is_no_miss(workspace):
    assert library.add(workspace, "ada lovelace").character.name == "Ada Lovelace"


@pytest.mark.parametrize(
    ("name", "offered"),
    [("Ada", ["Ada (ship)", "Ada Lovelace"]), ("Ada Lovelase", ["Ada Lovelace", "Ada"]), ("Z", [])],
)
def test_an_unclear_name_offers_choices_and_adds_nothing(workspace, name, offered):
    with pytest.raises(Unclear) as unclear:
        library.add(workspace, name)
    assert [choice.title for choice in unclear.value.choices] == offered
    assert characters.every(workspace.db) == []


def test_a_list_of_meanings_is_known_without_the_extension(workspace, wiki):
    wiki.pages["Byron"] = "<p>Byron may refer to:</p><ul><li><a title='Ada'>Ada</a>, his child"
    with pytest.raises(Unclear, match="several meanings"):
        library.add(workspace, "Byron")


@pytest.mark.parametrize(
    ("api_path", "page"),
    [
        ("/w/api.php", "/wiki/%E7%B4%AB/%E5%BC%8F%E9%83%A8#top"),
        ("/w/api.php", "/w/index.php?title=紫/式部&action=history"),
        ("/ja/api.php", "/ja/wiki/紫/式部?so=search"),
        ("/api.php", "/index.php/紫/式部"),
    ],
)
def test_an_address_leads_to_its_wikis_api(workspace, wiki, api_path, page):
    wiki.api_path, wiki.pages["紫/式部"] = api_path, "<p>紫式部（970年 - 1019年）は作家。</p>"
    added = library.add(workspace, "Murasaki", wiki.address + page)
    assert (added.source.title, added.character.cutoff) == ("紫/式部", 1019)


def test_a_page_that_is_no_wiki_is_read_as_a_page(workspace, wiki):
    wiki.files["/old"] = (301, {"Location": "/life.html"}, "")
    wiki.files["/life.html"] = (200, {"Content-Type": "text/html"}, f"<title>Ada</title>{ADA}")
    added = library.add(workspace, f"{wiki.address}/old")
    assert (added.character.name, added.source.origin) == ("Ada", f"{wiki.address}/life.html")


def test_a_redirect_to_another_host_is_not_followed(workspace, wiki):
    with serving() as other:
        elsewhere = other.address.replace("127.0.0.1", "localhost")
        wiki.interruptions = [(302, {"Location": f"{elsewhere}/w/api.php"}, "")]
        with pytest.raises(StudioError, match="redirects to another site"):
            library.add(workspace, "Ada Lovelace")
    assert other.requests == []


def test_only_wikipedia_leads_to_wikidata(workspace, wiki, fake_wikidata):
    wiki.properties["Ada Lovelace"] = {"wikibase_item": "Q1"}
    library.add(workspace, "Ada Lovelace")
    assert fake_wikidata.requests == []


@pytest.mark.usefixtures("as_wikipedia")
@pytest.mark.parametrize(
    ("time", "precision", "cutoff"),
    [("-0399-02-15T00:00:00Z", 11, -399), ("+1900-00-00T00:00:00Z", 7, 1852), (None, 0, 1852)],
)
def test_wikidata_gives_the_cutoff_when_it_knows_the_year(
    workspace, wiki, fake_wikidata, time, precision, cutoff
):
    wiki.properties["Ada Lovelace"] = {"wikibase_item": "Q1"}
    snak = {"datavalue": {"value": {"time": time, "precision": precision}}} if time else {}
    claims = {"P570": [{"rank": "normal", "mainsnak": snak}]}
    fake_wikidata.recorded["wbgetentities"] = {"entities": {"Q1": {"claims": claims}}}
    assert library.add(workspace, "Ada Lovelace").character.cutoff == cutoff


def test_a_busy_wiki_is_given_the_time_it_asks_for(workspace, wiki, monkeypatch):
    waits = []
    monkeypatch.setattr(web.time, "sleep", waits.append)
    wiki.interruptions = [(429, {"Retry-After": "7"}, "")]
    assert library.add(workspace, "Ada Lovelace").chunks == 3
    assert waits == [7]


@pytest.mark.parametrize(
    ("responses", "message"),
    [
        ([(429, {"Retry-After": "3600"}, "")], "too busy"),
        ([(200, {}, '{"error": {"info": "You need read permission."}}')], "read permission"),
        ([(403, {}, "")], "answered 403 Forbidden"),
        ([(200, {}, "<html>Log in</html>")], "No wiki answers"),
    ],
)
def test_a_failure_names_its_cause_and_leaves_no_character(workspace, wiki, responses, message):
    wiki.interruptions = responses
    with pytest.raises(StudioError, match=message):
        library.add(workspace, "Ada Lovelace")
    assert characters.every(workspace.db) == []


def test_a_wiki_that_is_down(workspace):
    with serving() as gone:
        pass
    with pytest.raises(StudioError, match="Cannot reach"):
        library.add(workspace, "Ada", f"{gone.address}/wiki/Ada")


def test_an_address_with_a_password_is_neither_used_nor_repeated(workspace, wiki):
    with pytest.raises(StudioError, match="no user or password") as error:
        library.add(workspace, "Ada", wiki.address.replace("//", "//me:hunter2@") + "/wiki/Ada")
    assert "hunter2" not in str(error.value)
    assert wiki.requests == []


def test_a_files_name_is_never_sent_to_the_wiki(workspace, wiki):
    with pytest.raises(StudioError, match="Cannot read"):
        library.add(workspace, "my diary.txt")
    assert wiki.requests == []


def test_recorded_redirect_and_article(workspace, wiki, recorded):
    wiki.recorded = {
        "query": recorded("redirect_en_Adams_Douglas_v2"),
        "parse": recorded("parse_en_Douglas_Adams"),
    }
    added = library.add(workspace, "Adams, Douglas")
    chunks = chunks_of(workspace, added)

    assert (added.source.revision, added.character.cutoff) == ("810162769", 2001)
    assert chunks[0].text.startswith("Douglas Noel Adams (11 March 1952")
    assert {chunk.section for chunk in chunks if chunk.excluded} == {"Death and legacy"}
    assert not any(word in chunk.text for chunk in chunks for word in ("[1]", "ISBN", "[edit]"))


def test_recorded_wikidata(fake_wikidata, recorded):
    fake_wikidata.recorded["wbgetentities"] = recorded("wikidata_Q42")
    assert wikidata.death_year("Q42", lambda *_: None) == 2001


def test_recorded_missing_page(workspace, wiki, recorded):
    wiki.recorded["query"] = recorded("missing_en_2026")
    with pytest.raises(Unclear, match='no article "NonExistentPage'):
        library.add(workspace, "NonExistentPage")


def test_recorded_disambiguation_page(workspace, wiki, recorded):
    [page] = recorded("disambiguation_en_Bush_html")["query"]["pages"].values()
    wiki.pages["Bush"] = page["revisions"][0]["*"]
    with pytest.raises(Unclear) as unclear:
        library.add(workspace, "Bush")
    titles = [choice.title for choice in unclear.value.choices]
    assert "George W. Bush" in titles
    assert not any(title.startswith(("Special:", "Help:")) for title in titles)


def test_recorded_japanese_article(workspace, wiki, recorded):
    wiki.pages["ONE OK ROCK"] = recorded("parse_ja_ONE_OK_ROCK")["parse"]["text"]
    chunks = chunks_of(workspace, library.add(workspace, "ONE OK ROCK"))
    history = [len(chunk.text) for chunk in chunks if chunk.section == "来歴"]
    assert len(history) > 4
    assert max(history) < 2 * min(history)
    assert not any(chunk.section in ("脚注", "外部リンク") for chunk in chunks)
