"""Hold a draft to rules and to measurable axes."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from operator import attrgetter
from typing import NamedTuple

import msgspec

from attune_mcp.checks import custom, measures, occurrences
from attune_mcp.checks.catalogue import Convention, find_convention
from attune_mcp.checks.parts import Code, Part, Place, Prose, Spot, Unreadable
from attune_mcp.formats.drafts import Draft, comments_of
from attune_mcp.taste.axes import Side, table
from attune_mcp.taste.languages import COMMENT, title
from attune_mcp.taste.rules import PATTERN, Check, Rule

CLEAR_MAJORITY = 0.8
_LONG_SENTENCE = 30
_MAX_FENCES = 500


class Breach(NamedTuple):
    rule: str  # the id of a rule or an axis
    check: Check | None
    place: Place
    fix: str


class Outcome(msgspec.Struct):
    breaches: list[Breach] = []
    applied: set[str] = set()
    caveats: list[str] = []


Checks = Callable[[str], list[tuple[Rule, Check]]]  # the checks in force for a language


def is_known(check: Check) -> bool:
    if check.convention in custom.FIXES:
        return bool(check.value.strip())
    convention = find_convention(check.convention)
    return (
        convention is not None
        and check.side.lstrip("!") in convention.sides
        and convention.limit == check.value.isdecimal()
    )


def check_name(check: Check) -> str:
    convention = find_convention(check.convention)
    if convention is None:
        return "custom pattern" if check.convention == PATTERN else f'never {check.convention} "{check.value}"'
    if check.side.startswith("!"):
        return f"no {check.side[1:]} ({convention.id.partition('.')[2]})"
    return f"{convention.sides[check.side].name} {check.value or (check.side if check.side.isdigit() else '')}".strip()


def _fix(check: Check, convention: Convention | None) -> str:
    if convention is None:
        return custom.FIXES[check.convention].format(value=check.value)
    fix = f"Do without {check.side[1:]}." if check.side.startswith("!") else convention.sides[check.side].fix
    return fix.replace("{value}", check.value)


def _violations(part: Part, check: Check, convention: Convention | None) -> list[Spot]:
    if convention is None:
        return custom.violations(part, check)
    if convention.limit:
        return occurrences.oversized(part, convention, int(check.value))
    wrong = convention.wrong_forms(check.side)
    found = occurrences.forms_in(part, convention, wrong)
    return [spot for form in wrong for spot in found.get(form, ())]


def _check_part(part: Part, checks: list[tuple[Rule, Check]], outcome: Outcome) -> None:
    conventions = [find_convention(check.convention) for _, check in checks]
    occurrences.prepare(part, filter(None, conventions))
    if isinstance(part, Code) and (errors := part.nodes("ERROR")):
        line = part.place(errors[0]).line
        outcome.caveats.append(f"The {title(part.language)} does not parse near line {line}; findings may be missing.")
    done: dict[Check, list[Place]] = {}
    for (rule, check), convention in zip(checks, conventions, strict=True):
        try:
            if check not in done:
                done[check] = [part.place(spot) for spot in _violations(part, check, convention)]
        except Unreadable as reason:
            outcome.caveats.append(f"Rule {rule.id} was not checked: {reason}.")
            continue
        outcome.applied.add(rule.id)
        fix = _fix(check, convention)
        outcome.breaches += [Breach(rule.id, check, place, fix) for place in done[check]]


def _axis_breaches(prose: Prose, sides: Mapping[str, Side]) -> Iterator[Breach]:
    def breach(axis: str, offset: int, evidence: str) -> Breach:
        return Breach(
            axis, None, prose.place(offset), f"{evidence.capitalize()}. {table()[axis].pole(sides[axis]).directive}"
        )

    located: dict[tuple[str, Side], Callable[[], Iterable[tuple[int, str]]]] = {
        ("short_vs_long", "left"): lambda: ((at, f"{n} words") for at, n in prose.sentences if n > _LONG_SENTENCE),
        ("flat_vs_hedged", "left"): lambda: ((at, "a hedge") for at in measures.spots(prose, "prose.hedges")),
        ("casual_vs_formal", "right"): lambda: (
            (at, "a contraction") for at in measures.spots(prose, "prose.contractions")
        ),
    }
    found = [
        breach(axis, *spot) for axis, side in sides.items() if (axis, side) in located for spot in located[axis, side]()
    ]
    yield from found
    for reading in measures.readings(measures.measure(prose)):
        opposed = sides.get(reading.axis, reading.side) != reading.side
        if opposed and reading.strong and all(other.rule != reading.axis for other in found):
            first = prose.line_starts[prose.bullets[0]] if reading.axis == "prose_vs_bullets" else 0
            yield breach(reading.axis, first, reading.evidence)


def _run(draft: Draft, checks_for: Checks, sides: Mapping[str, Side]) -> Outcome:
    outcome = Outcome()
    other_files = "source" if draft.is_test else "tests"

    @cache
    def in_force(language: str) -> list[tuple[Rule, Check]]:
        fitting = [(rule, check) for rule, check in checks_for(language) if check.files != other_files]
        # A side chosen for tests, or for the code beside them, outranks the general one there.
        special = {check.convention for _, check in fitting if check.files != "all"} - custom.FIXES.keys()
        return [(r, c) for r, c in fitting if is_known(c) and (c.files != "all" or c.convention not in special)]

    if len(draft.parts) > 1 + _MAX_FENCES:
        outcome.caveats.append(f"Only the first {_MAX_FENCES} code blocks were checked.")
    for part in draft.parts[: 1 + _MAX_FENCES]:
        try:
            if checks := in_force(part.language):
                _check_part(part, checks, outcome)
            if isinstance(part, Code) and (checks := in_force(COMMENT)):
                _check_part(comments_of(part), checks, outcome)
        except Unreadable as reason:
            outcome.caveats.append(f"The {title(part.language)} was not checked: {reason}.")
        if sides and isinstance(part, Prose) and part.language != "commit":
            outcome.breaches += _axis_breaches(part, sides)
            outcome.applied.update(sides)
    outcome.caveats = list(dict.fromkeys(outcome.caveats))
    return outcome


def _follows_other_side(previous: Draft, check: Check) -> bool:
    convention, part = find_convention(check.convention), previous.parts[0]
    if convention is None or not convention.formatting or part.language not in check.languages:
        return False
    try:
        found = occurrences.forms_in(part, convention)
    except Unreadable:
        return False
    against = sum(len(found[form]) for form in convention.wrong_forms(check.side))
    return against >= 3 and against >= CLEAR_MAJORITY * sum(map(len, found.values()))


def _introduced(new: list[Breach], old: list[Breach]) -> list[Breach]:
    """Pair off breaches that stayed put, then those that moved, then those on a line that changed further along."""
    for likeness in (attrgetter("place"), attrgetter("place.surroundings"), attrgetter("place.lead")):

        def key(breach: Breach, likeness: Callable[[Breach], object] = likeness) -> object:
            return breach.rule, breach.check, likeness(breach)

        new, old = _unpaired(new, Counter(map(key, old)), key), _unpaired(old, Counter(map(key, new)), key)
    return new


def _unpaired(breaches: list[Breach], partners: Counter[object], key: Callable[[Breach], object]) -> list[Breach]:
    unpaired = []
    for breach in breaches:
        partners[key(breach)] -= 1
        if partners[key(breach)] < 0:
            unpaired.append(breach)
    return unpaired


def check_draft(
    draft: Draft,
    checks_for: Checks,
    sides: Mapping[str, Side],
    previous: Draft | None = None,
    yields_to_file: Callable[[str], bool] = lambda _: False,
) -> Outcome:
    """What the draft breaks; given the text before the change, only what the change brought in."""
    outcome = _run(draft, checks_for, sides)
    breaches = sorted(outcome.breaches, key=lambda breach: breach.place)
    if previous and breaches:
        silent = {b.check for b in breaches if b.check and yields_to_file(b.rule)}
        silent = {check for check in silent if _follows_other_side(previous, check)}
        breaches = [b for b in breaches if not (b.check in silent and yields_to_file(b.rule))]
        breaches = _introduced(breaches, _run(previous, checks_for, sides).breaches)
    outcome.breaches = breaches
    return outcome
