"""Apply the fixes that are certain."""

import re
from collections.abc import Callable
from typing import NamedTuple

from attune_mcp.checks.parts import Replacement
from attune_mcp.operations.check import Detail, Finding, Report

_ROUNDS = 20  # fixes that overlap, such as nested ones, take a round each

IsAllowed = Callable[[str, Detail, Replacement], bool]


class Fixed(NamedTuple):
    text: str
    mended: list[Finding]
    report: Report  # on the new text


def _one_round(text: str, report: Report, is_allowed: IsAllowed, skipped: str) -> tuple[str, list[Finding]]:
    pairs = (pair for pair in zip(report.findings, report.details, strict=True) if pair[0].rule != skipped)
    fixes = [(detail.fix, finding) for finding, detail in pairs if detail.fix and is_allowed(text, detail, detail.fix)]
    pieces, mended, end, last_start = [], [], 0, -1
    for fix, finding in sorted(fixes, key=lambda pair: pair[0].span):
        if fix.span.start >= end and fix.span.start != last_start:
            pieces += [text[end : fix.span.start], fix.text]
            mended.append(finding)
            last_start, end = fix.span
    return "".join([*pieces, text[end:]]), mended


def _settled(text: str, report: Report, check: Callable[[str], Report], is_allowed: IsAllowed, skipped: str) -> Fixed:
    """Fix until nothing is left to fix. Fixes that never settle, or that break the syntax, are not applied at all."""
    untouched = fixed = Fixed(text, [], report)
    for _ in range(_ROUNDS):
        new_text, mended = _one_round(fixed.text, fixed.report, is_allowed, skipped)
        if new_text == fixed.text:
            return fixed
        fixed = Fixed(new_text, fixed.mended + mended, check(new_text))
        if len(fixed.report.caveats) > len(report.caveats) or len(fixed.report.skipped) > len(report.skipped):
            return untouched
    return untouched


def with_fixes(
    text: str, report: Report, check: Callable[[str], Report], is_allowed: IsAllowed = lambda *_: True
) -> Fixed:
    """If the fixes would break a rule that the text kept, one rule's fixes are left out, or else all."""
    broken = dict.fromkeys(finding.rule for finding in report.findings)
    fixable = dict.fromkeys(
        finding.rule for finding, detail in zip(report.findings, report.details, strict=True) if detail.fix
    )
    for skipped in ("", *fixable):
        fixed = _settled(text, report, check, is_allowed, skipped)
        if all(finding.rule in broken for finding in fixed.report.findings):
            return fixed
    return Fixed(text, [], report)


def with_layout_of(original: str, text: str) -> str:
    """`text` with the byte order mark and line endings of the file that it was fixed from."""
    endings, lines = re.findall(r"\r\n|\r|\n", original), text.split("\n")
    if len(endings) != len(lines) - 1:  # a fix added or removed lines, so all take the commonest ending
        endings = [max(set(endings), key=endings.count, default="\n")] * (len(lines) - 1)
    mark = "\ufeff" * original.startswith("\ufeff")
    return mark + "".join(line + ending for line, ending in zip(lines, [*endings, ""], strict=True))
