"""What is wrong with a profile, and the command that mends it."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import msgspec

from attune_mcp.operations import overview, review
from attune_mcp.operations.call import Call
from attune_mcp.operations.shelf import Shelf
from attune_mcp.taste.axis_table import AXES_OF
from attune_mcp.taste.decay import HALF_LIFE_DAYS
from attune_mcp.taste.events import Dropped
from attune_mcp.taste.rules import Rule
from attune_mcp.taste.words import terms

_OFTEN = 2
_ALIKE = 0.75
_COMPARED_WITH = 20


class Point(msgspec.Struct):
    kind: str
    ids: list[str]
    problem: str
    fix: str


class ArmView(msgspec.Struct):
    rewards: int
    mean: float


class Health(msgspec.Struct):
    points: list[Point]
    arms: dict[str, dict[str, ArmView]]
    trend: list[overview.TrendPoint]


class Faded(msgspec.Struct):
    id: str
    text: str
    was: float
    now: float
    retired: bool


def conflict_point(question: review.Question) -> Point:
    fix = f"attune confirm {question.id}, or attune forget {question.id}"
    if question.kind == "conflict":
        problem = f'"{question.text}" contradicts "{question.rival_text}", which stands'
        return Point("conflict", [question.id, question.rival_id], problem, fix)
    problem = f'edits or accepted drafts went against "{question.text}" {question.count} time(s)'
    return Point("often overruled" if question.count > _OFTEN else "conflict", [question.id], problem, fix)


def _near_duplicates(shelf: Shelf) -> Iterator[Point]:
    """Each rule is compared with a few that share its rarest words, so that the work stays linear."""
    words = {rule.id: frozenset(terms(rule.text)) for rule in shelf.rules.values()}
    checks = {rule.id: rule.checks for rule in shelf.rules.values() if rule.checks}
    frequency = Counter(term for found in words.values() for term in found)

    def is_alike(rule: Rule, other: Rule) -> bool:
        mine, theirs = words[rule.id], words[other.id]
        common = len(mine & theirs)
        has_same_words = common >= _ALIKE * (len(mine) + len(theirs) - common)
        has_same_checks = rule.id in checks and checks[rule.id] == checks.get(other.id)
        return (has_same_words or has_same_checks) and not rule.opposes(other)

    earlier: dict[object, list[Rule]] = defaultdict(list)
    for rule in shelf.rules.values():
        shared = sorted((frequency[term], term) for term in words[rule.id] if frequency[term] > 1)[:2]
        keys = [(rule.place, rule.languages, key) for key in (*shared, *filter(None, [rule.checks]))]
        candidates = (other for key in keys for other in earlier[key][-_COMPARED_WITH:])
        if other := next((other for other in candidates if is_alike(rule, other)), None):
            problem = f'"{other.text}" is much like "{rule.text}"'
            yield Point("near-duplicate", [other.id, rule.id], problem, f"attune forget {rule.id}")
        for key in keys:
            earlier[key].append(rule)


def _weak_rules(shelf: Shelf, project: str) -> Iterator[Point]:
    for rule in shelf.profile.rules_in(project):
        idle = shelf.profile.idle_days(rule)
        if rule.id not in shelf.rules or (rule.source != "user" and idle > 2 * HALF_LIFE_DAYS):
            problem = f'"{rule.text}" is at {shelf.confidence(rule):.2f}, unused for {idle} days'
            yield Point("stale", [rule.id], problem, f"attune forget {rule.id}" if rule.is_stated else "attune decay")
        elif not rule.checks and rule.said.level != "off":
            fix = f"attune edit {rule.id} --convention NAME, or --level off if it needs judgment"
            yield Point("unchecked", [rule.id], f'"{rule.text}" is served but not checked', fix)


def _thin_dimensions(shelf: Shelf) -> Iterator[Point]:
    states = shelf.profile.axes
    for dimension, axes in AXES_OF.items():
        known = sum(axis.id in states and states[axis.id].position is not None for axis in axes)
        if 2 * known < len(axes):
            yield Point(
                "thin dimension", [], f"{dimension} has {known} of {len(axes)} axes", f"attune onboard {dimension}"
            )


def evaluate(call: Call) -> Health:
    call.attune.pages.problems(call)
    project = call.project()
    shelf = call.shelf(project)
    points = [*map(conflict_point, review.conflicts(shelf)), *_near_duplicates(shelf)]
    points += [*_weak_rules(shelf, project.id), *_thin_dimensions(shelf)]
    arms = {
        kind: {arm: ArmView(tally.pulls, round(tally.mean, 3)) for arm, tally in tallies.items()}
        for kind, tallies in shelf.profile.arms.items()
    }
    return Health(points, arms, overview.trend(call))


def decay(call: Call, *, dry_run: bool) -> list[Faded]:
    """What has faded. Rules below the threshold retire, unless the person stated or pinned them."""
    with call.writing(even_when_off=True) as write:
        shelf, faded = call.shelf(), []
        for rule in (rule for rule in write.profile.rules.values() if rule.status == "active"):
            now, retires = shelf.confidence(rule), not shelf.is_firm_enough(rule) and not rule.is_stated
            if now < rule.confidence or retires:
                faded.append(Faded(rule.id, rule.text, rule.confidence, round(now, 3), retires))
        if not dry_run and (retired := [Dropped(rule.id, "retired") for rule in faded if rule.retired]):
            write.record("decay", retired)
    return faded
