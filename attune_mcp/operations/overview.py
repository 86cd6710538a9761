"""The profile as data, for `profile`, `status` and the app."""

import msgspec

from attune_mcp.operations.call import Call
from attune_mcp.operations.page_keeper import sides_of
from attune_mcp.operations.rule_views import RuleView, list_rules
from attune_mcp.taste.axes import DIMENSIONS, Dimension, Side
from attune_mcp.taste.axis_table import AXES
from attune_mcp.taste.leaning import AxisState
from attune_mcp.taste.profile import Day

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
    listing, profile = list_rules(call).listing(), call.profile
    return ProfileView(
        [_axis_view(axis.id, axis.dimension, profile.axes.get(axis.id, AxisState())) for axis in AXES.values()],
        listing.rules,
        listing.suggestions,
        [ItemView(item.id, item.dimension, item.text, item.disliked) for item in profile.items.values()],
    )


def onboarding_states(call: Call) -> dict[Dimension, str]:
    """How each dimension stands now: an undo takes "persisted" away, and a page that has caught up gives it."""
    entries = sorted(call.store.journal.submissions().values(), key=lambda entry: entry.updated_at)
    latest, profile = {entry.dimension: entry for entry in entries}, call.profile
    known = {AXES[axis].dimension for axis, state in profile.axes.items() if axis in AXES and state.learned}
    known |= {item.dimension for item in profile.items.values()} | ({"writing"} if profile.voices else set())

    def state_of(dimension: Dimension) -> str:
        if (entry := latest.get(dimension)) is None:
            return "not started"
        if call.attune.pages.view(call, dimension).problem:
            return "failed"
        if entry.request_id not in profile.requests and entry.status != "persisted":
            return entry.status
        if dimension not in known:
            return "not started"
        is_on_page = set(sides_of(profile, dimension).items()) <= call.store.pages.read(dimension).statements
        return "persisted" if is_on_page else "failed"

    return {dimension: state_of(dimension) for dimension in DIMENSIONS}


def _trend_point(number: int, day: Day) -> TrendPoint:
    judged = day.accepts + day.rejects + day.edits
    return TrendPoint(
        number,
        round(day.accepts / judged, 3) if judged else None,
        round(day.distance / day.edits, 3) if day.edits else None,
        round((day.accepts + day.standing) / (judged + day.standing), 3),
    )


def trend(call: Call) -> list[TrendPoint]:
    """For each day with feedback: the share of drafts accepted as they were, and the mean distance of the edits."""
    days = sorted(call.profile.days.items())[-_TREND_DAYS:]
    with_feedback = ((number, day) for number, day in days if day.accepts or day.standing or day.rejects or day.edits)
    return [_trend_point(number, day) for number, day in with_feedback]
