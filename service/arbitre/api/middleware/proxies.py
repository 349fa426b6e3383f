"""The client's address, when the service runs behind proxies."""

from collections.abc import Sequence
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address

from arbitre.settings import Network

_MAX_HOPS = 16


@lru_cache(maxsize=4096)
def read_address(text: str) -> IPv4Address | IPv6Address | None:
    """An address, without the port that some proxies add, and unwrapped if IPv4 in IPv6."""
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
    """The rightmost address that is no trusted proxy's. Those to its left could be forged."""
    client = read_address(peer)
    for hop in reversed(forwarded_for.split(",")[-_MAX_HOPS:]):
        if client is None or not any(client in network for network in trusted):
            break
        if (earlier := read_address(hop.strip()[:64])) is None:
            break
        client = earlier
    return peer if client is None else str(client)


def client_network(address: str) -> str:
    """What a limit is counted by: an IPv4 address, or the /64 that an IPv6 subscriber gets."""
    parsed = read_address(address)
    if isinstance(parsed, IPv6Address):
        return parsed.packed[:8].hex()
    return str(parsed)
