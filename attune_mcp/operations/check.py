"""Check a draft against the rules in force."""

from collections.abc import Callable
from functools import cache
from typing import Literal

import msgspec

from attune_mcp.checks import checker
from attune_mcp.formats.drafts import Draft
from attune_mcp.operations.attune import OFF, Attune
from attune_mcp.operations.axes import context_key
from attune_mcp.operations.page_keeper import sides_of
from attune_mcp.taste import limits
from attune_mcp.taste.axes import Side
from attune_mcp.taste.directives import labelled, rule_line
from attune_mcp.taste.languages import CHECKABLE, COMMENT, COMMIT, PARSED, PROSE, title
from attune_mcp.taste.leaning import side_at
from attune_mcp.taste.rules import Check, Rule
from attune_mcp.taste.shelf import Shelf
from attune_mcp.taste.target import Target
from attune_mcp.taste.text import counted, inert, visible
from attune_mcp.workspace.projects import Project

Verdict = Literal["PASS", "WARN", "BLOCK"]
_TO_REVIEW = 3


class Finding(msgspec.Struct):
    path: str
    line: int
    column: int
    rule: str
    severity: Literal["warn", "block"]
    message: str


class Report(msgspec.Struct):
    findings: list[Finding] = []
    caveats: list[str] = []
    applied: list[str] = []
    to_review: list[Rule] = []

    @property
    def verdict(self) -> Verdict:
        return "BLOCK" if any(f.severity == "block" for f in self.findings) else "WARN" if self.findings else "PASS"

    def in_words(self) -> str:
        lines = [
            f"{self.verdict}: {counted(len(self.findings), 'finding')} from {counted(len(self.applied), 'rule')} "
            "checked."
        ]
        shown = sorted(self.findings, key=lambda finding: finding.severity != "block")[: limits.FINDINGS_SHOWN]
        lines += [f"- line {f.line}, column {f.column} [{f.rule}, {f.severity}] {f.message}" for f in shown]
        if len(shown) < len(self.findings):
            lines.append(f"{len(self.findings) - len(shown):,} more are not shown.")
        if self.to_review:
            lines += ["Not checked; review these yourself:", *map(rule_line, self.to_review)]
        return "\n".join([*lines, *self.caveats[:10]])


def _checks_in(shelf: Shelf, path: str, context: str) -> checker.Checks:
    @cache
    def checks_for(language: str) -> list[tuple[Rule, Check]]:
        target = Target((path,) if path else (), () if language == COMMENT else (language,), context)
        in_force = []
        for rule in shelf.checked.values():
            checks = [check for check in rule.checks if language in check.languages]
            if not checks or rule.context not in ("", context) or (rule.paths and not path):
                continue
            if target.may_involve(rule.paths, ()):
                lost = shelf.lost_topics(rule, target)
                is_whole = any(topic not in {check.convention for check in rule.checks} for topic in lost)
                in_force += [(rule, check) for check in checks if check.convention not in lost and not is_whole]
        # Of rules that share a check, the most confident speaks for it.
        in_force.sort(key=lambda pair: (shelf.confidence(pair[0]), pair[0].precedence))
        return list(
            {
                (check.convention, check.side, check.value, check.files): (rule, check) for rule, check in in_force
            }.values()
        )

    return checks_for


def firm_sides(attune: Attune, context: str) -> dict[str, Side]:
    """The writing axes that are established or set by hand."""
    view, profile = attune.pages.view(attune.profile, "writing"), attune.profile
    sides = {}
    for axis, side in sides_of(profile, "writing").items():
        state = profile.axes[axis]
        if (
            state.standing in ("established", "set by hand")
            and abs((state.position or 0) - 50) >= 10
            and axis not in view.muted
        ):
            sides[axis] = side
    for axis, state in profile.axes.items():
        if leaning := state.contexts.get(context):
            sides.pop(axis, None)
            if leaning.confidence == "established" and (firm := side_at(leaning.position)):
                sides[axis] = firm
    return sides


def report_on(
    shelf: Shelf,
    draft: Draft,
    *,
    previous: Draft | None = None,
    context: str = "",
    sides: Callable[[], dict[str, Side]] = dict,
) -> Report:
    checks_for = _checks_in(shelf, draft.path, context)
    outcome = checker.check_draft(
        draft,
        checks_for,
        sides() if draft.language == PROSE else {},
        previous,
        yields_to_file=lambda key: not shelf.rules[key].project,
    )

    @cache
    def verdict_on(key: str, fix: str, check: Check | None) -> tuple[Literal["warn", "block"], str]:
        if check is None:  # an axis
            return "warn", fix
        rule = shelf.rules[key]
        blocks = check.blocks_at(shelf.confidence(rule))
        return "block" if blocks else "warn", f"{labelled(rule).rstrip('.')}. Fix: {inert(fix)}"

    findings = [
        Finding(draft.path, place.line, place.column, key, *verdict_on(key, fix, check))
        for key, check, place, fix in outcome.breaches
    ]
    if draft.language not in (*PARSED, PROSE, COMMIT) and not outcome.applied:
        known = ", ".join(map(title, CHECKABLE))
        outcome.caveats.append(
            f"Nothing was checked: no rule has a check for {inert(visible(title(draft.language))[:30])}. Checks "
            f"exist for {known}."
        )
    return Report(findings, outcome.caveats, sorted(outcome.applied))


def drafts_of(
    project: Project, text: str, previous: str | None, path: str, language: str = ""
) -> tuple[Draft, Draft | None]:
    for name, given in (("The draft", text), ("The earlier text", previous or "")):
        limits.require_within(name, limits.utf8_size(given), limits.DRAFT_BYTES)
    path = project.relative(path)
    return Draft(text, path, language), None if previous is None else Draft(previous, path, language)


def check_draft(
    attune: Attune,
    text: str,
    *,
    path: str = "",
    language: str = "",
    context: str = "",
    previous: str | None = None,
    project: str = "",
    review: bool = False,
) -> Report:
    if not attune.settings.enabled:
        return Report(caveats=[OFF])
    where, context = attune.project(project, near=path), context_key(context)
    draft, earlier = drafts_of(where, text, previous, path, language)
    shelf = attune.shelf(where)
    report = report_on(shelf, draft, previous=earlier, context=context, sides=lambda: firm_sides(attune, context))
    attune.note_use(shelf.profile, where, filter(None, map(shelf.rules.get, report.applied)))
    if review and len(shelf.checked) < len(shelf.rules):
        report.to_review = shelf.select(
            Target((draft.path,) if draft.path else (), (draft.language,), context),
            ["writing"] if draft.language == PROSE else ["building"],
            attune.ranker.scores(shelf, draft.text, unasked=True),
            _TO_REVIEW,
            skip=lambda rule: bool(rule.checks) or rule.context not in ("", context),
        ).relevant
    return report
