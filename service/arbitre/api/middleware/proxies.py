"""Who is calling, when proxies stand between."""

from collections.abc import Sequence
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address

from arbitre.settings import Network

_MAX_HOPS = 16


@lru_cache(maxsize=4096)
def read_address(text: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add the port, and a dual-stack socket writes IPv4 as IPv6."""
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def client_address(peer: str, forwarded_for: str, trusted: Sequence[Network]) -> str:
    """Read from the right, up to the first stranger: what stands before that is his own word."""
    client = read_address(peer)
    for hop in reversed(forwarded_for.split(",")[-_MAX_HOPS:]):
        if client is None or not any(client in network for network in trusted):
            break
        if (earlier := read_address(hop.strip()[:64])) is None:
            break
        client = earlier
    return peer if client is None else str(client)


def subscriber(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to pick addresses from."""
    parsed = read_address(address)
    if isinstance(parsed, IPv6Address):
        return parsed.packed[:8].hex()
    return str(parsed)
