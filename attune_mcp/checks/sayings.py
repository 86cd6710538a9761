"""Checks on a phrase that a rule names: banned anywhere or in one place, or required as a greeting or a sign-off."""

import re
from collections.abc import Callable, Iterator

from attune_mcp.checks.letters import GREETING, SIGN_OFF, closing, opening
from attune_mcp.checks.parts import Hit, Part, Prose, Replacement, Span
from attune_mcp.checks.phrases import is_in_a_name, phrase_pattern, without_courtesy, without_intensifier
from attune_mcp.checks.replacing import is_respelt, word_for_word
from attune_mcp.english.word_classes import PARTICLES
from attune_mcp.taste.readings import (
    HEADING,
    HYPHENATED,
    IN_A_PHRASE,
    IN_MIXED_CASE,
    LAST_HEADING,
    REQUIRED,
    SIGNATURE,
    Check,
)

_NOT_INFLECTED = ("please", "just", "like", "even", "staff", "here")
_SAID_ALIKE = (("-", " "), ("don't ", "do not "), ("you're ", "you are "), ("it's ", "it is "), ("i'm ", "i am "))
_ENDINGS = ("s", "ed", "ing")
_SHORTEST_IDIOM = 9  # a ban on "e-mail" or "log in" is about that spelling
_ALSO_IN_NAMES = ("great", "good", "perfect", "nice")  # as in "Great Britain"
_SECOND_NOUN = r" (?:interface|experience|account|name|ID|guide|agent)s?\b"
_GOES_ON = r" (?!thing|right|question|idea)[a-z]"
_ENDS_A_TITLE = r"[^\w\n]{0,9}(?:$|\n)|\W? (?:and|of|&|\W)|:"
_MARKUP = r"[\W\d_]{0,20}"


def _inflected(words: str) -> str:
    body = phrase_pattern(words)
    if not re.search("[a-z]{4}$", words) or words in _NOT_INFLECTED:
        return body
    adverb = "|ly" if len(words) > 5 else ""  # "hardly" is no form of "hard"
    if re.search("[^aeiou]y$", words) and not words.endswith("ly"):
        return f"{body[:-1]}(?:y|ies|ied|ying)"
    if words.endswith("e"):
        return f"{body[:-1]}(?:e[sd]?|ing{adverb and '|ely'})"
    return f"{body}(?:s|es|ed|ing{adverb})?"


def _forms_of(phrase: str) -> str:
    """In "reach out", the first word inflects."""
    verb, _, particle = phrase.partition(" ")
    if particle not in PARTICLES:
        return _inflected(phrase)
    doubled = f"|{verb}{verb[-1]}(?:ed|ing)" if re.fullmatch("[^aeiou]+[aeiou][bgnpt]", verb) else ""
    return rf"(?:{_inflected(verb)}{doubled})\s+{particle}"


def _spellings(phrase: str) -> list[str]:
    """With and without contractions, hyphens, and the "I" of "I hope this helps"."""
    pairs = [*_SAID_ALIKE, *(pair[::-1] for pair in _SAID_ALIKE)]
    clipped = re.sub(r"^i (?=hope \w+ \w)", "", phrase)
    return list(dict.fromkeys([phrase, *(phrase.replace(*pair) for pair in pairs), clipped]))


def _word_pattern(phrase: str, *, in_any_spelling: bool) -> str:
    """The phrase and its regular inflections, as whole words where the script has spaces."""
    body = "|".join(map(_forms_of, _spellings(phrase) if in_any_spelling else [phrase]))
    start, end = (r"\b" if edge.isalnum() and ord(edge) < 0x0E00 else "" for edge in (phrase[0], phrase[-1]))
    return f"(?i){start}(?:{body}){end}"


def _before(prose: Prose, span: Span) -> str:
    return prose.text[max(prose.line_starts[prose.row_of(span.start)], span.start - 200) : span.start]


def _opens_a_sentence(prose: Prose, span: Span) -> bool:
    """A small letter shows a line that is only wrapped, or that opens with code."""
    is_small = prose.text[span.start].islower() and span.start > 0
    return not is_small and bool(re.search(rf"(?:^|[.!?] ){_MARKUP}$", _before(prose, span)))


def _opens_a_paragraph(prose: Prose, span: Span) -> bool:
    row = prose.row_of(span.start)
    return bool(re.fullmatch(_MARKUP, _before(prose, span))) and (not row or not prose.lines[row - 1].strip())


def _is_in_the_opening(prose: Prose, span: Span) -> bool:
    start, end = opening(prose)
    if prose.text_at(span).lower() in _ALSO_IN_NAMES and re.match(r" [A-Z][a-z]", prose.text[span.end : span.end + 3]):
        return False
    return start <= span.start < end and (_opens_a_sentence(prose, span) or " " in prose.text_at(span))


def _is_in_the_closing(prose: Prose, span: Span) -> bool:
    """A single word, such as "Best", closes a text only on a line of its own."""
    line = prose.lines[prose.row_of(span.start)]
    is_sign_off = line.strip(" ,.!-–—").lower() == prose.text_at(span).lower()
    sums_up = prose.text_at(span) in ("Overall", "Ultimately")
    is_clear = len(prose.text_at(span).split()) > 1 or sums_up
    is_a_question = _opens_a_sentence(prose, span) and prose.text.startswith("?", span.end)
    return span.start >= closing(prose).start and (is_sign_off or is_clear or is_a_question)


def _is_a_heading(prose: Prose, span: Span) -> bool:
    """A ban on the section "Summary" takes in "Summary of changes", but not "Summary statistics"."""
    is_all_of_it = re.match(_ENDS_A_TITLE, prose.text[span.end : span.end + 12])
    return prose.row_of(span.start) in prose.headings and _opens_a_sentence(prose, span) and bool(is_all_of_it)


def _is_a_link(prose: Prose, span: Span) -> bool:
    return prose.typed[max(0, span.start - 1) : span.start] == "[" and prose.typed.startswith("](", span.end)


_PLACES: dict[str, Callable[[Prose, Span], bool]] = {
    "opening": _is_in_the_opening,
    "closing": _is_in_the_closing,
    "sentence start": _opens_a_sentence,
    "paragraph start": _opens_a_paragraph,
    "heading": _is_a_heading,
    "link": _is_a_link,
}


def _fix(found: re.Match[str], check: Check) -> Replacement | None:
    """An inflected form of another word would need grammar, and an abbreviation's dot may end its sentence too."""
    ends_sentence = found[0].endswith(".") and not re.match(r",| [^A-Z]", found.string[found.end() : found.end() + 2])
    if check.fix is None:
        span = Span(*found.span())
        return without_courtesy(found.string, span) or without_intensifier(found.string, span)
    ending = found[0].lower().removeprefix(check.value)
    last = check.value[-1]
    inflects_alike = check.fix.endswith(last) and last not in "el"  # an "e" would be dropped, and an "l" doubled
    if ending in _ENDINGS and inflects_alike and is_respelt(check.value, check.fix):
        return word_for_word(found, check.fix + ending)  # "colors" is "colours"
    if found[0].lower() != check.value or ends_sentence:
        return None
    return word_for_word(found, check.fix, is_a_formula=check.at in ("opening", "closing"))


def _is_another_word(found: re.Match[str]) -> bool:
    before = found.string[max(0, found.start() - 30) : found.start()]
    word, after = found[0], found.string[found.end() : found.end() + 12]
    is_placed = word.endswith((" in", " on")) and re.match(r" (?:the|an?|your|this) ", after)
    is_joined = re.search(r"[a-z]-\Z", before) or re.match("-[a-z]", after)
    look_alikes = {
        "the error log in the console": is_placed and re.search(r"\b(?:the|an?|your|this|each)(?: \w+)? \Z", before),
        "just-in-time": is_joined and word.isalpha() and len(word) < _SHORTEST_IDIOM,
        "the user interface": word.lower().startswith("the ") and re.match(_SECOND_NOUN, after),
        "a Type I error, and (i)": word == "i" or (word == "I" and re.search(r"[a-z] [A-Z][a-z]+ \Z", before)),
    }
    return any(look_alikes.values())


def _banned(part: Part, check: Check) -> Iterator[Hit]:
    is_there = _PLACES.get(check.at)
    is_about_spelling = check.fix is not None or len(check.value) < _SHORTEST_IDIOM
    for found in re.finditer(_word_pattern(check.value, in_any_spelling=not is_about_spelling), part.text):
        span = Span(*found.span())
        is_as_wished = found[0] == check.fix and check.fix.lower() == check.value  # "GitHub, not github"
        is_as_wished = is_as_wished or (IN_MIXED_CASE in check.excepting and bool(re.search("[a-z][A-Z]", found[0])))
        is_whole = not re.match(r"-\w", part.text[span.end : span.end + 2])  # "Third-party" does not open with "Third"
        if IN_A_PHRASE in check.excepting and re.match(_GOES_ON, part.text[span.end : span.end + 9]):
            continue
        is_meant = not check.at or (isinstance(part, Prose) and is_whole and is_there and is_there(part, span))
        if is_meant and not is_as_wished and not is_in_a_name(found) and not _is_another_word(found):
            yield Hit(span, _fix(found, check))


def _hyphenated(part: Part, check: Check) -> Iterator[Hit]:
    word = check.value
    splits = "|".join(re.escape(f"{word[:at]}-{word[at:]}") for at in range(1, len(word) - 1))
    for found in re.finditer(rf"(?i)(?<![\w-])(?:{splits or '$^'})(?=s?\b)", part.text):
        if not is_in_a_name(found):
            yield Hit(Span(*found.span()), Replacement(Span(*found.span()), found[0].replace("-", "")))


def _missing(prose: Prose, check: Check) -> Iterator[Hit]:
    """The value lists the phrases that will do, with " or " between them."""
    start, end = opening(prose) if check.at == "opening" else closing(prose)
    wanted = "|".join(map(phrase_pattern, check.value.split(" or ")))
    after = r"\b" if check.at == "opening" else r"[ \t]*(?:[,.!].{0,30})?$"
    if end == start or re.compile(rf"(?im)^[^\w\n]{{0,9}}(?:{wanted}){after}").search(prose.text, start, end):
        return
    others = list(re.compile(GREETING if check.at == "opening" else SIGN_OFF).finditer(prose.text, start, end))
    other = others[0 if check.at == "opening" else -1] if others else None
    is_formal = other and re.match(r" (?:Sir|Madam|M[rs]s?\b|Dr\b|Prof)", prose.text[other.end() : other.end() + 9])
    lacks_a_name = check.value == "dear" and other and not re.match(" [A-Z]", prose.text[other.end() : other.end() + 2])
    span = Span(*other.span()) if other else prose.line_span(prose.row_of(start if check.at == "opening" else end - 1))
    yield Hit(span, Replacement(span, check.fix) if other and check.fix and not (is_formal or lacks_a_name) else None)


def _last_section(prose: Prose) -> int:
    """The row where it starts. It may have headings of its own, and the first heading may be the title."""
    headings = [block for block in prose.blocks if block.kind == "heading"]
    level = min((block.depth for block in headings[1:]), default=0)
    return max((block.rows.start for block in headings if block.depth <= level), default=0)


def _missing_section(prose: Prose, check: Check) -> Iterator[Hit]:
    """A heading or a label will do, and so will a longer word: "Installation" for "Install"."""
    name = phrase_pattern(check.value.removesuffix("s")).replace("license", "licen[sc]e")
    last = _last_section(prose) if check.at == LAST_HEADING else 0
    start = prose.line_starts[last]
    if prose.text.strip() and not re.search(rf"(?im)^(?:#.{{0,200}}\b|{_MARKUP}){name}", prose.text[start:]):
        yield Hit(prose.line_span(last))


def _missing_name(prose: Prose, check: Check) -> Iterator[Hit]:
    """A blank that was left for the name is where it goes."""
    start, end = closing(prose)
    if end == start or re.search(rf"(?i)\b{phrase_pattern(check.value)}\b", prose.text[start:end]):
        return
    blank = re.compile(r"(?im)^\[(?:your )?(?:first )?name\]$").search(prose.text, start, end)
    span = Span(*blank.span()) if blank else prose.line_span(prose.row_of(end - 1))
    yield Hit(span, Replacement(span, check.fix) if blank and check.fix else None)


def said(part: Part, check: Check) -> Iterator[Hit]:
    if check.side != REQUIRED:
        yield from (_hyphenated if check.at == HYPHENATED else _banned)(part, check)
    elif isinstance(part, Prose):
        finders = {HEADING: _missing_section, LAST_HEADING: _missing_section, SIGNATURE: _missing_name}
        yield from finders.get(check.at, _missing)(part, check)
