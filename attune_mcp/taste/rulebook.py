"""The part of the fold that keeps rules: repeats, contradictions, evidence and packages."""

from msgspec.structs import replace

from attune_mcp.taste.decay import ProjectClock
from attune_mcp.taste.events import REMOTE_KEY, Added, Event, Linked, Observed, Packaged, Used, Weighed
from attune_mcp.taste.profile import Profile
from attune_mcp.taste.rules import CONFIDENCE_RANGE, PATTERN, STARTING_CONFIDENCE, Rule, Status, rule_id

EVIDENCE_STEP = 0.05
CLEAR_HABIT = 2.0
MAX_HABIT = 4.0
_LEAST_AFTER_REPEAT = {"assistant": 0.60, "imported": 0.60}  # a repeat adds no confidence, unless the user types it
_STRENGTH = {"inferred": 0, "imported": 1, "assistant": 2, "user": 3}


def habit_confidence(habit: float) -> float:
    """0.45 after one edit, 0.65 after two, 0.80 from four."""
    return round(0.25 + 0.2 * habit if habit <= CLEAR_HABIT else 0.5 + 0.075 * habit, 3)


def _merged(known: Rule, new: Rule) -> Rule:
    """An active rule after it is repeated: the stronger source stands, and a new pattern replaces the last one."""
    if _STRENGTH[new.source] < _STRENGTH[known.source]:
        offered = tuple(
            replace(c, advisory=True) for c in new.checks if c.convention == PATTERN and c not in known.checks
        )
        if not (offered and new.is_stated):
            return known
        return replace(known, checks=(*(check for check in known.checks if not check.advisory), *offered))
    rewritten = {check.languages for check in new.checks if check.convention == PATTERN}
    kept = (c for c in known.checks if not (c.convention == PATTERN and c.languages in rewritten))
    is_rescanned = new.scanned and (not known.scanned or known.confidence < STARTING_CONFIDENCE["inferred"])
    least = _LEAST_AFTER_REPEAT.get(new.source, new.confidence if is_rescanned or new.is_stated else 0.0)
    return replace(
        known,
        source=new.source,
        confidence=max(known.confidence, least),
        category=new.category if new.is_stated else known.category,
        checks=tuple(dict.fromkeys(replace(check, advisory=False) for check in (*kept, *new.checks))),
        stances=new.stances,
        scanned=new.scanned if is_rescanned else known.scanned,
        packages=tuple(dict.fromkeys(known.packages + new.packages)),
        overruled=0 if new.source == "user" else known.overruled,
    )


def would_change(known: Rule | None, new: Rule) -> bool:
    """Whether adding `new` does anything, given the rule that already has its id."""
    if known is None:
        return True
    if known.status != "active":
        # Only the person brings back what was forgotten; a scan or an edit may bring back what merely lapsed.
        return new.is_stated or known.status == "retired" or (known.status, new.source) == ("replaced", "inferred")
    return _merged(known, new) != known


def inferred_twins(profile: Profile, rule: Rule) -> list[Rule]:
    """The same habit, as inferred in other projects or for all of them."""
    return [other for other in profile.allies(rule) if other.source == "inferred" and other.checks == rule.checks]


def superseded_by(profile: Profile, rule: Rule) -> list[Rule]:
    return [older for older in profile.rivals(rule) if rule.supersedes(older)]


def drop(profile: Profile, rule_id: str, status: Status, replaced_by: str = "") -> None:
    profile.items.pop(rule_id, None)
    profile.habits.pop(rule_id, None)
    rule = profile.rules.get(rule_id)
    if rule and rule.status != "erased" and (rule.status == "active" or status == "forgotten"):
        profile.put(replace(rule, status=status, replaced_by=replaced_by))


def add(profile: Profile, change: Added, event: Event) -> None:
    rule = replace(change.rule, project=profile.projects.get(change.rule.project, change.rule.project))
    known = profile.rules.get(rule.id)
    for older_id in change.replaces:
        drop(profile, older_id, "replaced", rule.id)
    if rule.status == "erased":
        profile.put(rule)
        return
    if not would_change(known, rule):
        return
    if known and known.status == "active":
        rule = _merged(known, rule)
    # Decided here as well as when the rule was stated, so that opposed rules from two machines settle alike.
    for older in superseded_by(profile, rule):
        drop(profile, older.id, "replaced", rule.id)
    _tick(profile, rule.project, event.at)
    profile.put(replace(rule, order=event.order, used=profile.time_in(rule.project, event.at)))
    if rule.scanned:
        profile.habits[rule.id] = MAX_HABIT
    if rule.source == "inferred" and rule.project:
        _promote(profile, rule, event)


def _promote(profile: Profile, rule: Rule, event: Event) -> None:
    """A habit that two projects show is the person's, not the project's."""
    if any(twin.project not in ("", rule.project) for twin in inferred_twins(profile, rule)):
        everywhere = rule_id(rule.text, "", rule.paths, rule.languages, rule.context)
        add(profile, Added(replace(rule, id=everywhere, project="", scanned="")), event)


def erase(profile: Profile, rule_id: str) -> None:
    """A promoted habit has no event of its own to blank, so the tombstone itself must hold its place."""
    if rule_id.startswith("r"):
        profile.put(Rule(rule_id, "", "inferred", 0.0, status="erased"))


def weigh(profile: Profile, change: Weighed, event: Event) -> None:
    rule = profile.rules.get(change.id)
    if rule is None:
        return
    lowest, highest = CONFIDENCE_RANGE[rule.source]
    moved = rule.confidence + (EVIDENCE_STEP if change.upheld else -EVIDENCE_STEP)
    profile.put(
        replace(
            rule,
            confidence=round(max(lowest, min(highest, moved)), 3),
            upheld=rule.upheld + change.upheld,
            overruled=rule.overruled + (not change.upheld),
            used=profile.time_in(rule.project, event.at) if change.upheld else rule.used,
        )
    )


def next_habit(habit: float, weight: float) -> float:
    """Evidence against a habit costs one edit, and leaves a doubt that only faint evidence has to work off."""
    if weight < 0:
        return max(-1.0, min(habit, MAX_HABIT - 1) + weight)
    return min(MAX_HABIT, (max(habit, 0.0) if weight >= 1 else habit) + weight)


def observe(profile: Profile, change: Observed, event: Event) -> None:
    habit = next_habit(profile.habits.get(change.id, 0.0), change.weight)
    known = profile.rules.get(change.id)
    if known and known.status == "active" and known.source == "inferred":
        agrees = change.weight > 0
        profile.put(
            replace(
                known,
                status="active" if habit > 0 else "retired",
                confidence=habit_confidence(habit),
                upheld=known.upheld + agrees,
                overruled=known.overruled + (not agrees),
                used=profile.time_in(known.project, event.at) if agrees else known.used,
            )
        )
    elif change.rule and habit >= CLEAR_HABIT:
        if any(profile.habits.get(rival.id, 0) >= CLEAR_HABIT for rival in superseded_by(profile, change.rule)):
            habit = CLEAR_HABIT - 1  # it waits until the opposite habit has given way
        else:
            add(profile, Added(replace(change.rule, confidence=habit_confidence(habit), upheld=1)), event)
    profile.habits[change.id] = habit


def _tick(profile: Profile, project: str, now: float) -> None:
    if project:
        profile.clocks.setdefault(project, ProjectClock()).tick(now)


def note_use(profile: Profile, change: Used, event: Event) -> None:
    _tick(profile, profile.projects.get(change.project, change.project), event.at)
    for rule in filter(None, map(profile.rules.get, change.ids)):
        profile.put(replace(rule, used=profile.time_in(rule.project, event.at)))


def link(profile: Profile, change: Linked) -> None:
    known = [profile.projects[key] for key in change.keys if key in profile.projects]
    home = known[0] if known else change.keys[0]
    if any(key.startswith(REMOTE_KEY) and key not in profile.projects for key in change.keys):
        # The project has moved to another remote. The old one may be a template that strangers clone too.
        own = (key for key, project in profile.projects.items() if project == home)
        profile.former_remotes.update(key for key in own if key.startswith(REMOTE_KEY))
    profile.projects.update(dict.fromkeys(change.keys, home))
    if merged := set(known) - {home}:
        profile.projects.update({key: home for key, project in profile.projects.items() if project in merged})
        for rule in [rule for rule in profile.rules.values() if rule.project in merged]:
            profile.put(replace(rule, project=home, used=profile.time_in(home, 0.0)))


def package_key(name: str, project: str) -> str:
    return f"{name}+{project}" if project else name


def install(profile: Profile, change: Packaged) -> None:
    """Release the rules of the package's earlier version. Those that it still has are added again."""
    key = package_key(change.name, change.project)
    if profile.packages.pop(key, None):
        for rule in [rule for rule in profile.rules.values() if key in rule.packages]:
            holders = tuple(holder for holder in rule.packages if holder != key)
            lapsed = not holders and (rule.source, rule.status) == ("imported", "active")
            profile.put(replace(rule, packages=holders, status="retired" if lapsed else rule.status))
    if change.digest:
        profile.packages[key] = change
