"""Whole logs: their order, and what undoing, erasing and syncing do to them."""

import math
from collections.abc import Iterable, Iterator
from operator import attrgetter

from msgspec.structs import replace

from attune_mcp.taste import events as ev
from attune_mcp.taste.rules import Statement, wording_of

CLOCK_TOLERANCE = 26 * 3_600.0  # a clock set to the wrong time zone is off by less, and is better believed


def _dated_ahead(events: list[ev.Event]) -> set[str]:
    """The events that are dated later than something known to have come after them."""
    wrong: set[str] = set()
    ceilings: dict[str, float] = {}
    witnessed: dict[tuple[str, int], float] = {}
    for event in reversed(events):
        chain = event.chain
        ceiling = min(ceilings.get(chain, math.inf), witnessed.get((chain, event.order), math.inf))
        if event.at > ceiling + CLOCK_TOLERANCE:
            wrong.add(event.id)
        ceilings[chain] = min(ceiling, event.at)
        for cause in event.seen.items() if event.seen else ():
            witnessed[cause] = min(witnessed.get(cause, math.inf), ceilings[chain])
    return wrong


def timeline(log: Iterable[ev.Event]) -> list[tuple[float, ev.Event]]:
    """Each event once, with its time, in the order that every machine agrees on.

    That is the order of the clocks, except that no event comes before its causes, and one that is shown to be dated
    ahead takes the time of its latest cause. Of two copies of an event, the later one listed is kept.
    """
    events = sorted({event.id: event for event in log}.values(), key=attrgetter("order", "id"))
    wrong = _dated_ahead(events)
    causes = {cause: 0.0 for event in events if event.seen for cause in event.seen.items()}
    latest: dict[str, float] = {}
    timed = []
    for event in events:
        chain = event.chain
        time = max(latest.get(chain, 0.0), 0.0 if event.id in wrong else event.at)
        if event.seen:
            time = max(time, *map(causes.__getitem__, event.seen.items()))
        if (chain, event.order) in causes:
            causes[chain, event.order] = time
        latest[chain] = time
        timed.append((time, event))
    return sorted(timed, key=lambda pair: pair[0])


def in_order(log: Iterable[ev.Event]) -> list[ev.Event]:
    return [event for _, event in timeline(log)]


def undone_ids(history: list[ev.Event]) -> set[str]:
    """From the newest back, since an undo that was itself undone counts for nothing."""
    undone: set[str] = set()
    for event in reversed(history):
        if event.action in ("undo", "redo") and event.id not in undone:
            undone.update(change.event for change in event.changes if isinstance(change, ev.Undone))
    return undone


class _Eraser:
    def __init__(self, history: list[ev.Event]) -> None:
        self.erased_at: dict[str, int] = {}
        self.through: dict[str, int] = {}
        self.wordings: set[str] = set()
        for position, event in enumerate(history):
            for change in event.changes if event.action == "erase" else ():
                if isinstance(change, ev.Erased):
                    self.erased_at[change.id] = position
                    self.wordings.update(filter(None, [change.wording]))
                    for machine, order in change.through.items():
                        self.through[machine] = max(order, self.through.get(machine, 0))
        self._last = max(self.erased_at.values(), default=0)

    def _without_erased_headings(self, change: ev.Stated) -> ev.Stated:
        origin = change.said.origin
        if origin is None or self.wordings.isdisjoint(map(wording_of, origin.headings)):
            return change
        headings = tuple("(erased)" if wording_of(each) in self.wordings else each for each in origin.headings)
        return replace(change, said=replace(change.said, origin=replace(origin, headings=headings)))

    def blanked(self, changes: Iterable[ev.Change], position: int) -> Iterator[ev.Change]:
        for change in changes:
            erased_at = self.erased_at.get(getattr(change, "id", None) or "-")
            is_said = isinstance(change, ev.Named) or getattr(change, "source", "") in ("user", "assistant")
            if erased_at is not None and position > erased_at and is_said:
                del self.erased_at[change.id]  # type: ignore[union-attr]  # only the person brings it back
                erased_at = None
            if erased_at is None:
                may_hold_it = isinstance(change, ev.Stated) and self.wordings and position < self._last
                yield self._without_erased_headings(change) if may_hold_it else change  # type: ignore[arg-type]
            elif isinstance(change, ev.Stated):
                yield ev.Stated(change.id, Statement(""), change.source, 0.0, replaces=change.replaces)
            elif isinstance(change, ev.Edited):
                yield ev.Stated(change.id, Statement(""), change.by, 0.0, replaces=change.replaces)
            elif isinstance(change, ev.Named):
                yield replace(change, text="")
            elif not isinstance(change, ev.Observed | ev.Reread):
                yield change


def without_erased(history: list[ev.Event]) -> list[ev.Event]:
    """An ordered history with its tombstones applied."""
    eraser = _Eraser(history)
    if not eraser.erased_at:
        return history
    kept = []
    for position, event in enumerate(history):
        if event.order > eraser.through.get(event.machine, 0) or event.action == "erase":
            changes = tuple(eraser.blanked(event.changes, position))
            kept.append(event if changes == event.changes else replace(event, changes=changes))
    return kept


def for_travel(event: ev.Event) -> ev.Event:
    """An event without what stays on its machine: reasons, request ids and digests."""
    changes = tuple(replace(c, reason="") if isinstance(c, ev.Reacted) else c for c in event.changes)
    return replace(event, changes=changes, request="", digest="")
