"""Classify a URL from its text alone. Nothing is resolved or fetched."""

import ipaddress
import re
import unicodedata
from urllib.parse import unquote, urlsplit

from attune_mcp.taste.errors import AttuneError

_INTERNAL_SUFFIXES = (
    *("localhost", "local", "localdomain", "internal", "intranet", "private", "corp", "home", "lan"),
    *("test", "example", "invalid", "onion", "arpa", "svc"),
    # Public names that answer with whatever address is spelt in them, or with loopback.
    *("nip.io", "sslip.io", "xip.io", "localtest.me", "lvh.me"),
)
_NAT64 = ipaddress.ip_network("64:ff9b::/96")
_GLOBAL_UNICAST = ipaddress.ip_network("2000::/3")
_SPECIAL_IPV4 = (ipaddress.ip_network("192.0.0.0/24"), ipaddress.ip_network("192.88.99.0/24"))


def _address_flaw(address: ipaddress.IPv4Address | ipaddress.IPv6Address) -> str | None:
    if isinstance(address, ipaddress.IPv6Address):
        if address.ipv4_mapped or address.sixtofour or address.teredo or address in _NAT64:
            return "is an IPv4 address wrapped in IPv6"
        special = address not in _GLOBAL_UNICAST
    else:
        special = any(address in network for network in _SPECIAL_IPV4)
    if special or address.is_multicast or not address.is_global:
        return "is a private, loopback or reserved address"
    return None


def _name_flaw(host: str) -> str | None:
    labels = host.split(".")
    if re.fullmatch(r"\d+|0x[0-9a-f]*", labels[-1]):
        return "is a disguised IPv4 address"
    if len(labels) == 1 or any(f".{host}".endswith(f".{suffix}") for suffix in _INTERNAL_SUFFIXES):
        return "names a local or internal host"
    if not all(re.fullmatch(r"[\w-]{1,63}", label) for label in labels):
        return "has no valid host"
    return None


def require_no_url(what: str, text: str) -> str:
    if re.search(r"(?i)\w://|\bwww\.\w|\w\.(?:com|org|net|io|dev|ai|app|co|edu|gov)/\w", text):
        raise AttuneError(f"{what} must not hold a URL, since URLs are never stored. Say it in words.")
    return text


def url_flaw(url: str) -> str | None:
    """Why the URL is unusable, or None for an https URL to a public-looking host."""
    url = url.strip()
    if re.search(r"[\s\\\x00-\x1f\x7f]", url):
        return "holds spaces, backslashes or control characters"
    try:
        parts = urlsplit(url)
        _ = parts.port
    except ValueError:
        return "is not a valid URL"
    if parts.scheme != "https":
        return "is not https"
    if "@" in parts.netloc:
        return "carries credentials"
    host = unicodedata.normalize("NFKC", unquote(parts.hostname or "")).lower().replace("。", ".")
    if not host:
        return "has no valid host"
    if host.endswith("."):
        return "has a host that ends in a dot"
    try:
        return _address_flaw(ipaddress.ip_address(host))
    except ValueError:
        return _name_flaw(host)
