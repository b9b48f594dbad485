"""From whatever a user names as a source to a document."""

import re
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote, urlsplit

from pipeline.errors import StudioError
from pipeline.files import read_text
from pipeline.limits import SOURCE_MB
from pipeline.models.interface import Progress
from pipeline.sources import plain_text, web_page, wiki
from pipeline.sources.document import Document

_OTHER_FORMATS = r"pdf|docx?|odt|rtf|pages|epub|mht|mhtml|webarchive|jsonl?|zip"
_FILE_ENDINGS = re.compile(rf"\.(?:txt|md|markdown|x?html?|{_OTHER_FORMATS})$", re.IGNORECASE)


def is_file_or_address(text: str) -> bool:
    """As opposed to a name. A file's path must never be sent to a wiki as one."""
    return "/" in text or _FILE_ENDINGS.search(text) is not None


def read(origin: str, progress: Progress) -> Document:
    """`origin` is a file, or an address with or without its "https://"."""
    if origin.startswith("file://"):  # As a browser shows a saved page.
        origin = unquote(urlsplit(origin).path)
    elif "://" in origin:
        return wiki.fetch_address(origin, progress)
    elif re.match(r"\w+(?:\.[\w-]+)+/(?:\w+/)?wiki/", origin) and not Path(origin).exists():
        return wiki.fetch_address(f"https://{origin}", progress)
    return _read_file(Path(origin).expanduser() if origin.startswith("~/") else Path(origin))


def _read_file(file: Path) -> Document:
    suffix = file.suffix.lower()
    if re.fullmatch(_OTHER_FORMATS, suffix[1:]):
        raise StudioError(f"Cannot read {file}: it is not text, Markdown or HTML. Save it as one.")
    text = read_text(file, SOURCE_MB)
    is_html = suffix in (".html", ".htm", ".xhtml") or web_page.is_html(text)
    document = web_page.read(text) if is_html else plain_text.read(text)
    return replace(document, title=document.title or file.stem, origin=document.origin or file.name)
