"""Fetching an article from any MediaWiki, or failing that any web page."""

import re
from contextlib import closing
from dataclasses import replace
from typing import Any
from urllib.parse import quote

import httpx

from pipeline.errors import StudioError
from pipeline.models.interface import Progress
from pipeline.sources import plain_text, web_page, wikidata
from pipeline.sources.choices import Choice, Unclear
from pipeline.sources.document import Document
from pipeline.sources.web import Site, without_secrets

# What comes before the title: /wiki/, a Fandom language's /de/wiki/, or the script itself.
_ARTICLE_PATH = re.compile(r"(?P<root>.*?)/(?:(?P<script>index\.php)/?|wiki/)(?P<title>.*)")
_LISTS_MEANINGS = re.compile(r"\b(?:may|can) (?:also )?refer to\b[^.]*:$")
_MOST_SUGGESTIONS = 10


def fetch_named(wiki_address: str, name: str, progress: Progress) -> Document:
    """The article about `name` on the wiki at `wiki_address`."""
    with closing(Site(wiki_address, progress)) as site:
        progress(0, 0, f"Looking for {name} on {site.host}")
        if document := _from_wiki(site, {"titles": name.replace("|", " ")}, progress):
            return document
    if site.refusal:
        raise StudioError(
            f"{site.host} answered {site.refusal}. Save the page from a browser and add the file."
        )
    raise StudioError(f'No wiki answers at {wiki_address}. Check "wiki" in studio.toml.')


def fetch_address(address: str, progress: Progress) -> Document:
    with closing(Site(address, progress)) as site:
        progress(0, 0, f"Fetching from {site.host}")
        page = _page_in(site.url)
        return (page and _from_wiki(site, page, progress)) or _from_web(site)


def _page_in(url: httpx.URL) -> dict[str, str] | None:
    """How the API would name the page at `url`, if that looks like a wiki's."""
    for in_url, in_api in (("oldid", "revids"), ("curid", "pageids"), ("title", "titles")):
        if url.params.get(in_url):
            return {in_api: url.params[in_url]}
    path = _ARTICLE_PATH.fullmatch(url.path)
    return {"titles": path["title"]} if path and path["title"] else None


def _api_candidates(url: httpx.URL) -> list[httpx.URL]:
    path = _ARTICLE_PATH.fullmatch(url.path)
    root = path["root"] if path else url.path.removesuffix("api.php").rstrip("/")
    folders = [root] if path and path["script"] else [f"{root}/w", root, f"{root}/wiki"]
    return [url.copy_with(path=f"{each}/api.php", query=None, fragment=None) for each in folders]


def _from_wiki(site: Site, page: dict[str, str], progress: Progress) -> Document | None:
    for api in _api_candidates(site.url):
        if (facts := _facts(site, api, page)) is not None:
            return _Wiki(site, api, progress).article(facts)
    return None


def _facts(site: Site, api: httpx.URL, page: dict[str, str]) -> dict[str, Any] | None:
    """What the wiki knows of a page and of itself, in one request."""
    answer = site.ask(
        api,
        action="query",
        prop="info|pageprops",
        inprop="url",
        redirects=1,
        converttitles=1,
        meta="siteinfo",
        siprop="rightsinfo",
        **page,
    )
    return answer.get("query") if answer else None


def _from_web(site: Site) -> Document:
    response, address = site.get(site.url), without_secrets(site.url)
    if not response.is_success:
        raise StudioError(
            f"{address} answered {response.status_code} {response.reason_phrase}. "
            "Check the address, or save the page from a browser and add the file."
        )
    kind = response.headers.get("Content-Type", "text/plain").split(";")[0]
    if "html" not in kind and not kind.startswith("text/"):
        raise StudioError(f"{address} is {kind}, not a page. Save its text and add that file.")
    document = web_page.read(response.text) if "html" in kind else plain_text.read(response.text)
    return replace(
        document, title=document.title or site.host, origin=without_secrets(response.url)
    )


class _Wiki:
    def __init__(self, site: Site, api: httpx.URL, progress: Progress) -> None:
        self._site = site
        self._api = api
        self._progress = progress

    def article(self, facts: dict[str, Any]) -> Document:
        page = _page(facts)
        if "lastrevid" not in page:
            facts = self._near_miss(page.get("title", "").replace("_", " "))
            page = _page(facts)
        title, properties = page["title"], page.get("pageprops", {})
        revision = self._site.url.params.get("oldid") or str(page["lastrevid"])
        self._progress(0, 0, f"Reading {title}")
        html = self._html(revision)
        document = web_page.read(html)
        if "disambiguation" in properties or _lists_meanings(document):
            lines = web_page.listed_articles(html)
            choices = [self._choice(each, line) for each, line in lines.items()]
            raise Unclear(f'"{title}" has several meanings on {self._site.host}.', choices)

        rights = facts.get("rightsinfo", {})
        document = replace(
            document,
            title=title,
            origin=page.get("fullurl") or self._choice(title).address,
            revision=revision,
            licence=rights.get("text") or rights.get("url") or "",
        )
        # A minor figure is often a redirect to one section of a list of many.
        if section := facts.get("redirects", [{}])[-1].get("tofragment"):
            return _only(section, document)
        if self._site.is_wikipedia and "wikibase_item" in properties:
            died = wikidata.death_year(properties["wikibase_item"], self._progress)
            return replace(document, died=died)
        return document

    def _html(self, revision: str) -> str:
        answer = self._site.ask(self._api, action="parse", oldid=revision, prop="text") or {}
        if not (text := answer.get("parse", {}).get("text")):
            raise StudioError(f"{self._site.host} did not send the article. Try again later.")
        return str(text["*"] if isinstance(text, dict) else text)

    def _near_miss(self, title: str) -> dict[str, Any]:
        """The facts of the page that differs from `title` only in case; otherwise raises."""
        similar = self._search(title) if title else []
        for each in similar:
            if each.casefold() == title.casefold():
                facts = _facts(self._site, self._api, {"titles": each}) or {}
                if "lastrevid" in _page(facts):
                    return facts
        missing = f"{self._site.host} has no " + (f'article "{title}".' if title else "such page.")
        raise Unclear(missing, [self._choice(each) for each in similar])

    def _search(self, title: str) -> list[str]:
        """Titles that are like `title`, then articles that mention it."""
        # Wikis without CirrusSearch forgive no typing error, but do complete a first word.
        titles: list[str] = []
        for start in dict.fromkeys([title, title.title(), *title.title().split()[:1]]):
            titles = titles or self._listed(list="prefixsearch", pssearch=start)
        titles += self._listed(list="search", srsearch=title, srwhat="text")
        return list(dict.fromkeys(titles))[:_MOST_SUGGESTIONS]

    def _listed(self, **params: str) -> list[str]:
        try:
            answer = self._site.ask(self._api, action="query", **params) or {}
        except StudioError:  # Some wikis turn search off. The missing page is the news, not that.
            return []
        return [hit["title"] for hit in answer.get("query", {}).get(params["list"], [])]

    def _choice(self, title: str, description: str = "") -> Choice:
        script = str(self._api).removesuffix("api.php") + "index.php"
        address = f"{script}?title={quote(title.replace(' ', '_'), safe='(),')}"
        return Choice(title, description or title, address)


def _page(facts: dict[str, Any]) -> dict[str, Any]:
    pages = facts.get("pages") or [{}]
    # Wikis too old for the second format key their pages by id.
    return dict(next(iter(pages.values() if isinstance(pages, dict) else pages)))


def _lists_meanings(document: Document) -> bool:
    """Only wikis with the Disambiguator extension mark such pages."""
    opening = document.sections[0].paragraphs[:2] if document.sections else ()
    return any(len(line) < 200 and _LISTS_MEANINGS.search(line) for line in opening)


def _only(heading: str, document: Document) -> Document:
    sections = tuple(
        replace(section, headings=section.headings[section.headings.index(heading) + 1 :])
        for section in document.sections
        if heading in section.headings
    )
    if not sections:
        return document
    origin = f"{document.origin}#{quote(heading.replace(' ', '_'))}"
    return replace(document, title=heading, sections=sections, origin=origin)
