"""What can be read by address, through MCP or by the app."""

from base64 import urlsafe_b64decode
from contextlib import suppress

import msgspec

from attune_mcp.formats.page_text import blank_page
from attune_mcp.operations import upkeep
from attune_mcp.operations.call import Call
from attune_mcp.taste import limits
from attune_mcp.taste.axes import DIMENSIONS
from attune_mcp.taste.errors import OffError
from attune_mcp.taste.urls import url_flaw

PROFILE = "attune://profile"
MARKER = "attune://marker"
CONVENTIONS = "attune://conventions"
URL_CHECK = "attune://url/"
PAGES = {f"attune://pages/{dimension}": dimension for dimension in DIMENSIONS}
JSON, MARKDOWN = "application/json", "text/markdown"


def read_resource(call: Call, uri: str) -> tuple[str, str] | None:
    """The text and its media type, or None for an unknown address."""
    if uri == MARKER:
        return msgspec.json.encode({"marker": call.store.marker()}).decode(), JSON
    if uri == CONVENTIONS:
        from attune_mcp.tools.wording.catalogue import catalogue_in_words

        return catalogue_in_words(), MARKDOWN
    if uri == PROFILE:
        from attune_mcp.operations.overview import app_state

        upkeep.roll_up_signals(call)
        return msgspec.json.encode(app_state(call)).decode(), JSON
    if dimension := PAGES.get(uri):
        if not call.is_on():
            return OffError(only_here=False).cause, MARKDOWN
        call.attune.pages.view(call, dimension)
        return call.store.pages.read(dimension).text or blank_page(dimension), MARKDOWN
    if uri.startswith(URL_CHECK) and len(uri) < 2 * limits.URL_BYTES:
        with suppress(ValueError):
            url = urlsafe_b64decode(uri.removeprefix(URL_CHECK) + "==").decode()
            return msgspec.json.encode({"flaw": url_flaw(url)}).decode(), JSON
    return None
