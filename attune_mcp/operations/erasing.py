"""Remove text from the disk for good. A tombstone stays, for other machines to apply."""

import re
from typing import NamedTuple

import msgspec

from attune_mcp.operations.call import Call
from attune_mcp.operations.rule_views import resolve_id
from attune_mcp.operations.stating import with_twins
from attune_mcp.taste import events as ev
from attune_mcp.taste.rules import wording_of

_TELLING_BYTES = 12  # a damaged line that shares this much with an erased text holds part of it


class Erasure(NamedTuple):
    id: str  # empty for everything
    damaged_lines: int
    same_words: tuple[str, ...] = ()  # rules in force that say the same


def _texts_in(change: ev.Change) -> list[tuple[str, str]]:
    match change:
        case ev.Stated():
            return [(change.id, change.said.text)]
        case ev.Edited() if isinstance(change.amendment.text, str):
            return [(change.id, change.amendment.text)]
        case ev.Observed() if change.becomes:
            return _texts_in(change.becomes)
        case ev.Named():
            return [(change.id, change.text)]
    return []


def _texts_by_id(history: list[ev.Event]) -> dict[str, set[str]]:
    """From the log, and not the profile: what was undone or forgotten is still on the disk."""
    texts: dict[str, set[str]] = {}
    for event in history:
        for change in event.changes:
            for key, text in _texts_in(change):
                texts.setdefault(key, set()).update(filter(None, [text]))
    return texts


def _fragments(text: str) -> list[bytes]:
    stored = msgspec.json.encode(text)[1:-1]
    return [stored[at : at + _TELLING_BYTES] for at in range(max(1, len(stored) - _TELLING_BYTES + 1))]


def erase(call: Call, given_id: str) -> Erasure:
    with call.writing(even_when_off=True) as write:
        log, profile = call.store.log, write.profile
        texts = _texts_by_id(log.history(['"text":']))
        in_damage = re.findall(r'"id":"([rn][a-z2-7]{8})"', b"".join(log.damaged_lines()).decode(errors="replace"))
        key = resolve_id(given_id, profile.rules, texts, in_damage)
        own = texts.get(key, set())
        alike = [other for other, theirs in texts.items() if other != key and not own.isdisjoint(theirs)]
        active = {*profile.items, *(rule.id for rule in profile.rules.values() if rule.status == "active")}
        in_force = [other for other in alike if other in active]
        keys = dict.fromkeys([*with_twins(write.book, key), *(other for other in alike if other not in in_force)])
        tombstones = [ev.Erased(each) for each in keys] + [
            ev.Erased(key, wording=wording_of(text)) for text in sorted(own)
        ]
        traces = [*(each.encode() for each in keys), *(fragment for text in own for fragment in _fragments(text))]
        write.record("signal", [])
        call.store.erase_side_files(everything=False)
        dropped = log.rewrite(
            [call.store.new_event("erase", tombstones)], lambda line: not any(t in line for t in traces)
        )
    return Erasure(key, dropped, tuple(other for other in in_force if other not in keys))


def erase_everything(call: Call) -> Erasure:
    with call.writing(even_when_off=True):
        # Only what this machine has seen: another's unsynced work is not ours to erase.
        through: dict[str, int] = {}
        for event in call.store.log.history():
            through[event.machine] = max(event.order, through.get(event.machine, 0))
        tombstone = call.store.new_event("erase", [ev.Erased(through=through)])
        call.store.erase_side_files(everything=True)
        return Erasure("", call.store.log.rewrite([tombstone], lambda _: False))
