"""What to say of the history: why something stands as it does, and what was undone."""

from typing import TYPE_CHECKING

import msgspec

from attune_mcp.operations.history import Entry, Reversal
from attune_mcp.taste.text import counted
from attune_mcp.tools.wording.axes import axis_in_words
from attune_mcp.tools.wording.rules import FOR_PERSON, quote, what_is_checked

if TYPE_CHECKING:
    from attune_mcp.operations.rule_views import RuleView
    from attune_mcp.operations.why import Explanation

_ORIGINS = {
    "user": "stated by you",
    "assistant": "relayed by an assistant",
    "imported": "imported",
    "inferred": "inferred from edits or a scan",
}


class Explained(msgspec.Struct):
    id: str
    summary: list[str]
    evidence: list[Entry]


def _about_rule(rule: "RuleView", explanation: "Explanation") -> list[str]:
    if rule.status == "erased":
        return [f"{rule.id} was erased."]
    successor = f" by {explanation.replaced_by}" if explanation.replaced_by else ""
    source = _ORIGINS[rule.source] + (f" from {rule.file}" if rule.file else "")
    lines = [
        quote(rule),
        f"It is {rule.status}{successor}: a {rule.scope} {rule.category} rule, {source}.",
        f"Confidence {rule.confidence:.2f}; upheld {rule.upheld} and overruled {rule.overruled} times; "
        f"idle for {counted(explanation.idle_days, 'day')} of use.",
        f"The scan found: {rule.scanned}." if rule.scanned else "",
        f"It is not served, because {rule.outranked_by} outranks it." if rule.outranked_by else "",
        what_is_checked(rule, FOR_PERSON)
        if rule.status == "active"
        else f"`attune confirm {rule.id}` puts it in force.",
    ]
    return list(filter(None, lines))


def explained(explanation: "Explanation") -> Explained:
    if explanation.rule:
        summary = _about_rule(explanation.rule, explanation)
    elif explanation.axis:
        summary = [axis_in_words(*explanation.axis)]
        if explanation.axis[1].silent:
            summary.append("It is silent, because you deleted its statement from the page.")
    else:
        summary = [f'{explanation.id} "{explanation.item}"']
    return Explained(explanation.id, summary, explanation.evidence)


def reversal_in_words(verb: str, reversal: Reversal) -> str:
    entry = reversal.entry
    return "\n".join([f"{verb} {entry.action}: {entry.summary}", *reversal.page_problems])
