"""Numbers as words, and as digits."""

import re

from attune_mcp.checks.detectors.numbers import IN_WORDS
from attune_mcp.checks.parts import Part, Replacement, Spot, span_of
from attune_mcp.taste.readings import Check

_AS_WORDS = {str(number): word for number, word in IN_WORDS.items()}
_OTHER_FORM = _AS_WORDS | {word: digits for digits, word in _AS_WORDS.items()}
# After any other word it may be a version or a label: "pydantic 2 ships".
_BEFORE_A_COUNT = (
    r"(?i)\b(?:the|these|those|all|only|about|around|over|under|than|in|within|for|with|of|after|from|across|last|next"
    r"|past|first|every|has|have|had|are|were|takes?|took|[a-z]+ed) \Z"
)


def other_form(part: Part, spot: Spot, check: Check) -> Replacement | None:
    span = span_of(spot)
    other = _OTHER_FORM.get(part.text_at(spot))
    before = part.text[max(0, span.start - 30) : span.start]
    is_a_count = re.search(_BEFORE_A_COUNT, before)
    return Replacement(span, other) if other and is_a_count else None
