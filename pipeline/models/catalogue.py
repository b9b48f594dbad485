"""Asking an endpoint which models it offers. This costs nothing, and needs no `openai`."""

import httpx

from pipeline import keys
from pipeline.errors import StudioError
from pipeline.limits import bound_response
from pipeline.settings import ModelChoice

_MODELS_NAMED = 20


def models(choice: ModelChoice) -> list[str]:
    where, key = choice.base_url, keys.read(choice.key_env)
    try:
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        with httpx.Client(timeout=10, event_hooks={"response": [bound_response]}) as client:
            response = client.get(f"{where}/models", headers=headers).raise_for_status()
        return sorted(keys.hidden(str(model["id"])) for model in response.json()["data"] or ())
    except (httpx.RequestError, httpx.InvalidURL):
        raise unreachable(choice) from None
    except httpx.HTTPStatusError as error:
        if error.response.status_code in (401, 403):
            raise unauthorised(choice) from None
    except (ValueError, LookupError, TypeError):
        pass
    raise StudioError(f"{where} lists no models. Check the address (most end in /v1).")


def is_listed(choice: ModelChoice, names: list[str]) -> bool:
    return choice.model in names or f"{choice.model}:latest" in names  # Ollama's default tag.


def no_such_model(choice: ModelChoice, names: list[str]) -> StudioError:
    listed = ", ".join(names[:_MODELS_NAMED]) or "none yet"
    offer = f"It offers: {listed}{', …' if names[_MODELS_NAMED:] else '.'}"
    if not choice.model:
        return StudioError(f"Name a model at {choice.base_url}, by --model or in settings. {offer}")
    return StudioError(f'{choice.base_url} has no model "{choice.model}". {offer}')


def unreachable(choice: ModelChoice) -> StudioError:
    return StudioError(f"Cannot reach {choice.base_url}. Check the address, and that it is up.")


def unauthorised(choice: ModelChoice) -> StudioError:
    if choice.key_env:
        return StudioError(f"{choice.base_url} refused the key in {choice.key_env}. Check the key.")
    return StudioError(
        f"{choice.base_url} wants a key. Name the variable that holds it, "
        "with --key-env or in the settings."
    )
