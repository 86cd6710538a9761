"""Map a rule's sentence to the checks that enforce it. When in doubt, arm nothing."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from attune_mcp.checks import custom
from attune_mcp.checks.catalogue import Convention, conventions, languages_in
from attune_mcp.english import bans, places, wording
from attune_mcp.english.attitudes import Attitude, attitude, is_modified
from attune_mcp.english.patterns import Sieve, compiled, has
from attune_mcp.english.stances import plain_stances, within
from attune_mcp.english.wording import Clause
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
_NO_NARROWER = (
    r"^(limit|cap|max\w*|split|break|each|individual|new|most|refactor|restrict|hold|wrap|local|both|section|page"
    r"|naming|regular|\S*case|\S*caps|\S*snake|capwords|underscores)$"
)
_SOME_OF_THEM = (
    r"\b(decorative|stacked|multiple|double|repeated|random|nested|consecutive|trailing|leading|spaced|long|cheesy) $"
)
_MOST_MENTIONS = 8  # each is read against the whole clause, and no real clause has more
_SPARES_A_CONSOLE_METHOD = (
    r"\b(?<!not )(?<!never )(use|prefer|except|only) console\.(error|warn)"
    r"|console\.(error|warn)[^;,]{0,25} (is|are) (fine|ok|allowed)"
)
_SPARE_ONES = r"\b(unnecessary|redundant|needless|extra|unused|missing|duplicate) $"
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


def _modifier(before: str) -> str:
    """The word that picks out some of what follows, as in "database variables" or "opening sentences"."""
    word = before.split()[-1] if is_modified(before) else ""
    return word if word and places.narrowing(f"for {word}", _NO_NARROWER) else ""


def _narrowing(clause: Clause, match: re.Match[str], *, after: bool = True) -> tuple[str, str]:
    """What confines a mention to some cases: the words after it, the sentence's opening, or its subject."""
    tail = re.sub(r"(?:,| and) (?!not ).*", "", clause.text[match.end() :])  # the rest belongs to the next item
    subject = re.match(r"([^:]+?) (?:must|should|needs?|uses?)\b", clause.text[: match.start()])
    phrases = (
        tail if after else "",
        clause.setting,
        f"for {subject[1]}" if subject and is_modified(subject[1]) else "",
    )
    return next(filter(None, (places.narrowing(words, _USUAL_PURPOSE) for words in phrases if words)), ("", ""))


def _limit(claim: Claim, match: re.Match[str], clause: Clause) -> Claim | None:
    if not has(_MAXIMUM, clause.text) or has(_NOT_A_MAXIMUM, clause.text):
        return None
    claim = claim._replace(value=str(int(next(filter(None, match.groupdict().values())))))
    preposition, narrowing = _narrowing(clause, match)
    if preposition not in ("for", "in", "on", "when", "if"):
        narrowing = ""
    if claim.convention.category != "workflow" and not re.match(r"line.?(len|wid|lim)|\d|wrap|within", match[0]):
        before = clause.text[: match.start()]
        claim = claim._replace(files="tests") if before.endswith("test ") else claim
        narrowing = narrowing or _modifier(before)
    return claim._replace(enforced=not narrowing, narrowing=narrowing)


def _said(convention: Convention, mention: Mention, clause: Clause) -> Attitude | None:
    before, has_rule = clause.text[: mention.match.start()], bool(convention.sides[mention.side].rule)
    said = attitude(clause.text, *mention.match.span(), wanted_as_a_rule=has_rule)
    if clause.is_refused and (said in (None, "names") or clause.text.startswith(("you ", "why "))):
        return "against"
    is_prose_ban = convention.category == "writing" and said == "against"
    if clause.is_softened or (has_rule and has(_SPARE_ONES, before)) or (is_prose_ban and has(_SOME_OF_THEM, before)):
        return None
    if said is None and convention.subject and not has(r"\b(no|not|never|avoid)\b", clause.text):
        return "names"
    return said


def _choice(claim: Claim, mention: Mention, clause: Clause) -> Claim | None:
    convention = claim.convention
    if (said := _said(convention, mention, clause)) is None:
        return None
    meant = _side_meant(convention, claim.side, said)
    is_enforceable = meant.startswith("!") or bool(convention.sides[meant].rule)
    is_usual = is_enforceable and (meant.startswith("!") or not convention.sides[meant].rare)
    preposition, narrowing = _narrowing(clause, mention.match, after=not (convention.subject or clause.is_refused))
    if not is_usual and (said == "names" or narrowing or claim.files == "tests"):
        return None  # an unusual wish must be stated outright
    if said == "allows" and is_usual:
        return None  # "single quotes are fine" does not rule out double ones
    reasons = ("to", "as", "of", "like") if said == "against" else ("to", "as", "of", "like", "for", "with")
    # Where either side is a fair choice, one named for some cases says nothing of the rest.
    is_partial = narrowing and (
        convention.formatting
        or preposition == "that"
        or convention.category == "tooling"
        or (convention.category == "writing" and preposition not in reasons)
    )
    enforced = is_enforceable and said != "allows" and not is_partial
    return claim._replace(side=meant, enforced=enforced, narrowing=narrowing)


def _fits(convention: Convention, reach: str) -> bool:
    """Whether these words are about the convention, and about all of what its check looks at."""
    if convention.unless and has(convention.unless, reach):
        return False
    if convention.subject:
        subjects = compiled(rf"\b(?:{convention.subject})\b").finditer(reach)
        return any(convention.category == "workflow" or not _modifier(reach[: found.start()]) for found in subjects)
    return convention.languages == ("commit",) or not places.is_narrow(reach)


def _offers_either(mentions: list[Mention], clause: str) -> bool:
    pairs = pairwise(mentions)
    is_choice = any(a.side != b.side and clause[a.match.end() : b.match.start()] == " or " for a, b in pairs)
    return is_choice and not has(r"\b(no|not|never|avoid|insteadof|over)\b", clause[: mentions[-1].match.start()])


def _claims(
    convention: Convention, mentions: list[Mention], clause: Clause, rule_wide: list[str], is_writing: bool
) -> Iterator[Claim]:
    if len(mentions) > _MOST_MENTIONS or _offers_either(mentions, clause.text):
        return
    spans = [mention.match.span() for mention in mentions]
    for index, mention in enumerate(mentions):
        own = _reach(clause.text, spans, index)
        reach = f"{clause.setting}, {own}" if clause.setting else own
        if not _fits(convention, reach):
            continue
        named = places.named_places(reach) or (own != clause.text and places.named_places(clause.text)) or rule_wide
        excepted = places.programming_languages(clause.exception)
        languages = tuple(name for name in _languages_for(convention, named, is_writing) if name not in excepted)
        files = "all" if convention.category == "testing" else places.files_meant(reach, clause.exception)
        draft = Claim(convention, mention.side, languages, files, enforced=True)
        claim = _limit(draft, mention.match, clause) if convention.limit else _choice(draft, mention, clause)
        if claim and languages:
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
    if has(_SPARES_A_CONSOLE_METHOD, normalised):  # the convention would flag the very call that the rule asks for
        checks = [
            Check(custom.CALL, "never", c.languages, "console.log", c.files)
            if c.convention == "javascript.console"
            else c
            for c in checks
        ]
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
