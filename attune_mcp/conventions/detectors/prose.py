"""Prose."""

import re

from attune_mcp.conventions.detectors import Forms, Sizes, reads
from attune_mcp.conventions.parts import Prose

_SMALL_WORDS = "a an the and but or nor for so yet as at by in of on per to up via vs with from into over is it"
_NAMES = (
    "I Python Java Rust Go Linux Windows Android Google Apple Microsoft Amazon Azure Docker Kubernetes React Vue "
    "Angular Node Git English Claude Chrome Postgres Redis Slack Markdown Django Ubuntu Attune Cursor Gemini Codex "
    "Monday Tuesday Wednesday Thursday Friday Saturday Sunday January February March April May June July August "
    "September October November December"
)
_COMMON_WORD = (
    r"\w{2,}(ing|ion|ment|ness|ity|ance|ence|ure|ive|able|ed|ly|age|[^aeious]s|ies|ces|ses|ples|ules|ues)"
    r"|Guide|Overview|Setup|Start|Summary|Code|Data|Style|Use|Work|Plan|Report|Model|Process|Design|Test|Title|Case"
    r"|Example|Step|Note|Notes|File|Files|List|Review|Your|The|And|With|For|Is|It|To|Of|In|An?|One|This|Up"
)
_INTRODUCTION = (
    r"(?i)(if|when|while|after|before|because|since|although|though|once|unless|as|in|on|at|for|by|with|to|however"
    r"|first|then|next|finally|so|yes|no|well|now|today|yesterday|also|still|instead|otherwise|meanwhile|\w+ly)\b"
)
_CLAUSE_START = r"(?i)(and|or|but|so|which|who|that|where|when|while|because|then|not|i|we|you|he|she|it|they|\w+ing)\b"
_ISE_STEMS = (
    "organ|real|recogn|apolog|critic|emphas|summar|priorit|optim|custom|minim|maxim|standard|special|util|initial"
    "|author|categor|final|normal|serial|visual|memor|character|synchron|modern|capital|general|personal"
)
_OUR_STEMS = "col|behavi|fav|flav|hon|hum|lab|neighb|rum|harb|endeav|sav|vap|arm"
_RE_STEMS = "cent|theat|fib|lit|calib|kilomet|centimet|millimet"
_LL_STEMS = "travel|cancel|label|model|signal|fuel"
_SPELLINGS = {
    "british": rf"(?:{_ISE_STEMS})is(?:e[sdr]?|ing|ations?)|(?:{_OUR_STEMS})our(?:s|ed|ing|ful|ites?|able|al|hoods?)?"
    rf"|(?:{_RE_STEMS})re[sd]?|(?:{_LL_STEMS})l(?:ed|ing|ers?)|analys(?:e|ed|ing)|defence|offence|licences?|grey"
    r"|catalogues?|jewellery|aluminium|sceptical|programmes?",
    "american": rf"(?:{_ISE_STEMS})iz(?:e[sdr]?|ing|ations?)|(?:{_OUR_STEMS})or(?:s|ed|ing|ful|ites?|able|al|hoods?)?"
    rf"|(?:{_RE_STEMS})er(?:s|ed)?|(?:{_LL_STEMS})(?:ed|ing|ers?)|analyz(?:e[sd]?|ing)|defense|offense|gray"
    r"|catalogs?|jewelry|aluminum|skeptical",
}


@reads()
def serial_commas(prose: Prose) -> Forms:
    for found in re.finditer(r", ((?:[\w'’-]+ ){0,2}[\w'’-]+)(,?) (?:and|or) (?=\w)", prose.text):
        before = re.split(r"[.!?:;\n]\s*", prose.text[max(0, found.start() - 200) : found.start()])[-1]
        # "If it fails, retry and wait" has a comma and a conjunction, but no list.
        opens_sentence = "," not in before and re.match(_INTRODUCTION, before.lstrip("-*> "))
        if not opens_sentence and not re.match(_CLAUSE_START, found[1]):
            yield "used" if found[2] else "omitted", found.end(1)


@reads()
def heading_case(prose: Prose) -> Forms:
    if not prose.headings:
        return
    rows = set(prose.headings)
    body = "\n".join(line for row, line in enumerate(prose.lines) if row not in rows)
    names = {*_NAMES.split(), *re.findall(r"(?<=[a-z,] )[A-Z][a-z]+", body)}
    ordinary = set(re.findall(r"\b[a-z]+", body))
    for row in prose.headings:
        phrases = re.split(r"[:?!–—]|(?<!vs)\. | - ", prose.lines[row])
        later = [word for phrase in phrases for word in re.findall(r"[^\W\d][\w'’.]*", phrase)[1:]]
        capitals = [word for word in later if re.fullmatch(r"[A-Z][a-z]*\.?", word) and word not in names]
        lower = [word for word in later if word.islower() and word.rstrip(".") not in _SMALL_WORDS.split()]
        # A capital may be a name: it counts only on a common word, or when every main word has one.
        common = any(re.fullmatch(_COMMON_WORD, word) or word.lower() in ordinary for word in capitals)
        if common or (len(capitals) > 1 and len(capitals) == len(later)):
            yield "title", prose.line_starts[row]
        elif lower:
            yield "sentence", prose.line_starts[row]


@reads()
def bullets(prose: Prose) -> Forms:
    return (("used", prose.line_starts[row]) for row in prose.bullets)


@reads()
def headings(prose: Prose) -> Forms:
    return (("used", prose.line_starts[row]) for row in prose.headings)


@reads()
def spellings(prose: Prose) -> Forms:
    either = "|".join(f"(?P<{side}>{words})" for side, words in _SPELLINGS.items())
    for found in re.finditer(rf"(?i)(?<![\w.-])(?:{either})\b", prose.text):
        is_name = found[0][0].isupper() and re.search(r"\w $", prose.text[max(0, found.start() - 2) : found.start()])
        if found.lastgroup and not is_name:
            yield found.lastgroup, found.start()


@reads()
def sentence_lengths(prose: Prose) -> Sizes:
    return ((words, offset) for offset, words in prose.sentences)


@reads()
def text_length(prose: Prose) -> Sizes:
    yield len(prose.words), 0


@reads()
def subject_length(prose: Prose) -> Sizes:
    yield len(prose.text.strip().partition("\n")[0]), 0
