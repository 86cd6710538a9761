"""The profile as data, for `profile`, `status` and the app."""

from typing import Any

import msgspec

from attune_mcp.operations.attune import Attune
from attune_mcp.operations.read import read_profile
from attune_mcp.taste.axes import DIMENSIONS, Dimension, Side, table
from attune_mcp.taste.leaning import AxisState
from attune_mcp.taste.rules import Rule
from attune_mcp.taste.shelf import Shelf
from attune_mcp.taste.target import Target

_TREND_DAYS = 90


class AxisView(msgspec.Struct):
    id: str
    dimension: Dimension
    position: int
    confidence: str | None
    evidence_count: int
    override: int | None
    learned: int | None
    baseline: Side | None
    silent: bool
    contexts: dict[str, int]


class RuleView(msgspec.Struct):
    id: str
    text: str
    category: str
    scope: str
    source: str
    confidence: float
    checked: bool
    blocks: bool
    served: bool
    outranked_by: str | None
    paths: tuple[str, ...]
    languages: tuple[str, ...]
    context: str
    upheld: int
    overruled: int
    scanned: str


class TrendPoint(msgspec.Struct):
    day: int
    accept_rate: float | None
    edit_distance: float | None


def _axis_view(axis_id: str, dimension: Dimension, state: AxisState) -> AxisView:
    learned = state.learned
    return AxisView(
        axis_id,
        dimension,
        50 if state.position is None else state.position,
        learned.confidence if learned else None,
        state.signals,
        state.override,
        learned.position if learned else None,
        state.baseline,
        state.silent,
        {name: leaning.position for name, leaning in state.contexts.items()},
    )


def rule_view(shelf: Shelf, rule: Rule) -> RuleView:
    confidence, winner = shelf.confidence(rule), next(shelf.winners_over(rule, Target()), None)
    return RuleView(
        rule.id,
        rule.text,
        rule.category,
        rule.scope,
        rule.source,
        round(confidence, 3),
        bool(rule.checks),
        rule.blocks_at(confidence),
        rule.id in shelf.rules and winner is None,
        winner.id if winner else None,
        rule.paths,
        rule.languages,
        rule.context,
        rule.upheld,
        rule.overruled,
        rule.scanned,
    )


def page_problems(attune: Attune) -> list[str]:
    """Take in hand edits to the pages, and name any page that cannot be read."""
    return [problem for dimension in DIMENSIONS if (problem := attune.pages.view(attune.profile, dimension).problem)]


def profile_view(attune: Attune) -> dict[str, Any]:
    page_problems(attune)
    project = attune.project()
    shelf = attune.shelf(project)
    profile = shelf.profile
    return {
        "axes": [
            _axis_view(axis.id, axis.dimension, profile.axes.get(axis.id, AxisState())) for axis in table().values()
        ],
        "rules": [rule_view(shelf, rule) for rule in profile.active_rules(project.id)],
        "items": [{"id": item.id, "dimension": item.dimension, "text": item.text} for item in profile.items.values()],
    }


def onboarding_states(attune: Attune) -> dict[Dimension, str]:
    """How each dimension's latest submission ended, from the journal."""
    entries = sorted(attune.store.journal.submissions().values(), key=lambda entry: entry.updated_at)
    return dict.fromkeys(DIMENSIONS, "not started") | {entry.dimension: entry.status for entry in entries}


def trend(attune: Attune) -> list[TrendPoint]:
    """For each day with feedback: the share of drafts accepted as they were, and the mean distance of the edits."""
    return [
        TrendPoint(
            number,
            round(day.accepts / (day.accepts + day.rejects + day.edits), 3),
            round(day.distance / day.edits, 3) if day.edits else None,
        )
        for number, day in sorted(attune.profile.days.items())[-_TREND_DAYS:]
    ]


def app_state(attune: Attune) -> dict[str, Any]:
    marker = attune.store.marker()  # first, so that a change made meanwhile is fetched again
    view, root = profile_view(attune), attune.project().root
    if not attune.settings.enabled:
        view = {key: [] for key in view}
    return view | {
        "marker": marker,
        "revision": attune.profile.revision,
        "enabled": attune.settings.enabled,
        "project": root.name if root else None,
        "onboarding": onboarding_states(attune),
        "preview": read_profile(attune, preview=True).text,
        "trend": trend(attune),
    }
