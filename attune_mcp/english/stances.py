"""Positions on things outside the catalogue: "always X", "never X", "use B instead of A" and "under N"."""

import re

from attune_mcp.english import places
from attune_mcp.english.attitudes import VERBS
from attune_mcp.english.patterns import compiled, has, word_set
from attune_mcp.english.wording import Clause
from attune_mcp.taste.rules import Stance
from attune_mcp.taste.text import digest
from attune_mcp.taste.words import fingerprint, stems

_PREPOSITION = r" (?=(?:for|in|when|on|to|with|as|during|inside) )"
_LEAD = r"(?:(?:please|i|we|you|should|must|always|only|just|from now on,?|going forward,?|actually,?|now|do) )*"
_TRAIL = r"(?:,? (?:any ?more|again|please|ever|at all|from now on|going forward|instead))+$"
_GENERIC_VERB = r"^(?:ever )?(?:use|using|prefer|choose|like|love|want) "
_BOUND = r"\b(?:under|below|within|at (?:most|least)|max\w*|min|minimum|limit|(?:more|less|fewer|longer) than|up to)\b"
_NUMBER = r"(?<![\w.])\d+(?:[.,]\d+)*"
_SMALL = word_set("the a an any all my our your for in when on to with as")
_PRONOUNS = word_set("it them this that these those so one")


def _key(words: str) -> list[str]:
    return stems([word for word in fingerprint(words).split() if word not in _SMALL])


def within(words: str) -> tuple[str, ...]:
    return tuple(sorted({digest(stem, length=4) for stem in _key(words)})) if words else ()


def _parts(phrase: str) -> tuple[str, str]:
    subject, *narrowing = compiled(_PREPOSITION).split(compiled(_GENERIC_VERB).sub("", phrase), maxsplit=1)
    return subject, "".join(narrowing)


def plain_stances(clause: Clause, languages: tuple[str, ...], *, is_first: bool) -> list[Stance]:
    label, _, text = clause.text.rpartition(": ")
    setting = " ".join(words for words in (label, clause.setting) if not (languages and places.named_places(words)))

    def stances(subject: str, purpose: str, side: str, *, supplants: bool = False) -> list[Stance]:
        key = _key(subject)
        if not key or _PRONOUNS.intersection(subject.split()):  # two rules do not mean the same by "them"
            return []
        return [Stance(digest(*key, length=10), side, languages, within(f"{purpose} {setting}".strip()), supplants)]

    led = compiled(_LEAD).match(text)
    text = compiled(_TRAIL).sub("", text[led.end() if led else 0 :])
    if has(_BOUND, text) and len(numbers := re.findall(_NUMBER, text)) == 1:
        return stances(re.sub(_NUMBER, "", text), "", numbers[0])
    if refusal := re.match(r"(?:never|not|avoid|no|stop|hate|dislike) (.+)", text):
        subject, purpose = _parts(refusal[1])
        listed = subject.split(" or ") if has(r"^\S+( or \S+)+$", subject) else [subject]
        return [stance for each in listed for stance in stances(each, purpose, "no")]
    if clause.is_refused:
        return stances(*_parts(text), "no")
    if swap := re.match(r"(.+?),? (?:insteadof|over|not|never) (.+)", text):
        (wanted, its_purpose), (unwanted, other_purpose) = _parts(swap[1]), _parts(swap[2])
        purpose = its_purpose or other_purpose
        # "For HTTP calls" says what A was for; "in tests" leaves A in place elsewhere.
        is_partial = setting.strip() or places.is_narrow(purpose) or has(r"^(?!for )|\btest", purpose)
        return stances(wanted, purpose, "yes") + stances(
            unwanted, other_purpose or purpose, "no", supplants=not is_partial
        )
    # A fragment such as the name in "Never use an ORM (Prisma)" takes no side.
    is_wish = (is_first and not label) or bool(led and led[0]) or text.partition(" ")[0] in VERBS
    return stances(*_parts(text), "yes") if is_wish else []
