"""The evidence behind one rule, axis or named item."""

from typing import NamedTuple

from attune_mcp.operations import history
from attune_mcp.operations.call import Call
from attune_mcp.operations.rule_views import RuleView, resolve_id, rule_view
from attune_mcp.taste.axes import Axis
from attune_mcp.taste.axis_table import AXES
from attune_mcp.taste.leaning import AxisState

_EVENTS_SHOWN = 30


class Explanation(NamedTuple):
    """One of `axis`, `rule` and `item` is set."""

    id: str
    evidence: list[history.Entry]
    axis: tuple[Axis, AxisState] | None = None
    rule: RuleView | None = None
    item: str = ""
    idle_days: int = 0
    replaced_by: str = ""


def why(call: Call, given: str) -> Explanation:
    call.attune.pages.problems(call)
    profile = call.profile
    key = given if given in AXES else resolve_id(given, profile.rules, profile.items)
    answer = Explanation(key, history.concerning(call, key, _EVENTS_SHOWN))
    if key in AXES:
        return answer._replace(axis=(AXES[key], profile.axes.get(key, AxisState())))
    if (rule := profile.rules.get(key)) is None:
        return answer._replace(item=profile.items[key].text)
    idle_days = max(0, profile.idle_days(rule))
    return answer._replace(rule=rule_view(call.shelf(), rule), idle_days=idle_days, replaced_by=rule.replaced_by)
