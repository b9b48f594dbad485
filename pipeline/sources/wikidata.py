"""The year of death of a Wikipedia article's subject, whatever the article's language."""

import re
from contextlib import closing

from pipeline.errors import StudioError
from pipeline.models.interface import Progress
from pipeline.sources.web import Site

API = "https://www.wikidata.org/w/api.php"

_DATE_OF_DEATH = "P570"
_KNOWN_TO_THE_YEAR = 9


def death_year(item: str, progress: Progress) -> int | None:
    """None if it is unknown or Wikidata does not answer: the article may still say."""
    try:
        with closing(Site(API, progress)) as site:
            answer = site.ask(site.url, action="wbgetentities", ids=item, props="claims") or {}
    except StudioError:
        return None
    claims = answer.get("entities", {}).get(item, {}).get("claims") or {}
    for rank in ("preferred", "normal"):
        for claim in claims.get(_DATE_OF_DEATH, []):
            date = claim["mainsnak"].get("datavalue", {}).get("value", {})
            # "-0399-02-15T00:00:00Z" is 399 BC, which no datetime can hold.
            year = re.match(r"[+-]\d+", date.get("time", ""))
            if year and claim["rank"] == rank and date["precision"] >= _KNOWN_TO_THE_YEAR:
                return int(year[0])
    return None
