"""Where the server listens, and when it needs a key."""

import socket

from pipeline import keys
from pipeline.errors import StudioError
from pipeline.models.loopback import is_loopback

KEY_VARIABLE = "CHARSTUDIO_SERVE_KEY"


def listen(host: str, port: int, key_env: str) -> socket.socket:
    """Bound before any model loads, so that a port in use is known at once."""
    if key_env and not (key_env.isidentifier() and key_env.isupper()):
        raise StudioError(
            f"--key-env takes a variable's name, such as {KEY_VARIABLE}, not the key."
        )
    if not (keys.read(key_env) or is_loopback(host)):
        raise StudioError(
            f'Other machines could reach "{host}", so it needs a key. Put one in an environment '
            f"variable and name it, as in --key-env {KEY_VARIABLE}."
        )
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise StudioError(
            f"Cannot listen on {host}, port {port}: {cause}. Choose another --port or --host."
        ) from None


def url_of(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    return f"http://[{host}]:{port}/v1" if ":" in host else f"http://{host}:{port}/v1"
