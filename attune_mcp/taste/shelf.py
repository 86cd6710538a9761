"""The rules in force in one project, arranged so that picking a few does not mean visiting them all."""

import heapq
from bisect import bisect_left, insort
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from attune_mcp.taste.axes import Dimension
from attune_mcp.taste.bm25 import WordIndex
from attune_mcp.taste.profile import Profile
from attune_mcp.taste.rules import Category, Rule, dimensions_of
from attune_mcp.taste.target import Target

Entry = tuple[float, int, str]  # sorts the most confident first, then the newest


class Section(NamedTuple):
    category: Category
    paths: tuple[str, ...]
    languages: tuple[str, ...]
    checked_in: frozenset[str]


class Selection(NamedTuple):
    relevant: list[Rule]
    spare: list[Rule]
    total: int


class Shelf:
    def __init__(self, profile: Profile, project: str, confidence: Callable[[Rule], float], minimum: float) -> None:
        self.profile = profile
        self.confidence = confidence
        self.rules: dict[str, Rule] = {}
        self.checked: dict[str, Rule] = {}
        self._project = project
        self._minimum = minimum
        self._sections: dict[Section, list[Entry]] = {}
        self._places: dict[str, tuple[Section, Entry]] = {}
        self._seen = len(profile.touched)
        for rule in profile.rules.values():
            self._add(rule, list.append)
        for entries in self._sections.values():
            entries.sort()

    def _add(self, rule: Rule, place: Callable[[list[Entry], Entry], None]) -> None:
        if rule.status != "active" or rule.project not in ("", self._project):
            return
        confidence = self.confidence(rule)
        if confidence < self._minimum:
            return
        checked_in = frozenset(chain.from_iterable(check.languages for check in rule.checks))
        section = Section(rule.category, rule.paths, rule.languages, checked_in)
        entry = (-confidence, -rule.order, rule.id)
        place(self._sections.setdefault(section, []), entry)
        self._places[rule.id] = section, entry
        self.rules[rule.id] = rule
        if rule.checks:
            self.checked[rule.id] = rule

    def catch_up(self) -> None:
        """Take in the rules that changed since the last call."""
        indexed = "words" in self.__dict__
        for rule_id in set(self.profile.touched[self._seen :]):
            if self.rules.pop(rule_id, None):
                self.checked.pop(rule_id, None)
                section, entry = self._places.pop(rule_id)
                del self._sections[section][bisect_left(self._sections[section], entry)]
            self._add(self.profile.rules[rule_id], insort)
            if indexed:
                self.words.remove(rule_id)
                if rule_id in self.rules:
                    self.words.add(rule_id, searchable(self.rules[rule_id]))
        self._seen = len(self.profile.touched)

    @cached_property
    def words(self) -> WordIndex:
        index = WordIndex()
        for rule in self.rules.values():
            index.add(rule.id, searchable(rule))
        return index

    def winners_over(self, rule: Rule, target: Target) -> Iterator[Rule]:
        """The rules that contradict this one, outrank it, and cover the work in hand."""
        for other in self.profile.rivals(rule):
            outranks = other.id in self.rules and other.precedence > rule.precedence
            if outranks and other.opposes(rule) and target.is_governed_by(other, instead_of=rule):
                yield other

    def lost_topics(self, rule: Rule, target: Target) -> set[str]:
        """The topics on which this rule is outranked. Its other checks still hold."""
        stances = [stance for winner in self.winners_over(rule, target) for stance in winner.stances]
        here = [stance for stance in stances if target.may_involve((), stance.languages)]
        return {theirs.topic for mine in here for theirs in rule.stances if mine.opposes(theirs)}

    def select(
        self,
        target: Target,
        dimensions: Iterable[Dimension],
        scores: Mapping[str, float],
        limit: int,
        *,
        leading: tuple[Category, ...] = (),
        skip: Callable[[Rule], bool] = lambda _: False,
    ) -> Selection:
        """The best-scoring rules, then others by confidence. `leading` categories go first in each group."""
        wanted = set(dimensions)
        sections = {
            section: entries
            for section, entries in self._sections.items()
            if not wanted.isdisjoint(dimensions_of(section.category))
            and target.may_involve(section.paths, section.languages)
        }
        taken: dict[tuple[str, str, tuple[str, ...]], Rule] = {}
        hidden: set[str] = set()

        def take(ids: Iterable[str]) -> list[Rule]:
            chosen = []
            for rule in map(self.rules.__getitem__, ids):
                if len(taken) >= limit:
                    break
                wording = (rule.text, rule.context, rule.paths + rule.languages)  # once, if both scopes hold it
                if taken.get(wording) is rule or skip(rule):
                    continue
                if wording in taken or any(self.winners_over(rule, target)):
                    hidden.add(rule.id)
                else:
                    taken[wording] = rule
                    chosen.append(rule)
            return chosen

        ranked = sorted(scores, key=scores.__getitem__, reverse=True)
        relevant = take(rule_id for rule_id in ranked if self._places[rule_id][0] in sections)
        relevant.sort(key=lambda rule: rule.category not in leading)

        tiers: list[list[list[Entry]]] = [[], [], []]
        for section, entries in sections.items():
            for_other_languages = not target.may_involve((), tuple(section.checked_in))
            tiers[2 if for_other_languages else section.category not in leading].append(entries)
        spare = take(entry[2] for tier in tiers for entry in heapq.merge(*tier)) if len(taken) < limit else []
        return Selection(relevant, spare, sum(map(len, sections.values())) - len(hidden))


def searchable(rule: Rule) -> str:
    return f"{rule.context} {rule.text}" if rule.context else rule.text
