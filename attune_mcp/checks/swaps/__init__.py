"""Swaps: a phrase that an edit took out, and what it put in its place. One that recurs is a habit."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from attune_mcp.checks.parts import Hit, Part, Prose, Replacement, Span, blank
from attune_mcp.checks.phrases import is_in_a_name, phrase_pattern
from attune_mcp.checks.replacing import word_for_word
from attune_mcp.taste.readings import Check
from attune_mcp.taste.words import UNSPACED

IMPORT_LINE = r"(?m)^.*(?:\bimport\b|\bfrom ['\"]|\brequire\(|^\s*use ).*"
_REST_OF_A_GREETING = r"(?:[^\n]{0,40}[,:!]|)[ \t]*(?:\n|\Z)"
_STRING_OR_COMMENT = (
    r"""(?s)"{3}.*?"{3}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`|/\*.*?\*/|(?<!\S)(?://|#)[^\n]*"""
)


class Swap(NamedTuple):
    old: str
    new: str | None  # empty if it was only deleted; None if what became of it is not one phrase
    is_weak: bool = False  # it may only have gone along with a stronger swap in the same edit
    is_part: bool = False  # of a longer difference, so that its ends are a guess
    sentence: int = -1  # where the sentence that it was cut with starts


def searchable(part: Part) -> str:
    """Prose as it is; code without its comments, and without its strings but for what it imports."""
    if isinstance(part, Prose):
        return part.text
    kept = {
        found.start()
        for line in re.finditer(IMPORT_LINE, part.text)
        for found in re.compile("['\"]").finditer(part.text, *line.span())
    }
    return re.sub(_STRING_OR_COMMENT, lambda found: found[0] if found.start() in kept else blank(found[0]), part.text)


def places_of(phrase: str, text: str, *, is_prose: bool) -> Iterator[re.Match[str]]:
    """In prose, a phrase in small letters is found in any case."""
    body = phrase_pattern(phrase)
    start, end = (bool(re.match(rf"(?![{UNSPACED}])\w", edge)) for edge in (phrase[0], phrase[-1]))
    before, after = (r"(?<![\w'’-])", r"(?![\w'’-])") if is_prose else (r"(?<![\w$.])", r"(?![\w$])")
    return re.finditer(before * start + body + after * end, text, re.IGNORECASE if is_prose and phrase.islower() else 0)


def is_greeting(text: str, start: int, end: int) -> bool:
    """Whether this opens a short line of its own, as a greeting or a sign-off does."""
    return text[start - 1 : start] in ("", "\n") and bool(re.compile(_REST_OF_A_GREETING).match(text, end))


def opens_a_sentence(text: str, start: int) -> bool:
    return bool(re.search(r"(?:\A|[.!?:\n])\W*\Z", text[max(0, start - 5) : start]))


def found_again(part: Part, check: Check) -> Iterator[Hit]:
    """In code, another name may need other arguments or an import, so only prose gets a fix."""
    is_prose = isinstance(part, Prose)
    for found in places_of(check.value, searchable(part), is_prose=is_prose):
        span, fix = Span(*found.span()), None
        may_be_greeting = check.value[0].isupper() and check.value.lower() != (check.fix or "").lower()
        is_elsewhere = opens_a_sentence(part.text, span.start) and not is_greeting(part.text, *span)
        if is_prose and ((may_be_greeting and is_elsewhere) or is_in_a_name(found)):  # "Dear me."
            continue
        if is_prose and check.fix:
            fix = word_for_word(found, check.fix, is_a_formula=may_be_greeting and is_greeting(part.text, *span))
        elif is_prose and check.fix == "" and found[0].islower() and part.text[span.end : span.end + 1] == " ":
            fix = Replacement(Span(span.start, span.end + 1), "")
        if found[0] != check.fix:
            yield Hit(span, fix)
