"""What can be read by address, through MCP or by the app."""

from base64 import urlsafe_b64decode
from collections.abc import Callable
from contextlib import suppress

import msgspec

from attune_mcp.formats.page_text import blank_page
from attune_mcp.operations import upkeep
from attune_mcp.operations.call import Call
from attune_mcp.taste import limits
from attune_mcp.taste.axes import DIMENSIONS
from attune_mcp.taste.errors import AttuneError, OffError
from attune_mcp.taste.urls import url_flaw

PROFILE = "attune://profile"
MARKER = "attune://marker"
CONVENTIONS = "attune://conventions"
URL_CHECK = "attune://url/"
PAGES = {f"attune://pages/{dimension}": dimension for dimension in DIMENSIONS}
JSON, MARKDOWN = "application/json", "text/markdown"


def _url(_call: Call, given: bytes) -> object:
    return {"flaw": url_flaw(given.decode())}


def _outlook(call: Call, given: bytes) -> object:
    from attune_mcp.operations import dry_runs, evidence

    return dry_runs.outlook(call, msgspec.json.decode(given, type=evidence.Payload))


def _trial(call: Call, given: bytes) -> object:
    from attune_mcp.operations import dry_runs

    return dry_runs.trial(call, msgspec.json.decode(given, type=dry_runs.DraftToTry))


# The app's questions. Each address ends in its argument, in base64url, which is at most this long.
_QUESTIONS: dict[str, tuple[Callable[[Call, bytes], object], int]] = {
    URL_CHECK: (_url, 2 * limits.URL_BYTES),
    "attune://outlook/": (_outlook, 2 * limits.PAYLOAD_BYTES),
    "attune://trial/": (_trial, limits.REQUEST_BYTES),
}


def _answer(call: Call, uri: str) -> object | None:
    for start, (ask, longest) in _QUESTIONS.items():
        if uri.startswith(start) and len(uri) < longest:
            try:
                with suppress(ValueError, RecursionError):
                    return ask(call, urlsafe_b64decode(uri.removeprefix(start) + "=="))
            except AttuneError as error:
                return {"problem": error.cause}
    return None


def read_resource(call: Call, uri: str) -> tuple[str, str] | None:
    """The text and its media type, or None for an unknown address."""
    if uri == MARKER:
        return msgspec.json.encode({"marker": call.store.marker()}).decode(), JSON
    if uri == CONVENTIONS:
        from attune_mcp.tools.wording.catalogue import catalogue_in_words

        return catalogue_in_words(), MARKDOWN
    if uri == PROFILE:
        from attune_mcp.operations.app_state import app_state

        upkeep.roll_up_signals(call)
        return msgspec.json.encode(app_state(call)).decode(), JSON
    if dimension := PAGES.get(uri):
        if not call.is_on():
            return OffError(only_here=False).cause, MARKDOWN
        call.attune.pages.view(call, dimension)
        return call.store.pages.read(dimension).text or blank_page(dimension), MARKDOWN
    answer = _answer(call, uri)
    return None if answer is None else (msgspec.json.encode(answer).decode(), JSON)
