"""Positions on things outside the catalogue: "always X", "never X", "use B instead of A" and "under N"."""

import re

from msgspec.structs import replace

from attune_mcp.english.clauses import Clause
from attune_mcp.english.lexicon import PRONOUNS, VERBS
from attune_mcp.english.patterns import compiled, has
from attune_mcp.english.places import Places, files_meant
from attune_mcp.taste.readings import Stance
from attune_mcp.taste.text import digest
from attune_mcp.taste.words import fingerprint, stems

_PREPOSITION = r" (?=(?:for|in|when|on|to|with|as|during|inside) )"
_LEAD = r"(?:(?:please|i|we|you|should|must|always|only|just|from now on,?|going forward,?|actually,?|now|do) )*"
_TRAIL = r"(?:,? (?:any ?more|again|please|ever|at all|from now on|going forward|instead))+$"
_GENERIC_VERB = r"^(?:ever )?(?:use|using|prefer|choose|like|love|want|import|call|say) "
_BOUND = r"\b(?:under|below|within|at (?:most|least)|max\w*|min|minimum|limit|(?:more|less|fewer|longer) than|up to)\b"
_NUMBER = r"(?<![\w.])\d+(?:[.,]\d+)*"
_PERMITTED = r"(.+?) (?:is|are) (?:\w+ )?(?:fine|ok|okay|allowed)(?: now| again| after all)?( (?:in|for) .*)?"
_SMALL = {"the", "a", "an", "any", "all", "my", "our", "your", "for", "in", "when", "on", "to", "with", "as"}


def _key(words: str) -> list[str]:
    return stems([word for word in fingerprint(words).split() if word not in _SMALL])


def within(words: str) -> tuple[str, ...]:
    return tuple(sorted({digest(stem, length=4) for stem in _key(words)})) if words else ()


def for_kinds(stance: Stance, kinds: tuple[str, ...]) -> Stance:
    return replace(stance, within=tuple(sorted({*stance.within, *within(" ".join(kinds))}))) if kinds else stance


def _parts(phrase: str) -> tuple[str, str]:
    subject, *narrowing = compiled(_PREPOSITION).split(compiled(_GENERIC_VERB).sub("", phrase), maxsplit=1)
    return subject, "".join(narrowing)


def plain_stances(clause: Clause, languages: tuple[str, ...], places: Places, *, is_first: bool) -> list[Stance]:
    label, _, text = clause.text.rpartition(": ")
    setting = " ".join(words for words in (label, clause.setting) if not (languages and places.named(words)))

    def stances(subject: str, purpose: str, side: str, *, supplants: bool = False) -> list[Stance]:
        key = _key(subject)
        if not key or PRONOUNS.intersection(subject.split()):  # two rules do not mean the same by "them"
            return []
        where = f"{purpose} {setting}".strip()
        in_tests = files_meant(where) == "tests" and len(where.split()) < 4
        return [
            Stance(digest(*key, length=10), side, languages, within("" if in_tests else where), supplants, in_tests)
        ]

    led = compiled(_LEAD).match(text)
    text = compiled(_TRAIL).sub("", text[led.end() if led else 0 :])
    if has(_BOUND, text) and len(numbers := re.findall(_NUMBER, text)) == 1:
        return stances(re.sub(_NUMBER, "", text), "", numbers[0])
    if refusal := re.match(r"(?:never|not|avoid|no|stop|hate|dislike) (.+)", text):
        subject, purpose = _parts(refusal[1])
        listed = subject.split(" or ") if has(r"^\S+( or \S+)+$", subject) else [subject]
        return [stance for each in listed for stance in stances(each, purpose, "no")]
    if permitted := compiled(_PERMITTED).fullmatch(text):
        return stances(permitted[1], permitted[2] or "", "yes")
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
