"""Events in, profile out."""

from collections import Counter
from collections.abc import Iterable

from attune_mcp.taste import events as ev
from attune_mcp.taste import habits, membership
from attune_mcp.taste.bandit import Tally
from attune_mcp.taste.decay import day_of
from attune_mcp.taste.history import timeline, undone_ids, without_erased
from attune_mcp.taste.leaning import AxisState
from attune_mcp.taste.profile import Day, Profile
from attune_mcp.taste.rewards import reward
from attune_mcp.taste.rulebook import Rulebook

_UPKEEP = ("use", "signal", "clock")  # these leave what is served as it was
_OUTLIVE_UNDO = (ev.Linked, ev.Parted, ev.Tallied)  # they only travel with the change that is undone
_EDITS_REMEMBERED = 1_000


def _tally(profile: Profile, change: ev.Tallied, at: float) -> None:
    edits, count = change.signals.get("edit", 0), sum(change.signals.values())
    if change.arm and count:
        distance = change.distance / max(edits, 1)
        earned = sum(times * reward(signal, distance) for signal, times in change.signals.items())
        profile.arms.setdefault(change.task, {}).setdefault(change.arm, Tally()).add(earned / count, count)
    accepts, rejects = change.signals.get("accept", 0), change.signals.get("reject", 0)
    standing = change.signals.get("left_standing", 0)
    caught, fixed = change.signals.get("caught", 0), change.signals.get("fixed", 0)
    if edits or accepts or rejects or standing or caught or fixed:
        day = profile.days.setdefault(change.day or day_of(at), Day())
        day.accepts += accepts
        day.rejects += rejects
        day.standing += standing
        day.caught += caught
        day.fixed += fixed
        day.edits += edits
        day.distance += change.distance
    if change.edits:
        profile.recent_edits += change.edits
        del profile.recent_edits[:-_EDITS_REMEMBERED]


def move_axis(profile: Profile, change: ev.AxisChange) -> None:
    profile.axes_revision += 1
    state = profile.axes.get(change.axis) or profile.axes.setdefault(change.axis, AxisState())
    match change:
        case ev.Reacted():
            state.evidence(change.context).react(change.side, change.strength)
        case ev.Selected():
            state.select(change.side)
        case ev.Measured():
            state.evidence().measure(change.side, change.weight)
        case ev.Overridden():
            state.override, state.silent = change.position, state.silent and change.position is None
        case ev.Silenced():
            state.silent = change.silent


def _apply_change(book: Rulebook, change: ev.Change, event: ev.Event) -> None:
    profile = book.profile
    match change:
        case ev.Tallied():
            _tally(profile, change, event.at)
        case ev.Observed():
            habits.observe(book, change, event)
        case ev.Stated():
            if book.state(change, event) and change.scanned:
                profile.habits[change.id] = habits.MAX_HABIT
        case ev.Weighed():
            habits.weigh(book, change, event)
        case ev.Used():
            habits.note_use(book, change, event)
        case ev.Selected() | ev.Reacted() | ev.Measured() | ev.Overridden() | ev.Silenced():
            move_axis(profile, change)
        case ev.Named() if change.text:
            profile.items[change.id] = change
        case ev.Sampled():
            known = Counter(profile.voices.pop(change.voice, {}))
            known.update(change.counts)
            profile.voices.update({change.voice: dict(known)} if change.counts else {})
        case ev.Edited():
            book.edit(change, event)
        case ev.Reread():
            book.reread(change)
        case ev.Dropped():
            book.drop(change.id, change.status)
        case ev.Released():
            book.release(change.id, change.holder)
        case ev.Followed():
            profile.followed.add(change.holder)
        case ev.Packaged():
            book.install(change)
        case ev.Erased():
            book.erase(change.id)
        case ev.Linked():
            membership.link(book, change)
        case ev.Parted():
            membership.part(book, change)
        case ev.Switched():
            project = profile.projects.get(change.project, change.project)
            (profile.switched_off.discard if change.enabled else profile.switched_off.add)(project)


def _apply(book: Rulebook, event: ev.Event, *, undone: bool) -> None:
    rules_before = len(book.profile.rules)
    profile = book.profile
    profile.order = max(profile.order, event.order)
    profile.heads[event.chain] = event.order
    profile.events += 1
    profile.revision += event.action not in _UPKEEP
    if event.seen:
        profile.witnessed.setdefault(event.machine, {}).update(event.seen)
    if event.request:
        profile.requests[event.request] = event.digest  # even if undone: a replay must not bring it back
    for change in event.changes:
        if not undone or isinstance(change, _OUTLIVE_UNDO):
            _apply_change(book, change, event)
    if (learned := len(book.profile.rules) - rules_before) > 0:
        book.profile.days.setdefault(day_of(event.at), Day()).learned += learned


def extend(book: Rulebook, news: list[ev.Event]) -> bool:
    """Fold in later events, or leave the profile alone and say no if they reach back into what it already holds."""
    if not news:
        return True
    targets = {change.event for event in news for change in event.changes if isinstance(change, ev.Undone)}
    if targets and not targets <= {event.id for event in news}:
        return False
    order, time = book.profile.order, book.profile.time
    for event in news:
        if event.order <= order or event.at < time or event.action == "erase":
            return False
        order, time = event.order, event.at
    undone = undone_ids(news)
    for event in news:
        _apply(book, event, undone=event.id in undone)
    book.profile.time = time
    return True


def replay(log: Iterable[ev.Event]) -> Rulebook:
    """The profile of any collection of events, in whatever order and however often each appears."""
    timed = timeline(log)
    history = without_erased([event for _, event in timed])
    undone, book = undone_ids(history), Rulebook(Profile(time=timed[-1][0] if timed else 0.0))
    for event in history:
        _apply(book, event, undone=event.id in undone)
    book.changed.clear()
    return book
