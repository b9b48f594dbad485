"""Reading an endpoint's key, and keeping it out of all that is stored or shown."""

import os
import re
from urllib.parse import quote

from pipeline.errors import StudioError

# Local servers are given keys such as "ollama", which are no secret and may occur in a scene.
_SHORTEST_SECRET = 12
# How the keys of OpenAI, OpenRouter, Anthropic, Groq and Hugging Face begin.
_KEY = re.compile(r"\b(?:sk-[\w-]{32,}|(?:gsk|hf)_[A-Za-z0-9]{30,})")

_in_use: set[str] = set()


def read(variable: str) -> str:
    """The key in the environment variable; "" if none is named."""
    key = os.environ.get(variable, "").strip()
    if variable and not (key and key.isascii() and key.isprintable()):
        raise StudioError(f"{variable} holds no key. Set it, and start again.")
    if len(key) >= _SHORTEST_SECRET:
        _in_use.update((key, quote(key, safe="")))
    return key


def hidden(text: str) -> str:
    """`text` without the keys that this process has read. Some servers quote theirs back."""
    for key in list(_in_use):
        text = text.replace(key, "…")
    return text


def occurs_in(text: str, variable: str = "") -> bool:
    """Whether `text` holds the variable's key, or anything that is plainly a key."""
    key = os.environ.get(variable, "").strip()
    return bool(_KEY.search(text)) or (len(key) >= _SHORTEST_SECRET and key in text)
