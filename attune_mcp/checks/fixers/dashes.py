"""Put the mark that does an em dash's work in its place."""

import re

from attune_mcp.checks.calendar_words import MONTH_NAMES
from attune_mcp.checks.parts import Part, Prose, Replacement, Span, Spot, span_of
from attune_mcp.taste.readings import Check

_GOES_ON = (
    r"(?:and|but|or|so|yet|which|who|where|when|while|because|not|no|even|especially|including|like|such|with|without"
    r"|if|whether|as|from|to|for|in|all|just|then|(?!\w*thing)\w+ing)\b"
)
_A_NEW_SENTENCE = r"(?:it|I|we|you|they|he|she|there|let)\b|(?:this|that|here)(?:['’]s| is| was)\b"
# These open a phrase that goes on, but also a clause of its own, which a comma cannot join.
_A_CLAUSE = (
    r"(?:all|no|\w+ing)\b(?: (?!that|which|who|wh\w+|how)[\w'’-]+){0,4}? (?:is|are|was|were|has|will|can|\w+s it)\b"
)
_A_FINITE_VERB = r"\b(?:is|are|was|were|has|have|will|can|does)\b"
_ONLY_A_CONDITION = r"(?:If|When|Whenever|Unless|Although|Once|Because|Since|While|Whatever) [^,;:]*"
_A_GREETING = r"(?:Hi|Hello|Hey|Dear)(?: \w+){0,2}|Thanks|Thank you|Best|Cheers|Yes|No|Sure|Sorry"
_AN_END = rf"\d[\d:.,]*(?: ?[ap]m|[%kK])?|\b(?:\w{{3,6}}day|Mon|Tue|Wed|Thu|Fri|Sat|Sun|Q\d|[Pp]resent|{MONTH_NAMES})\b"
_A_LABEL = r"\s*(?:[-*+]|\d+\.|#+) .{1,60}"
_SENTENCE_END = r"(?<!\b[A-Z][a-z])(?<!Mrs)(?<!\bvs)(?<!\.\w)[.!?]\s|\n\s*[\n#*|-]"
_LOOK = 300
_MOST_IN_A_SENTENCE = 3  # beside the one in hand


def _with_its_spaces(text: str, at: int) -> Span | None:
    """Only between words. Elsewhere it may be a range, an empty cell, broken-off speech or an attribution."""
    before = text[max(0, at - _LOOK) : at].rpartition("\n")[2]
    after = text[at + 1 : at + _LOOK].partition("\n")[0]
    left, right = re.search(r"[\w)%*`’”\"]( ?)\Z", before), re.match(r"( ?)(?:[\w*`“$]|\"\w)", after)
    is_a_range = re.search(rf"(?:{_AN_END}) ?\Z", before) and re.match(rf" ?[$£€]?(?:{_AN_END})", after)
    joins_names = re.search(r"\b[A-Z][a-z]+\Z", before) and re.match(r"[A-Z][a-z]", after)
    if not left or not right or is_a_range or joins_names or text[at] != "—":
        return None
    return Span(at - len(left[1]), at + 1 + len(right[1]))


def without_dash(part: Part, spot: Spot, check: Check) -> Replacement | None:
    """Of a pair, both or neither."""
    start, end = span_of(spot)
    typed = part.typed if isinstance(part, Prose) and part.typed else part.text  # code counts as a word
    if (span := _with_its_spaces(typed, start)) is None:
        return None
    line = part.line_span(part.row_of(start))
    before, rest = typed[max(line.start, start - _LOOK) : start], typed[span.end : min(line.end, end + _LOOK)]
    if check.fix:
        return Replacement(span, check.fix)
    opening = re.split(_SENTENCE_END, typed[max(0, start - _LOOK) : start])[-1]
    closing = re.split(_SENTENCE_END, typed[end : end + _LOOK])[0]
    dashes = [start - len(opening) + dash.start() for dash in re.finditer("—", f"{opening} {closing}")]
    if len(dashes) > _MOST_IN_A_SENTENCE or not all(_with_its_spaces(typed, at) for at in dashes):
        return None
    aside = opening.rpartition("—")[2] if "—" in opening else closing.partition("—")[0] if "—" in closing else ""
    if "," in aside or re.match(_A_NEW_SENTENCE, aside.strip()):  # commas could not set such an aside apart
        return None
    goes_on = re.match(_GOES_ON, rest) and not re.match(_A_CLAUSE, closing.strip())
    leads_in = re.fullmatch(f"{_ONLY_A_CONDITION}|{_A_GREETING}", opening.strip())
    if "—" in opening or "—" in closing or goes_on or leads_in or re.fullmatch(r"\w+ly\W*", closing.strip()):
        return Replacement(span, ", ")
    if re.match(_A_NEW_SENTENCE, rest) and not re.fullmatch(_A_LABEL, before):
        return Replacement(Span(span.start, span.end + 1), f". {rest[0].upper()}")
    if ":" not in opening + closing:
        return Replacement(span, ": ")
    return None if re.search(_A_FINITE_VERB, closing) else Replacement(span, ", ")
