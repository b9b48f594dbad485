"""`studio.toml`: which model plays which role, and where runs go."""

import tomllib
from enum import StrEnum
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from pipeline import keys
from pipeline.errors import StudioError
from pipeline.files import read_text, write_text
from pipeline.limits import SETTINGS_MB


class Role(StrEnum):
    WRITER = "writer"
    INTERVIEWER = "interviewer"
    JUDGE = "judge"


class ModelChoice(BaseModel):
    """A model behind an OpenAI-compatible endpoint or, with no `base_url`, a local one."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, hide_input_in_errors=True
    )

    model: str = ""
    base_url: str = ""
    key_env: str = ""
    """The name of the environment variable that holds the endpoint's key."""
    input_price: float | None = Field(default=None, ge=0)
    output_price: float | None = Field(default=None, ge=0)
    """US dollars per million tokens."""

    @field_validator("base_url")
    @classmethod
    def _is_web_address(cls, base_url: str) -> str:
        try:
            parts = urlsplit(base_url)
            is_address = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:  # Its message quotes the address.
            is_address = False
        if base_url and not (is_address and base_url.isprintable() and " " not in base_url):
            raise ValueError("must look like http://localhost:11434/v1")
        if set(base_url) & set("?#") or "@" in parts.netloc:  # It is stored, so holds no secret.
            raise ValueError("must be a plain address, with no user, password or query")
        return base_url.rstrip("/")

    @field_validator("key_env")
    @classmethod
    def _is_variable_name(cls, key_env: str) -> str:
        if key_env and not (key_env.isidentifier() and key_env.isupper()):
            raise ValueError("must be a variable's name, such as OPENAI_API_KEY, not the key")
        return key_env

    @model_validator(mode="after")
    def _holds_no_key(self) -> Self:
        for field in ("model", "base_url"):
            if keys.occurs_in(getattr(self, field), self.key_env):
                raise ValueError(
                    f"{field} holds a key. Put the key in an environment variable, "
                    "and that variable's name in key_env"
                )
        return self

    @property
    def is_local(self) -> bool:
        return not self.base_url

    @property
    def title(self) -> str:
        if self.is_local:
            return f"{Path(self.model).name} (local)"
        return f"{self.model or 'no model'} ({urlsplit(self.base_url).netloc})"

    def cost(self, prompt_tokens: int, completion_tokens: int) -> float | None:
        """In US dollars; None without prices."""
        if self.input_price is None or self.output_price is None:
            return None
        return (prompt_tokens * self.input_price + completion_tokens * self.output_price) / 1e6


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    writer: ModelChoice = ModelChoice()
    interviewer: ModelChoice = ModelChoice()
    judge: ModelChoice = ModelChoice()
    base_model: str = ""
    """The model to fine-tune; chosen by hardware when empty."""
    runs_folder: Path = Path("runs")
    wiki: str = "https://en.wikipedia.org"

    @field_validator("runs_folder")
    @classmethod
    def _is_folder_name(cls, folder: Path) -> Path:
        # TOML reads the backslashes of "D:\new\runs" as a line break and a return.
        if not str(folder).isprintable():
            raise ValueError("holds a control character; write the path with / between its parts")
        try:
            folder.expanduser()
        except RuntimeError:
            raise ValueError("names a home folder that does not exist") from None
        return folder


def load_settings(file: Path) -> Settings:
    try:
        return Settings.model_validate(tomllib.loads(_text_of(file)))
    except ValidationError as error:
        raise StudioError(f"{file}: {explain(error)}. Correct it and try again.") from None
    except (ValueError, RecursionError) as error:
        raise StudioError(
            f"{file} is not valid TOML: {error}. Correct it, or delete it to use the defaults."
        ) from None


def save_settings(file: Path, settings: Settings) -> None:
    """Write `settings`, keeping the comments that the file already has."""
    import tomlkit  # Slow to import, and seldom needed.

    document = tomlkit.parse(_text_of(file))
    for key, value in settings.model_dump(mode="json").items():
        if not isinstance(value, dict):
            document[key] = value
            continue
        table = document.setdefault(key, tomlkit.table())
        for field, setting in value.items():
            if setting in ("", None):
                table.pop(field, None)
            else:
                table[field] = setting
    write_text(file, tomlkit.dumps(document))


def explain(error: ValidationError) -> str:
    """The first fault, without the value: it may be a key pasted into the wrong field."""
    fault = error.errors()[0]
    field = ".".join(str(part) for part in fault["loc"])
    if fault["type"] == "extra_forbidden":
        known = ModelChoice if len(fault["loc"]) > 1 else Settings
        return f"{field} is not a setting; there are {', '.join(known.model_fields)}"
    return f"{field}: {fault['msg'].removeprefix('Value error, ')}".removeprefix(": ")


def _text_of(file: Path) -> str:
    return read_text(file, SETTINGS_MB, may_be_empty=True) if file.exists() else ""
