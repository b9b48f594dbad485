"""The model card: what an export was made from, on what terms, and how to use it."""

import re
from collections import Counter
from importlib.metadata import version
from pathlib import Path
from urllib.parse import urlsplit

import yaml
from huggingface_hub import errors, hf_hub_download

# The base error of whichever HTTP library this version of the client is built on.
from huggingface_hub.errors import HTTPError  # type: ignore[attr-defined]
from huggingface_hub.repocard import metadata_load
from jinja2 import Environment, StrictUndefined

from db import scenes, sources
from db.records import Character
from pipeline.chat.export.launch import Format
from pipeline.chat.export.ollama import model_name
from pipeline.chat.export.weights import hub_name
from pipeline.chat.memory.status import remembrance
from pipeline.files import read_text, write_text
from pipeline.training import runs
from pipeline.training.runs import Checkpoint
from pipeline.workspace import Workspace

_TEMPLATE = Path(__file__).with_name("card.md.jinja")
_MARKUP = re.compile(r"[\\`*_\[\]<>|&~$]")
# From the root or a home folder, up to the last name in it.
_LOCAL_FOLDERS = re.compile(r"^~?/.*/")


def write(
    folder: Path, workspace: Workspace, character: Character, checkpoint: Checkpoint, format: Format
) -> None:
    run = runs.get(workspace, character, checkpoint.run_id)
    base, licence = hub_name(checkpoint.base), base_licence(checkpoint.base)
    is_adapter = format is Format.ADAPTER
    metadata = {
        "base_model": base,
        "license": licence,
        "library_name": "peft" if is_adapter else "transformers",
        "pipeline_tag": "text-generation",
        "tags": ["character-llm", "roleplay"],
    }
    trained_on = [scene for scene in run.folder.scenes() if not scene.held_out]
    wanted = {scene.scene_id for scene in trained_on}
    origins = Counter(
        (_portable(scene.origin), scene.kind)
        for scene in scenes.every(workspace.db, character.id)
        if scene.id in wanted
    )
    environment = Environment(
        undefined=StrictUndefined, finalize=_as_text, trim_blocks=True, keep_trailing_newline=True
    )
    environment.filters["portable"] = _portable
    body = environment.from_string(read_text(_TEMPLATE)).render(
        character=character,
        model_name=model_name(character.name),
        format=format,
        remembering=remembrance(character.label, ["One fact.", "Another."]),
        base=base or Path(checkpoint.base).name,
        base_is_on_hub=bool(base),
        licence=licence,
        step=checkpoint.step,
        recipe=run.folder.spec.recipe,
        scenes=len(trained_on),
        words=sum(scene.script.words for scene in trained_on),
        origins=sorted(origins.items()),
        sources=sources.every(workspace.db, character.id),
        version=version("character-studio"),
    )
    stated = {field: value for field, value in metadata.items() if value}
    write_text(folder / "README.md", f"---\n{yaml.safe_dump(stated)}---\n\n{body}")


def base_licence(base: str) -> str:
    """As the base's own card states it; empty if it has none, or the Hub is out of reach."""
    try:
        name = hub_name(base)
        card = hf_hub_download(name, "README.md") if name else Path(base) / "README.md"
        licence = (metadata_load(card) or {}).get("license") or ""
    except (OSError, ValueError, yaml.YAMLError, HTTPError, errors.EntryNotFoundError):
        return ""
    return ", ".join(map(str, licence)) if isinstance(licence, list) else str(licence)


def _portable(origin: str) -> str:
    """An address with no password or query in it, or a name with no folder before it."""
    if not origin.startswith(("http://", "https://")):
        return _LOCAL_FOLDERS.sub("", origin.removeprefix("file://"))
    address = urlsplit(origin)
    return address._replace(netloc=address.netloc.rpartition("@")[2], query="").geturl()


def _as_text(value: object) -> str:
    """On one line, and with nothing that Markdown would take for a link, a tag or a table."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(str(value).split()))
