"""Whether a normalised clause speaks for or against something that it mentions."""

import re
from typing import Literal

from attune_mcp.english.patterns import compiled, has, word_set

Attitude = Literal["for", "against", "allows", "names"]

_NEGATORS = word_set(
    "no not never avoid avoids avoiding omit omitting skip ban forbid disallow prohibit drop remove eliminate stop cut "
    "kill ditch hate dislike detest despise loathe zero nor neither discourage reject forget lose strip delete exclude"
)
_CONTRASTS = word_set("over without insteadof")
_PLAIN_VERBS = word_set(
    "use uses using prefer prefers preferring favor favour always must should add write include put keep require "
    "requires enforce follow follows stick choose declare define provide specify terminate have has need needs want "
    "love employ utilize utilise leverage apply adopt give leave ensure annotate compare spell manage embrace maintain "
    "create make be allow introduce insert generate produce emit see suggest prioritize prioritise contain adhere "
    "implement enable enclose surround get describe handle"
)
# These are verbs only where a verb can stand: "do not format with %", but "no string format or f-strings".
_NOUNS_TOO = word_set(
    "end indent wrap like name format commit import call document build run install set type cast log ship push pass "
    "catch output place start throw adding writing including putting leaving calling importing making inserting "
    "declaring defining committing giving ending creating introducing having seeing generating"
)
VERBS = _PLAIN_VERBS | _NOUNS_TOO
_PREPOSITIONS = word_set(
    "in for on from about at by into inside within around between before after of than under near across against"
)
_SUBORDINATORS = word_set("when whenever while if that which who because where so since to is are can will may until")
_CONDITIONS = word_set("when whenever while if that which who where before after until why how")
_FILLERS = word_set(
    "the a an any all ever to do please pls try you i we me just really also even of more explicit only it those "
    "these your my such still strictly absolutely consistently explicitly generally again"
)
_BODIES = word_set("body bodies blocks statements conditionals loops strings")
_JOINERS = word_set(", / or and & +")
_PERMISSIONS = word_set("can may fine ok okay free allowed allow")
_GRAMMAR = _NEGATORS | _CONTRASTS | VERBS | _FILLERS | _JOINERS | _PERMISSIONS | {":", "with", "using", "of"}
_AFTERWARDS: dict[Attitude, str] = {
    "against": r"(?:is|are) (?:\w+ly )?(?:forbidden|banned|prohibited|disallowed|discouraged|evil|off.limits|out$"
    r"|a no-go|(?:not|never) (?:allowed|permitted|ok|okay|acceptable|used|wanted|welcome|to be used)|to be avoided)"
    r"|(?:not|never) (?:be used|be committed|appear|allowed|permitted)|(?:should|must) be (?:avoided|removed|omitted)"
    r"|(?:forbidden|banned|prohibited)$|(?:annoy|irritate|bother)s? me|drives? me|ha(?:ve|s) no place",
    "allows": r"(?:is|are) (?:\w+ly )?(?:fine|ok|okay|allowed|acceptable|permitted|optional|welcome|not (?:required"
    r"|needed|necessary|enforced|mandatory))|not (?:required|needed|enforced)|(?:optional|allowed)\b",
    "for": r"(?:is|are) (?:\w+ly |always )?(?:required|mandatory|preferred|a must|expected|enforced|encouraged|used"
    r"|non-negotiable|the (?:default|standard))|(?:should|must) (?:always )?be (?:used|added|included|provided|present"
    r"|explicit|declared|specified|written|annotated)|(?:required|mandatory|preferred|enforced)\b"
    r"|(?:only|always|everywhere|throughout)$",
}
# What may follow a bare mention that is a wish. After anything else it is a label, or the subject of a remark.
_WISH_ENDS = (
    r"(?: (?:indent\w*|spaces|syntax|strings?|style|format|messages|spelling|annotations?|loops?|notation"
    r"|of the \w+|\w+ly))*"
    r"(?:$|[,+&/]| (?:[+&]|(?:and|or|for|in|on|at|with|over|insteadof|not|only|please|always|everywhere|throughout"
    r"|by|to|per|as|from|whe\w+|even|around)\b))"
)


def _tokens(text: str) -> list[str]:
    text = compiled(r"\b(?:use|usage) of\b").sub("using", text)
    text = compiled(r"\b(?:rely(?:ing)?|fall back|resort|default|stick|adhere|reach|opt|go) (?:on|to|for|with)\b").sub(
        "use", text
    )
    text = compiled(r"\b(put|add|answer|reply|respond) in\b").sub("use", text)
    return compiled(r"[,:/]|[^\s,:/]+").findall(text)


def is_modified(before: str) -> bool:
    """Whether an adjective or a noun narrows what comes next, as in "decorative emoji" or "test files"."""
    return any(word not in _GRAMMAR and word not in _PREPOSITIONS for word in _tokens(before)[-1:])


def _is_negated(before: list[str]) -> bool:
    """Whether the words just before a verb or negator turn it around, as in "never ever" or "do not forget to"."""
    negated = False
    for word in reversed(before):
        if word in _NEGATORS:
            negated = not negated
        elif word not in _FILLERS and word not in VERBS and word != "or":
            break
    return negated


def _since_comma(words: list[str]) -> list[str]:
    return words[max((at + 1 for at, word in enumerate(words) if word in ",:"), default=0) :]


def _of_verb(verb: str, before: list[str]) -> Attitude | None:
    phrase = _since_comma(before)
    lead = next((word for word in reversed(phrase) if word not in _FILLERS), "")
    if lead in _CONDITIONS or (verb == "using" and lead in ("for", "about", "against", "from")):
        return None  # "if you use X" and "look for the use of X" ask for nothing
    if verb == "allow" or _PERMISSIONS.intersection(before[-3:]):
        return "against" if _is_negated([word for word in before if word not in _PERMISSIONS]) else "allows"
    if _is_negated(before) or (phrase[:1] == ["no"] and verb in ("should", "must", "have", "use", "be", "contain")):
        return "against"
    is_odd = len(_NEGATORS.intersection(phrase)) == 1 and before[-1] == "to"
    return None if is_odd else "for"  # "never force anyone to use X"


def _of_negator(negator: str, before: list[str], after: list[str]) -> Attitude | None:
    has_own_verb = negator in ("not", "never", "stop") and not _since_comma(before) and before[-1:] != [","]
    has_own_verb |= negator != "no" and has(r"^(?!trailing|string|remaining)\w+ing$", "".join(after[:1]))
    if has_own_verb and after and after[0] not in _GRAMMAR and not {"with", "via", "as"}.intersection(after):
        return None  # "never rename enums" bans the renaming
    if before[-1:] and before[-1] in _CONDITIONS:
        return None
    if negator != "no" and _is_negated(before) and before[-1] != "or" and negator not in before:
        return "for"
    return "allows" if "may" in before[-2:] and negator != "not" else "against"


def _governing(words: list[str], *, wanted_as_a_rule: bool, is_or_list: bool) -> Attitude | None:
    """Walk back from a mention to the verb or negator that governs it."""
    distance, in_list, in_phrase = 0, False, False
    for index in range(len(words) - 1, -1, -1):
        word, before = words[index], words[:index]
        previous = before[-1] if before else ","
        if word in _CONTRASTS:
            return "for" if _NEGATORS.intersection(_since_comma(before)) else "against"
        if word in _NEGATORS:
            if in_list and wanted_as_a_rule and not is_or_list and word in ("no", "not"):
                return "names"  # "no semicolons, single quotes" lists two wishes
            return None if in_phrase else _of_negator(word, before, words[index + 1 :])
        if word in _PLAIN_VERBS or (word in _NOUNS_TOO and previous in _GRAMMAR):
            if previous in _CONTRASTS:
                continue
            found = _of_verb(word, before)
            if word == "using" and found == "for" and previous != "by" and _NEGATORS.intersection(_since_comma(before)):
                return "against"  # "never hide errors using X"
            return None if in_phrase and found == "against" else found
        if word in _JOINERS:
            distance, in_list = 0, in_list or word in (",", "and", "+")
        elif word == ":":
            return "against" if before and before[0] in _NEGATORS and len(before) < 3 else "names"
        elif word == "in" and {"wrap", "enclose"}.intersection(before) and _BODIES.intersection(before):
            return None if _NEGATORS.intersection(before) else "for"
        elif word in ("with", "as", "via") or (word == "in" and {"write", "written", "be"}.intersection(before[-3:])):
            distance = 0
        elif word in _PREPOSITIONS or word in _SUBORDINATORS:
            if not in_list or word in _SUBORDINATORS:
                return None
            distance, in_phrase = 0, True
        elif word not in _FILLERS and (distance := distance + 1) > 3:
            return None
    return "names" if distance <= 1 or in_list else None


def attitude(clause: str, start: int, end: int, *, wanted_as_a_rule: bool = False) -> Attitude | None:
    """What the clause says of the thing mentioned at start:end. `names` is a bare mention, as in a list of wishes."""
    words, after = _tokens(clause[:start]), clause[end:]
    governing = _governing(words, wanted_as_a_rule=wanted_as_a_rule, is_or_list=has(r"\bn?or\b", clause))
    if governing is None and words[-1:] == ["with"] and not _GRAMMAR.intersection(words[:-1]) - _JOINERS:
        return "names" if re.match(" (throughout|everywhere|for all|on all)", after) else None
    if governing == "names" or (governing and words[:1] == ["using"]):
        for verdict, pattern in _AFTERWARDS.items():
            if compiled(rf"[^,:]{{0,30}}?\b(?:{pattern})").match(after):
                return verdict
        is_remark = re.match(r"[^\s,]*( [^\s,]+){0,3}? (is|are|can|may|should|must|will|make|help)s?\b", after)
        if is_remark or not compiled(_WISH_ENDS).match(after):
            return None
        if re.match(r",? (over|insteadof|not) ", after):
            return "for"
    return governing
