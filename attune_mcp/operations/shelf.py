"""The rules in force in one project, arranged so that picking a few does not mean visiting them all."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property

import msgspec

from attune_mcp.checks.languages import title
from attune_mcp.operations.contenders import Contenders
from attune_mcp.operations.target import ANY_WORK, Target
from attune_mcp.taste.bm25 import WordIndex
from attune_mcp.taste.outline import Listed, listed
from attune_mcp.taste.profile import DEFAULT_VOICE
from attune_mcp.taste.readings import COMMIT, SCRIPT, SHELL, Category, Check
from attune_mcp.taste.rulebook import Rulebook
from attune_mcp.taste.rules import BLOCKS_AT, Rule

Rank = tuple[bool, bool, float, int, str]  # what was said before what was inferred, and unchecked before checked
_FEW_LANGUAGES = 3  # a check for more than these is about code in general


class Section(msgspec.Struct, frozen=True, cache_hash=True):
    """Rules that apply to the same work."""

    category: Category
    paths: tuple[str, ...]
    except_paths: tuple[str, ...]
    languages: tuple[str, ...]
    about: frozenset[str]
    context: str
    pinned: bool


def _about(rule: Rule, checks: tuple[Check, ...]) -> frozenset[str]:
    if named := rule.languages or rule.reading.about:
        return frozenset(named)
    checked = frozenset(SHELL if each == SCRIPT else each for check in checks for each in check.languages)
    is_for_text = rule.category in ("writing", "tooling") and checked != {
        COMMIT
    }  # any turn may hold prose or a command
    return frozenset() if is_for_text or len(checked) > _FEW_LANGUAGES else checked


def searchable(rule: Rule) -> str:
    return " ".join(filter(None, [rule.said.context, *rule.said.headings[-1:], rule.text]))


class Shelf:
    def __init__(self, book: Rulebook, project: str, minimum: float, *, decays: bool) -> None:
        self.book = book
        self.profile = book.profile
        self.confidence: Callable[[Rule], float] = self.profile.confidence if decays else lambda rule: rule.confidence
        self.rules: dict[str, Rule] = {}
        self.checked: dict[str, Rule] = {}
        self.permitting: dict[str, Rule] = {}
        self.changes_seen = len(book.changed)
        self.project = project
        self._minimum = minimum
        self.section_of: dict[str, Section] = {}  # filled once `sections` has been read
        self._ranks: dict[str, Rank] = {}
        self._shared: dict[Section, Section] = {}  # equal ones are one object, which compares at once
        self._listed: dict[str, Listed] = {}
        for rule in self.profile.rules.values():
            self._take(rule)

    def is_firm_enough(self, rule: Rule) -> bool:
        """A pinned rule does not fade."""
        return rule.status == "active" and (rule.said.pinned or self.confidence(rule) >= self._minimum)

    def _take(self, rule: Rule) -> bool:
        if rule.said.project not in ("", self.project) or not self.is_firm_enough(rule):
            return False
        self.rules[rule.id] = rule
        if (rule.reading.checks or rule.said.checks) and rule.checks and rule.said.level != "off":
            self.checked[rule.id] = rule
        if rule.reading.permits:
            self.permitting[rule.id] = rule
        return True

    def _place(self, rule: Rule) -> tuple[Section, Rank]:
        said, checks = rule.said, rule.checks
        about = _about(rule, checks)
        section = Section(
            rule.category, said.paths, said.except_paths, rule.languages, about, said.context, said.pinned
        )
        rank = (rule.source == "inferred", bool(checks), -self.confidence(rule), rule.order, rule.id)
        section = self._shared.setdefault(section, section)
        self.section_of[rule.id], self._ranks[rule.id] = section, rank
        return section, rank

    # Each index is built when first asked for, since most processes need only one of them.

    @cached_property
    def sections(self) -> dict[Section, list[Rank]]:
        sections = defaultdict(list)
        for section, rank in map(self._place, self.rules.values()):
            sections[section].append(rank)
        return {section: sorted(ranks) for section, ranks in sections.items()}

    @cached_property
    def words(self) -> WordIndex:
        index = WordIndex()
        for rule in self.rules.values():
            index.add(rule.id, searchable(rule))
        return index

    @cached_property
    def contenders(self) -> Contenders:
        contenders = Contenders()
        for rule in self.rules.values():
            contenders.add(rule)
        return contenders

    def _replace(self, old: Rule | None, new: Rule | None) -> None:
        built = vars(self)
        if old and "sections" in built:
            section, rank = self.section_of.pop(old.id), self._ranks.pop(old.id)
            del self.sections[section][bisect_left(self.sections[section], rank)]
            if not self.sections[section]:
                del self.sections[section]
        if new and "sections" in built:
            section, rank = self._place(new)
            insort(self.sections.setdefault(section, []), rank)
        if old and "contenders" in built:
            self.contenders.remove(old)
        if new and "contenders" in built:
            self.contenders.add(new)
        if old and "words" in built:
            self.words.remove(old.id)
        if new and "words" in built:
            self.words.add(new.id, searchable(new))

    def catch_up(self) -> None:
        """Take in the rules that changed since the last call."""
        for rule_id in dict.fromkeys(self.book.changed[self.changes_seen :]):
            old, new = self.rules.pop(rule_id, None), self.profile.rules[rule_id]
            self.checked.pop(rule_id, None)
            self.permitting.pop(rule_id, None)
            self._listed.pop(rule_id, None)
            self._replace(old, new if self._take(new) else None)
        self.changes_seen = len(self.book.changed)

    def listed(self, rule_id: str) -> Listed:
        if rule_id not in self._listed:
            self._listed[rule_id] = listed(self.rules[rule_id], title)
        return self._listed[rule_id]

    def contexts(self) -> set[str]:
        of_axes = {name for state in self.profile.axes.values() for name in state.contexts}
        of_voices = self.profile.voices.keys() - {DEFAULT_VOICE}
        return {section.context for section in self.sections if section.context} | of_axes | of_voices

    def winners_over(self, rule: Rule, target: Target = ANY_WORK) -> dict[str, Rule]:
        """For each topic on which this rule is outranked, a rule that wins. On its other topics it still holds."""
        if rule.id not in self.contenders.contested:
            return {}
        winners = ((stance, self.contenders.winner_over(rule, stance, target)) for stance in rule.reading.stances)
        return {stance.topic: winner for stance, winner in winners if winner}

    def outranked_by(self, rule: Rule, target: Target = ANY_WORK) -> Rule | None:
        """The rule that leaves nothing of this one to serve. Lines of one file are served together, as the file was."""
        if not (winners := self.winners_over(rule, target)):
            return None
        winner, topics = next(iter(winners.values())), {stance.topic for stance in rule.reading.stances}
        is_from_its_file = winner.source == rule.source == "imported" and not set(winner.holders).isdisjoint(
            rule.holders
        )
        says_more = rule.source != "inferred" and len(winners) < len([topic for topic in topics if "." in topic])
        return None if says_more or is_from_its_file else winner

    def blocks(self, rule: Rule, check: Check) -> bool:
        from attune_mcp.checks.descriptions import can_block

        is_firm = rule.said.level in (None, "block") and self.confidence(rule) >= BLOCKS_AT
        return is_firm and check not in rule.unconfirmed and can_block(check)
