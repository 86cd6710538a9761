"""Check a draft against the rules in force."""

import os
import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from attune_mcp.checks import engine, genres
from attune_mcp.checks.breaches import Breach
from attune_mcp.checks.descriptions import can_block, is_guard, is_known
from attune_mcp.checks.languages import find_language
from attune_mcp.checks.parts import Circumstances, Draft, Replacement
from attune_mcp.formats.drafts import draft_of
from attune_mcp.operations import remarks
from attune_mcp.operations.call import Call
from attune_mcp.operations.permits import exceptions_to, left_of
from attune_mcp.operations.shelf import Shelf
from attune_mcp.operations.target import Target, takes_in
from attune_mcp.taste import contexts, limits
from attune_mcp.taste.axes import Side
from attune_mcp.taste.leaning import side_at
from attune_mcp.taste.outline import Listed
from attune_mcp.taste.readings import COMMENT, COMMIT, LINES, PATH, PROSE, SCRIPT, SHELL, TOUCH, Check, covers
from attune_mcp.taste.rules import Rule, Source
from attune_mcp.taste.secrets import holds_secret
from attune_mcp.taste.text import inert, visible
from attune_mcp.workspace.projects import Project, branch_of

Verdict = Literal["PASS", "WARN", "BLOCK", "UNCHECKED"]
_QUOTED_CHARS = 60
_NOT_A_LANGUAGE = (COMMENT, LINES, PATH)
_A_KIND_OF_FILE = r"(\*\*/)?\*\.\w+"  # a rule for all of those, such as "use uv", holds for commands and commits too


class Finding(msgspec.Struct):
    path: str
    line: int
    column: int
    end_line: int
    end_column: int
    rule: str
    severity: Literal["warn", "block"]
    message: str
    matched: str
    replacement: str | None  # for the matched text, where one is certain


class Detail(msgspec.Struct, frozen=True):
    """What a door needs of a finding in order to act on it."""

    source: Source | None
    fix: Replacement | None
    is_guard: bool
    is_protected: bool  # the finding is that the file may not be touched


class Report(msgspec.Struct):
    findings: list[Finding] = []
    details: list[Detail] = []
    skipped: list[str] = []
    caveats: list[str] = []
    applied: list[str] = []
    to_review: list[Listed] = []
    voice: remarks.VoiceReport | None = None

    @property
    def verdict(self) -> Verdict:
        """PASS only if something was checked, and nothing that a rule covers was passed over."""
        if self.findings:
            return "BLOCK" if any(finding.severity == "block" for finding in self.findings) else "WARN"
        return "PASS" if self.applied and not self.skipped else "UNCHECKED"


def _applies(rule: Rule, target: Target, context: str, language: str) -> bool:
    said, reading = rule.said, rule.reading
    if said.context not in ("", *target.contexts) or contexts.resolve(context, reading.except_contexts).meant:
        return False
    paths = said.paths or reading.paths
    is_about_it = language in (SHELL, COMMIT) and any(check.languages == (language,) for check in rule.checks)
    if is_about_it and not target.paths and any(re.fullmatch(_A_KIND_OF_FILE, glob) for glob in paths):
        return True
    if not target.paths:
        return not paths
    return takes_in(paths, said.except_paths + reading.except_paths, target.paths[0])


def _permits_here(rule: Rule, target: Target, language: str) -> bool:
    return target._replace(languages=(language,)).is_governed_by(rule)


def _is_for_its_kind(
    rule: Rule, check: Check, except_in: tuple[str, ...], language: str, kinds: Callable[[], frozenset[str]]
) -> bool:
    has_its_own = check.only_in and check in rule.said.checks
    of_its_rule = () if has_its_own else rule.reading.only_in
    limits = [only_in for only_in in (of_its_rule, check.only_in) if only_in or except_in]
    if language == LINES:  # any file has lines, so only its kind tells whether it is meant
        return all(not only_in or not kinds().isdisjoint(only_in) for only_in in limits)
    return all(genres.takes_in(only_in, except_in, kinds(), is_prose=language == PROSE) for only_in in limits)


def _in_force(
    shelf: Shelf, rule: Rule, draft: Draft, target: Target, possible: set[str] | None
) -> list[tuple[str, Check]]:
    """Each language with the rule's checks for it, less those on which another rule wins there."""
    other_files, own, in_force = "source" if target.is_test else "tests", {c.convention for c in rule.checks}, []
    for check in rule.checks:
        if check.files == other_files or not is_known(check):
            continue
        for language in filter(possible.__contains__, check.languages) if possible else check.languages:
            is_aspect = language in _NOT_A_LANGUAGE
            if language != SHELL and not any(
                covers(rule.said.languages, (each,)) for each in (draft.language, *[language] * (not is_aspect))
            ):
                continue
            lost = shelf.winners_over(rule, target._replace(languages=() if is_aspect else (language,)))
            if check.convention not in lost and own.issuperset(lost):
                in_force.append((language, check))
    return in_force


class Judge:
    """The checks that bear on one draft. Once made, it needs nothing that another call may change."""

    def __init__(self, shelf: Shelf, draft: Draft, context: str) -> None:
        self.draft = draft
        self._holds_secret = cache(holds_secret)  # many findings quote the same text
        known = {rule.said.context for rule in shelf.checked.values() if rule.said.context} if context else ()
        meant = contexts.resolve(context, known).meant
        target = Target((draft.path,) if draft.path else (), (), meant, draft.is_test)
        # Markdown may hold code in any language, and a commit message is judged where its command is.
        own = find_language(draft.language)
        possible = None if own.id == PROSE else {own.id, SCRIPT, *own.holds, *own.embeds, *_NOT_A_LANGUAGE}
        kinds = cache(lambda: genres.genres_of(draft, context))
        self.rules: dict[str, tuple[Rule, Listed]] = {}
        self._blocking: set[tuple[str, Check]] = set()
        speakers: dict[str, dict[Check, str]] = {}
        fitting = (
            r
            for r in shelf.checked.values()
            if not possible or not all(possible.isdisjoint(c.languages) for c in r.checks)
        )
        permitting = [rule for rule in shelf.permitting.values() if _permits_here(rule, target, draft.language)]
        # Of rules that share a check, the firmest speaks for it.
        for rule in sorted(fitting, key=lambda rule: (rule.said.level != "warn", shelf.confidence(rule), rule.order)):
            if not _applies(rule, target, context, draft.language):
                continue
            for language, check in _in_force(shelf, rule, draft, target, possible):
                whole = msgspec.structs.replace(check, languages=(language,))
                shared = left_of(whole, exceptions_to(rule, check, permitting), target, context)
                if shared is None or not _is_for_its_kind(rule, check, shared.except_in, language, kinds):
                    continue
                speakers.setdefault(language, {})[shared] = rule.id
                self.rules[rule.id] = rule, shelf.listed(rule.id)
                if shelf.blocks(rule, check) and can_block(shared):
                    self._blocking.add((rule.id, shared))
        self._checks = {name: [(key, check) for check, key in each.items()] for name, each in speakers.items()}

    @property
    def has_checks(self) -> bool:
        """Whether any check would look at this draft's own language."""
        own = find_language(self.draft.language)
        aspects = [LINES, *[SCRIPT] * (own.id == SHELL), *[COMMENT] * own.has_comments]
        return not self._checks.keys().isdisjoint([own.id, *own.holds, *own.embeds, *aspects])

    def _finding(self, breach: Breach, message: Callable[[str, str], str]) -> Finding:
        draft, (start, end) = self.draft, breach.span
        row, end_row = draft.row_of(start), draft.row_of(end)
        matched = draft.text[start : min(end, start + _QUOTED_CHARS)].partition("\n")[0]
        replacement = None
        if self._holds_secret(matched):  # a report may end up in a public log
            matched = ""
        if breach.fix and start <= breach.fix.span.start and breach.fix.span.end <= end == start + len(matched):
            replacement = (
                draft.text[start : breach.fix.span.start] + breach.fix.text + draft.text[breach.fix.span.end : end]
            )
        return Finding(
            draft.path,
            row + 1,
            start - draft.line_starts[row] + 1,
            end_row + 1,
            end - draft.line_starts[end_row] + 1,
            breach.rule,
            "block" if (breach.rule, breach.check) in self._blocking and not breach.is_doubtful else "warn",
            message(breach.rule, breach.advice),
            matched,
            replacement,
        )

    def report(
        self, previous: Draft | None = None, sides: Mapping[str, Side] = {}, pause: Callable[[], None] = lambda: None
    ) -> Report:
        @cache
        def message(key: str, advice: str) -> str:
            if key not in self.rules:  # an axis
                return advice
            entry = self.rules[key][1]
            trail = entry.trail if entry.is_labelled or self.rules[key][0].reading.framed else ()
            words = ": ".join([*(label.rstrip(":") for label in trail), entry.text])
            return f"{words.rstrip('.')}. Fix: {inert(visible(advice))}"

        outcome = engine.check_draft(
            self.draft,
            lambda language: self._checks.get(language, []),
            sides,
            previous,
            yields_to_file=lambda key: not self.rules[key][0].project,
            pause=pause,
        )
        details = [
            Detail(
                self.rules[b.rule][0].source if b.check else None,
                b.fix,
                bool(b.check and is_guard(b.check)),
                bool(b.check and b.check.convention == TOUCH),
            )
            for b in outcome.breaches
        ]
        findings = [self._finding(breach, message) for breach in outcome.breaches]
        return Report(findings, details, outcome.skipped, outcome.caveats, sorted(outcome.applied))


def firm_sides(call: Call, context: str) -> dict[str, Side]:
    """The writing axes that are established or set by hand."""
    if not call.profile.axes:
        return {}
    muted, sides = call.attune.pages.view(call, "writing").muted, {}
    for axis in ("short_vs_long", "flat_vs_hedged", "casual_vs_formal", "prose_vs_bullets"):
        if (state := call.profile.axes.get(axis)) is None:
            continue
        position, standing = state.position if state.side and axis not in muted else None, state.standing
        for name in contexts.resolve(context, state.contexts).meant:
            position, standing = state.contexts[name].position, state.contexts[name].confidence
        is_firm = position is not None and standing in ("established", "set by hand") and abs(position - 50) >= 10
        if position is not None and is_firm and (side := side_at(position)):
            sides[axis] = side
    return sides


def drafts_of(
    project: Project, text: str, previous: str | None, path: str, language: str = ""
) -> tuple[Draft, Draft | None]:
    for name, given in (("The draft", text), ("The earlier text", previous or "")):
        limits.require_within(name, limits.utf8_size(given), limits.DRAFT_BYTES)
    path = project.relative(path)
    return draft_of(text, path, language), None if previous is None else draft_of(previous, path, language)


def check_draft(
    call: Call,
    text: str,
    *,
    path: str = "",
    language: str = "",
    context: str = "",
    previous: str | None = None,
    project: str = "",
    review: bool = False,
    undone: frozenset[str] = frozenset(),
) -> Report:
    where, context = call.project_of(path, project), contexts.context_key(context)
    call.require_on(where)
    draft, earlier = drafts_of(where, text, previous, path, language)
    # `Path.is_file` would raise for a name that is too long.
    is_new_file = previous is None and not os.path.isfile(Path(where.root or "", path))  # noqa: PTH113
    draft.circumstances = Circumstances(branch_of(where.root) if draft.language == SHELL else "", undone, is_new_file)
    sides = firm_sides(call, context) if draft.language == PROSE else {}
    judge = Judge(call.shelf(where), draft, context)
    with call.aside() as pause:
        report = judge.report(earlier, sides, pause)
    call.note_use(call.profile, where, (judge.rules[key][0] for key in report.applied if key in judge.rules))
    if review:
        report.to_review = remarks.to_review(call, where, draft, context, was_checked=bool(report.applied))
        report.voice = remarks.against_voice(call, draft, context)
        report.caveats += remarks.caveats_for(call.shelf(where), draft, context)
    return report
