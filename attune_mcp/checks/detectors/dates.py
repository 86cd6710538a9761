"""Dates and times of day."""

import re

from attune_mcp.checks.calendar_words import DATES, TIMES
from attune_mcp.checks.detectors import Forms, reads
from attune_mcp.checks.parts import Prose, Span


def _forms(patterns: dict[str, str], prose: Prose) -> Forms:
    for form, pattern in patterns.items():
        yield from ((form, Span(*found.span())) for found in re.finditer(pattern, prose.text))


@reads()
def dates(prose: Prose) -> Forms:
    return _forms(DATES, prose)


@reads()
def times(prose: Prose) -> Forms:
    return _forms(TIMES, prose)


@reads()
def ordinals(prose: Prose) -> Forms:
    for order in ("day", "month"):
        found = (each for each in re.finditer(DATES[order], prose.text) if each["ordinal"] and " of " not in each[0])
        yield from (("used", Span(each.start("day"), each.end("ordinal"))) for each in found)
