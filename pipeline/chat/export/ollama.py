"""What `ollama create` needs beside a model: the Modelfile, and a model that it reads rightly."""

import re
import shutil
import unicodedata
from pathlib import Path

from pipeline.chat.export import gguf_file
from pipeline.chat.export.chat_template import Wording, go
from pipeline.chat.export.weights import amend
from pipeline.chat.setting import CHAT_SAMPLING
from pipeline.files import write_text
from pipeline.training.recipe import Recipe

MODELFILE = "Modelfile"


def model_name(name: str) -> str:
    """A character's name as Ollama takes one: short, and in ASCII."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", plain.lower()[:80])) or "character"


def write(folder: Path, wording: Wording, source: Path) -> None:
    if splitter := gguf_file.splitter_unknown_to_ollama(folder):
        gguf_file.write(folder, splitter, wording)
        origin = f"./{gguf_file.FILE_NAME}"
    else:
        # Ollama goes by this setting alone, and needs a SentencePiece vocabulary in its own file.
        amend(folder / "tokenizer_config.json", add_bos_token=bool(wording.start))
        if (vocabulary := source / "tokenizer.model").is_file():
            shutil.copyfile(vocabulary, folder / vocabulary.name)
        origin = "."
    write_text(folder / MODELFILE, modelfile(wording, origin))


def modelfile(wording: Wording, origin: str) -> str:
    parameters = {
        "num_ctx": Recipe().max_tokens,
        "num_predict": CHAT_SAMPLING.max_tokens,
        "temperature": CHAT_SAMPLING.temperature,
        "top_p": CHAT_SAMPLING.top_p,
        "repeat_penalty": CHAT_SAMPLING.repetition_penalty,
    }
    stops = [wording.stop, *wording.speech.stops]
    # A parameter has no escapes. A label that cannot be written is still caught by its end.
    writable = [s for s in stops if s.lstrip("\n").isprintable() and '"' not in s]
    lines = [
        f"FROM {origin}",
        f'TEMPLATE """{go(wording)}"""',
        *(f"PARAMETER {name} {value}" for name, value in parameters.items()),
        *(f'PARAMETER stop "{stop}"' for stop in writable),
    ]
    return "\n".join(lines) + "\n"
