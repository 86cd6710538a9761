"""The profile as data, for `profile`, `status` and the app."""

import msgspec

from attune_mcp.operations.call import Call
from attune_mcp.operations.delivery import serve
from attune_mcp.operations.rule_views import RuleView, list_rules
from attune_mcp.operations.selection import Occasion
from attune_mcp.taste.axes import DIMENSIONS, Dimension, Side
from attune_mcp.taste.axis_table import AXES
from attune_mcp.taste.leaning import AxisState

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


class ItemView(msgspec.Struct):
    id: str
    dimension: Dimension
    text: str
    disliked: bool


class ProfileView(msgspec.Struct):
    axes: list[AxisView]
    rules: list[RuleView]
    suggestions: list[RuleView]
    items: list[ItemView]


class TrendPoint(msgspec.Struct):
    day: int
    accept_rate: float | None
    edit_distance: float | None
    left_standing: float | None  # the share of the work that the person did not change, approved or not


class AppState(ProfileView):
    marker: str
    revision: int
    enabled: bool
    project: str | None
    onboarding: dict[Dimension, str]
    preview: str
    trend: list[TrendPoint]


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


def profile_view(call: Call) -> ProfileView:
    call.attune.pages.problems(call)
    listing, profile = list_rules(call), call.profile
    return ProfileView(
        [_axis_view(axis.id, axis.dimension, profile.axes.get(axis.id, AxisState())) for axis in AXES.values()],
        listing.rules,
        listing.suggestions,
        [ItemView(item.id, item.dimension, item.text, item.disliked) for item in profile.items.values()],
    )


def onboarding_states(call: Call) -> dict[Dimension, str]:
    """How each dimension's latest submission ended, from the journal."""
    entries = sorted(call.store.journal.submissions().values(), key=lambda entry: entry.updated_at)
    return dict.fromkeys(DIMENSIONS, "not started") | {entry.dimension: entry.status for entry in entries}


def trend(call: Call) -> list[TrendPoint]:
    """For each day with feedback: the share of drafts accepted as they were, and the mean distance of the edits."""
    return [
        TrendPoint(
            number,
            round(day.accepts / (day.accepts + day.rejects + day.edits), 3)
            if day.accepts + day.rejects + day.edits
            else None,
            round(day.distance / day.edits, 3) if day.edits else None,
            round((kept := day.accepts + day.standing) / (kept + day.rejects + day.edits), 3),
        )
        for number, day in sorted(call.profile.days.items())[-_TREND_DAYS:]
    ]


def app_state(call: Call) -> AppState:
    marker = call.store.marker()  # first, so that a change made meanwhile is fetched again
    project = call.project()
    is_on = call.is_on(project)
    view = profile_view(call) if is_on else ProfileView([], [], [], [])
    return AppState(
        **msgspec.structs.asdict(view),
        marker=marker,
        revision=call.profile.revision,
        enabled=is_on,
        project=project.root.name if project.root else None,
        onboarding=onboarding_states(call),
        preview=serve(call, project, Occasion(), used=False).text if is_on else "Attune is off.",
        trend=trend(call),
    )
