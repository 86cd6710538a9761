"""Whether a normalised clause speaks for or against something that it mentions."""

import re
from typing import Literal

from attune_mcp.english.lexicon import (
    CONDITIONS,
    CONTRASTS,
    FILLERS,
    GRAMMAR,
    JOINERS,
    NEGATORS,
    NOUNS_TOO,
    PERMISSIONS,
    PLAIN_VERBS,
    PREPOSITIONS,
    SUBORDINATORS,
    VERBS,
)
from attune_mcp.english.patterns import compiled, has

Attitude = Literal["for", "against", "allows", "names"]

_NO_VERBS = GRAMMAR | {"bare", "raw", "plain", "naked", "stray"}
_TAKES_AWAY = ("remove", "delete", "strip")  # never to remove a thing is not to require one
_HAVING = ("with", "has", "have")
_BODIES = {"body", "bodies", "blocks", "statements", "conditionals", "loops", "strings"}
_AFTERWARDS: dict[Attitude, str] = {
    "against": r"(?:is|are) (?:\w+ly )?(?:forbidden|banned|prohibited|disallowed|discouraged|evil|off.limits|out$"
    r"|a no-go|(?:not|never) (?:allowed|permitted|ok|okay|acceptable|used|wanted|welcome|to be used)|to be avoided)"
    r"|(?:not|never) (?:be used|be committed|appear|allowed|permitted)|(?:should|must) be (?:avoided|removed|omitted)"
    r"|(?:forbidden|banned|prohibited)$|(?:annoy|irritate|bother)s? me|drives? me|ha(?:ve|s) no place|not belong",
    "allows": r"(?:is|are) (?:\w+ly )?(?:fine|ok|okay|allowed|acceptable|permitted|optional|encouraged|welcome"
    r"|not (?:required|needed|necessary|enforced|mandatory))|not (?:required|needed|enforced)|(?:optional|allowed)\b",
    "for": r"(?:is|are) (?:\w+ly |always )?(?:required|mandatory|preferred|a must|expected|enforced|used"
    r"|non-negotiable|the (?:default|standard))|(?:should|must) (?:always )?be (?:used|added|included|provided|present"
    r"|explicit|declared|specified|written|annotated)|(?:required|mandatory|preferred|enforced)\b"
    r"|(?:only|always|everywhere|throughout)$",
}
# What may follow a bare mention that is a wish. After anything else it is a label, or the subject of a remark.
_WISH_ENDS = (
    r"(?: (?:indent\w*|spaces|syntax|strings?|style|format|messages|spelling|annotations?|loops?|notation"
    r"|of (?:the )?\w+|\w+ly|all|etc|stuff|lines?|prefixes|values?|units?|calls?|props?|thing))*"
    r"(?:$|[,+&/]| (?:[+&]|(?:and|or|for|in|on|at|with|over|insteadof|not|only|please|always|everywhere|throughout"
    r"|by|to|per|as|from|whe\w+|even|around)\b))"
)


def _tokens(text: str) -> list[str]:
    text = compiled(r"\b(?:use|usage) of\b").sub("using", text)
    text = compiled(r"\b(?:rely(?:ing)?|fall back|resort|default|stick|adhere|reach|opt|go) (?:on|to|for|with)\b").sub(
        "use", text
    )
    text = compiled(r"(?<=messages )following\b").sub("using", text)
    text = compiled(r"\b((put|add|answer|reply|respond) in|give me)\b").sub("use", text)
    return compiled(r"[,:/]|[^\s,:/]+").findall(text)


def modifier(before: str) -> str:
    """The adjective or noun that narrows what comes next, as in "decorative emoji" or "test files"."""
    last = "".join(_tokens(before)[-1:])
    return "" if last in GRAMMAR or last in PREPOSITIONS else last


def _is_negated(before: list[str]) -> bool:
    """Whether the words just before a verb or negator turn it around, as in "never ever" or "do not forget to"."""
    negated = False
    for word in reversed(before):
        if word in NEGATORS:
            negated = not negated
        elif word not in FILLERS and word not in VERBS and word != "or":
            break
    return negated


def _since_comma(words: list[str]) -> list[str]:
    return words[max((at + 1 for at, word in enumerate(words) if word in ",:"), default=0) :]


def _of_verb(verb: str, before: list[str]) -> Attitude | None:
    phrase = _since_comma(before)
    lead = next((word for word in reversed(phrase) if word not in FILLERS), "")
    if lead in CONDITIONS or (verb == "using" and lead in ("for", "about", "against", "from")):
        return None  # "if you use X" and "look for the use of X" ask for nothing
    if verb == "allow" or PERMISSIONS.intersection(before[-3:]):
        return "against" if _is_negated([word for word in before if word not in PERMISSIONS]) else "allows"
    if verb in ("need", "needs", "require") and _is_negated(before):
        return "allows"
    if _is_negated(before) or (phrase[:1] == ["no"] and verb in ("should", "must", "have", "use", "be", "contain")):
        return "against"
    is_odd = len(NEGATORS.intersection(phrase)) == 1 and before[-1] == "to"
    return None if is_odd else "for"  # "never force anyone to use X"


def _of_negator(negator: str, before: list[str], after: list[str]) -> Attitude | None:
    has_own_verb = negator in ("not", "never", "stop") and not _since_comma(before) and before[-1:] != [","]
    takes_an_object = negator != "no" or has(r"^(adjacent|existing|other|unrelated|the|my|your)$", "".join(after[1:2]))
    has_own_verb |= takes_an_object and has(r"^(?!trailing|string|remaining)\w+ing$", "".join(after[:1]))
    has_own_verb &= after[1:2] not in (["or"], [","]) or negator == "not"  # "never X or Y" has no verb
    has_own_verb &= not has(r"^command\d", "".join(after[:1]))
    if has_own_verb and after and after[0] not in _NO_VERBS and not {"with", "via", "as"}.intersection(after):
        return None  # "never rename enums" bans the renaming
    if before[-1:] and before[-1] in CONDITIONS:
        return None
    if negator == "no" and before[-1:] and before[-1] in _HAVING and NEGATORS.intersection(_since_comma(before)):
        return None  # "never write functions with no type hints"
    if negator != "no" and _is_negated(before) and before[-1] != "or" and negator not in before:
        return None if negator in _TAKES_AWAY else "for"
    return "allows" if "may" in before[-2:] and negator != "not" else "against"


def _governing(words: list[str], *, wanted_as_a_rule: bool, is_or_list: bool) -> Attitude | None:
    """Walk back from a mention to the verb or negator that governs it."""
    distance, in_list, in_phrase = 0, False, False
    for index in range(len(words) - 1, -1, -1):
        word, before = words[index], words[:index]
        previous = before[-1] if before else ","
        if word in CONTRASTS:
            return "for" if NEGATORS.intersection(_since_comma(before)) else "against"
        if word in NEGATORS:
            if in_list and wanted_as_a_rule and not is_or_list and word in ("no", "not"):
                return "names"  # "no semicolons, single quotes" lists two wishes
            return None if in_phrase else _of_negator(word, before, words[index + 1 :])
        if word in PLAIN_VERBS or (word in NOUNS_TOO and previous in GRAMMAR):
            if previous in CONTRASTS:
                continue
            found = _of_verb(word, before)
            if word == "using" and found == "for" and previous != "by" and NEGATORS.intersection(_since_comma(before)):
                return "against"  # "never hide errors using X"
            return None if in_phrase and found == "against" else found
        if word in JOINERS:
            distance, in_list = 0, in_list or word in (",", "and", "+")
        elif word == ":":
            is_a_ban = bool(before) and before[0] in NEGATORS
            return "names" if not is_a_ban else "against" if len(before) < 3 else None
        elif word == "in" and {"wrap", "enclose"}.intersection(before) and _BODIES.intersection(before):
            return None if NEGATORS.intersection(before) else "for"
        elif word in ("with", "as", "via") or (word == "in" and {"write", "written", "be"}.intersection(before[-3:])):
            distance = 0
        elif word in PREPOSITIONS or word in SUBORDINATORS:
            if not in_list or word in SUBORDINATORS:
                return None
            distance, in_phrase = 0, True
        elif word not in FILLERS and (distance := distance + 1) > 3:
            return None
    return "names" if distance <= 1 or in_list else None


def attitude(clause: str, start: int, end: int, *, wanted_as_a_rule: bool = False) -> Attitude | None:
    """What the clause says of the thing mentioned at start:end. `names` is a bare mention, as in a list of wishes."""
    words, after = _tokens(clause[:start]), clause[end:]
    governing = _governing(words, wanted_as_a_rule=wanted_as_a_rule, is_or_list=has(r"\bn?or\b|^not .*\betc\b", clause))
    if governing is None and words[-1:] == ["with"] and not GRAMMAR.intersection(words[:-1]) - JOINERS:
        return "names" if re.match(" (throughout|everywhere|for all|on all)", after) else None
    if governing == "names" or (governing and words[:1] == ["using"]):
        for verdict, pattern in _AFTERWARDS.items():
            if compiled(rf"[^,:]{{0,30}}?\b(?:{pattern})").match(after):
                return verdict
        is_remark = re.match(r"[^\s,]*( [^\s,]+){0,3}? (is|are|can|may|should|must|will|make|help)s?\b", after)
        opens_a_subject = not words and re.match(r" and [^:;]* (is|are) ", after)
        if is_remark or opens_a_subject or not compiled(_WISH_ENDS).match(after):
            return None
        if re.match(r",? (over|insteadof|not) ", after):
            return "for"
    return governing
