"""Jupyter notebooks: the language of their cells."""

import re

from attune_mcp.checks.languages import language_named
from attune_mcp.taste.readings import PROSE


def cell_language(notebook: str, cell_type: str = "code") -> str:
    if cell_type == "markdown":
        return PROSE
    named = re.search(r'"language_info":\s*\{[^{}]*?"name":\s*"([^"]+)"|"language":\s*"([^"]+)"', notebook)
    return language_named(named[1] or named[2]) if named else "python"
