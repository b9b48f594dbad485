"""Downloading a model from the Hugging Face Hub."""

import threading
import time
from concurrent.futures import Future, wait
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from huggingface_hub import HfApi, constants, errors, hf_hub_download

# The base error of whichever HTTP library this version of the client is built on.
from huggingface_hub.errors import HTTPError  # type: ignore[attr-defined]
from huggingface_hub.file_download import repo_folder_name
from huggingface_hub.hf_api import RepoFile
from huggingface_hub.utils.tqdm import tqdm

from pipeline.errors import StudioError
from pipeline.models.contents import CONFIG, INDEX, SETTINGS, VOCABULARIES, WEIGHTS
from pipeline.models.interface import Progress

_ABANDONED_SECONDS = 3600


def download(name: str, progress: Progress, with_weights: bool) -> Path:
    progress(0, 0, f"Looking up {name}")
    try:
        settings, weights = _list_files(name)
        _drop_abandoned_parts(name)
        return _download_files(name, settings | weights if with_weights else settings, progress)
    except errors.GatedRepoError:
        raise StudioError(
            f"{name} is gated. Accept its terms at https://huggingface.co/{name}, "
            'then run "hf auth login".'
        ) from None
    except errors.HfHubHTTPError as error:
        if error.response.status_code in (401, 403, 404):
            raise StudioError(
                f'"{name}" is neither a folder nor a model that Hugging Face offers you. '
                'Check the spelling; for a private model, run "hf auth login".'
            ) from None
        raise _unreachable(name, f"HTTP {error.response.status_code}") from None
    except (HTTPError, errors.LocalEntryNotFoundError, ConnectionError) as error:
        raise _unreachable(name, type(error).__name__) from None
    except OSError as error:
        raise StudioError(
            f"Could not store {name}: {error}. Free some space, or point HF_HOME at another disk."
        ) from None


def _unreachable(name: str, cause: str) -> StudioError:
    return StudioError(
        f"Could not download {name}: Hugging Face is out of reach ({cause}). "
        "Check the network and try again, or name a folder that holds a model."
    )


def _list_files(name: str) -> tuple[dict[str, int], dict[str, int]]:
    """Sizes of the settings and the weights, in an order in which no part looks like the whole."""
    hub = HfApi()
    hub.model_info(name, timeout=30)  # Offline, this fails at once; the listing would keep trying.
    listed = {f.path: f.size for f in hub.list_repo_tree(name) if isinstance(f, RepoFile)}
    order = (*SETTINGS, *VOCABULARIES, INDEX, CONFIG)
    weights = {path: listed[path] for path in listed if any(fnmatchcase(path, p) for p in WEIGHTS)}
    if not weights or CONFIG not in listed:
        raise StudioError(
            f"{name} is not a transformers model with safetensors weights. Choose one that is, "
            "or run it in a server such as Ollama and set that as the endpoint."
        )
    return {path: listed[path] for path in order if path in listed}, weights


def _drop_abandoned_parts(name: str) -> None:
    """The Hub's client neither continues nor removes the file that a killed download was at."""
    cached = Path(constants.HF_HUB_CACHE, repo_folder_name(repo_id=name, repo_type="model"))
    for part in cached.glob("blobs/*.incomplete"):
        with suppress(FileNotFoundError):  # Another download has just finished it.
            if time.time() - part.stat().st_mtime > _ABANDONED_SECONDS:
                part.unlink()


def _download_files(name: str, sizes: dict[str, int], progress: Progress) -> Path:
    finished = arriving = 0
    outcome: Future[Path] = Future()

    class ByteCounter(tqdm):
        def __init__(self, **options: Any) -> None:
            super().__init__(**options | {"disable": True})  # type: ignore[no-untyped-call]
            self.received = 0

        def update(self, n: float | None = 1) -> None:
            nonlocal arriving
            # One file may have two bars, for bytes received and for bytes written.
            self.received += int(n or 0)
            arriving = max(arriving, self.received)

    def transfer() -> None:
        nonlocal finished, arriving
        try:
            for file, size in sizes.items():
                path = hf_hub_download(name, file, tqdm_class=ByteCounter)
                finished, arriving = finished + size, 0
            outcome.set_result(Path(path).parent)
        except Exception as error:
            outcome.set_exception(error)

    # The Hub's client counts bytes on threads of its own; `progress` is told on the caller's.
    threading.Thread(target=transfer, daemon=True).start()
    total = sum(sizes.values())
    while True:
        ended = wait([outcome], timeout=0.2).done
        done = min(finished + arriving, total)
        amount = f"{done / 1e6:,.0f} of {total / 1e6:,.0f} MB"
        progress(done, total, f"Downloading {name.rpartition('/')[2]}: {amount}")
        if ended:
            return outcome.result()
