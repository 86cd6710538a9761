"""Which rules an occasion calls for, and in what order they get the room."""

import heapq
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from enum import IntEnum
from operator import itemgetter
from typing import NamedTuple

from attune_mcp.checks.languages import title
from attune_mcp.operations.shelf import Rank, Section, Shelf
from attune_mcp.operations.target import Target, takes_in
from attune_mcp.taste.axes import DIMENSIONS, Dimension
from attune_mcp.taste.outline import Listed, Outline
from attune_mcp.taste.readings import COMMIT, PROSE, SHELL, Category
from attune_mcp.taste.rules import Rule, dimensions_of

_IN_ANY_TURN = frozenset({PROSE, COMMIT, SHELL})  # whichever files are open, a turn may hold these
_MISSES_BEFORE_FULL = 20  # a long rule that does not fit leaves room for a short one
_SHORTEST_LINE = 8
_PROJECT_DIFFERS = " (but this project's code differs, and that wins here)"
_PARTLY_OUTRANKED = " (where another rule here differs, that one wins)"

IsKnown = Callable[[Rule], bool]


class Standing(IntEnum):
    PINNED = 0
    GOVERNING = 1  # the named files, languages, context or command
    GENERAL = 2
    POSSIBLE = 3  # a language that the project holds, some path, or some context
    FOREIGN = 4  # a language that nothing here uses


class Occasion(NamedTuple):
    """`target` is what the work is known to be, and rules out the rest. `named` only brings rules forward."""

    target: Target = Target()
    dimensions: Collection[Dimension] = DIMENSIONS
    task: str = ""
    named: frozenset[str] = frozenset()  # languages
    named_paths: tuple[str, ...] = ()
    named_contexts: tuple[str, ...] = ()
    has_context: bool = False  # a context was given, so other contexts' rules are out

    def standing(self, section: Section) -> Standing | None:
        """How much a section matters here, before it is known which languages the project holds."""
        target = self.target
        if not any(dimension in self.dimensions for dimension in dimensions_of(section.category)):
            return None
        covered = [path for path in target.paths if takes_in(section.paths, section.except_paths, path)]
        is_for_others = section.languages and target.languages and _IN_ANY_TURN.isdisjoint(section.languages)
        if (target.paths and not covered) or (is_for_others and set(section.languages).isdisjoint(target.languages)):
            return None
        in_context = section.context in (*target.contexts, *self.named_contexts)
        if section.context and self.has_context and not in_context:
            return None
        if section.pinned:
            return Standing.PINNED
        if section.context:
            return Standing.GOVERNING if in_context else Standing.POSSIBLE
        if section.paths:
            is_named = covered or any(takes_in(section.paths, section.except_paths, path) for path in self.named_paths)
            return Standing.GOVERNING if is_named else Standing.POSSIBLE
        if not section.about:
            return Standing.GENERAL
        if not section.about.isdisjoint(self.named.union(target.languages)):
            return Standing.GOVERNING
        return Standing.FOREIGN if _IN_ANY_TURN.isdisjoint(section.about) else Standing.POSSIBLE


def _group_name(section: Section) -> str:
    if section.context:
        return f"for {section.context}"
    if section.paths:
        return f"for {section.paths[0]}"
    return f"for {title(min(section.about))}" if section.about else "general"


class Selection:
    """Fills an outline a tier at a time. `is_known` names the rules that the reader of the answer has already."""

    def __init__(self, shelf: Shelf, occasion: Occasion, most: int | None, is_known: IsKnown | None) -> None:
        self.outline = Outline()
        self._shelf, self._occasion, self._most, self._is_known = shelf, occasion, most, is_known
        standings = ((section, occasion.standing(section)) for section in shelf.sections)
        self.standings = {section: standing for section, standing in standings if standing is not None}
        self._needless: set[str] = set()
        self._lines: set[object] = set()

    def count(self, *standings: Standing) -> int:
        return sum(
            len(self._shelf.sections[each]) for each, standing in self.standings.items() if standing in standings
        )

    def consider_held(self, held: frozenset[str]) -> None:
        for section, standing in self.standings.items():
            if standing == Standing.FOREIGN and not held.isdisjoint(section.about):
                self.standings[section] = Standing.POSSIBLE

    def ranked(self, *standings: Standing, leading: Collection[Category] = ()) -> Iterator[str]:
        for wanted in standings:
            groups: dict[bool, list[list[Rank]]] = {True: [], False: []}
            for section, standing in self.standings.items():
                if standing == wanted:
                    groups[section.category in leading].append(self._shelf.sections[section])
            for lists in filter(None, groups.values()):
                yield from map(itemgetter(-1), heapq.merge(*lists))

    def relevant(self, best_first: Iterable[str], *standings: Standing) -> Iterator[str]:
        sections = {section for section, standing in self.standings.items() if standing in standings}
        section_of = self._shelf.section_of
        return (key for key in (best_first if sections else ()) if section_of[key] in sections)

    def _contested_entry(self, rule_id: str) -> Listed | None:
        shelf, rule, entry = self._shelf, self._shelf.rules[rule_id], self._shelf.listed(rule_id)
        if not shelf.winners_over(rule, self._occasion.target):
            return entry
        winner = shelf.outranked_by(rule, self._occasion.target)
        # What a person said still reaches the assistant if only a count of the project's code goes against it.
        if winner and not (winner.scanned and rule.source != "inferred"):
            return None
        remark = _PROJECT_DIFFERS if winner else "" if rule.source == "imported" else _PARTLY_OUTRANKED
        return entry._replace(text=entry.text + remark, size=entry.size + len(remark))

    def take(self, ids: Iterable[str], room: int) -> bool:
        """Add these while they fit, and say whether all did."""
        shelf, outline, is_known = self._shelf, self.outline, self._is_known
        misses, entries, contested = 0, outline.entries, shelf.contenders.contested
        for rule_id in ids:
            if rule_id in entries or rule_id in self._needless:
                continue
            entry = self._contested_entry(rule_id) if rule_id in contested else shelf.listed(rule_id)
            line = entry and (entry.trail, entry.text)  # it is served once, if both scopes hold it
            if not entry or line in self._lines or (is_known and is_known(shelf.rules[rule_id])):
                self._needless.add(rule_id)
            elif len(entries) == self._most:
                return False
            elif outline.add(entry, room):
                self._lines.add(line)
            elif (misses := misses + 1) == _MISSES_BEFORE_FULL or room - outline.size < _SHORTEST_LINE:
                return False
        return not misses

    def take_whole(self, ids: Iterable[str], room: int) -> bool:
        """Add all of these or none."""
        outline, lines = self.outline.copy(), set(self._lines)
        if not (fits := self.take(ids, room)):
            self.outline, self._lines = outline, lines
        return fits

    def left_out(self) -> Counter[str]:
        """How many rules of each group apply but are not in the outline."""
        counts = Counter({section: len(self._shelf.sections[section]) for section in self.standings})
        counts.subtract(Counter(map(self._shelf.section_of.__getitem__, (*self.outline.entries, *self._needless))))
        groups: Counter[str] = Counter()
        for section, count in counts.items():
            groups[_group_name(section)] += count
        return +groups
