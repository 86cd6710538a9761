"""Whole logs: their order, and what undoing, erasing and syncing do to them."""

from collections.abc import Iterable
from operator import attrgetter

from msgspec.structs import replace

from attune_mcp.taste import events as ev
from attune_mcp.taste.rules import Rule


def in_order(log: Iterable[ev.Event]) -> list[ev.Event]:
    """Each event once, in the order that every machine agrees on. Of two copies, the later one listed is kept."""
    return sorted({event.id: event for event in log}.values(), key=attrgetter("order", "id"))


def undone_ids(history: list[ev.Event]) -> set[str]:
    changes = (change for event in history if event.action == "undo" for change in event.changes)
    return {change.event for change in changes if isinstance(change, ev.Undone)}


def _blanked(change: ev.Change, order: int, erased_at: dict[str, int]) -> ev.Change:
    if isinstance(change, ev.Named) and order < erased_at.get(change.id, 0):
        return replace(change, text="")
    if isinstance(change, ev.Added | ev.Observed) and (rule := change.rule) and rule.id in erased_at:
        # Only the person, saying it again afterwards, brings an erased rule back.
        if order > erased_at[rule.id] and rule.is_stated:
            return change
        blank = Rule(rule.id, "", rule.source, 0.0, project=rule.project, status="erased")
        return ev.Added(blank, change.replaces if isinstance(change, ev.Added) else ())
    return change


def _with_changes(event: ev.Event, changes: tuple[ev.Change, ...]) -> ev.Event:
    return event if changes == event.changes else replace(event, changes=changes)


def without_erased(history: list[ev.Event]) -> list[ev.Event]:
    """An ordered history with its tombstones applied."""
    erased_at: dict[str, int] = {}
    through: dict[str, int] = {}
    for event in (event for event in history if event.action == "erase"):
        for tombstone in (change for change in event.changes if isinstance(change, ev.Erased)):
            erased_at[tombstone.id] = event.order
            through |= {name: max(order, through.get(name, 0)) for name, order in tombstone.through.items()}
    if not erased_at:
        return history
    return [
        _with_changes(event, tuple(_blanked(change, event.order, erased_at) for change in event.changes))
        for event in history
        if event.order > through.get(event.machine, 0) or event.action == "erase"
    ]


def for_travel(event: ev.Event) -> ev.Event:
    """An event without what stays on its machine: reasons, request ids and digests."""
    changes = tuple(replace(c, reason="") if isinstance(c, ev.Reacted) else c for c in event.changes)
    return replace(event, changes=changes, request="", digest="")
