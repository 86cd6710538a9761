"""What to say of a checked draft."""

from typing import TYPE_CHECKING

from attune_mcp.taste import limits
from attune_mcp.taste.text import counted, inert, visible

if TYPE_CHECKING:
    from attune_mcp.operations.check import Finding, Report

_REMARKS_SHOWN = 10


def found_in_words(finding: "Finding") -> str:
    """The rule and its advice, then the text that broke it and what to write instead."""
    matched, replacement = inert(visible(finding.matched)), inert(visible(finding.replacement or ""))
    if not matched:
        return finding.message
    if finding.replacement is None or replacement == matched:
        return f"{finding.message} Found: {matched}"
    return f"{finding.message} Found: {matched} → {replacement or '(nothing)'}"


def _headline(report: "Report") -> str:
    if report.verdict != "UNCHECKED":
        return f"{counted(len(report.findings), 'finding')} from {counted(len(report.applied), 'rule')} checked."
    return "no findings, but part of it could not be checked." if report.skipped else "no rule has a check for this."


def report_in_words(report: "Report") -> str:
    shown = sorted(report.findings, key=lambda finding: finding.severity != "block")[: limits.FINDINGS_SHOWN]
    lines = [f"{report.verdict}: {_headline(report)}"]
    lines += [f"- line {f.line}, column {f.column} [{f.rule}, {f.severity}] {found_in_words(f)}" for f in shown]
    if len(shown) < len(report.findings):
        lines.append(f"{len(report.findings) - len(shown):,} more are not shown.")
    lines += [*report.skipped, *report.caveats][:_REMARKS_SHOWN]
    if voice := report.voice:
        advice = " To come closer, if it suits:" * bool(voice.changes)
        lines += [
            f'Closeness to the voice "{inert(voice.name)}": {voice.score:.0f}/100.{advice}',
            *(f"- {each}" for each in voice.changes),
        ]
    if report.to_review:
        lines.append("Not checked; review these yourself:")
        lines += [f"- {': '.join([*rule.trail, rule.text])} [{rule.id}]" for rule in report.to_review]
    return "\n".join(lines)
