"""Map a rule's sentence to the checks that enforce it. When in doubt, arm nothing."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from attune_mcp.conventions import bans, places, wording
from attune_mcp.conventions.catalogue import Convention, conventions, languages_in
from attune_mcp.conventions.wording import Clause
from attune_mcp.taste.languages import COMMENT, PROSE
from attune_mcp.taste.rules import Category, Check, Files, Stance

_CATEGORY_WORDS: dict[Category, str] = {
    "testing": r"\b(unit tests?|integration tests?|write tests|test coverage|mocks?|fixtures?|tdd)\b",
    "security": r"\b(sql injection|xss|csrf|sanitiz\w+|sanitis\w+|credentials|api keys?|secrets|passwords)\b",
    "performance": r"\b(memoi[sz]\w+|n\+1|lazy.load\w*|bundle size|hot paths?)\b",
    "naming": r"\b(variable|function|class|file) names\b|\bnaming\b",
    "architecture": r"\b(dependency injection|inheritance|microservices?|business logic|coupling|abstractions?)\b",
    "workflow": r"\b(pull requests?|rebase|force.push|code reviews?)\b",
}
_PURPOSE = (
    r" (?:for|in|on|when|to|with|as|of|that|which|like|inside|if)\b(?! (?:all|every|any|the code|code|strings"
    r"|this project|functions$|prose|writing|my|your|answers|responses))"
)
_NOT_A_MAXIMUM = r"\b(at least|minimum|min\b|ignore|no (hard |strict )?(limit|max)|fine|okay|allowed to)"
_MAXIMUM = (
    r"\b(max|limit|under|below|within|most|less|fewer|shorter|exceed|keep|wrap|cap|up to|length|width|no|not|never"
    r"|avoid|split|break|per)|[<≤]"
)


class Armed(NamedTuple):
    checks: tuple[Check, ...]
    stances: tuple[Stance, ...]
    languages: tuple[str, ...]
    category: Category


class Claim(NamedTuple):
    convention: Convention
    side: str
    value: str
    languages: tuple[str, ...]
    clause: Clause
    enforced: bool


@cache
def _vocabulary() -> tuple[Any, list[Convention]]:
    """All the catalogue's wordings in one automaton, so that a sentence is read once to find its candidates."""
    import re2

    index = re2.Set.SearchSet()
    for convention in conventions():
        index.Add(
            "|".join(
                f"(?:{re.sub(r'[(][?]P<.>', '(', side.words)})" for side in convention.sides.values() if side.words
            )
        )
    index.Compile()
    return index, list(conventions())


def _mentions(convention: Convention, clause: str) -> list[tuple[str, re.Match[str]]]:
    found = [
        (name, match)
        for name, side in convention.sides.items()
        if side.words
        for match in re.finditer(rf"(?<![\w=!@+-])(?<!\w\.)(?:{side.words})(?:(?![\w=-])|(?<=\W)(?!=))", clause)
    ]
    found.sort(key=lambda mention: (mention[1].start(), -mention[1].end()))
    # Of two wordings that overlap, the longer is meant.
    return [m for at, m in enumerate(found) if all(earlier[1].end() <= m[1].start() for earlier in found[:at])]


def _reach(clause: str, spans: list[tuple[int, int]], index: int) -> str:
    """The words that belong to one of several mentions: "A for x and B for y", or "x: A, y: B"."""
    if len(spans) == 1 or re.match(r",? (insteadof|over|not|never) ", clause[spans[0][1] :]):
        return clause
    if not re.search(r"\w", clause[spans[-1][1] :]) and not re.search(r"\b(for|in)\b", clause[spans[0][1] :]):
        between = clause[spans[0][1] : spans[1][0]]
        is_list = re.fullmatch(r"\W*(or|and)\W*", between)
        return clause if is_list else clause[spans[index - 1][1] if index else 0 : spans[index][1]]
    end = spans[index + 1][0] if index + 1 < len(spans) else len(clause)
    own = clause[spans[index][0] : end]
    return own if re.search(r"\b(for|in)\b", own) else clause


def _languages_for(convention: Convention, named: list[str], is_writing: bool) -> tuple[str, ...]:
    offered = convention.languages + languages_in(convention.also_in)
    if COMMENT in named and COMMENT not in offered:
        named = [language for language in named if language != COMMENT]
    if is_writing and not named and convention.category != "writing" and PROSE not in offered:
        return ()
    if convention.category == "writing" or convention.languages in (("shell",), ("commit",)):
        # "No emoji in Python" is about comments; "use uv for Python" is about commands.
        in_code = [COMMENT] if convention.category == "writing" and not convention.only_when_named else []
        named = [kind for name in named for kind in ([name] if name in (*offered, "commit") else in_code or ["-"])]
        if convention.category != "writing":
            named = [name for name in named if name != "-"]
    if not named:
        return () if convention.only_when_named and not is_writing else convention.languages
    return tuple(language for language in dict.fromkeys(offered) if language in named)


def _side_meant(convention: Convention, side: str, attitude: wording.Attitude) -> str:
    side = convention.sides[side].means or side
    if attitude != "against":
        return side
    if side.startswith("!"):
        return side[1:]
    return next(other for other in convention.sides if other != side) if len(convention.sides) == 2 else f"!{side}"


def _claims(convention: Convention, clause: Clause, rule_wide: list[str], is_writing: bool) -> Iterator[Claim]:
    text = clause.text
    mentions = _mentions(convention, text)
    for index, (side, match) in enumerate(mentions):
        reach = _reach(text, [mention.span() for _, mention in mentions], index)
        if convention.unless and re.search(convention.unless, reach):
            continue
        if convention.subject and not re.search(rf"\b(?:{convention.subject})\b", reach):
            continue
        named = places.named_places(reach) or places.named_places(text) or rule_wide
        excepted = places.programming_languages(clause.exception)
        languages = tuple(name for name in _languages_for(convention, named, is_writing) if name not in excepted)
        if not languages or (
            places.is_narrow(reach) and not convention.subject and convention.languages != ("commit",)
        ):
            continue
        if convention.limit:
            if re.search(_MAXIMUM, text) and not re.search(_NOT_A_MAXIMUM, text):
                yield Claim(convention, side, next(filter(None, match.groupdict().values())), languages, clause, True)
            continue
        attitude = wording.attitude(text, *match.span(), wanted_as_a_rule=bool(convention.sides[side].rule))
        if attitude is None and convention.subject and not re.search(r"\b(no|not|never|avoid)\b", text):
            attitude = "names"
        is_trimmed = re.search(r"\b(unnecessary|redundant|needless|extra|unused) $", text[: match.start()])
        if attitude is None or clause.is_softened or (is_trimmed and convention.sides[side].rule):
            continue
        meant = _side_meant(convention, side, attitude)
        usual = meant.startswith("!") or (bool(convention.sides[meant].rule) and not convention.sides[meant].rare)
        tail = re.sub(r" (?:insteadof|over|not) .*", "", text[match.end() :])
        has_purpose = re.search(_PURPOSE, tail) and not places.named_places(tail)
        if usual or (attitude != "names" and not has_purpose):  # an unusual wish must be stated outright
            enforced = attitude != "allows" and (meant.startswith("!") or bool(convention.sides[meant].rule))
            if enforced or not usual:
                yield Claim(convention, meant, "", languages, clause, enforced)


def _consistent(claims: list[Claim]) -> list[Claim]:
    """One convention's claims, unless the sentence seems to take both sides of it."""
    if any(claim.enforced for claim in claims):
        claims = [claim for claim in claims if claim.enforced]
    stances = [_stance(claim) for claim in claims]
    if any(one.opposes(other) for one in stances for other in stances):
        return []
    positive = [claim for claim in claims if not claim.side.startswith("!")]
    return positive or claims


def _stance(claim: Claim) -> Stance:
    return Stance(claim.convention.id, claim.value or claim.side, claim.languages)


def arm(text: str, languages: tuple[str, ...] = (), category: Category | None = None) -> Armed:
    normalised = wording.normalise(text)
    clauses = [clause for clause in wording.clauses(normalised) if clause.text]
    limited = languages or places.limiting_languages(normalised)
    rule_wide = list(limited) or places.programming_languages(" ".join(clause.text for clause in clauses))
    is_writing = category == "writing"
    index, catalogue = _vocabulary()

    by_convention: dict[str, list[Claim]] = defaultdict(list)
    checks: list[Check] = []
    stances: list[Stance] = []
    for clause in clauses:
        candidates = [catalogue[number] for number in sorted(index.Match(clause.text) or ())]
        claims = [claim for found in candidates for claim in _claims(found, clause, rule_wide, is_writing)]
        for claim in claims:
            by_convention[claim.convention.id].append(claim)
        if not claims:
            stances += bans.plain_stances(clause.text, limited)
            if not candidates or not any(_mentions(found, clause.text) for found in candidates):
                is_plain = not clause.is_softened and not places.is_narrow(clause.text)
                checks += bans.code_checks(clause, text, tuple(rule_wide)) if is_plain else []
    kept = [claim for claims in by_convention.values() for claim in _consistent(claims)]
    if not by_convention and not places.is_narrow(normalised):
        checks += bans.phrase_checks(text, tuple(limited or rule_wide), is_writing=is_writing)
    stances += map(_stance, kept)
    checks += [
        Check(claim.convention.id, claim.side, claim.languages, claim.value, _files(claim))
        for claim in kept
        if claim.enforced
    ]
    if languages:
        checks = [check for check in checks if not set(check.languages).isdisjoint((*languages, COMMENT, "shell"))]
    return Armed(
        tuple(dict.fromkeys(checks)),
        tuple(dict.fromkeys(stances)),
        limited,
        category or _category(kept, checks, normalised),
    )


def _files(claim: Claim) -> Files:
    return "all" if claim.convention.category == "testing" else places.files_meant(*claim.clause)


def _category(claims: list[Claim], checks: list[Check], normalised: str) -> Category:
    """A category hides a rule from reads of other dimensions, so an unclear one stays general."""
    if len(categories := {claim.convention.category for claim in claims}) == 1 and claims[0].languages != (COMMENT,):
        return categories.pop()
    if categories:
        return "general" if "writing" in categories else "style"
    if checks:
        return "writing" if checks[0].convention == "say" else "tooling"
    return next((name for name, words in _CATEGORY_WORDS.items() if re.search(words, normalised)), "general")
