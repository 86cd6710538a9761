"""Learn from what happened to a draft. Only counts are kept, never the text."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attune_mcp.checks import lessons, measures
from attune_mcp.checks.catalogue import Convention, find_convention
from attune_mcp.checks.lessons import Summary
from attune_mcp.formats.drafts import Draft
from attune_mcp.operations import check
from attune_mcp.operations.attune import Attune
from attune_mcp.operations.rules import quote
from attune_mcp.taste import bandit, rulebook
from attune_mcp.taste.directives import without_blocks
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.events import Change, Observed, Reacted, Signalled, Weighed
from attune_mcp.taste.languages import CHECKABLE, PROSE
from attune_mcp.taste.profile import Profile
from attune_mcp.taste.rewards import Signal, reward
from attune_mcp.taste.rules import STARTING_CONFIDENCE, Check, Rule, Stance, rule_id
from attune_mcp.taste.shelf import Shelf
from attune_mcp.taste.target import Target
from attune_mcp.taste.text import counted, digest
from attune_mcp.workspace.projects import Project

_COMPARED_AT_ONCE = 30_000  # edit distance is quadratic, so longer texts are compared in larger units


class Edit(NamedTuple):
    before: Summary
    after: Summary
    distance: float
    changed: float
    path: str
    key: str
    fences: "tuple[Edit, ...]" = ()


class Learned(NamedTuple):
    changes: list[Change]
    remarks: list[str]


def edit_distance(before: Sequence[object], after: Sequence[object]) -> int:
    from rapidfuzz.distance import Levenshtein

    distance = Levenshtein.distance(before, after, score_hint=64, score_cutoff=_COMPARED_AT_ONCE)
    if distance <= _COMPARED_AT_ONCE:
        return distance
    # Texts this far apart are compared piece by piece, which gives an upper bound in linear time.
    pieces = max(len(before), len(after)) // _COMPARED_AT_ONCE + 1
    cut = [
        [text[len(text) * n // pieces : len(text) * (n + 1) // pieces] for n in range(pieces)]
        for text in (before, after)
    ]
    return sum(map(Levenshtein.distance, *cut))


def _edit_between(draft: Draft, final: Draft) -> Edit:
    units = [text.split() if draft.language == PROSE else text.split("\n") for text in (draft.text, final.text)]
    changed = edit_distance(*units)
    if (longest := max(len(draft.text), len(final.text))) <= _COMPARED_AT_ONCE:
        distance = edit_distance(draft.text, final.text) / max(1, longest)
    else:
        words = [draft.text.split(), final.text.split()]
        distance = (changed if draft.language == PROSE else edit_distance(*words)) / max(1, *map(len, words))
    key = digest(draft.text.strip(), final.text.strip(), draft.language)
    fenced = sorted({part.language for part in draft.parts[1:]} & {part.language for part in final.parts[1:]})
    fences = tuple(_edit_between(draft.fenced(name), final.fenced(name)) for name in fenced if name in CHECKABLE)
    return Edit(lessons.summarise(draft), lessons.summarise(final), distance, changed, draft.path, key, fences)


def inferred_rule(convention: Convention, side: str, project: Project, language: str) -> Rule:
    text, languages = convention.sides[side].rule, (language,)
    limited = () if language in ("shell", "commit") else languages  # such a rule matters whatever file is open
    return Rule(
        rule_id(text, project.id, (), limited, ""),
        text,
        "inferred",
        STARTING_CONFIDENCE["inferred"],
        convention.category,
        project.id,
        languages=limited,
        checks=(Check(convention.id, side, languages),),
        stances=(Stance(convention.id, side, languages),),
    )


def _rules_on(shelf: Shelf, edit: Edit) -> Iterator[tuple[Rule, Convention, str]]:
    target = Target((edit.path,) if edit.path else (), (edit.after.language,))
    for rule in shelf.checked.values():
        if not rule.context and target.is_governed_by(rule) and not any(shelf.winners_over(rule, target)):
            for found in rule.checks:
                convention = find_convention(found.convention)
                if convention and not convention.limit and edit.after.language in found.languages:
                    yield rule, convention, found.side


def _from_conventions(shelf: Shelf, project: Project, edit: Edit) -> Learned:
    learned, habits = Learned([], []), shelf.profile.habits
    taught = lessons.lessons(edit.before, edit.after, edit.distance, edit.changed)
    already_held = set()
    for rule, convention, side in _rules_on(shelf, edit):
        if rule.source == "inferred" and rule.project == project.id:
            continue  # its habit moves it
        agreeing = [lesson for lesson in taught if lesson.convention is convention and lesson.weight > 0]
        added = lessons.breaches(convention, side, edit.after) - lessons.breaches(convention, side, edit.before)
        if any(lesson.side == side for lesson in agreeing):
            learned.changes.append(Weighed(rule.id, True))
            learned.remarks.append(f"The edit upholds {quote(rule)}.")
            already_held |= {convention.id} if rule.source != "inferred" else set()
        elif added > 0:
            learned.changes.append(Weighed(rule.id, False))
            settle = f" That is a conflict for the user to settle: the rule stands until `attune forget {rule.id}`."
            learned.remarks.append(f"The edit goes against {quote(rule)}.{settle * rule.is_stated}")
    for lesson in sorted(taught, key=lambda lesson: lesson.weight):
        rule = inferred_rule(lesson.convention, lesson.side, project, edit.after.language)
        if lesson.weight > 0 and lesson.convention.id not in already_held:
            learned.changes.append(Observed(rule.id, lesson.weight, rule))
        elif lesson.weight < 0 and habits.get(rule.id, 0) > -1:
            learned.changes.append(Observed(rule.id, lesson.weight))
    return learned


def _from_measures(profile: Profile, edit: Edit) -> Learned:
    learned = Learned([], [])
    if edit.before.measures and edit.after.measures:
        for shift in measures.shifts(edit.before.measures, edit.after.measures):
            habit, opposite = (
                f"{shift.axis}:{side}" for side in (shift.side, "left" if shift.side == "right" else "right")
            )
            learned.changes.extend([Observed(habit, 1), Observed(opposite, -1)])
            if shift.strong or profile.habits.get(habit, 0) >= 1:
                learned.changes.append(Reacted(shift.axis, shift.side, "nudge", f"In an edit, {shift.evidence}."))
                learned.remarks.append(f"Nudged {shift.axis} {shift.side}: {shift.evidence}.")
            else:
                learned.remarks.append(f"Noted that {shift.evidence}; another such edit nudges {shift.axis}.")
    return learned


def _habit_remarks(shelf: Shelf, changes: list[Change], was_active: set[str]) -> Iterator[str]:
    for change in changes:
        if not isinstance(change, Observed):
            continue
        rule = shelf.profile.rules.get(change.id)
        if change.rule is None:
            if rule and rule.id in was_active and rule.source == "inferred":
                yield f"{'Lowered' if rule.status == 'active' else rule.status.title()} {quote(rule)}."
        elif rule and rule.id in shelf.rules:
            winner = next(shelf.winners_over(rule, Target()), None)
            conflict = (
                f" It is not served, as it conflicts with {winner.id}; `attune confirm {rule.id}` settles that."
                if winner
                else ""
            )
            yield f"{'Strengthened' if rule.id in was_active else 'Learned'} {quote(rule)}.{conflict}"
        elif rule is None or rulebook.would_change(rule, change.rule) or rule.status == "active":
            yield f'Noted a habit, "{change.rule.text}". It is served once more edits agree.'


def _from_verdict(shelf: Shelf, draft: Draft, *, accepted: bool) -> tuple[Learned, list[Rule]]:
    report = check.report_on(shelf, draft)
    broken = [shelf.rules[key] for key in dict.fromkeys(finding.rule for finding in report.findings)]
    effect = "loses" if accepted else "gains"
    remarks = [f"The draft broke {quote(rule)}, which {effect} confidence." for rule in broken]
    obeyed = [shelf.rules[key] for key in report.applied if shelf.rules[key] not in broken]
    return Learned([Weighed(rule.id, not accepted) for rule in broken], remarks), obeyed


def record_signal(
    attune: Attune,
    signal: Signal,
    project: Project,
    *,
    ref: str = "",
    edit: Edit | None = None,
    judged: Draft | None = None,
) -> str:
    with attune.writing() as profile:
        if not attune.settings.auto_learn:
            return "Nothing was learned or recorded: autoLearn is off in the settings."
        key = f"edit:{digest(edit.key, project.id, length=12)}" if edit else ""
        if key in profile.requests:
            return "Nothing new was learned: this same edit was already counted."
        served = bandit.SERVED_BY_REF.get(ref or attune.last_ref()) if attune.settings.bandit_enabled else None
        kind, arm = served or bandit.NO_ARM
        distance = round(edit.distance, 3) if edit and signal == "edit" else None
        earned = reward(signal, distance or 0.0)
        shelf, parts = attune.shelf(project), []
        was_active = set(shelf.checked)
        if edit:
            parts = [_from_conventions(shelf, project, each) for each in (edit, *edit.fences)]
            parts.append(_from_measures(profile, edit))
        elif judged:
            verdict, obeyed = _from_verdict(shelf, judged, accepted=signal == "accept")
            attune.note_use(profile, project, obeyed)
            parts = [verdict]
        changes = [change for part in parts for change in part.changes]
        if moves_axes := any(isinstance(change, Reacted) for change in changes):
            attune.pages.try_settle(["writing"])
        links = project.links(profile) if changes else []
        attune.store.record(
            "feedback" if changes else "signal", [*links, Signalled(signal, earned, kind, arm, distance), *changes], key
        )
        remarks = [
            *_habit_remarks(attune.shelf(project), changes, was_active),
            *(r for part in parts for r in part.remarks),
        ]
        remarks += attune.pages.try_settle(["writing"]) if moves_axes else []
    credit = f"for the {arm} arm on {kind} tasks" if arm else "with no arm to credit"
    return "\n".join(
        [f"Recorded {signal}: reward {earned:+g}, {credit}.", *(remarks[:20] or [_why_nothing(edit, judged)])]
    )


def _why_nothing(edit: Edit | None, judged: Draft | None) -> str:
    if edit is None:
        return "No rule was learned or changed: " + (
            "the draft broke none." if judged else "a signal alone says nothing about any one rule."
        )
    if not edit.changed and not edit.distance:
        return "Nothing was learned: the draft and the final text are the same."
    unit = "word" if edit.after.language == PROSE else "line"
    return f"Nothing was learned: {counted(int(edit.changed), unit)} changed, but no countable habit clearly did."


def record_feedback(
    attune: Attune,
    signal: Signal,
    draft: str | None = None,
    final: str | None = None,
    path: str = "",
    project: str = "",
    ref: str = "",
) -> str:
    if signal == "edit" and (draft is None or final is None):
        raise AttuneError("An edit needs both draft and final. Send both, with path if it is code.")
    where = attune.project(project, near=path)
    if draft is None or signal not in ("accept", "reject", "edit"):
        return record_signal(attune, signal, where, ref=ref)
    first, last = check.drafts_of(where, without_blocks(draft), None if final is None else without_blocks(final), path)
    if first.is_unnamed_code:
        raise AttuneError("This looks like code, and its language is not known. Send it again with path, such as a.py.")
    if last is not None and (signal == "edit" or last.text != first.text):
        return record_signal(attune, signal, where, ref=ref, edit=_edit_between(first, last))
    return record_signal(attune, signal, where, ref=ref, judged=first)
