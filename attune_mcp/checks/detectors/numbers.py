"""Small numbers in running text."""

import re

from attune_mcp.checks.detectors import Forms, reads
from attune_mcp.checks.parts import Prose, Span

_IN_WORDS = "two|three|four|five|six|seven|eight|nine"
_LABELS = (
    r"(?i)\b(?:step|part|phase|day|week|year|version|level|tier|page|figure|table|option|chapter|section|code|status"
    r"|exit|issue|python|node|java|to|v)$"
)
_UNITS = r"(?:[kmgt]b|ms|[ap]m|kg|km|cm|per|percent|million|billion|and|or|to|of|in|out|is|was|has|as)\b"


@reads()
def small_numbers(prose: Prose) -> Forms:
    """Only a number that counts a plural after it, and not one in a table, a range or a label."""
    counting = rf"(?<=[a-z,] )(?:(?P<digits>[2-9])|{_IN_WORDS})(?= (?!{_UNITS})(?:[a-z]+ )?(?:[a-z]+s|people)\b)"
    for found in re.finditer(counting, prose.text):
        before, line = prose.text[max(0, found.start() - 12) : found.start() - 1], prose.row_of(found.start())
        if not re.search(rf"{_LABELS}|\d,?(?: \w+)?$", before) and not prose.lines[line].startswith("|"):
            yield "digits" if found["digits"] else "words", Span(*found.span())
