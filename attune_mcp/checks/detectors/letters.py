"""How a text opens and closes."""

import re

from attune_mcp.checks.detectors import Excesses, Forms, reads
from attune_mcp.checks.letters import closing, opening
from attune_mcp.checks.parts import Prose, Span

_PLEASANTRY = (
    r"(?im)^[^\w\n]{0,9}(?:(?:that['’]s |what )?(?:an? )?(?:really )?(?:great|good|excellent|fantastic|interesting"
    r"|insightful) (?:question"
    r"|point|catch|idea|observation)(?=[,.!]| [—–-])"
    r"|(?:sure(?: thing)?|certainly|of course|absolutely)(?=[,.!])|(?:I['’]d be )?(?:happy|glad) to help"
    r"|you['’]re (?:absolutely )?right|thanks for asking|I hope (?:this \w* ?finds you|you['’]re (?:doing )?well))"
)
_OFFER = (
    r"(?i)\b(?:let me know (?:if|what|which|whether|how)|(?:would you like|do you want|want) me to|shall I"
    r"|should I also|just say the word|feel free to"
    r"|(?:happy|glad) to (?:help|dig|walk|go (?:into|over|through|deeper)|sketch|elaborate)"
    r"|(?:do not|don['’]t) hesitate|(?:like|need|want) anything else\?|anything else (?:I can"
    r"|you(?:['’]d| would| need))"
    r"|if you (?:tell me|share|paste|want|like|can share|give me)\b[^.!?\n]{0,200}\bI(?: can|['’]ll| could)"
    r"|I (?:can|could) also\b[^.!?\n]{0,200}\bif you(?:['’]d| would)? (?:like|want)"
    r"|if you have any (?:\w+ )?questions|(?:tell me|share|paste)\b[^.!?\n]{0,200}\band I(?: can|['’]ll))"
)
_INVITATION = r"[^?\n]{0,40}\b(?i:let me know|love to hear|comments?|below|tag (?:them|someone))\b[^?\n]{0,60}"
_SUBJECT = r"(?i)\A(?:\W*+(?:to|from|b?cc):.*\n){0,4}\W*+subject(?: line)?:\**[ \t]*(.*\S)"
_SUMMING_UP = (
    r"(?im)^[^\w\n]{0,9}(?:in (?:summary|conclusion|short)(?=[,:])|to (?:sum up|summari[sz]e|recap)|all in all"
    r"|overall,|summary:|summary of (?:the )?changes)"
)
_LAST_HEADING = (
    r"(?i)\W*(?:conclusions?|summary|final thoughts|(?:key )?takeaways|wrapping up|recap|(?:the )?bottom line)\W*"
)


def _found(pattern: str, prose: Prose, within: Span) -> Forms:
    return (("used", Span(*found.span())) for found in re.compile(pattern).finditer(prose.text, *within))


@reads()
def opening_pleasantry(prose: Prose) -> Forms:
    return _found(_PLEASANTRY, prose, opening(prose))


@reads()
def opening_question(prose: Prose) -> Forms:
    return _found(r"\?\W{0,9}\Z", prose, opening(prose))


@reads()
def closing_question(prose: Prose) -> Forms:
    return _found(rf"\?(?=(?:{_INVITATION})?[^\w\n]{{0,9}}(?:\s{{0,9}}#\w+){{0,30}}\s*\Z)", prose, closing(prose))


@reads()
def closing_offer(prose: Prose) -> Forms:
    return _found(_OFFER, prose, closing(prose))


@reads()
def closing_summary(prose: Prose) -> Forms:
    yield from _found(_SUMMING_UP, prose, closing(prose))
    for row in prose.headings[-1:]:
        follows_text = any(block.kind != "heading" and block.rows.start < row for block in prose.blocks)
        if (follows_text or len(prose.headings) > 2) and re.fullmatch(_LAST_HEADING, prose.lines[row]):
            yield "used", prose.line_span(row)


@reads()
def subject_words(prose: Prose, limit: int) -> Excesses:
    found = re.match(_SUBJECT, prose.text)
    return [Span(*found.span(1))] if found and len(re.findall(r"\S*\w\S*", found[1])) > limit else []


@reads()
def subject_length(prose: Prose, limit: int) -> Excesses:
    found = re.match(_SUBJECT, prose.text)
    return [Span(*found.span(1))] if found and len(found[1]) > limit else []


@reads()
def sentence_count(prose: Prose, limit: int) -> Excesses:
    """A subject line, a greeting and a signature end with no stop, and so do not count."""
    spans = (span for span, words in prose.sentences if words > 1)
    ended = [span for span in spans if re.search(r"[.!?]\W{0,4}$", prose.text_at(span))]
    return ended[limit : limit + 1]


@reads()
def further_questions(prose: Prose) -> Forms:
    """Only those that close the text are put to the reader."""
    return [("several", span) for _, span in _found(r"\?(?=\s|\Z)", prose, closing(prose))][1:]


@reads()
def first_sentence_words(prose: Prose, limit: int) -> Excesses:
    start, end = opening(prose)
    return [span for span, words in prose.sentences if start <= span.start < end and words > limit]


@reads()
def first_line_words(prose: Prose, limit: int) -> Excesses:
    line = prose.line_span(prose.row_of(opening(prose).start))
    return [line] if len(re.findall(r"\w\S*", prose.text_at(line))) > limit else []
