"""Learn from what happened to a draft. Only counts are kept, never the text."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from attune_mcp.checks import lessons, measures
from attune_mcp.checks.catalogue import Convention, countable_in, find_convention
from attune_mcp.checks.descriptions import is_known
from attune_mcp.checks.languages import meant_by, title
from attune_mcp.checks.lessons import Lesson
from attune_mcp.checks.swaps import Swap
from attune_mcp.formats.drafts import is_unnamed_code
from attune_mcp.operations import check
from attune_mcp.operations.call import Call
from attune_mcp.operations.edits import Edit, edit_between
from attune_mcp.operations.shelf import Shelf
from attune_mcp.operations.signals import note_signal
from attune_mcp.operations.statements import context_name, reading_of
from attune_mcp.operations.stating import stated_among
from attune_mcp.operations.swap_learning import Shown, recurring
from attune_mcp.operations.target import Target
from attune_mcp.taste import habits
from attune_mcp.taste.contexts import words_of
from attune_mcp.taste.directives import without_blocks
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.events import Change, Observed, Reacted, Stated, Weighed
from attune_mcp.taste.outline import on_one_line
from attune_mcp.taste.profile import DEFAULT_VOICE
from attune_mcp.taste.readings import COMMIT, NEVER, PROSE, SAY, SHELL, SWAP, Check
from attune_mcp.taste.rewards import Signal
from attune_mcp.taste.rulebook import Rulebook, rule_of
from attune_mcp.taste.rules import STARTING_CONFIDENCE, Rule, Statement
from attune_mcp.taste.text import digest
from attune_mcp.workspace.listing import has_formatter
from attune_mcp.workspace.projects import NO_PROJECT, Project

_REWRITTEN, _WORTH_MEASURING_WORDS = 0.1, 30

EffectKind = Literal[
    "noted", "learned", "strengthened", "lowered", "retired", "upheld", "opposed", "conflict", "gained", "lost",
    "nudged", "leaning",
]  # fmt: skip
Reason = Literal["", "switched off", "counted before", "no text", "broke none", "no change", "no habit", "formatter"]


class Effect(NamedTuple):
    kind: EffectKind
    id: str  # of a rule or an axis
    words: str  # the rule, or the evidence about the axis
    outranked_by: str = ""


class Feedback(NamedTuple):
    signal: Signal
    effects: tuple[Effect, ...] = ()
    why_nothing: Reason = ""
    problems: tuple[str, ...] = ()


class _Evidence:
    def __init__(self) -> None:
        self.changes: list[Change] = []
        self.effects: list[Effect] = []
        self.used: list[Rule] = []
        self.habits: list[tuple[Rule, float]] = []
        self.met_formatter = False

    def weigh(self, rule: Rule, kind: EffectKind, *, upheld: bool) -> None:
        """Evidence that would move nothing is only use, so that the log does not grow with it."""
        is_spent = upheld and not rule.overruled and habits.weighed_confidence(rule, upheld=True) == rule.confidence
        self.changes += [] if is_spent else [Weighed(rule.id, upheld)]
        self.used += [rule] if is_spent else []
        self.effects.append(Effect(kind, rule.id, on_one_line(rule, title)))


def habit_of(book: Rulebook, convention: Convention, side: str, language: str, place: Statement) -> Stated:
    """The rule that a habit would be. `place` has the project, and any paths or context, that it was seen in."""
    limited = () if language in (SHELL, COMMIT) else (language,)  # such a rule matters whatever file is open
    said = Statement(
        f"Never use {convention.learns_only}" if convention.learns_only else convention.sides[side].says,
        place.project,
        convention.category,
        place.paths,
        languages=limited,
        context=place.context,
        checks=(Check(convention.id, side, (language,), convention.learns_only),),
    )
    return _inferred(book, said)


def _inferred(book: Rulebook, said: Statement) -> Stated:
    new = Stated("", said, "inferred", STARTING_CONFIDENCE["inferred"], reading_of(said, "inferred"))
    return stated_among(book, new)[0]


def _rules_on(shelf: Shelf, edit: Edit, context: str) -> Iterator[tuple[Rule, Convention, str]]:
    target = Target((edit.path,) if edit.path else (), (edit.after.language,), (context,))
    for rule in shelf.checked.values():
        if target.is_governed_by(rule) and not shelf.winners_over(rule, target):
            for each in filter(is_known, rule.checks):
                convention = find_convention(each.convention)
                if convention and not convention.limit and edit.after.language in each.languages:
                    yield rule, convention, each.side


def _observe(shelf: Shelf, stated: Stated, weight: float, evidence: _Evidence) -> None:
    if not (stated.said.project or stated.said.context):
        weight = min(weight, 1)  # one edit alone never makes a rule for all of a person's work
    habit, known = shelf.profile.habits.get(stated.id, 0.0), shelf.profile.rules.get(stated.id)
    after, is_active = habits.next_habit(habit, weight), known and known.status == "active"
    if after != habit:
        may_begin = after >= habits.CLEAR_HABIT and not is_active
        evidence.changes.append(Observed(stated.id, weight, stated if may_begin else None))
    elif known and is_active:
        evidence.used.append(known)
    evidence.habits.append((known or rule_of(stated), weight))


def _from_conventions(shelf: Shelf, project: Project, edit: Edit, context: str, evidence: _Evidence) -> None:
    language = edit.after.language
    taught: list[Lesson] = lessons.lessons(edit.before, edit.after, edit.distance, edit.changed)
    # What the project's formatter would do is the project's convention, whoever pressed the key.
    is_formatted = bool(project.root and edit.path and has_formatter(project.root, edit.path, language))
    evidence.met_formatter |= is_formatted and any(each.convention.formatting and each.weight > 0 for each in taught)
    taught = [lesson for lesson in taught if not (is_formatted and lesson.convention.formatting)]
    already_held = set()
    for rule, convention, side in _rules_on(shelf, edit, context):
        is_this_habit = rule.source == "inferred" and (rule.project, rule.said.context) == (project.id, context)
        if is_this_habit or (is_formatted and convention.formatting):
            continue
        if any((lesson.convention.id, lesson.side) == (convention.id, side) and lesson.weight > 0 for lesson in taught):
            evidence.weigh(rule, "upheld", upheld=True)
            already_held |= {convention.id} if rule.source != "inferred" else set()
        elif lessons.breaches(convention, side, edit.after) > lessons.breaches(convention, side, edit.before):
            evidence.weigh(rule, "conflict" if rule.is_stated else "opposed", upheld=False)
    place = Statement("", project.id, context=context)
    for lesson in sorted(taught, key=lambda lesson: lesson.weight):
        if lesson.weight < 0 or lesson.convention.id not in already_held:
            _observe(
                shelf, habit_of(shelf.book, lesson.convention, lesson.side, language, place), lesson.weight, evidence
            )


def _swap_habit(book: Rulebook, swap: Swap, language: str, place: Statement) -> Stated:
    is_prose = language == PROSE
    old, new = (f'"{each}"' if is_prose else f"`{each}`" for each in (swap.old, swap.new))
    gone = f"Leave out the stock sentence with {old}" if is_prose else f"Do without {old}"
    without = f"Leave out {old}" if swap.new == "" else gone
    covered = (language,) if is_prose else meant_by("javascript") if language in meant_by("javascript") else (language,)
    said = replace(
        place,
        text=f"{'Write' if is_prose else 'Use'} {new}, not {old}" if swap.new else without,
        category="writing" if is_prose else "style",
        languages=() if is_prose else covered,
        checks=(Check(SWAP, NEVER, covered, swap.old, fix=None if swap.is_part else swap.new),),
    )
    return _inferred(book, said)


def _from_swaps(call: Call, shelf: Shelf, shown: Shown, place: Statement, evidence: _Evidence) -> None:
    """A swap that is served is weighed at once. Others wait until they have recurred."""
    swapped, held = {swap.old.lower() for swap in shown.swaps}, list[str]()
    for rule in shelf.checked.values():
        checks = [each for each in rule.checks if each.convention in (SWAP, SAY) and shown.language in each.languages]
        if not checks or rule.said.context not in ("", place.context):
            continue
        held += [check.value.lower() for check in checks]
        is_kept, is_swapped = shown.keeps(checks[0].value), checks[0].value.lower() in swapped
        if rule.source == "inferred" and (is_kept or is_swapped):
            evidence.changes.append(Observed(rule.id, 1 if is_swapped else -1))
            evidence.habits.append((rule, 1 if is_swapped else -1))
    held += [each.learns_only for each in countable_in(shown.language) if each.learns_only]
    for swap in recurring(call.store, shown, " ".join([place.project, *sorted(words_of(place.context))])):
        if not any(swap.old.lower() in phrase or phrase in swap.old.lower().split() for phrase in held):
            stated = _swap_habit(shelf.book, swap, shown.language, place)
            evidence.changes.append(Observed(stated.id, habits.CLEAR_HABIT, stated))
            evidence.habits.append((rule_of(stated), habits.CLEAR_HABIT))


def _to_voice(shelf: Shelf, edit: Edit, context: str, evidence: _Evidence) -> None:
    """The final text counts for a voice by as much of it as the person wrote."""
    name = context or DEFAULT_VOICE
    if edit.shown and edit.after.language == PROSE and name in shelf.profile.voices and edit.distance >= _REWRITTEN:
        from attune_mcp.operations.voices import counts_in, sampled

        if (counts := counts_in(edit.shown.final)).get("#words", 0) >= _WORTH_MEASURING_WORDS:
            evidence.changes.append(sampled(name, counts, edit.distance))


def _from_measures(shelf: Shelf, edit: Edit, context: str, evidence: _Evidence) -> None:
    if not (edit.before.measures and edit.after.measures):
        return
    for shift in measures.shifts(edit.before.measures, edit.after.measures):
        other_side = "left" if shift.side == "right" else "right"
        where = f":{digest(context, length=6)}" if context else ""
        habit, opposite = f"{shift.axis}:{shift.side}{where}", f"{shift.axis}:{other_side}{where}"
        evidence.changes += [Observed(habit, 1), Observed(opposite, -1)]
        if is_clear := shift.strong or shelf.profile.habits.get(habit, 0) >= 1:
            evidence.changes.append(Reacted(shift.axis, shift.side, "nudge", f"In an edit, {shift.evidence}.", context))
        evidence.effects.append(Effect("nudged" if is_clear else "leaning", shift.axis, shift.evidence))


def _habit_effects(shelf: Shelf, evidence: _Evidence, was_served: set[str]) -> Iterator[Effect]:
    for before, weight in evidence.habits:
        rule, words = shelf.profile.rules.get(before.id), on_one_line(before, title)
        if weight < 0:
            if rule and rule.id in was_served and rule.source == "inferred":
                yield Effect("lowered" if rule.status == "active" else "retired", rule.id, words)
        elif rule and rule.id in shelf.rules:
            winner = shelf.outranked_by(rule)
            yield Effect(
                "strengthened" if rule.id in was_served else "learned", rule.id, words, winner.id if winner else ""
            )
        elif rule is None or rule.status not in ("forgotten", "erased"):
            yield Effect("noted", before.id, words)


def learn_from_edit(
    call: Call, signal: Signal, project: Project, edit: Edit, ref: str = "", context: str = ""
) -> Feedback:
    key, evidence = digest(edit.key, project.id, length=10), _Evidence()
    with call.writing() as write:
        if key in write.profile.recent_edits or call.store.signals.has_edit(key):
            return Feedback(signal, why_nothing="counted before")
        shelf = call.shelf(project)
        was_served = set(shelf.checked)
        for each in (edit, *edit.fences):
            _from_conventions(shelf, project, each, context, evidence)
            if each.shown:
                _from_swaps(
                    call, shelf, each.shown.amid(each.distance), Statement("", project.id, context=context), evidence
                )
        _from_measures(shelf, edit, context, evidence)
        _to_voice(shelf, edit, context, evidence)
        outcome = signal if signal == "reject" else "accept" if edit.is_untouched else "edit"
        note_signal(call, outcome, ref, edit.distance if outcome == "edit" else 0.0, key)
        if evidence.changes:
            write.record("feedback", evidence.changes, project)
        call.note_use(write.profile, project, evidence.used)
        effects = (*_habit_effects(call.shelf(project), evidence, was_served), *evidence.effects)
    reason: Reason = (
        "formatter" if evidence.met_formatter else "no habit" if edit.changed or edit.distance else "no change"
    )
    return Feedback(signal, effects, "" if effects else reason, tuple(write.page_problems.values()))


def _learn_from_verdict(call: Call, signal: Signal, project: Project, judge: check.Judge, ref: str) -> Feedback:
    with call.aside() as pause:
        report = judge.report(pause=pause)
    broken, evidence = dict.fromkeys(finding.rule for finding in report.findings), _Evidence()
    with call.writing() as write:
        for rule in filter(None, map(write.profile.rules.get, broken)):
            evidence.weigh(rule, "lost" if signal == "accept" else "gained", upheld=signal != "accept")
        note_signal(call, signal, ref)
        if evidence.changes:
            write.record("feedback", evidence.changes, NO_PROJECT)
        obeyed = [judge.rules[key][0] for key in report.applied if key not in broken]
        call.note_use(write.profile, project, [*obeyed, *evidence.used])
    return Feedback(signal, tuple(evidence.effects), "" if broken else "broke none")


def record_feedback(
    call: Call,
    signal: Signal,
    draft: str | None = None,
    final: str | None = None,
    path: str = "",
    context: str = "",
    project: str = "",
    ref: str = "",
) -> Feedback:
    if signal == "edit" and (draft is None or final is None):
        raise AttuneError("An edit needs both draft and final. Send both, with path if it is code.")
    where = call.project_of(path, project)
    call.require_on(where)
    if not call.settings.auto_learn:
        return Feedback(signal, why_nothing="switched off")
    if draft is None or signal not in ("accept", "reject", "edit"):
        note_signal(call, signal, ref)
        return Feedback(signal, why_nothing="no text")
    context = context_name(context, call.shelf(where).contexts() if context else ())
    first, last = check.drafts_of(where, without_blocks(draft), None if final is None else without_blocks(final), path)
    if is_unnamed_code(first):
        raise AttuneError("This looks like code, and its language is not known. Send it again with path, such as a.py.")
    if last is None or (signal != "edit" and last.text == first.text):
        return _learn_from_verdict(call, signal, where, check.Judge(call.shelf(where), first, context), ref)
    with call.aside():
        edit = edit_between(first, last)
    return learn_from_edit(call, signal, where, edit, ref, context)
