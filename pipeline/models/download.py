"""Finding a model's files: in a folder, in the Hugging Face cache, or on the Hub."""

from pathlib import Path

from huggingface_hub import errors, try_to_load_from_cache

from pipeline.errors import StudioError
from pipeline.models.contents import CONFIG, lacking
from pipeline.models.interface import Progress


def fetch(name_or_folder: str | Path, progress: Progress) -> Path:
    """The folder that holds the model, downloaded first if need be."""
    return _fetch(str(name_or_folder), progress, with_weights=True)


def fetch_settings(name_or_folder: str | Path) -> Path:
    """A folder with the model's configuration and tokenizer, though perhaps not its weights."""
    return _fetch(str(name_or_folder), lambda *_: None, with_weights=False)


def _fetch(name: str, progress: Progress, *, with_weights: bool) -> Path:
    folder = Path(name).expanduser()
    if name and folder.is_dir():
        if missing := lacking(folder, with_weights):
            raise StudioError(
                f"The folder {folder} has no {missing}. "
                "Name a folder that transformers saved a model and its tokenizer in."
            )
        return folder.resolve()
    try:
        config = try_to_load_from_cache(name, CONFIG)
    except errors.HFValidationError:
        raise StudioError(
            f'There is no model folder "{name}". Check the path, or give a Hugging Face name '
            'in the form "owner/model".'
        ) from None
    if isinstance(config, str) and not lacking(Path(config).parent, with_weights):
        return Path(config).parent
    from pipeline.models.hub import download  # The Hub's client is slow to import.

    return download(name, progress, with_weights)
