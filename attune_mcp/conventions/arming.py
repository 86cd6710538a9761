"""Map a rule's sentence to the checks that enforce it. When in doubt, arm nothing."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from attune_mcp.conventions import bans, places, wording
from attune_mcp.conventions.attitudes import Attitude, attitude, is_modified
from attune_mcp.conventions.catalogue import Convention, conventions, languages_in
from attune_mcp.conventions.patterns import Sieve, compiled, has
from attune_mcp.conventions.stances import plain_stances, within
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
# What a convention is ordinarily for: "single quotes for strings" is the whole rule, "for dictionary keys" is not.
_USUAL_PURPOSE = (
    r"\b(strings?|literals?|indent\w*|statements?|lines?|multi\w*|arrays?|objects?|lists?|files?|functions$|end"
    r"|packages?|dependenc\w+|install\w*|manag\w+|environments?|commands|run\w*|testing|shapes?|props|definitions?"
    r"|braces|param\w*|arrows?|items)\b"
)
_NO_NARROWER = r"^(limit|cap|max\w*|split|break|each|individual|new|most|refactor|restrict|hold|wrap)$"
_SOME_OF_THEM = (
    r"\b(decorative|stacked|multiple|double|repeated|random|nested|consecutive|trailing|leading|spaced|long|cheesy) $"
)
_PLACING = ("in", "on", "when", "if", "inside", "within", "at", "before", "after", "around", "between", "that")
_NOT_A_MAXIMUM = r"\b(at least|minimum|min\b|ignore|no (hard |strict )?(limit|max)|fine|okay|allowed to)"
_MAXIMUM = (
    r"\b(max|limit|under|below|within|most|less|fewer|shorter|exceed|keep|wrap|cap|up to|length|width|no|not|never"
    r"|avoid|split|break|per|at|len|longer)|[<≤]"
)


class Armed(NamedTuple):
    checks: tuple[Check, ...]
    stances: tuple[Stance, ...]
    languages: tuple[str, ...]
    category: Category


class Claim(NamedTuple):
    convention: Convention
    side: str
    languages: tuple[str, ...]
    files: Files
    enforced: bool
    value: str = ""
    narrowing: str = ""

    @property
    def stance(self) -> Stance:
        confined = f"{self.narrowing} tests" if self.files == "tests" else self.narrowing
        return Stance(self.convention.id, self.value or self.side, self.languages, within(confined))


class Reading(NamedTuple):
    claims: list[Claim]
    checks: list[Check]
    stances: list[Stance]


class Mention(NamedTuple):
    side: str
    match: re.Match[str]


@cache
def _vocabulary() -> tuple[Sieve, list[tuple[Convention, str]]]:
    """All the catalogue's wordings in one automaton, so that a sentence is read once to find its candidates."""
    sides = [(each, name) for each in conventions() for name, side in each.sides.items() if side.words]
    return Sieve(convention.sides[name].words for convention, name in sides), sides


def _mentions(clause: str) -> list[tuple[Convention, list[Mention]]]:
    sieve, sides = _vocabulary()
    found: dict[str, tuple[Convention, list[Mention]]] = {}
    for convention, name in (sides[number] for number in sieve.candidates(clause)):
        whole_words = rf"(?<![\w=!@+-])(?<!\w\.)(?:{convention.sides[name].words})(?:(?![\w=-])|(?<=\W)(?!=))"
        for match in compiled(whole_words).finditer(clause):
            found.setdefault(convention.id, (convention, []))[1].append(Mention(name, match))
    for _, mentions in found.values():
        mentions.sort(key=lambda mention: (mention.match.start(), -mention.match.end()))
        # Of two wordings that overlap, the longer is meant.
        mentions[:] = [
            m for at, m in enumerate(mentions) if all(e.match.end() <= m.match.start() for e in mentions[:at])
        ]
    return list(found.values())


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


def _side_meant(convention: Convention, side: str, said: Attitude) -> str:
    side = convention.sides[side].means or side
    if said != "against":
        return side
    if side.startswith("!"):
        return side[1:]
    return next(other for other in convention.sides if other != side) if len(convention.sides) == 2 else f"!{side}"


def _limit(claim: Claim, match: re.Match[str]) -> Claim | None:
    text, before = match.string, match.string[: match.start()]
    if not has(_MAXIMUM, text) or has(_NOT_A_MAXIMUM, text):
        return None
    claim = claim._replace(value=str(int(next(filter(None, match.groupdict().values())))))
    modifier = (
        before.split()[-1]
        if is_modified(before) and not re.match(r"line.?(len|wid|lim)|\d|wrap|within", match[0])
        else ""
    )
    if modifier and claim.convention.category != "workflow" and places.narrowing(f"for {modifier}", _NO_NARROWER):
        return claim._replace(enforced=False, narrowing=modifier)  # "test files", "opening sentences"
    return claim


def _choice(claim: Claim, match: re.Match[str], clause: Clause, tail: str) -> Claim | None:
    convention, side, before = claim.convention, claim.side, clause.text[: match.start()]
    has_rule = bool(convention.sides[side].rule)
    said = attitude(clause.text, *match.span(), wanted_as_a_rule=has_rule)
    if clause.is_refused and (said in (None, "names") or clause.text.startswith(("you ", "why "))):
        said, tail = "against", ""
    elif clause.is_softened:
        return None
    if said is None and convention.subject and not has(r"\b(no|not|never|avoid)\b", clause.text):
        said = "names"
    is_prose = convention.category == "writing"
    is_trimmed = has_rule and has(r"\b(unnecessary|redundant|needless|extra|unused|missing|duplicate) $", before)
    if said is None or is_trimmed or (is_prose and said == "against" and has(_SOME_OF_THEM, before)):
        return None
    meant = _side_meant(convention, side, said)
    is_enforceable = meant.startswith("!") or bool(convention.sides[meant].rule)
    is_usual = is_enforceable and (meant.startswith("!") or not convention.sides[meant].rare)
    purpose = "" if convention.subject else tail
    preposition, narrowing = (
        places.narrowing(purpose, _USUAL_PURPOSE) or places.narrowing(clause.setting, _USUAL_PURPOSE) or ("", "")
    )
    if not is_usual and (said == "names" or narrowing or claim.files == "tests"):
        return None  # an unusual wish must be stated outright
    if said == "allows" and is_usual:
        return None  # "single quotes are fine" does not rule out double ones
    # Where either side is a fair choice, one named for some cases says nothing of the rest.
    is_partial = bool(narrowing) and (
        convention.formatting or convention.category == "tooling" or (is_prose and preposition in _PLACING)
    )
    return claim._replace(
        side=meant, enforced=is_enforceable and said != "allows" and not is_partial, narrowing=narrowing
    )


def _claims(
    convention: Convention, mentions: list[Mention], clause: Clause, rule_wide: list[str], is_writing: bool
) -> Iterator[Claim]:
    spans = [mention.match.span() for mention in mentions]
    for index, (side, match) in enumerate(mentions):
        own = _reach(clause.text, spans, index)
        reach = f"{clause.setting}, {own}" if clause.setting else own
        if convention.unless and has(convention.unless, reach):
            continue
        if convention.subject and not has(rf"\b(?:{convention.subject})\b", reach):
            continue
        if not convention.subject and convention.languages != ("commit",) and places.is_narrow(reach):
            continue
        named = places.named_places(reach) or (own != clause.text and places.named_places(clause.text)) or rule_wide
        excepted = places.programming_languages(clause.exception)
        languages = tuple(name for name in _languages_for(convention, named, is_writing) if name not in excepted)
        if not languages:
            continue
        files = "all" if convention.category == "testing" else places.files_meant(reach, clause.exception)
        draft = Claim(convention, side, languages, files, enforced=True)
        # A purpose after a comma belongs to the next item of the list.
        tail = re.sub(r"(?:,| and) (?!not ).*", "", clause.text[match.end() :])
        if claim := _limit(draft, match) if convention.limit else _choice(draft, match, clause, tail):
            yield claim


def _consistent(claims: list[Claim]) -> list[Claim]:
    """One convention's claims, unless the sentence seems to take both sides of it."""
    if any(claim.enforced for claim in claims):
        claims = [claim for claim in claims if claim.enforced]
    stances = [Stance(claim.convention.id, claim.value or claim.side, claim.languages) for claim in claims]
    if any(one.opposes(other) for one in stances for other in stances):
        return []
    positive = [claim for claim in claims if not claim.side.startswith("!")]
    return positive or claims


def _read(text: str, clauses: list[Clause], limited: tuple[str, ...], is_writing: bool) -> Reading:
    rule_wide = list(limited) or places.programming_languages(
        " ".join(f"{c.setting} {c.text}" for c in clauses).strip()
    )
    by_convention: dict[str, list[Claim]] = defaultdict(list)
    checks: list[Check] = []
    stances: list[Stance] = []
    for clause in clauses:
        mentioned = _mentions(clause.text)
        claims = [claim for found in mentioned for claim in _claims(*found, clause, rule_wide, is_writing)]
        for claim in claims:
            by_convention[claim.convention.id].append(claim)
        if not claims:
            stances += plain_stances(clause, limited, is_first=clause is clauses[0])
        if not mentioned:
            checks += bans.code_checks(clause, text, tuple(rule_wide))
    kept = [claim for claims in by_convention.values() for claim in _consistent(claims)]
    phrases = bans.phrase_checks(text, tuple(rule_wide), is_writing=is_writing)
    if phrases and not any(places.is_narrow(f"{c.setting} {c.text}") or places.narrowing(c.setting) for c in clauses):
        checks += [check for check in phrases if not (kept and _mentions(wording.normalise(f"`{check.value}`")))]
    checks += [Check(c.convention.id, c.side, c.languages, c.value, c.files) for c in kept if c.enforced]
    return Reading(kept, checks, stances + [claim.stance for claim in kept])


def arm(text: str, languages: tuple[str, ...] = (), category: Category | None = None) -> Armed:
    normalised = wording.normalise(text)
    clauses = wording.clauses(normalised)
    limited = languages or places.limiting_languages(normalised)
    claims, checks, stances = _read(text, clauses, limited, category == "writing")
    in_code = [claim.convention.id for claim in claims if claim.convention.category != "writing"]
    if in_code == ["javascript.semicolons"] and len(claims) > 1 and not places.programming_languages(normalised):
        claims, checks, stances = _read(text, clauses, limited, is_writing=True)  # "no em dashes or semicolons"
    if languages:
        checks = [check for check in checks if not set(check.languages).isdisjoint((*languages, COMMENT, "shell"))]
    return Armed(
        tuple(dict.fromkeys(checks)),
        tuple(dict.fromkeys(stances)),
        limited,
        category or _category(claims, checks, normalised),
    )


def _category(claims: list[Claim], checks: list[Check], normalised: str) -> Category:
    """A category hides a rule from reads of other dimensions, so an unclear one stays general."""
    if len(categories := {claim.convention.category for claim in claims}) == 1 and claims[0].languages != (COMMENT,):
        return categories.pop()
    if categories:
        return "general" if "writing" in categories else "style"
    if checks:
        return "writing" if checks[0].convention == "say" else "tooling"
    return next((name for name, words in _CATEGORY_WORDS.items() if has(words, normalised)), "general")
