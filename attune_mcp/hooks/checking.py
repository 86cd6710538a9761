"""Hold a tool call to the rules before it runs: mend what is certain, warn, deny, or ask the person."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from attune_mcp.hooks.conversation import LINTED, TESTED, Conversation
from attune_mcp.hooks.events import Reply
from attune_mcp.hooks.proposals import Plan, Proposal
from attune_mcp.operations.signals import note_catch
from attune_mcp.taste import limits
from attune_mcp.taste.readings import SHELL, UNLINTED, UNTESTED
from attune_mcp.taste.text import inert, visible

if TYPE_CHECKING:
    from attune_mcp.operations.check import Finding, Report

_FINDINGS_SHOWN = 10
_BROKEN = "Attune: this breaks the user's rules."
_RETRY = "If the user's current request needs it as it is, make the same call again and it will not be stopped."
_RETRY_ASKS = "If the user's current request needs it, make the same call again and they will be asked."
_RETRY_AFTER_ASKING = "If the user's current request needs it, ask them first; the same call will then not be stopped."
_MENDED = "Attune changed this edit to follow the user's rules. To keep your version, send the same edit again."


def listed(talk: Conversation, findings: Sequence["Finding"], *, quoting: bool) -> list[str]:
    """Without `quoting` no text of the draft is in it, so it may wait on the disk."""
    from attune_mcp.tools.wording.findings import found_in_words

    shown = sorted(findings, key=lambda finding: finding.severity != "block")[:_FINDINGS_SHOWN]
    lines = [
        f"- {inert(visible(each.path)) + ' ' * bool(each.path)}line {each.line} [{each.rule}] "
        f"{found_in_words(each) if quoting else each.message}"
        for each in shown
    ]
    return lines + [f"{len(findings) - len(shown):,} more are not shown."] * (len(findings) > len(shown))


def _within_limit(text: str) -> str:
    if limits.utf8_size(text) <= limits.DRAFT_BYTES:
        return text
    head = text.encode(errors="replace")[: limits.DRAFT_BYTES].decode(errors="ignore")
    return head[: head.rfind("\n") + 1] or head


def report_on(talk: Conversation, proposal: Proposal) -> "Report":
    from attune_mcp.operations.check import Report, check_draft

    path, own_folder = str(proposal.path or ""), talk.host.places().folder
    is_the_host_s_own = proposal.path and proposal.path.is_relative_to(own_folder)  # such as its memory and plans
    is_in_project = proposal.path and talk.project.root and proposal.path.is_relative_to(talk.project.root)
    if (is_the_host_s_own and not is_in_project) or not talk.call.is_on(talk.call.project_of(path)):
        return Report()
    after, before = _within_limit(proposal.after), proposal.before and _within_limit(proposal.before)
    tables = {UNTESTED: TESTED, UNLINTED: LINTED} if proposal.language == SHELL else {}
    undone = frozenset(state for state, table in tables.items() if not talk.shared.get(table, talk.event.session))
    report = check_draft(
        talk.call,
        after,
        path=path,
        language=proposal.language,
        context=proposal.context,
        previous=before,
        undone=undone,
    )
    if after != proposal.after and report.applied:
        report.skipped.append(f"Only its first {limits.DRAFT_BYTES:,} bytes were checked.")
    report.skipped = [
        f"{inert(visible(talk.project.relative(path)))}: {reason}".lstrip(": ") for reason in report.skipped
    ]
    return report


def _mended(talk: Conversation, proposal: Proposal, report: "Report") -> tuple[Reply, list["Finding"]] | None:
    """The edit with its certain fixes, and what is left to warn of. None if something would still block."""
    from attune_mcp.operations.fixing import with_fixes

    origin = proposal.origin
    if origin is None or not (talk.call.settings.auto_fix and talk.host.can_change_input) or report.skipped:
        return None
    end, tail = origin.end, len(proposal.after) - origin.end
    fixed = with_fixes(
        proposal.after,
        report,
        lambda text: report_on(talk, proposal._replace(after=text)),
        lambda text, detail, fix: (
            detail.source != "inferred" and origin.start <= fix.span.start <= fix.span.end <= len(text) - tail
        ),
    )
    if not fixed.mended or fixed.report.verdict == "BLOCK":
        return None
    end = len(fixed.text) - tail
    new_text = fixed.text[origin.start : end]
    new_text = new_text.replace("\n", "\r\n") if "\r\n" in talk.event.tool_input[origin.field] else new_text
    told = "\n".join([_MENDED, *listed(talk, fixed.mended, quoting=talk.takes_context)])
    return Reply(told, new_input=talk.event.tool_input | {origin.field: new_text}), fixed.report.findings


def _for_blocking(talk: Conversation, findings: list["Finding"], guards: list["Finding"], *, is_retry: bool) -> Reply:
    if not is_retry:
        retry = _RETRY if not guards else _RETRY_ASKS if talk.host.can_ask else _RETRY_AFTER_ASKING
        return Reply(denial="\n".join([_BROKEN, *listed(talk, findings, quoting=True), retry]))
    if guards and talk.host.can_ask:
        return Reply(question="\n".join(["Attune: this goes against your rules.", *listed(talk, guards, quoting=True)]))
    return Reply()


def before_acting(talk: Conversation, plan: Plan, *, is_held: bool) -> Reply:
    if not talk.call.settings.validate_edits or (not talk.call.shelf(talk.project).checked and not plan.paths):
        return Reply()
    reports = [report_on(talk, proposal) for proposal in plan.texts]
    findings = [finding for report in reports for finding in report.findings]
    skipped = [f"Attune could not check all of this. {reason}" for report in reports for reason in report.skipped][:3]
    blocks, reply = any(finding.severity == "block" for finding in findings), Reply()
    is_retry = bool(talk.session.get("stopped", talk.call_key))
    if (
        findings
        and not (is_retry or is_held)
        and len(reports) == 1
        and (mended := _mended(talk, plan.texts[0], reports[0]))
    ):
        reply, findings = mended
        note_catch(talk.call, "fixed")
        talk.is_first_time("stopped", talk.call_key)
    elif blocks:
        pairs = (pair for report in reports for pair in zip(report.findings, report.details, strict=True))
        guards = [finding for finding, detail in pairs if detail.is_guard and finding.severity == "block"]
        talk.is_first_time("stopped", talk.call_key)
        if (reply := _for_blocking(talk, findings, guards, is_retry=is_retry)).denial:
            note_catch(talk.call, "caught")
            return reply
    warnings = listed(talk, findings, quoting=talk.takes_context) if findings else []
    context = [
        reply.context,
        *["Attune: this goes against the user's preferences."] * bool(warnings),
        *warnings,
        *skipped,
    ]
    return reply._replace(context="\n".join(filter(None, context)), notice=" ".join(skipped))
