"""Find the rules that contradict a rule and outrank it, without comparing every pair."""

from collections import defaultdict
from collections.abc import Iterator

from attune_mcp.operations.target import Target
from attune_mcp.taste.readings import Stance
from attune_mcp.taste.rules import Rule
from attune_mcp.workspace.globs import matches

Contender = tuple[Rule, Stance]
Narrowing = tuple[str, ...]
Globs = tuple[str, ...]


class _Topic:
    """Of rules with the same stance and limits only the highest can win, so only that one is kept."""

    def __init__(self, stances: list[Contender]) -> None:
        highest: dict[object, Contender] = {}
        for rule, stance in sorted(stances, key=lambda contender: contender[0].precedence, reverse=True):
            highest.setdefault((stance, rule.place, rule.languages), (rule, stance))
        self._groups: dict[Narrowing, dict[Globs, list[Contender]]] = defaultdict(lambda: defaultdict(list))
        self._on_paths: dict[tuple[Narrowing, Globs], list[Globs]] = {}
        for rule, stance in highest.values():
            self._groups[() if stance.supplants else stance.within][rule.said.paths].append((rule, stance))

    def groups_for(self, rule: Rule, stance: Stance, paths: Globs) -> Iterator[list[Contender]]:
        """Only a rule that is narrowed alike or less, and placed alike or more widely, can take this one's place."""
        for within in dict.fromkeys([stance.within, (), *((word,) for word in stance.within)]):
            if (by_globs := self._groups.get(within)) is None:
                continue
            if paths and (within, paths) not in self._on_paths:
                self._on_paths = dict(list(self._on_paths.items())[-50:])
                self._on_paths[within, paths] = [globs for globs in by_globs if globs and matches(globs, paths[0])]
            placings = dict.fromkeys([(), rule.said.paths, *(self._on_paths[within, paths] if paths else ())])
            yield from (by_globs[globs] for globs in placings if globs in by_globs)


class Contenders:
    def __init__(self) -> None:
        self._members: dict[str, dict[str, Rule]] = defaultdict(dict)
        self._sides: dict[str, set[str]] = defaultdict(set)
        self._topics: dict[str, _Topic] = {}
        self.contested: set[str] = set()  # the ids of rules on a topic that has had two sides

    def add(self, rule: Rule) -> None:
        for stance in rule.reading.stances:
            members, sides = self._members[stance.topic], self._sides[stance.topic]
            members[rule.id] = rule
            if len(sides) == 1 and stance.side not in sides:
                self.contested.update(members)
            sides.add(stance.side)
            if len(sides) > 1:
                self.contested.add(rule.id)
            self._topics.pop(stance.topic, None)

    def remove(self, rule: Rule) -> None:
        for stance in rule.reading.stances:
            self._members[stance.topic].pop(rule.id, None)
            self._topics.pop(stance.topic, None)

    def _topic(self, name: str) -> _Topic:
        if name not in self._topics:
            members = self._members[name].values()
            self._topics[name] = _Topic([(r, s) for r in members for s in r.reading.stances if s.topic == name])
        return self._topics[name]

    def rivals(self, rule: Rule) -> Iterator[Rule]:
        """Every rule that contradicts this one somewhere."""
        for mine in rule.reading.stances:
            for other in self._members[mine.topic].values() if self._sides[mine.topic] - {mine.side} else ():
                if any(mine.contradicts(theirs) or theirs.contradicts(mine) for theirs in other.reading.stances):
                    yield other

    def winner_over(self, rule: Rule, mine: Stance, target: Target) -> Rule | None:
        """A rule that contradicts this stance, outranks its rule, and covers the work in hand."""
        if len(self._sides[mine.topic]) < 2:
            return None
        precedence = rule.precedence
        for group in self._topic(mine.topic).groups_for(rule, mine, target.paths):
            for other, theirs in group:
                rank = other.precedence
                if rank[0] < precedence[0] or (rank <= precedence and not target.is_test):
                    break
                # In test files, what was said of tests outranks what was said of all.
                wins = rank > precedence if theirs.in_tests == mine.in_tests else theirs.in_tests and target.is_test
                is_elsewhere = (
                    theirs.languages and target.languages and set(theirs.languages).isdisjoint(target.languages)
                )
                if wins and not is_elsewhere and theirs.contradicts(mine) and target.is_governed_by(other, rule):
                    return other
        return None
