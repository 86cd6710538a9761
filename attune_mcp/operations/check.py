"""Check a draft against the rules in force."""

import os
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from attune_mcp.checks import engine
from attune_mcp.checks.breaches import Breach
from attune_mcp.checks.descriptions import is_guard
from attune_mcp.checks.languages import find_language
from attune_mcp.checks.parts import Circumstances, Draft, Replacement
from attune_mcp.formats.drafts import draft_of
from attune_mcp.operations import remarks
from attune_mcp.operations.call import Call
from attune_mcp.operations.in_force import Bearing
from attune_mcp.operations.shelf import Shelf
from attune_mcp.taste import contexts, limits
from attune_mcp.taste.axes import Side
from attune_mcp.taste.leaning import side_at
from attune_mcp.taste.outline import Listed
from attune_mcp.taste.readings import COMMENT, LINES, PROSE, SCRIPT, SHELL, TOUCH, Check
from attune_mcp.taste.rules import Rule, Source
from attune_mcp.taste.secrets import holds_secret
from attune_mcp.taste.text import inert, visible
from attune_mcp.workspace.projects import Project, branch_of

Verdict = Literal["PASS", "WARN", "BLOCK", "UNCHECKED"]
_QUOTED_CHARS = 60
_SCRATCH_FOLDER = Path("/tmp")  # a file there, such as the body of a pull request, clutters no project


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


class Judge:
    """The checks that bear on one draft. Once made, it needs nothing that another call may change."""

    def __init__(self, shelf: Shelf, draft: Draft, context: str) -> None:
        self.draft = draft
        self._holds_secret = cache(holds_secret)  # many findings quote the same text
        self.rules: dict[str, tuple[Rule, Listed]] = {}
        self._blocking: set[tuple[str, Check]] = set()
        speakers: dict[str, dict[Check, str]] = {}  # of rules that share a check, the firmest speaks for it
        for rule, language, check, blocks in Bearing(shelf, draft, context).checks():
            speakers.setdefault(language, {})[check] = rule.id
            self.rules[rule.id] = rule, shelf.listed(rule.id)
            if blocks:
                self._blocking.add((rule.id, check))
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


def _circumstances(draft: Draft, where: Project, path: str, undone: frozenset[str], *, is_whole: bool) -> Circumstances:
    # `Path.is_file` would raise for a name that is too long.
    is_no_file = is_whole and not os.path.isfile(Path(where.root or "", path))  # noqa: PTH113
    return Circumstances(
        branch_of(where.root) if draft.language == SHELL else "",
        undone,
        is_new_file=is_no_file and Path(path).parent != _SCRATCH_FOLDER,
        may_be_a_folder=is_no_file and not draft.text,
    )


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
    draft.circumstances = _circumstances(draft, where, path, undone, is_whole=previous is None)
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
