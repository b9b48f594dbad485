"""Telling this machine from others."""

from ipaddress import ip_address


def is_loopback(host: str) -> bool:
    """By its spelling alone: anyone can point a name of theirs at 127.0.0.1."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
