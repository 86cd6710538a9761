"""Numbers in running text."""

import re

from attune_mcp.checks.detectors import Forms, reads
from attune_mcp.checks.parts import Prose, Span

_TO_TWENTY = """two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
eighteen nineteen twenty"""
_TENS = "thirty forty fifty sixty seventy eighty ninety"
IN_WORDS = dict(zip([*range(2, 21), *range(30, 100, 10)], f"{_TO_TWENTY} {_TENS}".split(), strict=True))
_LABELS = (
    r"(?i)\b(?:step|part|phase|day|week|year|version|level|tier|page|figure|table|option|chapter|section|code|status"
    r"|exit|issue|port|signal|line|python|node|java|to|v)$"
)
_OF_A_NUMBER = rf"\b(?:one|point|{'|'.join(IN_WORDS.values())})"
_GOES_ON = rf"{_OF_A_NUMBER}\b|\w+ties\b|(?:third|quarter|fifth|tenth)s\b"
_UNITS = (
    r"(?:[kmgt]b|ms|[ap]m|kg|km|cm|per|percent|hundred|thousand|million|billion|and|or|to|of|in|out|is|was|has|as)\b"
)


def _counts(prose: Prose, digits: str, numbers: range) -> Forms:
    """Only a number that counts a plural after it, and not one in a table, a range or a label."""
    words = "|".join(word for number, word in IN_WORDS.items() if number in numbers)
    plural = rf"(?!{_UNITS}|{_GOES_ON})(?:[a-z]+ )?(?:[a-z]+s|people|men|women|children)\b"
    for found in re.finditer(rf"(?<=[a-z,:] )(?:(?P<digits>{digits})|{words})(?= {plural})", prose.text):
        before, line = prose.text[max(0, found.start() - 12) : found.start() - 1], prose.row_of(found.start())
        is_no_count = re.search(rf"{_LABELS}|{_OF_A_NUMBER}$|\d,?(?: \w+)?$", before)
        if not is_no_count and not prose.lines[line].startswith("|"):
            yield "digits" if found["digits"] else "words", Span(*found.span())
    for found in re.finditer(rf"(?m)^#+ (?:The |Top )?({digits})(?= (?i:{plural}))", prose.text):  # "# 5 Lessons"
        yield "digits", Span(*found.span(1))


@reads()
def small_numbers(prose: Prose) -> Forms:
    return _counts(prose, "[2-9]", range(2, 10))


@reads()
def large_numbers(prose: Prose) -> Forms:
    return _counts(prose, "[1-9][0-9]", range(10, 100))
