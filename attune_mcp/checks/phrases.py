"""Finding a phrase, for banned words and learned swaps alike, and leaving out one that a text does not need."""

import re

from attune_mcp.checks.parts import Replacement, Span
from attune_mcp.english.plain_words import is_a_plain_word

_INTENSIFIERS = ("very", "really", "incredibly", "extremely", "actually", "totally", "truly")
# A sentence says the same without one of these at its start.
_SPARE_OPENER = (
    r"(?:Simply|(?:Moreover|Furthermore|Additionally|Basically|Actually|Obviously|Honestly|Essentially|Notably"
    r"|Importantly|Interestingly),|(?:Please note|Note|It(?:['’]s| is) (?:worth noting|important to note)) that"
    r"(?= (?:the|this|these|an?|all|each|it|you|we) )(?![^.]{0,300} that )) ([a-z]{2,}|a)(?= )"
)
# A text says the same without a sentence that is only one of these, unless the next sentence leans on it.
_A_COURTESY = (
    r"(?i)(?:that['’]s |what )?(?:an? )?(?:great|good|excellent|fantastic|interesting) question|happy coding"
    r"|thanks for asking|(?:I )?hope (?:this helps|(?:this \w* ?finds you|you(?:['’]re| are)(?: doing)?) well)"
)
_LEANS_ON_THE_LAST = r"(?:But|And|Or|So|Yet|If (?:not|so|it)|However|Otherwise|Though|Also|It['’]s one)\b"
_SENTENCE_START = r"(?:\A|\n\n|[.!?] |(?:\A|\n)(?:[-*]|\d+\.) )\Z"


def phrase_pattern(phrase: str) -> str:
    """The phrase with any spacing, and either apostrophe. Three dots stand for some more of the sentence."""
    words = (r"[^.!?]{1,120}?" if word == "..." else re.escape(word) for word in phrase.replace("...", " ... ").split())
    return r"\s+".join(words).replace("'", "['’]")


def is_in_a_name(found: re.Match[str]) -> bool:
    """Whether the word is part of a flag, a path or an address, which is not the writer's to choose."""
    before, after = found.string[max(0, found.start() - 2) : found.start()], found.string[found.end() : found.end() + 3]
    return bool(re.fullmatch(r"(?s)--|.?[_@.\\]|.?/", before) or re.match(r"[_=@/\\]|\.[a-z][a-z.]", after))


def _opens_a_sentence(text: str, span: Span) -> bool:
    return bool(re.compile(_SENTENCE_START).search(text, max(0, span.start - 8), span.start))


def without_courtesy(text: str, span: Span) -> Replacement | None:
    """Only one that is a sentence by itself, with more after it."""
    ending = re.compile(rf"[.!](?: +(?=[A-Z])|\n\n(?=\S))(?!{_LEANS_ON_THE_LAST})").match(text, span.end)
    if not ending or not re.fullmatch(_A_COURTESY, text[slice(*span)]) or not _opens_a_sentence(text, span):
        return None
    is_a_whole_line = text[span.start - 1 : span.start] in ("", "\n")
    return Replacement(Span(span.start, ending.end()), "") if is_a_whole_line or " " in ending[0] else None


def without_intensifier(text: str, span: Span) -> Replacement | None:
    """Only before a plain word that can open its sentence, or between two words.

    After "not" or "the" it carries meaning, and after "a" the article may have to change."""
    opener = re.compile(_SPARE_OPENER).match(text, span.start)
    if opener and _opens_a_sentence(text, span) and is_a_plain_word(opener[1]):
        return Replacement(Span(*opener.span()), opener[1].capitalize())
    before, after = text[max(0, span.start - 60) : span.start], text[span.end : span.end + 6]
    is_negated = re.search(r"(?i)(?:\b(?:no|not|never|nobody|nothing|none|neither|hardly)\b|n['’]t)[^.!?,;]*\Z", before)
    is_needed = is_negated or re.search(r"(?i)\b(?:an?|the|this|that|thanks?|you|or) \Z", before)
    is_between_words = re.search(r"\w \Z", before) and re.match(r" (?!much|few|own)[a-z]", after)
    if text[slice(*span)] in _INTENSIFIERS and is_between_words and not is_needed:
        return Replacement(Span(span.start, span.end + 1), "")
    return None
