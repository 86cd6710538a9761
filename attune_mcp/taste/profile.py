"""The state that the events fold into."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import msgspec

from attune_mcp.taste.bandit import Tally
from attune_mcp.taste.decay import ProjectClock, decayed
from attune_mcp.taste.events import Named, Packaged
from attune_mcp.taste.leaning import AxisState
from attune_mcp.taste.rules import Rule


class Day(msgspec.Struct, omit_defaults=True):
    accepts: int = 0
    rejects: int = 0
    edits: int = 0
    distance: float = 0.0


def _enter(index: dict[str, dict[str, set[str]]], rule: Rule) -> None:
    for stance in rule.stances:
        index[stance.topic].setdefault(stance.side, set()).add(rule.id)


class Profile(msgspec.Struct, dict=True):
    revision: int = 0
    order: int = 0
    events: int = 0
    axes: dict[str, AxisState] = {}
    items: dict[str, Named] = {}
    rules: dict[str, Rule] = {}
    habits: dict[str, float] = {}
    projects: dict[str, str] = {}
    former_remotes: set[str] = set()
    clocks: dict[str, ProjectClock] = {}
    packages: dict[str, Packaged] = {}
    arms: dict[str, dict[str, Tally]] = {}
    days: dict[int, Day] = {}
    requests: dict[str, str] = {}

    @cached_property
    def touched(self) -> list[str]:
        """Ids of rules changed since loading, so that an index can catch up without starting over."""
        return []

    @cached_property
    def from_axes(self) -> dict[object, Any]:
        """What readers have worked out from the axes. The fold empties it whenever an axis changes."""
        return {}

    @cached_property
    def _by_topic(self) -> dict[str, dict[str, set[str]]]:
        index: dict[str, dict[str, set[str]]] = defaultdict(dict)
        for rule in self.rules.values():
            _enter(index, rule)
        return index

    def put(self, rule: Rule) -> None:
        self.rules[rule.id] = rule
        self.touched.append(rule.id)
        if "_by_topic" in self.__dict__:
            _enter(self._by_topic, rule)

    def _on_its_topics(self, rule: Rule, *, agreeing: bool) -> Iterator[Rule]:
        ids = {
            other
            for stance in rule.stances
            for side, holders in self._by_topic.get(stance.topic, {}).items()
            if (side == stance.side) == agreeing
            for other in holders
        }
        return (self.rules[other] for other in sorted(ids - {rule.id}) if self.rules[other].status == "active")

    def rivals(self, rule: Rule) -> Iterator[Rule]:
        """The active rules that take another side on one of this rule's topics."""
        return self._on_its_topics(rule, agreeing=False)

    def allies(self, rule: Rule) -> Iterator[Rule]:
        return self._on_its_topics(rule, agreeing=True)

    def active_rules(self, project: str) -> list[Rule]:
        return [rule for rule in self.rules.values() if rule.status == "active" and rule.project in ("", project)]

    def time_in(self, project: str, now: float) -> float:
        """The time by which a project's rules age: it stands still while the project is idle."""
        return self.clocks.get(project, ProjectClock()).elapsed if project else now

    def idle_for(self, rule: Rule, now: float) -> float:
        return self.time_in(rule.project, now) - rule.used

    def confidence(self, rule: Rule, now: float) -> float:
        return decayed(rule.confidence, rule.source, self.idle_for(rule, now))
