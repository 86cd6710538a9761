"""Events in, profile out."""

from collections.abc import Iterable
from itertools import pairwise

from attune_mcp.taste import events as ev
from attune_mcp.taste import rulebook
from attune_mcp.taste.bandit import Tally
from attune_mcp.taste.decay import DAY
from attune_mcp.taste.history import in_order, undone_ids, without_erased
from attune_mcp.taste.leaning import AxisState
from attune_mcp.taste.profile import Day, Profile

_UPKEEP = ("use", "signal")  # these leave what is served as it was


def _axis(profile: Profile, axis_id: str) -> AxisState:
    profile.from_axes.clear()
    return profile.axes.get(axis_id) or profile.axes.setdefault(axis_id, AxisState())


def _signal(profile: Profile, change: ev.Signalled, at: float) -> None:
    if change.arm:
        profile.arms.setdefault(change.task_kind, {}).setdefault(change.arm, Tally()).add(change.reward)
    if change.signal in ("accept", "reject", "edit"):
        day = profile.days.setdefault(int(at // DAY), Day())
        day.accepts += change.signal == "accept"
        day.rejects += change.signal == "reject"
        day.edits += change.signal == "edit"
        day.distance += change.distance or 0.0


def _apply_change(profile: Profile, change: ev.Change, event: ev.Event) -> None:
    match change:
        case ev.Signalled():
            _signal(profile, change, event.at)
        case ev.Reacted():
            _axis(profile, change.axis).evidence(change.context).react(change.side, change.strength)
        case ev.Selected():
            _axis(profile, change.axis).select(change.side)
        case ev.Measured():
            _axis(profile, change.axis).evidence().measure(change.side, change.weight)
        case ev.Overridden():
            state = _axis(profile, change.axis)
            state.override, state.silent = change.position, state.silent and change.position is None
        case ev.Silenced():
            _axis(profile, change.axis).silent = change.silent
        case ev.Named() if change.text:
            profile.items[change.id] = change
        case ev.Added():
            rulebook.add(profile, change, event)
        case ev.Dropped():
            rulebook.drop(profile, change.id, change.status)
        case ev.Weighed():
            rulebook.weigh(profile, change, event)
        case ev.Observed():
            rulebook.observe(profile, change, event)
        case ev.Used():
            rulebook.note_use(profile, change, event)
        case ev.Linked():
            rulebook.link(profile, change)
        case ev.Erased():
            rulebook.erase(profile, change.id)
        case ev.Packaged():
            rulebook.install(profile, change)


def _apply(profile: Profile, event: ev.Event, *, undone: bool) -> None:
    profile.order = event.order
    profile.events += 1
    profile.revision += event.action not in _UPKEEP
    if event.request:
        profile.requests[event.request] = event.digest  # even if undone: a replay must not bring it back
    for change in event.changes:
        if not undone or isinstance(change, ev.Linked):
            _apply_change(profile, change, event)


def extend(profile: Profile, news: list[ev.Event]) -> bool:
    """Fold in later events, or leave the profile alone and say no if they reach back into what it already holds."""
    if not news:
        return True
    undone = undone_ids(news)
    if undone and not undone <= {event.id for event in news}:
        return False
    orders = pairwise([profile.order, *(event.order for event in news)])
    if any(later <= earlier for earlier, later in orders) or any(event.action == "erase" for event in news):
        return False
    for event in news:
        _apply(profile, event, undone=event.id in undone)
    return True


def replay(log: Iterable[ev.Event]) -> Profile:
    """The profile of any collection of events, in whatever order and however often each appears."""
    history = without_erased(in_order(log))
    undone, profile = undone_ids(history), Profile()
    for event in history:
        _apply(profile, event, undone=event.id in undone)
    return profile
