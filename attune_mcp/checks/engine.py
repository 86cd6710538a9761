"""Hold a draft to rules and to measurable axes."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from importlib import import_module

import msgspec

from attune_mcp.checks import bans, embedded, occurrences, written
from attune_mcp.checks.breaches import Breach, introduced, once_each
from attune_mcp.checks.catalogue import Convention, find_convention
from attune_mcp.checks.descriptions import advice_for, is_guard
from attune_mcp.checks.exemptions import without_exempt
from attune_mcp.checks.languages import find_language, title
from attune_mcp.checks.parts import Draft, FileName, Hit, Part, Prose, Replacement, Spot, Unreadable, blank, span_of
from attune_mcp.checks.syntax import Code
from attune_mcp.taste import limits
from attune_mcp.taste.axes import Side
from attune_mcp.taste.readings import (
    COMMENT,
    COMMIT,
    COMMIT_BODY,
    FROM_WORDS,
    LINES,
    PATH,
    PATTERN,
    QUOTED,
    SHELL,
    Check,
)

CLEAR_MAJORITY = 0.8

Fixer = Callable[[Part, Spot, Check], Replacement | None]
Checks = Callable[[str], list[tuple[str, Check]]]  # for a language, the checks in force with their rules' ids


class Outcome(msgspec.Struct):
    breaches: list[Breach] = []
    applied: set[str] = set()
    skipped: list[str] = []  # what a rule covers but could not be checked, and why
    caveats: list[str] = []


def _is_meant(part: Part, spot: Spot, check: Check, convention: Convention) -> bool:
    """Whether a rule that names one form, or makes exceptions, is about this place."""
    start, end = span_of(spot)
    if check.value and part.text[start:end].lower() != check.value:
        return False
    line = part.lines[part.row_of(start)][: limits.CODE_LINE_CHARS]
    for name in check.excepting:
        leeway = convention.exceptions.get(name)
        if leeway is None:
            is_spared = part.text[start:end].lower() == name
        else:
            is_spared = bool(
                re.search(leeway.holding, part.text[start:end]) if leeway.holding else re.search(leeway.spares, line)
            )
        if is_spared:
            return False
    return True


def _swapped(swaps: Mapping[str, str], part: Part, spot: Spot, _check: Check) -> Replacement | None:
    span = span_of(spot)
    for old, new in swaps.items():
        if found := re.fullmatch(old, part.text_at(span)):
            return Replacement(span, found.expand(new))
    return None


def _fixer(check: Check, convention: Convention) -> Fixer:
    form = convention.sides.get(check.side)
    if form is None or not form.fixer:
        return partial(_swapped, form.swaps if form else {})
    module, _, function = form.fixer.partition(".")
    fixer: Fixer = getattr(import_module(f"attune_mcp.checks.fixers.{module}"), function)
    return fixer


def _spots(part: Part, check: Check, convention: Convention) -> list[Spot]:
    if convention.limit:
        return occurrences.oversized(part, convention, int(check.value))
    wrong = convention.wrong_forms(check.side)
    found = occurrences.forms_in(part, convention, wrong)
    spots = [spot for form in wrong for spot in found.get(form, ())]
    if check.value or check.excepting:
        spots = [spot for spot in spots if _is_meant(part, spot, check, convention)]
    return spots[:1] if convention.once else spots


def _is_long_enough(prose: Prose, check: Check) -> bool:
    lengths = [name.removeprefix(FROM_WORDS) for name in check.excepting if name.startswith(FROM_WORDS)]
    return any(length.isdecimal() and len(prose.words) >= int(length) for length in lengths)


def _hits(part: Part, check: Check, convention: Convention | None) -> list[Hit]:
    if check.excepting and isinstance(part, Prose) and _is_long_enough(part, check):
        return []
    if QUOTED in check.excepting and isinstance(part, Prose):
        part = part.without_quotations
    if COMMIT_BODY in check.excepting and isinstance(part, Prose) and part.language == COMMIT:
        part = part.first_line
    if convention is None:
        return written.hits(part, check) if check.convention == PATTERN else bans.hits(part, check)
    spots = _spots(part, check, convention)
    if not spots or find_language(part.language).is_parsed_loosely:
        return [Hit(span_of(spot)) for spot in spots]
    fixer, certain = _fixer(check, convention), set(map(id, without_exempt(spots, convention.unfixed.values(), part)))
    return [Hit(span_of(spot), fixer(part, spot, check) if id(spot) in certain else None) for spot in spots]


def _outside_tests(hits: list[Hit], part: Part) -> list[Hit]:
    pattern = find_language(part.language).inline_tests
    if not (hits and pattern):
        return hits
    outside = re.sub(pattern, lambda tests: blank(tests[0]), part.text)
    return [hit for hit in hits if outside[slice(*hit.span)] == part.text_at(hit.span)]


def _note_limits(code: Code, draft: Draft, outcome: Outcome) -> None:
    def line_of(offset: int) -> int:
        return draft.row_of(code.offset_in_draft(offset)) + 1

    if errors := code.nodes("ERROR"):
        line = line_of(span_of(errors[0]).start)
        outcome.caveats.append(f"The {title(code.language)} does not parse near line {line}; findings may be missing.")
    if code.minified_rows:
        lines = ", ".join(str(line_of(code.line_starts[row])) for row in code.minified_rows[:5])
        outcome.skipped.append(f"Minified code was not checked, at line {lines}.")


def _outgrows_its_underline(fix: Replacement, draft: Draft) -> bool:
    """In reStructuredText, a title must be no longer than the line under it."""
    if not draft.path.endswith(".rst") or len(fix.text) <= fix.span.end - fix.span.start:
        return False
    row = draft.row_of(fix.span.start) + 1
    below = "".join(draft.lines[row : row + 1])
    return bool(re.fullmatch(r"([^\w\s])\1{2,}", below))


def _in_draft(fix: Replacement, part: Part, draft: Draft) -> Replacement | None:
    """None if it would lose what the part does not show, as when a phrase holds code that was blanked."""
    if isinstance(part, Prose) and (part.is_in_a_quotation(fix.span) or part.would_break_a_link(fix)):
        return None
    if _outgrows_its_underline(fix, draft):
        return None
    if part.text is draft.text and part.can_be_fixed:
        return fix
    if (moved := part.fix_in_draft(fix)) is None:
        return None
    typed = draft.text[slice(*moved.span)]
    pairs = zip(typed, part.text_at(fix.span), strict=False)
    hidden = "".join(" " if letter == shown else letter for letter, shown in pairs)
    return moved if all(word in fix.text for word in hidden.split()) else None


def _is_quoted(hit: Hit, part: Part) -> bool:
    """A finding that takes in a quotation mark is about the writer's own punctuation."""
    return (
        isinstance(part, Prose) and part.is_in_a_quotation(hit.span) and not re.search('["”]', part.text_at(hit.span))
    )


def _check_part(
    part: Part, draft: Draft, checks: list[tuple[str, Check]], outcome: Outcome, pause: Callable[[], None]
) -> None:
    conventions = {check: find_convention(check.convention) for _, check in checks}
    occurrences.prepare(part, [(each, each.wrong_forms(check.side)) for check, each in conventions.items() if each])
    if isinstance(part, Code):
        _note_limits(part, draft, outcome)
    for rule, check in checks:
        pause()
        try:
            hits = _hits(part, check, conventions[check])
        except Unreadable as reason:
            outcome.skipped.append(f"Rule {rule} was not checked: {reason}.")
            continue
        outcome.applied.add(rule)
        advice = advice_for(check, conventions[check])
        for hit in _outside_tests(hits, part) if check.files == "source" else hits:
            if check.convention != PATTERN and isinstance(part, Prose) and part.is_in_a_placeholder(hit.span):
                continue
            fix = hit.fix and _in_draft(hit.fix, part, draft)
            is_doubtful = check.convention != PATTERN and _is_quoted(hit, part)
            outcome.breaches.append(Breach(part.in_draft(hit.span), rule, check, advice, fix, is_doubtful))


def _views(part: Part, checks_for: Checks) -> Iterator[tuple[Part, list[tuple[str, Check]]]]:
    if checks := checks_for(part.language):
        yield part, checks
    if (checks := checks_for(COMMENT)) and (isinstance(part, Code) or find_language(part.language).not_code):
        yield part.comments(), checks
    for language in find_language(part.language).embeds:
        checks = [(rule, check) for rule, check in checks_for(language) if embedded.reaches_into(check, language)]
        if checks and (inner := embedded.FINDERS[language](part)):
            yield inner, checks


def _is_looked_at(part: Part, checks_for: Checks) -> bool:
    return any(map(checks_for, (part.language, COMMENT, *find_language(part.language).embeds)))


def _run(draft: Draft, checks_for: Checks, sides: Mapping[str, Side], pause: Callable[[], None]) -> Outcome:
    outcome = Outcome()
    whole = [Part(draft.text, LINES), *([FileName(draft.path, PATH)] if draft.path else [])]
    try:
        parts = [part for part in (*whole, *draft.parts) if _is_looked_at(part, checks_for)]
    except Unreadable as reason:
        return Outcome(skipped=[f"It was not checked: {reason}."])
    whole[0].is_a_snippet = draft.language == SHELL and not draft.path  # a command is no file, and lacks nothing
    for part in parts:
        part.circumstances = draft.circumstances
    if len(parts) > limits.CODE_BLOCKS:
        outcome.skipped.append(f"Only the first {limits.CODE_BLOCKS:,} code blocks were checked.")
    for part in parts[: limits.CODE_BLOCKS]:
        try:
            for view, checks in _views(part, checks_for):
                _check_part(view, draft, checks, outcome, pause)
        except Unreadable as reason:
            outcome.skipped.append(f"The {title(part.language)} was not checked: {reason}.")
    if sides and isinstance(prose := draft.parts[0], Prose) and prose.language != COMMIT:
        from attune_mcp.checks.measures import departures

        outcome.breaches += [Breach(span, axis, None, advice) for axis, span, advice in departures(prose, sides)]
        outcome.applied.update(sides)
    outcome.skipped = list(dict.fromkeys(outcome.skipped))
    outcome.caveats = list(dict.fromkeys(outcome.caveats))
    outcome.breaches = once_each(outcome.breaches)
    return outcome


def _follows_other_side(previous: Draft, check: Check) -> bool:
    convention, part = find_convention(check.convention), previous.parts[0]
    if convention is None or not convention.formatting or part.language not in check.languages:
        return False
    try:
        found = occurrences.forms_in(part, convention)
    except Unreadable:
        return False
    against = sum(len(found[form]) for form in convention.wrong_forms(check.side))
    return against >= 3 and against >= CLEAR_MAJORITY * sum(map(len, found.values()))


def check_draft(
    draft: Draft,
    checks_for: Checks,
    sides: Mapping[str, Side],
    previous: Draft | None = None,
    yields_to_file: Callable[[str], bool] = lambda _: False,
    pause: Callable[[], None] = lambda: None,
) -> Outcome:
    """What the draft breaks; given the text before the change, only what the change brought in.

    `pause` is called between checks, and may raise to call the work off.
    """
    outcome = _run(draft, checks_for, sides, pause)
    if previous and outcome.breaches:
        is_silent = cache(lambda check: _follows_other_side(previous, check))
        voiced = [b for b in outcome.breaches if not (b.check and yields_to_file(b.rule) and is_silent(b.check))]
        # A protected file is no less so for being there already.
        earlier = [
            b
            for b in _run(previous, checks_for, sides, pause).breaches
            if not (b.check and b.check.languages == (PATH,) and is_guard(b.check))
        ]
        outcome.breaches = introduced(draft, voiced, previous, earlier)
    return outcome
