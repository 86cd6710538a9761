"""Look back at events, and undo or redo them."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import msgspec

from attune_mcp.operations.call import Call
from attune_mcp.taste import events as ev
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.history import in_order, undone_ids
from attune_mcp.taste.profile import Profile

_CHANGES_NAMED = 4
_RECENT = 500  # what is undone is nearly always among these, so the whole log is rarely read
_FIELD_NAMES = {"project": "scope", "except_paths": "excepted paths", "languages": "language", "pinned": "pin"}


class Entry(msgspec.Struct):
    id: str
    at: float
    action: str
    summary: str


class Reversal(NamedTuple):
    entry: Entry
    page_problems: tuple[str, ...]


def _axis_phrase(change: ev.AxisChange) -> str:
    match change:
        case ev.Selected():
            return f"chose {change.side}"
        case ev.Reacted():
            where, why = change.context and f" for {change.context}", change.reason and f" ({change.reason})"
            return f"{change.strength} {change.side}{where}{why}"
        case ev.Measured():
            return f"a sample leaned {change.side}"
        case ev.Overridden():
            return "override cleared" if change.position is None else f"set to {change.position}"
    return f"statement {'deleted from' if change.silent else 'put back on'} its page"


def _amended(amendment: ev.Amendment) -> str:
    named = [name for name, value in msgspec.structs.asdict(amendment).items() if value is not msgspec.UNSET]
    wording = f' to "{amendment.text}"' if named == ["text"] else ""
    return ", ".join(_FIELD_NAMES.get(name, name) for name in named) + f" changed{wording}"


def _phrase(profile: Profile, change: ev.Change) -> str:
    def named(key: str) -> str:
        rule = profile.rules.get(key)
        return f'{key} "{rule.text}"' if rule and rule.text else key

    match change:
        case ev.Selected() | ev.Reacted() | ev.Measured() | ev.Overridden() | ev.Silenced():
            return f"{change.axis}: {_axis_phrase(change)}"
        case ev.Named():
            return f'named {change.id} "{change.text}"'
        case ev.Sampled():
            return (
                f"voice {change.voice}: {change.counts['#words']:.0f} words"
                if change.counts
                else f"voice {change.voice} removed"
            )
        case ev.Stated():
            replacing = f", replacing {', '.join(change.replaces)}" if change.replaces else ""
            return f'{change.id} "{change.said.text or "(erased)"}"{replacing}'
        case ev.Edited():
            return f"{change.id}: {_amended(change.amendment)}"
        case ev.Reread():
            return f"{change.id} was read again"
        case ev.Dropped():
            return f"{named(change.id)} {change.status}"
        case ev.Released():
            return f"{named(change.id)} left its file"
        case ev.Weighed():
            return f"{named(change.id)} {'upheld' if change.upheld else 'overruled'}"
        case ev.Observed() if change.weight > 0 or change.id in profile.rules:
            habit = named(change.id) if change.id in profile.rules else "a habit"
            return f"an edit {'agreed with' if change.weight > 0 else 'went against'} {habit}"
        case ev.Tallied():
            return ", ".join(name if times == 1 else f"{name} × {times}" for name, times in change.signals.items())
        case ev.Packaged():
            return f"package {change.name} {'installed' if change.digest else 'removed'}"
        case ev.Parted():
            return "a clone took another remote, and its rules went with it"
        case ev.Switched():
            return f"turned {'on' if change.enabled else 'off'} in a project"
        case ev.Used():
            return f"{len(change.ids)} rules used"
        case ev.Undone():
            return f"event {change.event}"
        case ev.Erased():
            return change.id or "everything"
    return ""


def _entry(profile: Profile, event: ev.Event, changes: list[ev.Change] | None = None) -> Entry:
    phrases = list(filter(None, (_phrase(profile, change) for change in changes or event.changes)))
    more = f"; and {len(phrases) - _CHANGES_NAMED:,} more" if len(phrases) > _CHANGES_NAMED else ""
    return Entry(event.id, event.at, event.action, "; ".join(phrases[:_CHANGES_NAMED]) + more)


def recent(call: Call, count: int) -> list[Entry]:
    return [_entry(call.profile, event) for event in call.store.log.latest(count)] if count > 0 else []


def concerning(call: Call, key: str, count: int) -> list[Entry]:
    """The latest events that bear on one axis, rule or named item."""

    def bears_on(change: ev.Change) -> bool:
        return key in (getattr(change, "axis", ""), getattr(change, "id", ""), *getattr(change, "replaces", ()))

    history, entries = call.store.log.history(mentioning=(key, '"undone"')), list[Entry]()
    undone = undone_ids(history)
    for event in reversed(history):
        if len(entries) < count and event.id not in undone and (changes := list(filter(bears_on, event.changes))):
            entries.append(_entry(call.profile, event, changes))
    return entries[::-1]


def _own_standing(call: Call, history: list[ev.Event]) -> Iterator[ev.Event]:
    """This machine's events that have not been undone, from the newest back."""
    undone = undone_ids(history)
    return (event for event in reversed(history) if event.id not in undone and call.store.machine.wrote(event))


def _latest(call: Call, is_wanted: Callable[[ev.Event], bool]) -> ev.Event | None:
    log, actions = call.store.log, [f'"action":"{action}"' for action in (*ev.DELIBERATE, "undo", "redo")]
    found = next(filter(is_wanted, _own_standing(call, in_order(log.latest(_RECENT)))), None)
    return found or next(filter(is_wanted, _own_standing(call, log.history(actions))), None)


def _deliberate_part(call: Call, event: ev.Event) -> Entry:
    return _entry(call.profile, event, [change for change in event.changes if not isinstance(change, ev.Tallied)])


def undo(call: Call) -> Reversal:
    with call.writing(even_when_off=True) as write:
        if (event := _latest(call, lambda event: event.action in ev.DELIBERATE)) is None:
            raise AttuneError("There is nothing to undo on this machine.")
        entry = _deliberate_part(call, event)
        write.record("undo", [ev.Undone(event.id)])
    return Reversal(entry, tuple(write.page_problems.values()))


def redo(call: Call) -> Reversal:
    """Take back the latest undo, unless a deliberate change has come since."""
    with call.writing(even_when_off=True) as write:
        event = _latest(call, lambda event: event.action == "undo" or event.action in ev.DELIBERATE)
        if event is None or event.action != "undo":
            raise AttuneError("There is nothing to redo on this machine.")
        [target] = [change.event for change in event.changes if isinstance(change, ev.Undone)]
        write.record("redo", [ev.Undone(event.id)])
        restored = [each for each in call.store.log.history([target]) if each.id == target]
        entry = _deliberate_part(call, restored[0] if restored else event)
    return Reversal(entry, tuple(write.page_problems.values()))


def reverse(call: Call, event_id: str) -> None:
    """Take back one change, whatever has come since. To reverse an undo is to redo."""
    with call.writing(even_when_off=True) as write:
        if (event := _latest(call, lambda event: event.id == event_id)) is None:
            raise AttuneError("That change has already been taken back.")
        write.record("redo" if event.action == "undo" else "undo", [ev.Undone(event.id)])
