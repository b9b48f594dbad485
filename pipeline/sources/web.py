"""Asking one site for things, politely."""

import os
import re
import time
from importlib.metadata import version
from typing import Any

import httpx

from pipeline import keys
from pipeline.errors import StudioError
from pipeline.limits import bound_response
from pipeline.models.interface import Progress

WIKIPEDIA = "wikipedia.org"
CONTACT_VARIABLE = "CHARSTUDIO_CONTACT"

_TIMEOUT_SECONDS = 30
_LONGEST_WAIT_SECONDS = 60
_ATTEMPTS = 4
_SECRET_PARAMETER = re.compile(r"key|token|secret|passw|credential|sig(nature)?$|auth$", re.I)


class Site:
    """A client that stays on one host, also when it is redirected."""

    def __init__(self, address: str, progress: Progress) -> None:
        try:
            self.url = httpx.URL(address)
            self.host = self.url.host
        except (httpx.InvalidURL, UnicodeError) as error:
            raise StudioError(f"{address} is not a web address: {error}. Correct it.") from error
        # Addresses are stored, so they hold no secret.
        if self.url.scheme not in ("http", "https") or not self.host or self.url.userinfo:
            raise StudioError(
                "A web address looks like https://en.wikipedia.org/wiki/Socrates, "
                "with no user or password. Correct it."
            )
        self.refusal = ""
        """The last status that was a failure, other than "not found"."""
        self._progress = progress
        self._client = httpx.Client(
            headers={b"User-Agent": _user_agent().encode()},
            timeout=_TIMEOUT_SECONDS,
            follow_redirects=True,
            event_hooks={"request": [self._refuse_other_hosts], "response": [bound_response]},
        )

    def close(self) -> None:
        self._client.close()

    @property
    def is_wikipedia(self) -> bool:
        return _is_wikipedia(self.host)

    def get(self, url: httpx.URL) -> httpx.Response:
        """The response, whatever its status, once the site is no longer too busy to give one."""
        for attempt in range(1, _ATTEMPTS + 1):
            try:
                response = self._client.get(url)
            except (httpx.HTTPError, UnicodeError) as error:
                cause = str(error) or type(error).__name__
                raise StudioError(
                    f"Cannot reach {self.host}: {cause}. Check the address "
                    "and the network, or save the page and add the file."
                ) from error
            if response.status_code not in (429, 503):
                return response
            asked = response.headers.get("Retry-After", "")
            seconds = int(asked) if asked.isdecimal() else 2**attempt
            if attempt == _ATTEMPTS or seconds > _LONGEST_WAIT_SECONDS:
                break
            self._progress(0, 0, f"{self.host} is busy; waiting {seconds} s")
            time.sleep(seconds)
        raise StudioError(f"{self.host} is too busy to answer. Try again in a few minutes.")

    def ask(self, api: httpx.URL, **params: str | int) -> dict[str, Any] | None:
        """A MediaWiki API's answer; None if there is no such API at that address."""
        response = self.get(api.copy_with(params={**params, "format": "json", "formatversion": 2}))
        if response.is_error and response.status_code != httpx.codes.NOT_FOUND:
            self.refusal = f"{response.status_code} {response.reason_phrase}"
        try:
            answer = response.json()
        except ValueError:
            return None
        if not response.is_success or not isinstance(answer, dict):
            return None
        if isinstance(error := answer.get("error"), dict):  # These come with status 200.
            raise StudioError(
                f"{self.host} refused: {error.get('info')} "
                "Save the page from a browser and add the file."
            )
        return answer

    def _refuse_other_hosts(self, request: httpx.Request) -> None:
        host = request.url.host
        if host != self.host and not (self.is_wikipedia and _is_wikipedia(host)):
            raise StudioError(
                f"{self.host} redirects to another site, {request.url.copy_with(query=None)}. "
                "If that is the one you want, give the page's address there."
            )


def without_secrets(url: httpx.URL) -> str:
    """The address as it may be stored. A link to a private page often carries its key."""
    for name, value in url.params.multi_items():
        if _SECRET_PARAMETER.search(name) or keys.occurs_in(value):
            url = url.copy_remove_param(name)
    return str(url)


def _is_wikipedia(host: str) -> bool:
    return f".{host}".endswith(f".{WIKIPEDIA}")


def _user_agent() -> str:
    """Wikipedia refuses clients that do not say who they are."""
    contact = os.environ.get(CONTACT_VARIABLE) or "Python package character-studio"
    return f"CharacterStudio/{version('character-studio')} ({contact}) httpx/{httpx.__version__}"
