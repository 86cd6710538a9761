"""What can be read by address, through MCP or by the app."""

from base64 import urlsafe_b64decode
from contextlib import suppress

import msgspec

from attune_mcp.formats.page_text import blank_page
from attune_mcp.operations.attune import OFF, Attune
from attune_mcp.taste import limits
from attune_mcp.taste.axes import DIMENSIONS
from attune_mcp.taste.urls import url_flaw

PROFILE = "attune://profile"
MARKER = "attune://marker"
URL_CHECK = "attune://url/"
PAGES = {f"attune://pages/{dimension}": dimension for dimension in DIMENSIONS}
JSON, MARKDOWN = "application/json", "text/markdown"


def read_resource(attune: Attune, uri: str) -> tuple[str, str] | None:
    """The text and its media type, or None for an unknown address."""
    if uri == MARKER:
        return msgspec.json.encode({"marker": attune.store.marker()}).decode(), JSON
    if uri == PROFILE:
        from attune_mcp.operations.overview import app_state

        return msgspec.json.encode(app_state(attune)).decode(), JSON
    if dimension := PAGES.get(uri):
        if not attune.settings.enabled:
            return OFF, MARKDOWN
        attune.pages.view(attune.profile, dimension)
        return attune.store.pages.read(dimension).text or blank_page(dimension), MARKDOWN
    if uri.startswith(URL_CHECK) and len(uri) < 2 * limits.URL_BYTES:
        with suppress(ValueError):
            url = urlsafe_b64decode(uri.removeprefix(URL_CHECK) + "==").decode()
            return msgspec.json.encode({"flaw": url_flaw(url)}).decode(), JSON
    return None
