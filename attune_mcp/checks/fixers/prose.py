"""Fixes for prose."""

import re
from collections import Counter
from functools import lru_cache
from typing import cast

from attune_mcp.checks.parts import Part, Prose, Replacement, Span, Spot, span_of
from attune_mcp.checks.phrases import without_courtesy, without_intensifier
from attune_mcp.checks.replacing import cased_like
from attune_mcp.taste.readings import COMMIT, Check

# Pairs of British and American endings, then whole words. The first that fits is used.
_SPELLINGS = (
    *(("jewellery", "jewelry"), ("aluminium", "aluminum"), ("sceptic", "skeptic"), ("grey", "gray")),
    *(
        ("catalogue", "catalog"),
        ("licence", "license"),
        ("fence", "fense"),
        ("pretence", "pretense"),
        ("programme", "program"),
    ),
    *(("lyse", "lyze"), ("lysi", "lyzi"), ("isat", "izat"), ("ise", "ize"), ("isi", "izi"), ("our", "or")),
    *(("tred", "tered"), ("tre", "ter"), ("bre", "ber"), ("lled", "led"), ("lling", "ling"), ("ller", "ler")),
)
_TICKS, _CROSSES = "✅✔⚠🟢👍", "❌✖❎🔴🟡⛔🚫👎⏳🚧⬜"
_SIGNS = rf"[{_CROSSES}⬆⬇📈📉🔺🔻\U0001f1e6-\U0001f1ff]"  # each says something that the words may not
_A_FAILURE = r"(?i)error|fail|cannot|\bnot?\b|invalid|missing"
_OUTPUT_OPENING = r"""^\s*(?:(?:console|log\w*|fmt)\.\w+\(|print(?:ln!?)?\(|(?:echo|log) )f?["'`](?:\\n)?\Z"""
_A_MESSAGE = r""" ([A-Z][^"'`\n]{1,200})"""
_NO_PLAIN_ITEM = r"\w+ly|\w+s|however|too|though|no|then|please|indeed|instead|still|again|well|alas"
_SIGNS_OF_CODE = r'''[{}=\\]|\$[A-Za-z]|\s--?[a-z]|!!!|\["|\w\("'''
_SHORT_FORMS = {"will not": "won't", "cannot": "can't", "i am": "I'm", "shall not": "shan't", "let us": "let's"}
_SHORT_ENDINGS = {" not": "n't", " are": "'re", " have": "'ve", " will": "'ll"}


def spelling(part: Part, spot: Spot, check: Check) -> Replacement | None:
    """Not in a commit's message, which names things in the code without marking them."""
    if part.language == COMMIT:
        return None
    word = part.text_at(spot)
    for pair in _SPELLINGS:
        old, new = pair if check.side == "american" else pair[::-1]
        start, found, end = word.lower().rpartition(old)
        # "analyzes" would become the plural of "analysis", and a meter may be a device.
        if found and len(end) <= len("hoods") and (start or len(old) > 3):
            mended = start + new + end
            return Replacement(span_of(spot), mended.upper() if word.isupper() else cased_like(word, mended))
    return None


def without_bold(part: Part, spot: Spot, check: Check) -> Replacement | None:
    """Not where its words would then start a heading, a list or a quotation."""
    span = span_of(spot)
    words = (part.typed or part.text)[span.start + 2 : span.end - 2]
    opens_its_line = part.line_starts[part.row_of(span.start)] == span.start
    return None if opens_its_line and re.match(r"[#>+-]+ |\d+[.)] ", words) else Replacement(span, words)


def full_stop(part: Part, spot: Spot, check: Check) -> Replacement | None:
    """Only at the end of a sentence. Inside one, the mark is part of a name or a quotation."""
    start, end = span_of(spot)
    ends_sentence = re.match(r"[*_)\"”]*(?:\s*$|\s*\n|\s+[^a-z\s–—-])", part.text[end : end + 40])
    row = part.row_of(start)
    is_a_heading = re.match(r"#+ |Subject:", part.lines[row]) and not re.search(
        r"\w", part.text[end : min(part.line_span(row).end, end + 300)]
    )
    word = re.search(r"\S*\Z", part.text[max(0, start - 30) : start])
    is_a_name = word and re.search(r"^(Yahoo|Jeopardy|Wham)$|^\d+$|^:\w|[a-z]\d+$", word[0])
    if is_a_name or not ends_sentence or not part.text[start].isascii():
        return None
    return Replacement(Span(start, end), "" if part.text[start - 1] == "?" or is_a_heading else ".")


@lru_cache(maxsize=1)
def _messages(part: Part) -> Counter[str]:
    return Counter(re.findall(rf"[^\x00-\x7f]{_A_MESSAGE}", part.text))


def _only_decorates_a_message(part: Part, before: str, after: str) -> bool:
    """Not if a program reads the message, or if only the emoji tells it from another."""
    words = re.match(_A_MESSAGE, after)
    is_passed_on = re.search(r"\||>(?!&2)", after)
    return bool(words and re.search(_OUTPUT_OPENING, before) and not is_passed_on and _messages(part)[words[1]] == 1)


def without_emoji(part: Part, spot: Spot, check: Check) -> Replacement | None:
    """Only one that decorates the start of a line or of a printed message, or the edge of a sentence.

    Elsewhere it may be the meaning: in a table, in code, or as a tick where others are crosses."""
    start, end = span_of(spot)
    row = part.row_of(start)
    line = part.line_span(row)
    before, after = part.text[max(line.start, start - 200) : start], part.text[end : min(line.end, end + 200)]
    is_a_sign = re.match(_SIGNS, part.text[start])
    if not isinstance(part, Prose):
        is_spare = _only_decorates_a_message(part, before, after) and (not is_a_sign or re.search(_A_FAILURE, after))
        return Replacement(Span(start, end + 1), "") if is_spare else None
    is_a_verdict = part.text[start] in _TICKS and re.search(
        f"[{_CROSSES}]", part.text[max(0, start - 2_000) : end + 2_000]
    )
    if "|" in before or is_a_sign or is_a_verdict or not re.search(r"\w", before + after):
        return None
    if re.fullmatch(r"\s*(?:(?:[#>*+-]+|\d+\.|Subject:) +)*\**", before) and after.startswith(" "):
        neighbours = part.lines[max(0, row - 1) : row] + part.lines[row + 1 : row + 2]
        is_a_bullet = not before and any(re.match(r"[^\x00-\u2100]{1,3} |- ", each) for each in neighbours)
        return Replacement(Span(start, end + 1), "- " if is_a_bullet else "")
    is_an_object = re.search(r"(?:\b(?:with|an?|the|is|use|as|of|and|or)|:) \Z", before)  # "react with 👍"
    ends_words = not is_an_object and (not re.search(r"[\w.!?]", after) or before.rstrip(" *").endswith(tuple(".!?")))
    return Replacement(Span(start - 1, end), "") if before.endswith(" ") and ends_words else None


def straight_quotes(part: Part, spot: Spot, check: Check) -> Replacement | None:
    start = span_of(spot).start
    if part.text_at(spot) == "’":
        return Replacement(span_of(spot), "'")
    quoted = re.match(r"“([^“”\n]*)”", part.text[start : start + 1_000])
    return Replacement(Span(start, start + quoted.end()), f'"{quoted[1]}"') if quoted else None


def curly_quotes(part: Part, spot: Spot, check: Check) -> Replacement | None:
    span = span_of(spot)
    if part.text_at(spot) == "'":
        return Replacement(span, "’")
    quoted = re.match(r'"([^"\n]*\S)"', part.text[span.start : span.start + 1_000])
    return Replacement(Span(span.start, span.start + quoted.end()), f"“{quoted[1]}”") if quoted else None


def single_marks(part: Part, spot: Spot, check: Check) -> Replacement | None:
    """Not around another quotation, whose marks would have to change too, nor on a line that may hold code."""
    start = span_of(spot).start
    quoted = re.match(r""""([^"\n]*\S)"(?!\w)|“([^“”\n]*)”""", part.text[start : start + 1_000])
    if (
        not quoted
        or re.search(r"(?<!\w)['‘]", quoted[0])
        or re.search(_SIGNS_OF_CODE, part.lines[part.row_of(start)][:2_000])
    ):
        return None
    return Replacement(Span(start, start + quoted.end()), f"'{quoted[1]}'" if quoted[1] else f"‘{quoted[2]}’")


def without_pleasantry(part: Part, spot: Spot, check: Check) -> Replacement | None:
    start, end = span_of(spot)
    return without_courtesy(part.text, Span(start, end + len(" well") * part.text.startswith(" well", end)))


def on_its_own_line(part: Part, spot: Spot, check: Check) -> Replacement | None:
    """Only in a plain paragraph of Markdown, where a line break shows as a space, and after no abbreviation."""
    start = span_of(spot).start
    is_plain = part.lines[part.row_of(start)][:1].isalpha() and not part.path.endswith((".rst", ".adoc"))
    follows_a_word = re.search(r" [a-z]+[.!?] \Z", part.text[max(0, start - 30) : start])
    return Replacement(Span(start - 1, start), "\n") if is_plain and follows_a_word else None


def contractions(part: Part, spot: Spot, check: Check) -> Replacement | None:
    """Not "'s" or "'d", which have two meanings, nor in a question, whose word order would change."""
    span, words = span_of(spot), part.text_at(spot)
    rest, lower = part.text[span.end : span.end + 300], words.lower().replace("’", "'")
    before = part.text[max(0, span.start - 12) : span.start]
    is_stressed = words[1:] != words[1:].lower() or re.search(r"(?i)\b(?:of|where|than|as|what|who|why|how) \Z", before)
    if is_stressed or (words[0].isupper() and lower.endswith("n't") and re.match(r" (?:that|this|there|the)\b", rest)):
        return None
    if re.match(r"(?:[^.!\n]|\.\w)*\?| only\b| (?:you|we|they|i|it|he|she)\b", rest, re.IGNORECASE) or lower == "ain't":
        return None
    is_in_a_title = words[0].isupper() and re.match(r" [A-Z]", rest)
    is_a_full_verb = re.fullmatch(r"ha(s|ve) not", lower) and not re.match(r" (?:\w+(?:ed|en)|yet|had|made)\b", rest)
    if is_in_a_title or is_a_full_verb:
        return None
    is_shortening = check.side == "used"
    for table, is_whole in ((_SHORT_FORMS, True), (_SHORT_ENDINGS, False)):
        for long, short in table.items():
            old, new = (long, short) if is_shortening else (short.lower(), long.replace("i am", "I am"))
            if lower == old if is_whole else lower.endswith(old):
                return Replacement(span, cased_like(words, new) if is_whole else words[: -len(old)] + new)
    return None


def fence_language(part: Part, spot: Spot, check: Check) -> Replacement | None:
    """`text` shows the block just as it was shown with no language."""
    span = span_of(spot)
    return (
        Replacement(Span(span.end, span.end), "text")
        if cast(Prose, part).typed[slice(*span)].endswith(("```", "~~~"))
        else None
    )


def without_hashtags(part: Part, spot: Spot, check: Check) -> Replacement | None:
    """Only a last line of nothing else. In a sentence, a hashtag is one of its words."""
    row = part.row_of(span_of(spot).start)
    line = part.line_span(row)
    if (
        line.start != span_of(spot).start
        or not re.fullmatch(r"(?:#\w++ *+)++", part.lines[row])
        or part.text[line.end : line.end + 200].strip()
    ):
        return None
    return Replacement(Span(len(part.text[: line.start].rstrip()), line.end), "")


def without_filler(part: Part, spot: Spot, check: Check) -> Replacement | None:
    return without_intensifier(part.text, span_of(spot))


def _has_three_plain_items(before: str, item: str, after: str) -> bool:
    """Single words in the singular. Without the comma, others may name the first: "the staff, nurses and doctors"."""
    first, last = re.search(r"\b([A-Za-z]+), \Z", before), re.match(r" (?:and|or) ([a-z]+)(?! ?\w)", after)
    if not (first and last and re.fullmatch(r"[a-z]+,", item)):
        return False
    return not any(re.fullmatch(_NO_PLAIN_ITEM, word) for word in (first[1], item[:-1], last[1]))


def serial_comma(part: Part, spot: Spot, check: Check) -> Replacement | None:
    """Only among short items, and added only among four. Of three, the last two may name the first."""
    span, item = span_of(spot), part.text_at(spot)
    before, after = part.text[max(0, span.start - 60) : span.start], part.text[span.end : span.end + 200]
    if len(item.split()) > 2 or not re.match(r" (?:and|or) [\w-]+(?: [\w-]+)?(?:[.!?]|$|\n\n)", after):
        return None
    earlier = re.search(r"\w, (?!and |or )([\w-]+)(?: [\w-]+)?, \Z", before)
    is_long = earlier and earlier[1][0].isupper() == item[0].isupper()  # in "Austin, Texas, sales" the list starts late
    if check.side == "used":
        return Replacement(Span(span.end, span.end), ",") if is_long else None
    is_clear = is_long or _has_three_plain_items(before, item, after)
    return Replacement(Span(span.end - 1, span.end), "") if is_clear else None
