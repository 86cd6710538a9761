"""Prose."""

import re
from typing import cast

from attune_mcp.checks.detectors import Excesses, Forms, reads
from attune_mcp.checks.parts import Prose, Span, span_of
from attune_mcp.english import lexicon

_INTRODUCTION = (
    r"(?i)(if|when|whenever|while|after|before|because|since|although|though|once|unless|until|as|to|using"
    r"|\w{3,}ing )\b"
    r"|(in|on|at|for|by|with|without|from|during|despite|under|over|like|however|first|then|next|so|but|and|yes|no"
    r"|thanks|thank you|hi|hello|hey|dear|sorry|welcome|congratulations|cheers|well"
    r"|(?:this|last|every|each) (?:week|month|year|quarter|time|morning)|(?:great|good|nice) (?:work|job|morning)"
    r"|now|today|yesterday|also|still|instead|otherwise|meanwhile|here|later|\w+ly)\b(\s+\S+){0,4}\s*$"
)
_CLAUSE_START = (
    r"(?i)(and|or|but|so|yet|which|whose|who|that|where|when|while|whether|because|then|not|such|like|as|if|with"
    r"|both|either|each|however|therefore|though|of course|now|once|too|especially|including|i|we|you|he|she|it|they"
    r"|there)\b"
)
_ENDS_WITH_AN_ASIDE = (
    r", (?:however|of course|for (?:example|instance)|in (?:fact|short|general|turn|other words)|therefore|though"
    r"|after all|above all|I think|indeed|nevertheless|that is|too)\Z"
)
_SUBJECT = r"(?i)(i|we|you|he|she|it|they|there|then|so)\b"
_LAST_ITEMS = r",\s((?:[\w'’-]++\s){0,3}?[\w'’-]++)(,?)\s(?:and|or)\s(?=(\w[^.!?;:,\n]{0,80})(,\s\w+)?)"
_DETERMINERS = {"a", "an", "the", "my", "your", "his", "her", "its", "our", "their", "some"}
_PREPOSITIONS = {"of", "to", "in", "on", "at", "for", "from", "with", "by", "into"}
_ISE_STEMS = (
    "organ|real|recogn|apolog|critic|emphas|summar|priorit|optim|custom|minim|maxim|standard|special|util|initial"
    "|author|categor|final|normal|serial|visual|memor|character|synchron|modern|capital|general|personal"
    "|stabil|mobil|monet|digit|central|local|sanit|token|item|formal|familiar|hospital|revolution|caramel|energ"
)
_OUR_STEMS = (
    "col|behavi|fav|flav|hon|hum|lab|neighb|rum|harb|endeav|sav|vap|arm|od|vig|tum|splend|clam|cand|parl|demean"
)
_RE_STEMS = "cent|theat|fib|lit|calib|kilomet|centimet|millimet"
_LL_STEMS = "travel|cancel|label|model|signal|fuel|total|channel|level|counsel|marvel|dial|funnel|tunnel"
_SPELLINGS = {
    "british": rf"(?:{_ISE_STEMS})is(?:e[sdr]?|ing|ations?)|(?:{_OUR_STEMS})our(?:s|ed|ing|y|ful|ites?|able|al|hoods?)?"
    rf"|(?:{_RE_STEMS})re[sd]?|(?:{_LL_STEMS})l(?:ed|ing|ers?)|analys(?:e|ed|ing)|defence|offence|licences?|grey"
    r"|catalogues?|jewellery|aluminium|sceptic(?:al|ism|s)?|paralys(?:e|ed|ing)|pretence|programmes?",
    "american": (
        r"(?:[a-z]{3,20}(?<!s)(?<!pr)(?<!se)(?<!bel)|(?:de)?emphas|fantas|[a-z]{3,20}thes)iz(?:e[sdr]?|ing|ations?)"
        rf"|(?:{_OUR_STEMS})or(?:s|ed|ing|(?<=savor)y|ful|ites?|able|(?<!humor)al|hoods?)?"
        rf"|(?:{_RE_STEMS})er(?:s|ed)?|(?:{_LL_STEMS})(?:ed|ing|ers?)|analyz(?:e[sd]?|ing)|defense|offense|gray"
        r"|catalogs?|jewelry|aluminum|skeptic(?:al|ism|s)?|paralyz(?:e[sd]?|ing)|pretense"
    ),
}
_NO_SOFTWARE = (  # in Britain too, software is a "program"
    r"\b(?:mentor(?:ing|ship)|loyalty|rewards?|referral|sponsorship|membership|youth|graduate"
    r"|wellness|internship|outreach|leadership|partner|affiliate|volunteer) (programs?)\b"
)
_EVERYDAY_ACRONYMS = "CEO USA PDF URL FAQ DNA USB GPS ASAP USD EUR GBP UTC GMT BBC NHS NASA"
_BE = r"\b(?:am|is|are|was|were|be|been|being)(?:n['’]t| not)?\s+(?:\w+ly\s+|also\s+|then\s+)?"
_IRREGULAR_PARTICIPLES = """known given taken made done seen shown written built sent found held kept left lost paid
read run said set sold told thrown chosen broken driven eaten hidden brought bought caught taught thought understood
drawn forgotten put cut won beaten stolen spoken heard hit led met spent"""
# These end like participles, but after "is" they describe a state unless a doer follows.
_STATES = """tired excited interested pleased worried bored married supposed used based located red need indeed speed
hundred naked sacred advanced complicated detailed limited outdated scared surprised delighted thrilled closed locked
finished done broken lost left crowded prepared satisfied concerned confused disappointed related involved attached"""
_OPENS_NO_BOLD = re.compile(r"\*{4}|\*\*(?:kwargs|kw|opts)\b(?!\*\*)")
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
        if (
            opens_sentence
            or re.search(_ENDS_WITH_AN_ASIDE, before)
            or re.match(_CLAUSE_START, item)
            or re.match(_SUBJECT, last)
        ):
            continue
        # A pair that a comma closes is an aside, or one item of a longer list.
        is_pair = closed and (closed[2:] in ("and", "or") or ("," not in before and len(last.split()) < 3))
        first = before.rpartition(",")[2].lower().split()[-len(item.split()) - 3 :]
        if re.fullmatch(r"\d{4}", item) and re.search(r"[a-z] \d\d?$", before):  # the year of a date
            continue
        if comma:
            yield "used", Span(found.start(1), found.end(2))
        elif first and not is_pair and _are_parallel(first, item.lower().split(), last.lower().split()):
            yield "omitted", Span(found.start(1), found.end(2))


@reads()
def bullets(prose: Prose) -> Forms:
    return (("used", prose.line_span(row)) for row in prose.bullets)


@reads()
def headings(prose: Prose) -> Forms:
    return (("used", prose.line_span(row)) for row in prose.headings)


@reads()
def spellings(prose: Prose) -> Forms:
    either = "|".join(f"(?P<{side}>{words})" for side, words in _SPELLINGS.items())
    for found in re.finditer(rf"(?i)(?<![\w./@-])(?<!-align: )(?:{either})\b(?!\.[a-z]\w|[/@]|[=>]=)", prose.text):
        around = prose.text[max(0, found.start() - 4) : found.end() + 2]
        is_name = found[0][0].isupper() and (
            found[0].startswith(("Labo", "Gray", "Grey"))
            or re.search(rf"(?:\w|[DM]r\.) {found[0]}|{found[0]} [A-Z]", around)
        )
        if found.lastgroup and not is_name and not re.search("[a-z][A-Z]", found[0]):
            yield found.lastgroup, Span(*found.span())
    yield from (("american", Span(*found.span(1))) for found in re.finditer(_NO_SOFTWARE, prose.text))


@reads()
def undefined_acronyms(prose: Prose) -> Forms:
    """The first use of each, unless a bracket stands beside it somewhere or everyone knows it."""
    seen = {*_EVERYDAY_ACRONYMS.split(), *re.findall(r"\(([A-Z]+)s?\)", prose.text)}
    seen.update(re.findall(r"\b([A-Z]{3,5})s? \(", prose.text))
    for found in re.finditer(r"(?<![A-Z] )(?<![\w\[/.-])([A-Z]{3,5})s?(?= [a-z]|[.,][ \n])", prose.text):
        if found[1] not in seen and found[1].lower() not in lexicon.GRAMMAR:
            seen.add(found[1])
            yield "undefined", Span(*found.span())


@reads()
def sentence_lengths(prose: Prose, limit: int) -> Excesses:
    return (span for span, words in prose.sentences if words > limit)


@reads()
def text_length(prose: Prose, limit: int) -> Excesses:
    return [Span(0, len(prose.text))] if len(prose.words) > limit else []


@reads()
def shortness(prose: Prose, limit: int) -> Excesses:
    return [prose.line_span(0)] if len(prose.words) < limit else []


@reads()
def line_count(prose: Prose, limit: int) -> Excesses:
    return [prose.line_span(limit)] if prose.typed.rstrip().count("\n") >= limit else []


@reads()
def subject_length(prose: Prose, limit: int) -> Excesses:
    subject = re.search(r"\S.*\S", prose.text)
    return [Span(*subject.span())] if subject and len(subject[0]) > limit else []


@reads()
def body_lengths(prose: Prose, limit: int) -> Excesses:
    """A trailer, or a line that ends in an address, cannot be wrapped."""
    rows = [(row, line) for row, line in enumerate(prose.typed.split("\n")) if line.strip()][1:]
    return (prose.line_span(row) for row, line in rows if len(line) > limit and not re.search(r"://|^\S+-by:", line))


@reads()
def passives(prose: Prose) -> Forms:
    participle = "|".join([r"\w{2,}ed", *_IRREGULAR_PARTICIPLES.split()])
    states = set(_STATES.split())
    for found in re.finditer(rf"(?i){_BE}({participle})\b( by\b)?", prose.text):
        if found[2] or found[1].lower() not in states:
            yield "passive", Span(found.start(), found.end(1))


@reads()
def emoji(prose: Prose) -> Forms:
    sequence = rf"(?:[{_EMOJI}]|[^\s©®™]\ufe0f)[\U0001f000-\U0001faff\u200d\ufe0f]*"
    return (("used", Span(*found.span())) for found in re.finditer(sequence, prose.text))


@reads()
def emoji_count(prose: Prose, limit: int) -> Excesses:
    """Several in a row are one place to mend, but each of them counts."""
    one = r"[\U0001f1e6-\U0001f1ff]{2}|.[\U0001f3fb-\U0001f3ff\ufe0f]*(?:\u200d.[\U0001f3fb-\U0001f3ff\ufe0f]*)*"
    runs = (span_of(spot) for _, spot in cast(Forms, emoji.run(prose)))
    return [Span(*found.span()) for run in runs for found in re.compile(one).finditer(prose.text, *run)][limit:]


@reads()
def emoji_in_headings(prose: Prose) -> Forms:
    headings = set(prose.headings)
    return (found for found in cast(Forms, emoji.run(prose)) if prose.row_of(span_of(found[1]).start) in headings)


@reads()
def emoji_bullets(prose: Prose) -> Forms:
    for form, spot in cast(Forms, emoji.run(prose)):
        start = span_of(spot).start
        before = prose.text[max(prose.line_starts[prose.row_of(start)], start - 40) : start]
        if re.fullmatch(r"\s*(?:[-*+] )?", before):
            yield form, spot


@reads()
def body_lines(prose: Prose, limit: int) -> Excesses:
    rows = [row for row, line in enumerate(prose.lines) if line.strip() and not re.match(r"\S+-by:", line)]
    return map(prose.line_span, rows[limit + 1 : limit + 2])


@reads()
def text_characters(prose: Prose, limit: int) -> Excesses:
    return [Span(0, len(prose.text))] if len(prose.typed.strip()) > limit else []


@reads()
def bold(prose: Prose) -> Forms:
    """Marks are paired in order, so that a closing one is never taken to open. `2**8` and `**/dist` open nothing."""
    opened: int | None = None
    for mark in re.finditer(r"\*\*|\n[ \t]*+\n", prose.text):
        before, after = prose.typed[max(0, mark.start() - 1) : mark.start()], prose.typed[mark.end() : mark.end() + 1]
        if mark[0] != "**":
            opened = None
        elif opened is not None and before.strip() and not after.isalnum() and before + after != "//":
            yield "used", Span(opened, mark.end())
            opened = None
        elif after.strip(" \n/") and not before.isalnum() and not _OPENS_NO_BOLD.match(prose.typed, mark.start()):
            opened = mark.start()


@reads()
def bold_in_sentences(prose: Prose) -> Forms:
    for form, spot in cast(Forms, bold.run(prose)):
        if re.search(r"[\w,] \Z", prose.text[max(0, span_of(spot).start - 2) : span_of(spot).start]):
            yield form, spot
