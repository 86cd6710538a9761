"""Put one phrase in another's place, but only where the rest of the sentence can surely stay as it is."""

import re
from difflib import SequenceMatcher

from attune_mcp.checks.parts import Replacement, Span
from attune_mcp.english.lexicon import BUZZWORDS, DESCRIBERS, SELECTORS
from attune_mcp.english.word_classes import (
    INTERCHANGEABLE,
    IRREGULAR_PLURALS,
    PARTICLES,
    PLAIN_VERBS,
    SAME_AS_VERBS,
    STRUCTURE_WORDS,
)

_RESPELT_FROM = 0.8  # the share of letters that two spellings of a word have in common
_MARKUP = r"[*_\[\]]"
_DETERMINER = r"(?:the|an?|this|that|these|those|my|our|your|their|its|each|every|one)"
# Articles of German, French, Spanish and Italian, with room for an adjective.
_GENDERED = (
    r"(?i)\b(?:d(?:er|ie|as|en|em|es)|[mdsk]?ein(?:e[mnrs]?)?|zu[mr]|l[aeo]s?|une?|un[ao]|el|il|du) (?:\w+e[nrs]? )?\Z"
)
_BEFORE_A_VERB = r"(?i)(?:\b(?:I|we|you|they|will|can|may|should|must|please|let['’]s)|n['’]t) \Z"
_AN_OBJECT = rf" (?:{_DETERMINER}|it|them|us|me)\b"
_GOVERNED = r" (?:into|over|on|upon|not|of|(?:you|us|me|them|users) (?:to|with))\b"
_NAMES_CODE = r" (?:prop|property|attribute|command|table|column|field|flag|option|key|parameter|function|method)\b"


def cased_like(old: str, new: str) -> str:
    if old.lower() == new.lower():  # the letter case is itself what is mended
        return new
    if old.isupper() and len(old) > 3 and new.islower():
        return new if " " in new else new.upper()
    return new[:1].upper() + new[1:] if old[:1].isupper() and new.islower() else new


def _structure_of(phrase: str) -> list[str]:
    return [word for word in re.split(r"[\s/]+", phrase) if word in STRUCTURE_WORDS]


def is_respelt(old: str, new: str) -> bool:
    """As "colour" and "email" are. "Set up" is no spelling of "setup", but its verb."""
    is_alike = SequenceMatcher(None, old, new).ratio() >= _RESPELT_FROM
    return is_alike and PARTICLES.isdisjoint({*old.split()[1:]} ^ {*new.split()[1:]})


def _form_of(phrase: str) -> str:
    if phrase in IRREGULAR_PLURALS or re.search(r"[^siu]s$", phrase):
        return "plural"
    return "adverb" if re.search(r"\w{4}ly$", phrase) else "plain"


def _is_part_of_a_term(before: str) -> bool:
    """As in "a pull request", but not in "our new users"."""
    found = re.search(rf"(?i)\b{_DETERMINER} ([a-z]+) \Z", before)
    return found is not None and found[1] not in DESCRIBERS | SELECTORS


def _is_a_verb_here(before: str, after: str) -> bool:
    if re.search(rf"(?i)\b(?:{_DETERMINER}|no|any|some|right|double) \Z", before):
        return False
    opens_an_order = re.search(r"(?:\A|[.!?] |\n)\W*\Z", before) and re.match(r" [A-Z]", after)
    return bool(re.search(_BEFORE_A_VERB, before) or re.match(_AN_OBJECT, after) or opens_an_order)


def _fits_the_sentence(old: str, new: str, before: str, after: str) -> bool:
    """Whether another word would play the old one's part here."""
    if re.match(_GOVERNED, after):
        return False
    is_a_verb = _is_a_verb_here(before, after)
    may_be_a_verb = is_a_verb or (before.endswith(" to ") and _form_of(old) != "plural")
    if old in SAME_AS_VERBS.get(new, ()):
        return may_be_a_verb
    if _structure_of(old) or _structure_of(new):  # as in "sign in" for "log in"
        return may_be_a_verb and old.split()[1:] == new.split()[1:] != []
    if new.partition(" ")[0] in PLAIN_VERBS or may_be_a_verb:
        return is_a_verb and old in BUZZWORDS
    return _form_of(old) == _form_of(new) and not _is_part_of_a_term(before)


def _is_in_doubt(old: str, new: str, before: str, after: str) -> bool:
    """Whether the words around it would have to change too, or show it to be a name."""
    is_a_spelling = is_respelt(old.lower(), new.lower())
    starts_alike = old[0].lower() == new[:1].lower() or not set("aeiouh") & {old[0].lower(), new[:1]}
    doubts = {
        "it ends a title": old.istitle() and re.search(r"\b[A-Z][a-z]+ \Z", before),
        "it is a name": old.istitle() and not is_a_spelling and re.search(r"[a-z] \Z", before),
        "it ends a term": not is_a_spelling and re.search(r"\b[A-Z]{3,6} \Z", before),
        "it ends a compound": re.search(r"\w-\Z", before),
        "it names something in code": re.match(rf": (?:true|false|\d|\[)|{_NAMES_CODE}", after),
        "its article has a gender": re.search(_GENDERED, before),
        "a or an would change": re.search(r"(?i)\ban? \Z", before) and not starts_alike,
        "it is a possessive": re.match(r"['’]s", after) or (old.endswith("s") and re.match(r"['’] ", after)),
    }
    return any(doubts.values())


def word_for_word(found: re.Match[str], new: str, *, is_a_formula: bool = False) -> Replacement | None:
    """A formula, such as a greeting, is no part of a sentence."""
    text, old = found.string, " ".join(found[0].lower().split())
    before = re.sub(_MARKUP, "", text[max(0, found.start() - 40) : found.start()])
    after = re.sub(r"^[*_]+", "", text[found.end() : found.end() + 20])
    fits_anywhere = is_a_formula or is_respelt(old, new.lower()) or old in INTERCHANGEABLE.get(new.lower(), ())
    fits = fits_anywhere or _fits_the_sentence(old, new.lower(), before, after)
    if not fits or _is_in_doubt(found[0], new, before, after):
        return None
    return Replacement(Span(*found.span()), cased_like(found[0], new))
