"""What is wrong with a profile, and the command that mends it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import msgspec

from attune_mcp.operations import overview
from attune_mcp.operations.attune import Attune
from attune_mcp.operations.sharing.team import waiting_packages
from attune_mcp.taste.axes import DIMENSIONS, axes_of
from attune_mcp.taste.decay import DAY, HALF_LIFE
from attune_mcp.taste.events import Dropped
from attune_mcp.taste.rules import Rule
from attune_mcp.taste.shelf import Shelf
from attune_mcp.taste.target import Target
from attune_mcp.taste.words import terms

_OFTEN = 2
_ALIKE = 0.75
_COMPARED_WITH = 20


class Point(msgspec.Struct):
    kind: str
    ids: list[str]
    problem: str
    fix: str


class Faded(msgspec.Struct):
    id: str
    text: str
    was: float
    now: float
    retired: bool


def conflicts(shelf: Shelf) -> Iterator[Point]:
    for rule in shelf.rules.values():
        winner = next(shelf.winners_over(rule, Target()), None) if rule.stances else None
        # A project's rule beating a global one is how scopes work, not a conflict.
        if winner and (winner.project == rule.project or not winner.project):
            problem = f'"{rule.text}" ({rule.source}) contradicts "{winner.text}" ({winner.source}), which stands'
            yield Point(
                "conflict", [rule.id, winner.id], problem, f"attune confirm {rule.id}, or attune forget {rule.id}"
            )
        elif rule.is_stated and rule.overruled > rule.upheld:
            kind = "often overruled" if rule.overruled > _OFTEN else "conflict"
            problem = f'edits or accepted drafts went against "{rule.text}" {rule.overruled} time(s)'
            yield Point(kind, [rule.id], problem, f"attune forget {rule.id}, or attune confirm {rule.id}")
        elif rule.overruled >= _OFTEN and rule.overruled > rule.upheld:
            yield Point(
                "often overruled",
                [rule.id],
                f'"{rule.text}" was overruled {rule.overruled} times',
                f"attune forget {rule.id}",
            )


def _near_duplicates(shelf: Shelf) -> Iterator[Point]:
    """Each rule is compared with a few that share its rarest words, so that the work stays linear."""
    words = {rule.id: frozenset(terms(rule.text)) for rule in shelf.rules.values()}
    frequency: dict[str, int] = defaultdict(int)
    for term in (term for found in words.values() for term in found):
        frequency[term] += 1
    earlier: dict[object, list[Rule]] = defaultdict(list)
    for rule in shelf.rules.values():
        mine, limits = words[rule.id], (rule.project, rule.paths, rule.languages, rule.context)
        shared = sorted((term for term in mine if frequency[term] > 1), key=lambda term: (frequency[term], term))[:2]
        keys = [(limits, key) for key in (*shared, *([rule.checks] if rule.checks else []))]
        for other in (other for key in keys for other in earlier[key][-_COMPARED_WITH:]):
            theirs = words[other.id]
            is_alike = len(mine & theirs) >= _ALIKE * len(mine | theirs) or (
                rule.checks and rule.checks == other.checks
            )
            if is_alike and not rule.opposes(other):
                yield Point(
                    "near-duplicate",
                    [other.id, rule.id],
                    f'"{other.text}" is much like "{rule.text}"',
                    f"attune forget {rule.id}",
                )
                break
        for key in keys:
            earlier[key].append(rule)


def evaluate(attune: Attune) -> dict[str, Any]:
    overview.page_problems(attune)
    project, now = attune.project(), attune.clock()
    shelf = attune.shelf(project)
    profile = shelf.profile
    points = [*conflicts(shelf), *_near_duplicates(shelf)]
    for rule in profile.active_rules(project.id):
        if (idle := profile.idle_for(rule, now)) > 2 * HALF_LIFE or rule.id not in shelf.rules:
            fix = f"attune forget {rule.id}" if rule.is_stated else "attune decay"
            points.append(
                Point(
                    "stale",
                    [rule.id],
                    f'"{rule.text}" is at {shelf.confidence(rule):.2f}, unused for {idle / DAY:.0f} days',
                    fix,
                )
            )
        elif not rule.checks:
            points.append(
                Point(
                    "unchecked",
                    [rule.id],
                    f'"{rule.text}" is served but not checked',
                    "attune learn TEXT --pattern P --bad B --good G",
                )
            )
    for dimension in DIMENSIONS:
        axes = axes_of(dimension)
        known = sum(axis.id in profile.axes and profile.axes[axis.id].position is not None for axis in axes)
        if 2 * known < len(axes):
            points.append(
                Point(
                    "thin dimension", [], f"{dimension} has {known} of {len(axes)} axes", f"attune onboard {dimension}"
                )
            )
    arms = {
        kind: {arm: {"rewards": tally.pulls, "mean": round(tally.mean, 3)} for arm, tally in tallies.items()}
        for kind, tallies in profile.arms.items()
    }
    return {"points": points, "arms": arms, "trend": overview.trend(attune)}


def decay(attune: Attune, *, dry_run: bool) -> list[Faded]:
    """What has faded. Rules below the threshold retire, unless the person stated them."""
    with attune.writing(even_when_off=True) as profile:
        minimum, confidence = attune.settings.min_confidence, attune.shelf(attune.project()).confidence
        faded = [
            Faded(rule.id, rule.text, rule.confidence, round(now, 3), now < minimum and not rule.is_stated)
            for rule in profile.rules.values()
            if rule.status == "active"
            and ((now := confidence(rule)) < rule.confidence or (now < minimum and not rule.is_stated))
        ]
        if not dry_run and (retired := [Dropped(rule.id, "retired") for rule in faded if rule.retired]):
            attune.store.record("decay", retired)
    return faded


def status(attune: Attune) -> dict[str, Any]:
    problems = overview.page_problems(attune)
    project = attune.project()
    shelf = attune.shelf(project)
    profile = shelf.profile
    return {
        "enabled": attune.settings.enabled,
        "home": str(attune.store.home),
        "project": str(project.root) if project.root else None,
        "revision": profile.revision,
        "events": profile.events,
        "axes": sum(state.position is not None for state in profile.axes.values()),
        "rules": len(shelf.rules),
        "checked": len(shelf.checked),
        "ranking": "words and meaning" if attune.ranker.is_installed else "words",
        "onboarding": overview.onboarding_states(attune),
        "silenced": [axis for axis, state in profile.axes.items() if state.silent],
        "conflicts": list(conflicts(shelf)),
        "waiting_packages": [str(path) for path in waiting_packages(profile, project)],
        "problems": attune.store.log.complaints() + attune.store.journal.complaints() + problems,
    }
