"""`studio.toml`: which model plays which role, and where runs go."""

import tomllib
from enum import StrEnum
from pathlib import Path
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from pipeline.errors import StudioError
from pipeline.files import write_text


class Role(StrEnum):
    WRITER = "writer"
    INTERVIEWER = "interviewer"
    JUDGE = "judge"


class ModelChoice(BaseModel):
    """A model behind an OpenAI-compatible endpoint or, with no `base_url`, a local one."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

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
        parts = urlsplit(base_url)
        if base_url and (parts.scheme not in ("http", "https") or not parts.hostname):
            raise ValueError("must look like http://localhost:11434/v1")
        # Reading `port` raises if it is no number. Addresses are stored, so they hold no secret.
        if parts.port == 0 or parts.username or parts.password or parts.query:
            raise ValueError("must be a plain address, with no user, password or query")
        return base_url.rstrip("/")

    @field_validator("key_env")
    @classmethod
    def _is_variable_name(cls, key_env: str) -> str:
        if key_env and not (key_env.isidentifier() and key_env.isupper()):
            raise ValueError("must be a variable's name, such as OPENAI_API_KEY, not the key")
        return key_env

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


def load_settings(file: Path) -> Settings:
    if not file.exists():
        return Settings()
    try:
        return Settings.model_validate(tomllib.loads(file.read_text(encoding="utf-8-sig")))
    except ValidationError as error:
        raise StudioError(f"{file}: {explain(error)}. Correct it and try again.") from None
    except (OSError, ValueError) as error:
        raise StudioError(f"Cannot read {file}: {error}. It must be TOML, in UTF-8.") from None


def save_settings(file: Path, settings: Settings) -> None:
    """Write `settings`, keeping the comments that the file already has."""
    import tomlkit  # Slow to import, and seldom needed.

    document = tomlkit.parse(file.read_text(encoding="utf-8-sig") if file.exists() else "")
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
    return f"{field}: {fault['msg'].removeprefix('Value error, ')}"
