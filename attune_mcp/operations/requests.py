"""Request ids: each applies once, across processes and crashes."""

import re

from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.secrets import holds_secret


def require_valid_id(request_id: str) -> None:
    is_opaque = request_id.isalnum() and not request_id.startswith(("AKIA", "ASIA", "AIza"))  # random, as ids may be
    if not re.fullmatch(r"[A-Za-z0-9_-]{8,64}", request_id) or (holds_secret(request_id) and not is_opaque):
        raise AttuneError("request_id must be 8 to 64 letters, digits, - or _, and no secret. Make up a fresh one.")


def is_replay(known_digest: str | None, digest: str) -> bool:
    if known_digest not in (None, digest):
        raise AttuneError("This request_id was already used with a different payload. Send this one with a fresh id.")
    return known_digest is not None
