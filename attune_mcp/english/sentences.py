"""The one sentence splitter."""

import re
from collections.abc import Iterator

_ABBREVIATIONS = ("[A-Z]", "[MD][rs]", "Mrs", "St", "Prof", "Fig", r"e\.g", r"i\.e", "vs")
_NO_ABBREVIATION = "".join(rf"(?<!\b{each})" for each in _ABBREVIATIONS) + r"(?<!\.)(?<! \?)"
_NO_ABBREVIATION += r"(?!(?<=[ap]\.m)\. (?:[a-z]|[A-Z]\w+day\b|[A-Z]{1,2}T\b))"  # a time, with its day or zone
_END = rf"""(?P<end>(?:{_NO_ABBREVIATION}\.|(?<![~!?])[!?؟]++)["'”’)*_]{{0,3}}(?=\s|$)|[。！？]+[」）]?)"""
_QUOTED = r'`[^`\n]{1,200}`|"[^"\n]{1,200}"|“[^”\n]{1,200}”'


def sentence_ends(text: str, *, within_quotes: bool = True) -> Iterator[int]:
    pattern = _END if within_quotes else f"{_QUOTED}|{_END}"
    return (found.end() for found in re.finditer(pattern, text) if found["end"])


def sentences(text: str) -> list[str]:
    """Each sentence with its closing mark. A quotation or a code span is never split."""
    ends = [*sentence_ends(text, within_quotes=False), len(text)]
    pieces = (text[start:end].strip() for start, end in zip([0, *ends], ends, strict=False))
    return [piece for piece in pieces if piece]


def is_question(sentence: str) -> bool:
    return sentence.endswith(("?", "？", "؟"))


def runs_on(previous: str, line: str, *, may_wrap: bool = True) -> bool:
    """Whether a line continues a wrapped sentence. People also write a rule a line, with no bullet or full stop."""
    if not previous or previous.endswith((".", "!", "?", ":", "。", "：")):
        return False
    is_cut_short = re.search(
        r"(?:,|\b(?:the|an?|no|of|to|in|for|and|or|with|from|by|as|is|must|should))$", previous[-8:]
    )
    is_a_new_order = not may_wrap and re.match(r"(?i)(?:no|never|always|don'?t) ", line)  # after "it is built in"
    if (is_cut_short and not is_a_new_order) or re.match(r"(?:is|are|and|or|but|that|which) ", line):
        return True
    starts_small = line[:1].islower() or line[:1] in "`("
    return may_wrap and starts_small and len(previous) > (40 if previous[0].isupper() else 60)
