"""Checks that someone wrote: an ast-grep pattern or rule for a parsed language, and RE2 for any other text."""

from itertools import islice

from attune_mcp.checks.parts import Hit, Part, Span
from attune_mcp.checks.syntax import Code
from attune_mcp.checks.written import in_code, in_text
from attune_mcp.taste.readings import COMMENT, REQUIRED, Check

_MAX_MATCHES = 1_000


def hits(part: Part, check: Check) -> list[Hit]:
    each = in_code.hits(part, check) if isinstance(part, Code) else in_text.hits(part, check)
    found = list(islice(each, _MAX_MATCHES))
    if check.side != REQUIRED:
        return found
    is_empty = not part.text.strip() and part.language != COMMENT
    return [] if found or is_empty or part.is_a_snippet else [Hit(Span(0, 0))]
