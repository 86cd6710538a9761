"""The evidence behind one rule, axis or named item."""

from typing import Any

from attune_mcp.operations import history, overview
from attune_mcp.operations.attune import Attune
from attune_mcp.operations.axes import describe_axis
from attune_mcp.operations.rules import quote, resolve_id, what_is_checked
from attune_mcp.taste.axes import table
from attune_mcp.taste.decay import DAY
from attune_mcp.taste.rules import Rule

_EVENTS_SHOWN = 30
_ORIGINS = {
    "user": "stated by you",
    "assistant": "relayed by an assistant",
    "imported": "imported",
    "inferred": "inferred from edits or a scan",
}


def _about_rule(attune: Attune, rule: Rule) -> list[str]:
    if rule.status == "erased":
        return [f"{rule.id} was erased."]
    view = overview.rule_view(attune.shelf(attune.project()), rule)
    idle = max(0, attune.profile.idle_for(rule, attune.clock())) / DAY
    lines = [
        quote(rule),
        f"It is {rule.status}{f' by {rule.replaced_by}' if rule.replaced_by else ''}: a {rule.scope} "
        f"{rule.category} rule, {_ORIGINS[rule.source]}.",
        f"Confidence {view.confidence:.2f}; upheld {rule.upheld} and overruled {rule.overruled} times; last used "
        f"{idle:.0f} days ago.",
        rule.scanned and f"The scan found: {rule.scanned}.",
        view.outranked_by and f"It is not served, because {view.outranked_by} outranks it.",
        what_is_checked(rule) if rule.status == "active" else f"`attune confirm {rule.id}` restores it.",
    ]
    return [line for line in lines if line]


def why(attune: Attune, given: str) -> dict[str, Any]:
    overview.page_problems(attune)
    profile = attune.profile
    if axis := table().get(given):
        key, state = given, profile.axes.get(given)
        summary = [describe_axis(axis, state)]
        if state and state.silent:
            summary.append("It is silent, because you deleted its statement from the page.")
    else:
        key = resolve_id(profile, given)
        summary = (
            _about_rule(attune, profile.rules[key]) if key in profile.rules else [f'{key} "{profile.items[key].text}"']
        )
    return {"id": key, "summary": summary, "evidence": list(history.concerning(attune, key))[-_EVENTS_SHOWN:]}
