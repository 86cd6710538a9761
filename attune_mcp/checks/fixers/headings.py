"""Fixes for the letter case of headings."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import cast

from attune_mcp.checks.detectors.headings import (
    SMALL_WORDS,
    capitalised_words,
    is_surely_ordinary,
    later_capitals,
    later_words,
)
from attune_mcp.checks.parts import Part, Prose, Replacement, Spot, span_of
from attune_mcp.english.lexicon import PROGRAMS
from attune_mcp.taste.readings import Check

_SMALL_WORD_IN_CAPITALS = r"(?<=\w )(?:And|For|In|Of|On|Or|The|To|With)\b"
_MAY_BE_A_NAME = r"(?i:\b(?:with|from|at|by|about|in|on)(?: the)?)((?: [A-Z][a-z]+){2,})"  # though each word is plain
_ONLY_WORDS = r"#+ (?:\d+\. )?(?:[A-Za-z'’]++[,:?]?(?: |$))+"


def _recased(part: Part, spot: Spot, words: list[re.Match[str]], change: Callable[[str], str]) -> Replacement:
    """The heading with the first letter of each of these words changed."""
    starts = {found.start() for found in words}
    letters = (change(letter) if at in starts else letter for at, letter in enumerate(part.text_at(spot)))
    return Replacement(span_of(spot), "".join(letters))


def sentence_case(part: Part, spot: Spot, check: Check) -> Replacement | None:
    """Only if every capital is on an ordinary word. One that may be a name leaves the heading as it is."""
    heading, names = part.text_at(spot), capitalised_words(cast(Prose, part))
    words = later_capitals(heading, names)
    if not all(is_surely_ordinary(found[0], names) for found in words) or re.search(r"\w\.\w", heading):
        return None
    opening = re.match(r"#+ ([A-Z][a-z]+)(?<!ing) [A-Z]", heading)
    if opening and not is_surely_ordinary(opening[1], names):
        return None  # it may open a name, as in "Amazon Web Services"
    named = (word for found in re.finditer(_MAY_BE_A_NAME, heading) for word in found[1].split())
    if any(word.lower() not in names.lower for word in named):
        return None
    starts = {found.start() for found in words}
    if any(found.start() not in starts for found in re.finditer(_SMALL_WORD_IN_CAPITALS, heading)):
        return None  # it was taken for part of a name, and would be left behind
    return _recased(part, spot, words, str.lower)


def title_case(part: Part, spot: Spot, check: Check) -> Replacement | None:
    """Only plain words that the text has in no code, since a tool's name keeps its small letter."""
    heading, source = part.text_at(spot), cast(Prose, part).typed
    words = [found for found in later_words(heading) if found[0].islower() and found[0] not in SMALL_WORDS]
    opens_small = re.search(r"(?:^#+|[:.?]) [a-z]", heading)  # that word would be left behind
    if (
        opens_small
        or not re.fullmatch(_ONLY_WORDS, heading)
        or any(found[0] in PROGRAMS or found[0] in _code_words(source) for found in words)
    ):
        return None
    return _recased(part, spot, words, str.upper)


@lru_cache(maxsize=1)
def _code_words(source: str) -> set[str]:
    return set(re.findall(r"`(\w+)", source))
