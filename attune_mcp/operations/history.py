"""Look back at events, undo them, and erase text for good."""

from collections.abc import Iterator

import msgspec

from attune_mcp.operations.attune import Attune
from attune_mcp.store.scratch import remove_folder
from attune_mcp.taste import events as ev
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.history import undone_ids
from attune_mcp.taste.profile import Profile

_CHANGES_NAMED = 4
_RECENT = 500  # what is undone is nearly always among these, so the whole log is rarely read


class Entry(msgspec.Struct):
    id: str
    at: float
    action: str
    summary: str


def _phrase(profile: Profile, change: ev.Change) -> str:
    def named(key: str) -> str:
        rule = profile.rules.get(key)
        return f'{key} "{rule.text}"' if rule and rule.text else key

    match change:
        case ev.Selected():
            return f"{change.axis}: chose {change.side}"
        case ev.Reacted():
            where = f" for {change.context}" if change.context else ""
            return f"{change.axis}: {change.strength} {change.side}{where}" + (
                f" ({change.reason})" if change.reason else ""
            )
        case ev.Measured():
            return f"{change.axis}: a sample leaned {change.side}"
        case ev.Overridden():
            return f"{change.axis}: " + ("override cleared" if change.position is None else f"set to {change.position}")
        case ev.Silenced():
            return f"{change.axis}: statement {'deleted from' if change.silent else 'put back on'} its page"
        case ev.Named():
            return f'named {change.id} "{change.text}"'
        case ev.Added():
            replacing = f", replacing {', '.join(change.replaces)}" if change.replaces else ""
            return f'{change.rule.id} "{change.rule.text or "(erased)"}"{replacing}'
        case ev.Dropped():
            return f"{named(change.id)} {change.status}"
        case ev.Weighed():
            return f"{named(change.id)} {'upheld' if change.upheld else 'overruled'}"
        case ev.Observed() if change.rule or change.id in profile.rules:
            return (
                f'an edit agreed with "{change.rule.text}"'
                if change.rule
                else f"an edit went against {named(change.id)}"
            )
        case ev.Signalled():
            return f"{change.signal} {change.reward:+g}" + (f" to {change.arm}" if change.arm else "")
        case ev.Packaged():
            return f"package {change.name} {'installed' if change.digest else 'removed'}"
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


def recent(attune: Attune, count: int) -> list[Entry]:
    profile = attune.profile
    return [_entry(profile, event) for event in attune.store.log.latest(count)] if count > 0 else []


def concerning(attune: Attune, key: str) -> Iterator[Entry]:
    """The events that bear on one axis, rule or named item."""

    def bears_on(change: ev.Change) -> bool:
        if isinstance(change, ev.Added):
            return key in (change.rule.id, *change.replaces)
        return key in (getattr(change, "axis", ""), getattr(change, "id", ""))

    history, profile = attune.store.log.history(mentioning=(key, '"undo"')), attune.profile
    undone = undone_ids(history)
    for event in history:
        if event.id not in undone and (changes := list(filter(bears_on, event.changes))):
            yield _entry(profile, event, changes)


def _latest_deliberate(attune: Attune, history: list[ev.Event]) -> ev.Event | None:
    undone = undone_ids(history)
    mine = (event for event in reversed(history) if event.machine == attune.store.machine)
    return next((event for event in mine if event.action in ev.DELIBERATE and event.id not in undone), None)


def undo(attune: Attune) -> str:
    with attune.writing(even_when_off=True):
        attune.pages.try_settle()
        log, actions = attune.store.log, [f'"{action}"' for action in (*ev.DELIBERATE, "undo")]
        event = _latest_deliberate(attune, log.latest(_RECENT)) or _latest_deliberate(attune, log.history(actions))
        if event is None:
            raise AttuneError("There is nothing to undo on this machine.")
        entry = _entry(attune.profile, event)
        attune.store.record("undo", [ev.Undone(event.id)])
        return "\n".join([f"Undid {entry.action}: {entry.summary}", *attune.pages.try_settle()])


def erase(attune: Attune, key: str) -> None:
    """Remove one rule's or item's text or, with no key, everything. A tombstone stays for other machines."""
    from attune_mcp.operations.rules import with_twins

    with attune.writing(even_when_off=True) as profile:
        if key:
            erased = [ev.Erased(each) for each in with_twins(profile, key)]
        else:  # only what this machine has seen: another's unsynced work is not ours to erase
            erased = [ev.Erased(through={event.machine: event.order for event in attune.store.log.history()})]
        tombstone = attune.store.new_event("erase", erased)
        attune.store.erase_side_files(everything=not key)
        remove_folder(attune.store.transit)  # what an interrupted sync left
        attune.store.log.rewrite([tombstone], keep_damage=bool(key))
