"""Fixes for commit messages."""

import re
import textwrap

from attune_mcp.checks.parts import Part, Replacement, Span, Spot, span_of
from attune_mcp.english.lexicon import PROGRAMS
from attune_mcp.english.plain_words import is_a_plain_word
from attune_mcp.taste.readings import Check

_MARK = r"(?:[-*+]|\d{1,2}[.)]) "
# A line goes on in the next unless that opens an item, a trailer, a reference or code.
_A_PARAGRAPH = rf"(?P<mark>{_MARK})?\S.*(?:(?<![.:])\n(?(mark) {{0,4}})(?!{_MARK}|[\w-]+: |\w+ #\d|#|http)\S.*){{0,50}}"
_LONGEST_PARAGRAPH = 2_000


def last_letter(part: Part, spot: Spot, check: Check) -> Replacement | None:
    """The finding ends at the first letter of a commit's subject. Only a plain word changes, and not a name."""
    end = span_of(spot).end
    word = re.match(r"[A-Za-z][a-z]+(?= )", part.text[end - 1 : end + 30])
    after = part.text[end - 1 + word.end() : end + 60] if word else ""
    is_plain = word and word[0] not in PROGRAMS and is_a_plain_word(word[0], after)
    return Replacement(Span(end - 1, end), part.text[end - 1].swapcase()) if is_plain else None


def without_type(part: Part, spot: Spot, check: Check) -> Replacement | None:
    """Only where the subject says as much without it: "fix: the crash" and "revert: add it" do not."""
    span, prefix = span_of(spot), part.text_at(spot)
    opens_with_a_verb = re.match(
        r"(?i)(?:avoid|correct|ensure|handle|prevent|resolve) ", part.text[span.end : span.end + 12]
    )
    is_spare = re.match(r"feat|chore", prefix) or (re.match(r"fix|refactor|perf", prefix) and opens_with_a_verb)
    return Replacement(span, "") if is_spare and "!" not in prefix else None


def wrapped(part: Part, spot: Spot, check: Check) -> Replacement | None:
    """With the rest of its paragraph or item, so that no word is left on a line of its own.

    Not an indented line, which is code, and never so that a line starts with what git takes for a comment."""
    start, typed = span_of(spot).start, part.typed or part.text
    words = re.compile(_A_PARAGRAPH).match(typed, start)
    if words is None or len(words[0]) > _LONGEST_PARAGRAPH:
        return None
    margin = " " * len(words["mark"] or "")
    text = re.sub(r"\s*\n\s*", " ", words[0])
    lines = textwrap.wrap(
        text, int(check.value), subsequent_indent=margin, break_long_words=False, break_on_hyphens=False
    )
    is_safe = not any(each.startswith("#") for each in lines)
    return Replacement(Span(*words.span()), "\n".join(lines)) if is_safe else None
