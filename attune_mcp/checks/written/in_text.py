"""A written check for any text that is not parsed: an RE2 pattern, which runs in linear time."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from attune_mcp.checks.parts import COMMENT_MARKS, Hit, Part, Prose, Replacement, Span, Unreadable
from attune_mcp.checks.replacing import cased_like
from attune_mcp.checks.shell import Script
from attune_mcp.taste.readings import Check

_SPARED = "ok"  # RE2 has no look-around, so a match in a group of this name stands for an exception
_NO_LOOK_AROUND = "it has no look-around or back-references, so put what may stand first: (?P<ok>rows between)|between"
_ABOUT_LINES = r"(?<![\[\\])\^|(?<!\\)\$|\\n"
# To RE2, `\b` knows only ASCII. For the other letters of scripts that use spaces, a match's edges are tested here.
_ANOTHER_LETTER = r"[^\W\x00-\x7f\u0e00-\U0010ffff]"
_INSIDE_A_WORD = re.compile(rf"(?<={_ANOTHER_LETTER})(?=\w)|(?<=\w)(?={_ANOTHER_LETTER})|(?<=\w)(?=[A-Za-z0-9])")
_FIRST_EDGE, _LAST_EDGE = r"^((?:\(\?[a-zA-Z]+\))?)\\b", r"(?<!\\)\\b$"


@lru_cache(maxsize=256)
def _compiled(pattern: str, *, longest: bool = False) -> Any:
    import re2

    options = re2.Options()
    options.log_errors, options.longest_match = False, longest
    try:
        return re2.compile(f"(?m){pattern}", options)
    except re2.error as error:
        reason = error.args[0].decode(errors="replace").partition(":")[0]
        raise Unreadable(f"its pattern is not valid RE2 ({reason}); {_NO_LOOK_AROUND}") from None


def _matches(pattern: str, text: str) -> Iterator[Any]:
    opens, closes = re.search(_FIRST_EDGE, pattern), re.search(_LAST_EDGE, pattern)
    compiled = _compiled(pattern)
    if (opens or closes) and re.search(_ANOTHER_LETTER, pattern):
        bare = re.sub(_LAST_EDGE, "", re.sub(_FIRST_EDGE, r"\1", pattern))
        compiled = _compiled(bare.replace(r"\b|\b", "|") if opens and closes else bare, longest=True)
    elif not re.search(_ANOTHER_LETTER, text):
        opens = closes = None
    for found in compiled.finditer(text):
        edges = [found.start()] * bool(opens) + [found.end()] * bool(closes)
        is_spared = _SPARED in compiled.groupindex and found.group(_SPARED) is not None
        if not is_spared and not any(_INSIDE_A_WORD.match(text, edge) for edge in edges):
            yield found


def _expanded(template: str, found: Any) -> str:
    def group(reference: re.Match[str]) -> str:
        number = int(reference[1] or reference[2])
        return str(found.group(number) or "") if number <= len(found.groups()) else reference[0]

    return re.sub(r"[\\$](\d)|\$\{(\d)\}", group, template)


def _fix(found: Any, span: Span, part: Part, check: Check) -> Replacement | None:
    """A pattern that takes either case finds a sentence's first word too, whose capital stays."""
    if check.fix is None:
        return None
    text = _expanded(check.fix, found)
    keeps_its_case = isinstance(part, Prose) and "(?i" in check.value
    return Replacement(span, cased_like(found.group(), text) if keeps_its_case else text)


def _has_a_blanked_edge(part: Part, span: Span) -> bool:
    """Spaces that stand in for what the pattern is not to see are no spaces."""
    shown, typed = part.text[span.start : span.end + 1], part.typed[span.start : span.end + 1]
    margin = len(shown) - len(shown.lstrip(" "))
    opens_with_them = bool(typed[:margin].strip())
    return opens_with_them or (bool(part.typed) and part.text_at(span).isspace() and shown != typed)


def _is_inside(comments: list[Span], offset: int) -> bool:
    after = bisect_right(comments, offset, key=lambda comment: comment.start)
    return after > 0 and offset < comments[after - 1].end


def hits(part: Part, check: Check) -> Iterator[Hit]:
    """A phrase is found across a wrapped line too, unless the pattern is about lines. Each command stands alone.

    A comment in SQL or a Dockerfile is passed over, unless the pattern has its mark."""
    _compiled(check.value)  # one that is not valid is refused, whatever the text
    is_about_lines = re.search(_ABOUT_LINES, check.value)
    text = part.unwrapped if isinstance(part, Prose) and not is_about_lines else part.text
    sees_comments = isinstance(part, Script) or any(mark in check.value.replace("\\", "") for mark in COMMENT_MARKS)
    comments = [] if sees_comments else part.comment_spans()
    for start, end in map(part.line_span, range(len(part.lines))) if isinstance(part, Script) else [(0, len(text))]:
        for found in _matches(check.value, text[start:end]):
            span = Span(start + found.start(), start + found.end())
            is_of_margins = is_about_lines and part.text_at(span).strip()  # `^\s*word` may pass over a comment's mark
            if span.end == span.start or _is_inside(comments, span.start):
                continue
            if is_of_margins or not _has_a_blanked_edge(part, span):
                yield Hit(span, _fix(found, span, part, check))
