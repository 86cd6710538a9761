"""Prose."""

import re

from attune_mcp.checks.detectors import Excesses, Forms, reads
from attune_mcp.checks.parts import Prose, Span

_SMALL_WORDS = "a an the and but or nor for so yet as at by in of on per to up via vs with from into over is it"
_NAMES = (
    "Visual Python Java Rust Go Linux Windows Android Google Apple Microsoft Amazon Azure Docker Kubernetes React Vue "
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
    r"(?i)(if|when|whenever|while|after|before|because|since|although|though|once|unless|until|as|to|using"
    r"|\w{3,}ing )\b"
    r"|(in|on|at|for|by|with|without|from|during|despite|under|over|like|however|first|then|next|so|but|and|yes|no"
    r"|thanks|thank you|hi|hello|hey|dear|sorry|welcome|congratulations|cheers|well"
    r"|now|today|yesterday|also|still|instead|otherwise|meanwhile|here|later|\w+ly)\b(\s+\S+){0,4}\s*$"
)
_CLAUSE_START = (
    r"(?i)(and|or|but|so|yet|which|whose|who|that|where|when|while|whether|because|then|not|such|like|as|if|with"
    r"|both|either|each|now|once|too|especially|including|i|we|you|he|she|it|they|there)\b"
)
_SUBJECT = r"(?i)(i|we|you|he|she|it|they|there|then|so)\b"
_LAST_ITEMS = r",\s((?:[\w'’-]++\s){0,3}?[\w'’-]++)(,?)\s(?:and|or)\s(?=(\w[^.!?;:,\n]{0,80})(,\s\w+)?)"
_DETERMINERS = {"a", "an", "the", "my", "your", "his", "her", "its", "our", "their", "some"}
_PREPOSITIONS = {"of", "to", "in", "on", "at", "for", "from", "with", "by", "into"}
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


_BE = r"\b(?:am|is|are|was|were|be|been|being)(?:n['’]t| not)?\s+(?:\w+ly\s+|also\s+|then\s+)?"
_IRREGULAR_PARTICIPLES = """known given taken made done seen shown written built sent found held kept left lost paid
read run said set sold told thrown chosen broken driven eaten hidden brought bought caught taught thought understood
drawn forgotten put cut won beaten stolen spoken heard hit led met spent"""
# These end like participles, but after "is" they describe a state unless a doer follows.
_STATES = """tired excited interested pleased worried bored married supposed used based located red need indeed speed
hundred naked sacred advanced complicated detailed limited outdated scared surprised delighted thrilled closed locked
finished done broken lost left crowded prepared satisfied concerned confused disappointed related involved attached"""
_EMOJI = (
    "\U0001f000-\U0001faff\u2600-\u2604\u2614\u2615\u26a0\u26a1\u26bd\u26d4\u2705\u270a-\u270d\u2728\u274c\u274e"
    "\u2753-\u2757\u2764\u2795-\u2797\u2b50\u2b55\u231a\u231b\u23e9-\u23f3"
)


def _endings(words: list[str]) -> set[str]:
    return {found[1] for word in words if (found := re.search(r"[\w-]{3}(ing|(?<!e)ed|ful|less|ous)$", word))}


def _are_parallel(first: list[str], middle: list[str], last: list[str]) -> bool:
    """The items of a list are built alike; an aside such as "she left, tired and cold" is not like what it follows."""
    unlike = _endings(middle) - _endings(first)
    is_noun = unlike == {"ing"} and len(middle) == 1 and not _endings(last[:1])  # "design, testing and release"
    if (unlike and not is_noun) or "ed" in _endings(last[:1]) - _endings(first):
        return False
    if middle[0] in _PREPOSITIONS:
        return middle[0] in first
    if middle[0] in _DETERMINERS:
        return last[0] in _DETERMINERS and len(last) <= len(middle) + 2 and not _DETERMINERS.isdisjoint(first[-3:])
    if len(middle) == 1:
        return True
    if not _DETERMINERS.isdisjoint(middle):  # "open the file, edit the text and save it"
        return not _DETERMINERS.isdisjoint(first)
    follows_adjective = len(first) > 1 and bool(re.fullmatch(r"an?|his|her|\w+['’]s", first[-2]))  # "a tall, thin man"
    return len(middle) == 2 and not follows_adjective and last[0] not in _DETERMINERS


@reads()
def serial_commas(prose: Prose) -> Forms:
    for found in re.finditer(_LAST_ITEMS, prose.text):
        item, comma, last, closed = found.groups()
        before = prose.text[max(0, found.start() - 200) : found.start()]
        before = re.split(r"[.!?:;]\s+|\n\s*(?:\n|[-*>#|])", before)[-1].lstrip('-*>#"“ \n')
        # "If it fails, retry and wait" has a comma and a conjunction, but no list.
        opens_sentence = "," not in before and re.match(_INTRODUCTION, before)
        if opens_sentence or re.match(_CLAUSE_START, item) or re.match(_SUBJECT, last):
            continue
        # A pair that a comma closes is an aside, or one item of a longer list.
        is_pair = closed and (closed[2:] in ("and", "or") or ("," not in before and len(last.split()) < 3))
        first = before.rpartition(",")[2].lower().split()[-len(item.split()) - 3 :]
        if comma:
            yield "used", Span(found.start(1), found.end(2))
        elif first and not is_pair and _are_parallel(first, item.lower().split(), last.lower().split()):
            yield "omitted", Span(found.start(1), found.end(2))


def _without_names(words: list[str], names: set[str]) -> list[str]:
    """A name takes in the capitals that follow it, as in "GitHub Actions"."""
    kept, in_name = [], False
    for word in words:
        in_name = word in names or bool(re.search("[a-z][A-Z]", word)) or (in_name and word[0].isupper())
        if not in_name:
            kept.append(word)
    return kept


@reads()
def heading_case(prose: Prose) -> Forms:
    if not prose.headings:
        return
    rows = set(prose.headings)
    body = "\n".join(line for row, line in enumerate(prose.lines) if row not in rows)
    names = {*_NAMES.split(), *re.findall(r"(?<=[a-z,] )[A-Z][a-z]+", body)}
    ordinary = set(re.findall(r"\b[a-z]+", body))
    small = set(_SMALL_WORDS.split())
    for row in prose.headings:
        phrases = re.split(r"[:?!–—(/]|(?<!vs)\. | - ", prose.lines[row])
        later = [word for phrase in phrases for word in re.findall(r"[^\W\d][\w'’.]*", phrase)[1:]]
        capitals = [word for word in _without_names(later, names) if re.fullmatch(r"[A-Z][a-z]+\.?", word)]
        lower = [word for word in later if word.islower() and word.rstrip(".") not in small]
        # A capital may be a name: it counts only on a common word, or when every main word has one.
        common = any(re.fullmatch(_COMMON_WORD, word) or word.lower() in ordinary for word in capitals)
        if common or (len(capitals) > 1 and not lower):
            yield "title", prose.line_span(row)
        elif lower:
            yield "sentence", prose.line_span(row)


@reads()
def bullets(prose: Prose) -> Forms:
    return (("used", prose.line_span(row)) for row in prose.bullets)


@reads()
def headings(prose: Prose) -> Forms:
    return (("used", prose.line_span(row)) for row in prose.headings)


@reads()
def spellings(prose: Prose) -> Forms:
    either = "|".join(f"(?P<{side}>{words})" for side, words in _SPELLINGS.items())
    for found in re.finditer(rf"(?i)(?<![\w.-])(?:{either})\b", prose.text):
        is_name = found[0][0].isupper() and re.search(r"\w $", prose.text[max(0, found.start() - 2) : found.start()])
        if found.lastgroup and not is_name:
            yield found.lastgroup, Span(*found.span())


@reads()
def sentence_lengths(prose: Prose, limit: int) -> Excesses:
    return (span for span, words in prose.sentences if words > limit)


@reads()
def text_length(prose: Prose, limit: int) -> Excesses:
    return [Span(0, len(prose.text))] if len(prose.words) > limit else []


@reads()
def subject_length(prose: Prose, limit: int) -> Excesses:
    subject = re.search(r"\S.*\S", prose.text)
    return [Span(*subject.span())] if subject and len(subject[0]) > limit else []


@reads()
def passives(prose: Prose) -> Forms:
    participle = "|".join([r"\w{2,}ed", *_IRREGULAR_PARTICIPLES.split()])
    states = set(_STATES.split())
    for found in re.finditer(rf"(?i){_BE}({participle})\b( by\b)?", prose.text):
        if found[2] or found[1].lower() not in states:
            yield "passive", Span(found.start(), found.end(1))


@reads()
def emoji(prose: Prose) -> Forms:
    sequence = rf"(?:[{_EMOJI}]|\S\ufe0f)[\U0001f000-\U0001faff\u200d\ufe0f]*"
    return (("used", Span(*found.span())) for found in re.finditer(sequence, prose.text))
