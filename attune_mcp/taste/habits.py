"""The part of the fold that weighs evidence: edits that show a habit, verdicts, and use."""

from msgspec.structs import replace

from attune_mcp.taste import events as ev
from attune_mcp.taste.rulebook import Rulebook, rule_of
from attune_mcp.taste.rules import CONFIDENCE_RANGE, Rule, first_id

EVIDENCE_STEP = 0.05
CLEAR_HABIT = 2.0
MAX_HABIT = 4.0


def habit_confidence(habit: float) -> float:
    """0.45 after one edit, 0.65 after two, 0.80 from four."""
    return round(0.25 + 0.2 * habit if habit <= CLEAR_HABIT else 0.5 + 0.075 * habit, 3)


def next_habit(habit: float, weight: float) -> float:
    """Evidence against a habit costs one edit, and leaves a doubt that only faint evidence has to work off."""
    if weight < 0:
        return max(-1.0, min(habit, MAX_HABIT - 1) + weight)
    return min(MAX_HABIT, (max(habit, 0.0) if weight >= 1 else habit) + weight)


def weighed_confidence(rule: Rule, *, upheld: bool) -> float:
    lowest, highest = CONFIDENCE_RANGE[rule.source]
    return round(max(lowest, min(highest, rule.confidence + (EVIDENCE_STEP if upheld else -EVIDENCE_STEP))), 3)


def _with_evidence(book: Rulebook, rule: Rule, event: ev.Event, *, upheld: bool) -> Rule:
    book.note_day(rule.project, event.at)
    if upheld:
        return replace(rule, upheld=rule.upheld + 1, used=book.profile.age_of(rule.project))
    return replace(rule, overruled=rule.overruled + 1)


def weigh(book: Rulebook, change: ev.Weighed, event: ev.Event) -> None:
    if rule := book.profile.rules.get(change.id):
        confidence = weighed_confidence(rule, upheld=change.upheld)
        book.put(replace(_with_evidence(book, rule, event, upheld=change.upheld), confidence=confidence))


def _promote(book: Rulebook, change: ev.Stated, rule: Rule, event: ev.Event) -> None:
    """A habit that edits show in two projects, or in two contexts, holds beyond them.

    What a scan finds is only ever the project's."""
    elsewhere = (twin for twin in book.inferred_twins(rule) if twin.project not in ("", rule.project))
    if rule.project and any(not twin.scanned for twin in elsewhere):
        said = replace(rule.said, project="")
        book.state(replace(change, id=first_id(said), said=said), event)
    if rule.said.context and any(twin.project == rule.project for twin in book.twins_in_other_contexts(rule)):
        said = replace(rule.said, context="")
        book.state(replace(change, id=first_id(said), said=said), event)


def observe(book: Rulebook, change: ev.Observed, event: ev.Event) -> None:
    habits = book.profile.habits
    habit = next_habit(habits.get(change.id, 0.0), change.weight)
    known = book.profile.rules.get(change.id)
    if known and known.status == "active" and known.source == "inferred":
        rule = _with_evidence(book, known, event, upheld=change.weight > 0)
        book.put(replace(rule, status="active" if habit > 0 else "retired", confidence=habit_confidence(habit)))
    elif change.becomes and habit >= CLEAR_HABIT:
        stated = replace(change.becomes, confidence=habit_confidence(habit))
        if any(habits.get(rival.id, 0) >= CLEAR_HABIT for rival in book.superseded_by(rule_of(stated))):
            habit = CLEAR_HABIT - 1  # it waits until the opposite habit has given way
        elif learned := book.state(stated, event):
            book.put(replace(learned, upheld=learned.upheld + 1))
            _promote(book, stated, learned, event)
    habits[change.id] = habit


def note_use(book: Rulebook, change: ev.Used, event: ev.Event) -> None:
    profile = book.profile
    book.note_day(profile.projects.get(change.project, change.project), event.at)
    for rule in filter(None, map(profile.rules.get, change.ids)):
        book.put(replace(rule, used=profile.age_of(rule.project)))
