"""A written check for any text that is not parsed: an RE2 pattern, which runs in linear time."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from attune_mcp.checks.parts import COMMENT_MARKS, Hit, Part, Prose, Replacement, Span, Unreadable, span_around
from attune_mcp.checks.replacing import cased_like
from attune_mcp.checks.shell import Script
from attune_mcp.taste.readings import Check

_SPARED = "ok"  # RE2 has no look-around, so a match in a group of this name stands for an exception
_NO_LOOK_AROUND = "it has no look-around or back-references, so put what may stand first: (?P<ok>rows between)|between"
_BEFORE_A_SENTENCE = r"(?:\A|[.!?]\s|\n)[^\w,]*\Z"
_ABOUT_LINES = r"(?<![\[\\])\^|(?<!\\)\$|\\n"
# To RE2, `\b` knows only ASCII. For the other letters of scripts that use spaces, a match's edges are tested here.
_ANOTHER_LETTER = r"[^\W\x00-\x7f\u0e00-\U0010ffff]"
_AFTER_A_LETTER = re.compile(r"(?<=[^\W\u0e00-\U0010ffff])")
_END_OF_A_WORD = r"(?P<edge>[^\w\x{C0}-\x{DFF}]|$)"
_WITH_ITS_EDGES = r"(?s)(?P<flags>\(\?[a-zA-Z]+\))?(?P<opens>\\b)?(?P<body>.*?)(?P<closes>(?<!\\)\\b)?"
_ENCLOSED = r"\\.|\[[^\]]*\]|\([^()\[\\]*\)"


@lru_cache(maxsize=256)
def _compiled(pattern: str) -> Any:
    import re2

    options = re2.Options()
    options.log_errors = False
    try:
        return re2.compile(f"(?m){pattern}", options)
    except re2.error as error:
        reason = error.args[0].decode(errors="replace").partition(":")[0]
        raise Unreadable(f"its pattern is not valid RE2 ({reason}); {_NO_LOOK_AROUND}") from None


def _is_one_alternative(pattern: str) -> bool:
    while (shorter := re.sub(_ENCLOSED, "", pattern)) != pattern:
        pattern = shorter
    return "|" not in pattern


@lru_cache(maxsize=256)
def _for_other_letters(pattern: str) -> tuple[str, bool]:
    """Without its outer `\\b`s, and whether a match must then be seen to start a word."""
    pieces = re.fullmatch(_WITH_ITS_EDGES, pattern)
    if pieces is None or not _is_one_alternative(pattern) or "?P<edge>" in pattern:
        return pattern, False
    return f"{pieces['flags'] or ''}{pieces['body']}{_END_OF_A_WORD * bool(pieces['closes'])}", bool(pieces["opens"])


def _matches(pattern: str, text: str) -> Iterator[tuple[Any, Span]]:
    own, opens_a_word = _for_other_letters(pattern) if re.search(_ANOTHER_LETTER, text) else (pattern, False)
    compiled = _compiled(own)
    for found in compiled.finditer(text):
        is_spared = _SPARED in compiled.groupindex and found.group(_SPARED) is not None
        is_inside_a_word = opens_a_word and _AFTER_A_LETTER.match(text, found.start()) and found.group()[:1].isalnum()
        edge = found.group("edge") if own != pattern and "edge" in compiled.groupindex else ""
        if not is_spared and not is_inside_a_word:
            yield found, Span(found.start(), found.end() - len(edge))


def _expanded(template: str, found: Any, whole: str) -> str:
    def group(reference: re.Match[str]) -> str:
        number = int(reference[1] or reference[2])
        if number == 0:
            return whole
        return str(found.group(number) or "") if number <= len(found.groups()) else reference[0]

    return re.sub(r"[\\$](\d)|\$\{(\d)\}", group, template)


def _fix(found: Any, span: Span, part: Part, check: Check) -> Replacement | None:
    """A pattern that takes either case finds a sentence's first word too, whose capital stays."""
    if check.fix is None:
        return None
    text = _expanded(check.fix, found, found.group()[: span.end - span.start])
    opens_a_sentence = re.search(_BEFORE_A_SENTENCE, part.text[max(0, span.start - 9) : span.start])
    keeps_its_case = isinstance(part, Prose) and "(?i" in check.value and opens_a_sentence
    return Replacement(span, cased_like(part.text_at(span), text) if keeps_its_case else text)


def _has_a_blanked_edge(part: Part, span: Span) -> bool:
    """Spaces that stand in for what the pattern is not to see are no spaces."""
    shown, typed = part.text[span.start : span.end + 1], part.typed[span.start : span.end + 1]
    margin = len(shown) - len(shown.lstrip(" "))
    opens_with_them = bool(typed[:margin].strip())
    return opens_with_them or (bool(part.typed) and part.text_at(span).isspace() and shown != typed)


def hits(part: Part, check: Check) -> Iterator[Hit]:
    """A phrase is found across a wrapped line too, unless the pattern is about lines. Each command stands alone.

    A comment in SQL or a Dockerfile is passed over, unless the pattern has its mark."""
    _compiled(check.value)  # one that is not valid is refused, whatever the text
    is_about_lines = re.search(_ABOUT_LINES, check.value)
    text = part.unwrapped if isinstance(part, Prose) and not is_about_lines else part.text
    sees_comments = isinstance(part, Script) or any(mark in check.value.replace("\\", "") for mark in COMMENT_MARKS)
    comments = [] if sees_comments else part.comment_spans()
    for start, end in map(part.line_span, range(len(part.lines))) if isinstance(part, Script) else [(0, len(text))]:
        for found, place in _matches(check.value, text[start:end]):
            span = Span(start + place.start, start + place.end)
            is_of_margins = is_about_lines and part.text_at(span).strip()  # `^\s*word` may pass over a comment's mark
            if span.end == span.start or span_around(comments, span.start):
                continue
            if is_of_margins or not _has_a_blanked_edge(part, span):
                yield Hit(span, _fix(found, span, part, check))
