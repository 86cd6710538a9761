"""Count swaps across edits. Until one has recurred, only salted digests of its phrases are kept."""

import os
from collections.abc import Iterator
from typing import NamedTuple, cast

import msgspec

from attune_mcp.checks.parts import Draft, Part, Prose
from attune_mcp.checks.swaps import Swap, in_code, in_prose, places_of, searchable
from attune_mcp.store.store import Store
from attune_mcp.taste.readings import PROSE
from attune_mcp.taste.secrets import holds_secret
from attune_mcp.taste.text import digest, visible

RECURRENCES = 3
_MOST_IN_AN_EDIT, _MOST_KEPT = 300, 3_000
_MOST_IN_A_FOCUSED_EDIT = 3
_MOSTLY_REWRITTEN = 0.6
_LONGEST_PHRASE = 60
_READ_FOR_CONTRADICTIONS = 50_000  # characters


class Sightings(msgspec.Struct):
    salt: str = ""
    by_phrase: dict[str, dict[str, list[str]]] = {}  # old phrase -> new phrase -> the pieces of work that showed it


class Shown(NamedTuple):
    """What one edit shows. It holds text, and is never stored."""

    language: str
    swaps: list[Swap]
    final: str
    work: str  # the same for each version of one piece of work

    def keeps(self, phrase: str) -> bool:
        return any(places_of(phrase, self.final, is_prose=self.language == PROSE))

    def amid(self, distance: float) -> "Shown":
        """What merely vanishes when most of a text is rewritten was not singled out."""
        return self._replace(
            swaps=[swap for swap in self.swaps if swap.new is not None or distance < _MOSTLY_REWRITTEN]
        )


def _swaps_between(before: Part, after: Part) -> Iterator[Swap]:
    if isinstance(before, Prose):
        return in_prose.swaps_in(before, cast(Prose, after))
    return in_code.swaps_in(before, after)


def shown_by(draft: Draft, final: Draft) -> Shown:
    """A phrase that the final text still has is no habit."""
    before, after = draft.parts[0], final.parts[0]
    shown = Shown(draft.language, [], searchable(after), digest(draft.text, length=6))
    for swap in dict.fromkeys(_swaps_between(before, after)):
        phrases = f"{swap.old} {swap.new or ''}"
        is_storable = (
            len(phrases) <= 2 * _LONGEST_PHRASE and visible(phrases) == phrases.strip() and not holds_secret(phrases)
        )
        is_respelt = swap.old.casefold() == (swap.new or "").casefold()
        if is_storable and (swap.old not in shown.final if is_respelt else not shown.keeps(swap.old)):
            shown.swaps.append(swap)
        if len(shown.swaps) == _MOST_IN_AN_EDIT:
            break
    if len(shown.swaps) > _MOST_IN_A_FOCUSED_EDIT:  # amid a wider change, calls come and go for reasons of their own
        shown.swaps[:] = [swap for swap in shown.swaps if not swap.is_weak]
    return shown


def _overlap(one: Swap, other: Swap) -> bool:
    """Whether they are readings of one change: one holds the other's words, or they were cut with one sentence."""
    shorter, longer = sorted((one.old, other.old), key=len)
    is_within = any(places_of(shorter.lower(), longer.lower().replace(".", " ."), is_prose=True))
    return is_within or shorter.lower() in longer.lower().split(".") or one.sentence == other.sentence >= 0


def _preference(swap: Swap) -> tuple[int, ...]:
    return (1, 0, 0) if swap.sentence >= 0 else (2 * (swap.new is None), -len(swap.old), -len(swap.new or ""))


def _best(ripe: list[Swap]) -> list[Swap]:
    """One reading of each change: the longest phrase, with a replacement if it has one."""
    chosen: list[Swap] = []
    has_strong = any(not swap.is_weak for swap in ripe)
    for swap in sorted(ripe, key=_preference):
        if not any(_overlap(swap, other) for other in chosen) and not (swap.is_weak and has_strong):
            chosen.append(swap)
    return chosen


def recurring(store: Store, shown: Shown, place: str) -> list[Swap]:
    """Count this edit, and return the swaps that have now recurred in this place. The caller holds the lock."""
    file = store.side_file("swaps", Sightings)
    known = file.get()
    salt, seen = known.salt or os.urandom(16).hex(), dict(known.by_phrase)

    def key(*phrase: str) -> str:
        return digest(salt, place, shown.language, *(each.lower() for each in phrase), length=8)

    swapped = {key(swap.old) for swap in shown.swaps}
    phrases = (in_prose if shown.language == PROSE else in_code).phrases_of(shown.final[:_READ_FOR_CONTRADICTIONS])
    for kept in set(map(key, set(phrases))) - swapped if seen else ():
        if kept in seen:
            seen[kept] = {}  # the person has let it stand, so the count starts again
    ripe = []
    for swap in shown.swaps:
        by_new = seen[key(swap.old)] = seen.pop(key(swap.old), {})
        works = by_new.setdefault(key(swap.old, "?" if swap.new is None else swap.new), [])
        works[:] = [*dict.fromkeys([*works, shown.work])][-RECURRENCES:]
        whole = key(swap.old, swap.new or "", "whole")
        by_new |= {} if swap.is_part else {whole: []}
        ripe += [swap._replace(is_part=whole not in by_new)] if len(works) == RECURRENCES else []
    latest = dict([item for item in seen.items() if item[1]][-_MOST_KEPT:])
    if shown.swaps or len(latest) != len(known.by_phrase):
        file.put(Sightings(salt, latest), durable=False)
    return _best(ripe)
