"""Where a text opens and where it closes, past the subject line, the greeting and the signature of a letter."""

import re
from functools import lru_cache

from attune_mcp.checks.parts import Prose, Span

GREETING = r"(?im)^(?:hi|hello|hey|dear|good (?:morning|afternoon|evening))\b"
SIGN_OFF = (
    r"(?im)^(?:(?:all the |very )?best(?: regards| wishes)?|(?:(?:kind|warm)(?:est)? )?regards|warmly|cheers"
    r"|(?:many )?thanks(?: again| so much)?|thank you|(?:yours )?sincerely|yours(?: truly| faithfully)?|talk soon)"
    r"(?=[,.!]?[ \t]*$)"
)
_A_POSTSCRIPT = r"\W*(?:P\.? ?)+S\b"
_NOT_THE_BODY = r"(?i)\W*(?:subject|to|from|b?cc|reply-to|date|re):|#"


@lru_cache(maxsize=1)
def _paragraphs(prose: Prose) -> list[Span]:
    runs = re.finditer(r"(?m)(?:^[ \t]*+\S.*\n?)+", prose.text)
    return [Span(run.start(), run.start() + len(run[0].rstrip())) for run in runs if re.search(r"\w", run[0])]


@lru_cache(maxsize=1)
def opening(prose: Prose) -> Span:
    """The greeting, if there is one, and the first sentence."""
    rows = (row for row, line in enumerate(prose.lines) if line.strip() and not re.match(_NOT_THE_BODY, line))
    if (row := next(rows, None)) is None:
        return Span(0, 0)
    start = prose.line_starts[row]
    ends = [span.end for span, _ in prose.sentences if span.end > start][:2] or [start]
    is_greeted = re.match(GREETING, prose.lines[row]) and len(prose.lines[row].split()) < 6
    return Span(start, ends[-1] if is_greeted else ends[0])


@lru_cache(maxsize=1)
def closing(prose: Prose) -> Span:
    """The last paragraph, and any sign-off, signature, hashtags or postscript after it."""
    paragraphs = [span for span in _paragraphs(prose)[-8:] if not re.match(_A_POSTSCRIPT, prose.text_at(span))][-5:]
    texts = [prose.text_at(span) for span in paragraphs]
    signed = max((at for at, text in enumerate(texts) if at and re.match(SIGN_OFF, text)), default=len(texts))
    last = max((at for at, text in enumerate(texts[:signed]) if not re.fullmatch(r"(\s*#\w+)+", text)), default=0)
    return Span(paragraphs[last].start, _paragraphs(prose)[-1].end) if paragraphs else Span(0, 0)
