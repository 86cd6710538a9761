"""All that the app shows, in one read."""

import msgspec

from attune_mcp.operations import overview, review, switches, voices
from attune_mcp.operations.call import Call
from attune_mcp.operations.delivery import serve
from attune_mcp.operations.selection import Occasion
from attune_mcp.store.signals import local_day
from attune_mcp.taste.axes import Dimension

_WEEK = 7


class Week(msgspec.Struct):
    learned: int
    caught: int
    fixed: int


class AppState(overview.ProfileView):
    marker: str
    revision: int
    enabled: bool
    project: str | None
    onboarding: dict[Dimension, str]
    preview: str
    trend: list[overview.TrendPoint]
    week: Week
    questions: list[review.Question]
    voices: list[voices.VoiceView]
    contexts: list[str]
    settings: dict[str, object]


def _week(call: Call) -> Week:
    today = local_day(call.attune.clock())
    days = [day for number, day in call.profile.days.items() if number > today - _WEEK]
    return Week(sum(day.learned for day in days), sum(day.caught for day in days), sum(day.fixed for day in days))


def app_state(call: Call) -> AppState:
    marker = call.store.marker()  # first, so that a change made meanwhile is fetched again
    project = call.project()
    is_on = call.is_on(project)
    view = overview.profile_view(call) if is_on else overview.ProfileView([], [], [], [])
    return AppState(
        **msgspec.structs.asdict(view),
        marker=marker,
        revision=call.profile.revision,
        enabled=is_on,
        project=project.root.name if project.root else None,
        onboarding=overview.onboarding_states(call),
        preview=serve(call, project, Occasion(), used=False).text if is_on else "Attune is off.",
        trend=overview.trend(call),
        week=_week(call),
        questions=review.questions(call) if is_on else [],
        voices=voices.list_voices(call) if is_on else [],
        contexts=sorted(call.shelf(project).contexts()) if is_on else [],
        settings=switches.current_settings(call),
    )
