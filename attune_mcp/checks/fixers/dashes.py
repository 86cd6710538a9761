"""Put the mark that does an em dash's work in its place."""

import re

from attune_mcp.checks.parts import Part, Prose, Replacement, Span, Spot, span_of
from attune_mcp.taste.readings import Check

_GOES_ON = (
    r"(?:and|but|or|so|yet|which|who|where|when|while|because|not|no|even|especially|including|like|such|with|without"
    r"|if|whether|as|from|to|for|in|all|just|then|\w+ing)\b"
)
_A_NEW_SENTENCE = r"(?:it|I|we|you|they|he|she|there|let)\b|(?:this|that|here)(?:['’]s| is| was)\b"
_A_LABEL = r"\s*(?:[-*+]|\d+\.|#+) .{1,60}"
_SENTENCE_END = r"[.!?]\s|\n\s*[\n#*|-]"
_LOOK = 300


def without_dash(part: Part, spot: Spot, check: Check) -> Replacement | None:
    """Only between words. Elsewhere it may be a range, an empty cell, broken-off speech or an attribution."""
    start, end = span_of(spot)
    line = part.line_span(part.row_of(start))
    typed = part.typed if isinstance(part, Prose) and part.typed else part.text  # code counts as a word
    before, after = typed[max(line.start, start - _LOOK) : start], typed[end : min(line.end, end + _LOOK)]
    left, right = re.search(r"[\w)%*`’”\"]( ?)\Z", before), re.match(r"( ?)(?:[\w*`“$]|\"\w)", after)
    is_a_range = re.search(r"(?:\d|\b[A-Z][a-z]{2})\Z", before) and re.match(r"\d|[A-Z][a-z]{2}\b", after)
    joins_names = re.search(r"\b[A-Z][a-z]+\Z", before) and re.match(r"[A-Z][a-z]", after)
    if not left or not right or is_a_range or joins_names or part.text[start:end] != "—":
        return None
    span, rest = Span(start - len(left[1]), end + len(right[1])), after[len(right[1]) :]
    opening = re.split(_SENTENCE_END, typed[max(0, start - _LOOK) : start])[-1]
    closing = re.split(_SENTENCE_END, typed[end : end + _LOOK])[0]
    aside = opening.rpartition("—")[2] if "—" in opening else closing.partition("—")[0] if "—" in closing else ""
    if "," in aside:  # among its own commas, the aside's ends would be lost
        return None
    if "—" in opening or "—" in closing or re.match(_GOES_ON, rest):
        return Replacement(span, ", ")
    if re.match(_A_NEW_SENTENCE, rest) and not re.fullmatch(_A_LABEL, before):
        return Replacement(Span(span.start, span.end + 1), f". {rest[0].upper()}")
    return Replacement(span, ", " if ":" in opening + closing else ": ")
