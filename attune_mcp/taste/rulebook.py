"""The part of the fold that keeps rules: repeats, edits, contradictions and what holds them."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import UNSET
from msgspec.structs import replace

from attune_mcp.taste import events as ev
from attune_mcp.taste.decay import day_of
from attune_mcp.taste.profile import Profile
from attune_mcp.taste.readings import PATTERN, Check, Reading, covers
from attune_mcp.taste.rules import STARTING_CONFIDENCE, Rule, Statement, Status, first_id

_STRENGTH = {"inferred": 0, "imported": 1, "assistant": 2, "user": 3}
_LEAST_AFTER_REPEAT = {"assistant": 0.60, "imported": 0.60}  # a repeat adds no confidence, unless the user types it


def rule_of(change: ev.Stated) -> Rule:
    return Rule(
        change.id,
        change.said,
        change.source,
        change.confidence,
        change.reading,
        change.said.wording,
        "suggested" if change.suggested_in else "active",
        scanned=change.scanned,
        suggested_in=change.suggested_in,
        holders=change.holders,
    )


def with_checks(given: tuple[Check, ...], new: tuple[Check, ...]) -> tuple[Check, ...]:
    """A new pattern takes the place of the last one for its language, and a new convention that of the last ones."""
    rewritten = {check.languages if check.convention == PATTERN else () for check in new}
    kept = (check for check in given if (check.languages if check.convention == PATTERN else ()) not in rewritten)
    return (*kept, *new)


def restated(known: Statement, new: Statement) -> Statement:
    """A statement in its newer spelling. Whatever the repeat does not name stays."""
    origin = new.origin or known.origin
    if origin and known.origin:
        origin = replace(origin, private=origin.private and known.origin.private, about=new.about)
    checks = with_checks(known.checks, new.checks)
    return replace(known, text=new.text, category=new.category or known.category, checks=checks, origin=origin)


def _reaches_further(old: Rule, new: Rule) -> bool:
    keeps_exceptions = set(old.said.except_paths) <= set(new.said.except_paths)
    keeps_places = old.project in ("", new.project) and old.said.context in ("", new.said.context)
    return not (keeps_places and keeps_exceptions and covers(old.said.paths, new.said.paths))


def revised(rule: Rule, said: Statement, reading: Reading, *, by_the_person: bool) -> Rule:
    """The rule with other words or another reading. What it newly checks only warns until the person has seen it."""
    new = replace(rule, said=said, reading=reading, wording=said.wording)
    if rule.source != "user":
        return new
    trusted = [check for check in rule.checks if check not in rule.unconfirmed]
    if by_the_person:
        unconfirmed = [check for check in new.checks if check in rule.unconfirmed]
    elif _reaches_further(rule, new) or not set(rule.reading.except_paths) <= set(reading.except_paths):
        unconfirmed = list(new.checks)
    else:
        unconfirmed = [check for check in new.checks if not any(old.includes(check) for old in trusted)]
    return replace(new, unconfirmed=tuple(unconfirmed))


def _repeated(known: Rule, new: Rule) -> Rule:
    """An active rule after it is said again: the newer spelling and the stronger source stand."""
    is_stronger = _STRENGTH[new.source] >= _STRENGTH[known.source]
    if new.is_stated or (is_stronger and new.source == "imported"):
        said = restated(known.said, new.said)
        reading = new.reading if said.basis == new.said.basis else replace(new.reading, reader=0)
        known = revised(known, said, reading, by_the_person=new.source == "user")
    if not is_stronger or new.status == "suggested":
        return known
    is_rescanned = new.scanned and (not known.scanned or known.confidence < STARTING_CONFIDENCE["inferred"])
    least = _LEAST_AFTER_REPEAT.get(new.source, new.confidence if is_rescanned or new.is_stated else 0.0)
    if new.source == "user":
        known = replace(known, overruled=0, unconfirmed=(), said=replace(known.said, level=new.said.level))
    return replace(
        known,
        source=new.source,
        confidence=max(known.confidence, least),
        scanned=new.scanned if is_rescanned else known.scanned,
        holders=tuple(dict.fromkeys(known.holders + new.holders)),
    )


def would_change(known: Rule | None, new: Rule) -> bool:
    """Whether stating `new` does anything, given the rule that already has its id."""
    if known is None:
        return True
    if known.status == "active":
        return _repeated(known, new) != known
    if known.status == "suggested":
        return new.status == "active"
    # Only the person brings back what was forgotten; a scan or an edit may bring back what merely lapsed.
    return new.is_stated or known.status == "retired" or (known.status, new.source) == ("replaced", "inferred")


class Rulebook:
    """The profile's rules while they are being folded. `changed` lists each id as it changes, for readers to follow."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.changed: list[str] = []
        self._by_wording: dict[str, set[str]] = defaultdict(set)
        self._by_topic: dict[tuple[str, bool], dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        self._unindexed = list(profile.rules)  # most processes only read, and never need the indexes

    def _index(self) -> None:
        for rule in map(self.profile.rules.__getitem__, self._unindexed):
            self._by_wording[rule.wording].add(rule.id)
            for stance in rule.reading.stances:
                self._by_topic[stance.topic, rule.source == "inferred"][stance.side].add(rule.id)
        self._unindexed.clear()

    def put(self, rule: Rule) -> None:
        known = self.profile.rules.get(rule.id)
        if known is None or (known.said, known.reading, known.source) != (rule.said, rule.reading, rule.source):
            self._unindexed.append(rule.id)
        self.profile.rules[rule.id] = rule
        self.changed.append(rule.id)

    def worded(self, wording: str) -> list[Rule]:
        self._index()
        found = (self.profile.rules[key] for key in sorted(self._by_wording.get(wording, ())))
        return [rule for rule in found if rule.wording == wording]

    def twin_of(self, new: Rule) -> Rule | None:
        """The rule that this repeats, preferably one in force."""
        twins = [rule for rule in self.worded(new.wording) if rule.is_repeated_by(new)]
        return min(twins, key=lambda rule: rule.status != "active", default=None)

    def free_id(self, said: Statement) -> str:
        """An id for a new statement. Its first choice may belong to a rule that has since been edited."""
        rules, attempt = self.profile.rules, 0
        if (plain := first_id(said)) in rules and rules[plain].status == "erased":
            return plain
        key = first_id(said, *said.headings)
        while key in rules and rules[key].status != "erased":
            attempt += 1
            key = first_id(said, *said.headings, str(attempt))
        return key

    def _on_its_topics(self, rule: Rule, *, agreeing: bool, inferred: bool) -> Iterator[Rule]:
        self._index()
        ids: set[str] = set()
        for stance in rule.reading.stances:
            for side, holders in self._by_topic.get((stance.topic, inferred), {}).items():
                if (side == stance.side) == agreeing:
                    ids |= holders
        others = (self.profile.rules[key] for key in sorted(ids - {rule.id}))
        return (other for other in others if other.status == "active" and (other.source == "inferred") == inferred)

    def inferred_twins(self, rule: Rule) -> list[Rule]:
        """The same habit, as inferred in other projects or for all of them."""
        allies = self._on_its_topics(rule, agreeing=True, inferred=True)
        return [other for other in allies if other.checks == rule.checks and other.said.context == rule.said.context]

    def twins_in_other_contexts(self, rule: Rule) -> list[Rule]:
        allies = self._on_its_topics(rule, agreeing=True, inferred=True)
        return [
            other
            for other in allies
            if other.checks == rule.checks and other.said.context not in ("", rule.said.context)
        ]

    def superseded_by(self, rule: Rule) -> list[Rule]:
        rivals = list(self._on_its_topics(rule, agreeing=False, inferred=True))
        rivals += self._on_its_topics(rule, agreeing=False, inferred=False) if rule.is_stated else ()
        return list(filter(rule.supersedes, rivals))

    def drop(self, rule_id: str, status: Status, replaced_by: str = "") -> None:
        self.profile.items.pop(rule_id, None)
        self.profile.habits.pop(rule_id, None)
        rule = self.profile.rules.get(rule_id)
        if rule and rule.status != "erased" and (rule.status == "active" or status == "forgotten"):
            self.put(replace(rule, status=status, replaced_by=replaced_by))

    def note_day(self, project: str, at: float) -> None:
        for clock in {"", project}:
            self.profile.days_in_use.setdefault(clock, set()).add(day_of(at))

    def _enter(self, rule: Rule, event: ev.Event) -> None:
        # Decided here as well as when the rule was stated, so that opposed rules from two machines settle alike.
        for older in self.superseded_by(rule) if rule.status == "active" else ():
            self.drop(older.id, "replaced", rule.id)
        self.note_day(rule.project, event.at)
        checkouts = tuple(dict.fromkeys(filter(None, (*rule.checkouts, event.checkout)))) if rule.project else ()
        self.profile.statements += 1
        used = self.profile.age_of(rule.project)
        self.put(replace(rule, order=self.profile.statements, used=used, checkouts=checkouts))

    def _in_its_project(self, said: Statement) -> Statement:
        project = self.profile.projects.get(said.project, said.project)
        return said if project == said.project else replace(said, project=project)

    def state(self, change: ev.Stated, event: ev.Event) -> Rule | None:
        """Returns the rule, if this changed it."""
        for older_id in change.replaces:
            self.drop(older_id, "replaced", change.id)
        if not change.said.text:
            self.erase(change.id)
            return None
        if any(holder.startswith(ev.FILE_KEY) and holder not in self.profile.followed for holder in change.holders):
            return None  # the import that linked this file was undone
        rule, known = (
            rule_of(replace(change, said=self._in_its_project(change.said))),
            self.profile.rules.get(change.id),
        )
        is_new_here = known and known.status == "active" and rule.project and event.checkout not in known.checkouts
        if not would_change(known, rule) and not (is_new_here and event.checkout):
            return None
        self._enter(_repeated(known, rule) if known and known.status == "active" else rule, event)
        return self.profile.rules[rule.id]

    def edit(self, change: ev.Edited, event: ev.Event) -> None:
        known = self.profile.rules.get(change.id)
        if known is None or known.status == "erased":
            return
        said = self._in_its_project(change.amendment.applied_to(known.said))
        # Another machine may have changed another part meanwhile; then neither reading fits, and it is read again.
        reading = change.reading if said.basis == change.basis else Reading(framed=known.reading.framed)
        rule = revised(known, said, reading, by_the_person=change.by == "user")
        if change.amendment.text is not UNSET:
            rule = replace(rule, holders=())  # no file or package holds these words
        for older_id in change.replaces:
            self.drop(older_id, "replaced", rule.id)
        if replace(said, pinned=known.said.pinned, level=known.said.level) == known.said:
            self.put(rule)  # it says nothing new, so it wins over nothing new
        else:
            self._enter(rule if said.project == known.project else replace(rule, checkouts=()), event)

    def reread(self, change: ev.Reread) -> None:
        rule = self.profile.rules.get(change.id)
        if rule and rule.reading.reader <= change.reading.reader and rule.said.basis == change.basis:
            self.put(revised(rule, rule.said, change.reading, by_the_person=False))

    def erase(self, rule_id: str) -> None:
        """A promoted habit has no event of its own to blank, so the tombstone itself must hold its place."""
        self.profile.items.pop(rule_id, None)
        if rule_id.startswith("r"):
            self.put(Rule(rule_id, Statement(""), "inferred", 0.0, status="erased"))

    def release(self, rule_id: str, holder: str) -> None:
        rule = self.profile.rules.get(rule_id)
        if rule and holder in rule.holders:
            holders = tuple(other for other in rule.holders if other != holder)
            lapsed = not holders and (rule.source, rule.status) == ("imported", "active")
            self.put(replace(rule, holders=holders, status="retired" if lapsed else rule.status))

    def install(self, change: ev.Packaged) -> None:
        """Release the rules of the package's earlier version. Those that it still has are stated again."""
        holder = self.profile.holder_of(change.name, change.project)
        if self.profile.packages.pop(holder, None):
            for rule_id in [rule.id for rule in self.profile.rules.values() if holder in rule.holders]:
                self.release(rule_id, holder)
        if change.digest:
            self.profile.packages[holder] = change
