"""Move an axis: by a reaction, or by hand."""

from attune_mcp.operations import requests
from attune_mcp.operations.attune import Attune
from attune_mcp.taste import limits
from attune_mcp.taste.axes import Axis, Dimension, Side, find_axis
from attune_mcp.taste.directives import axis_sentence, is_echo
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.events import Change, Overridden, Reacted
from attune_mcp.taste.leaning import AxisState, Strength
from attune_mcp.taste.text import digest, inert, storable, visible
from attune_mcp.taste.urls import require_no_url

ECHO = "That is Attune's own output, not something the user said, so it is no evidence."


def context_key(context: str) -> str:
    """The form in which contexts are stored and compared."""
    return visible(context).casefold().strip(".:")


def context_name(context: str) -> str:
    if not context.strip():
        return ""
    return context_key(require_no_url("context", storable("context", context, limits.CONTEXT_CHARS)))


def _in_words(axis: Axis, position: int, standing: str) -> str:
    return f"{axis.id} is at {position}/100 ({standing}): {axis_sentence(axis, position)}"


def describe_axis(axis: Axis, state: AxisState | None) -> str:
    if state is None or state.position is None:
        return f"{axis.id} has no evidence, so it is neutral (50/100) and not served."
    return _in_words(axis, state.position, state.standing)


def _change_axis(
    attune: Attune, axis: Axis, action: str, change: Change | None, request: str = "", payload: str = ""
) -> None:
    """The caller has settled the page, so that an earlier deletion is not taken for a later one."""
    if change:
        attune.store.record(action, [change], request, payload)
    for problem in attune.pages.try_settle([axis.dimension]):
        kept = (
            "The change itself is saved and served, so do not send it again; the page catches up once it can be "
            "written."
        )
        raise AttuneError(problem, kept=kept)


def update_profile(
    attune: Attune,
    axis_id: str,
    side: Side,
    strength: Strength,
    reason: str,
    dimension: Dimension | None = None,
    context: str = "",
    request_id: str = "",
) -> str:
    axis, context = find_axis(axis_id, dimension), context_name(context)
    reason = require_no_url("reason", storable("reason", reason, limits.REASON_CHARS))
    if is_echo(reason):
        raise AttuneError(ECHO)
    if request_id:
        requests.require_valid_id(request_id)
    payload = digest(axis.id, side, strength, reason, context, length=8) if request_id else ""
    with attune.writing() as profile:
        replayed = requests.is_replay(profile.requests.get(request_id), payload)
        change = None if replayed else Reacted(axis.id, side, strength, reason, context)
        attune.pages.try_settle([axis.dimension])
        _change_axis(attune, axis, "update", change, request_id, payload)
        state = attune.profile.axes.get(axis.id, AxisState())
    opening = "Already recorded." if replayed else "Recorded."
    if leaning := state.contexts.get(context):
        return f"{opening} For {inert(context)}, {_in_words(axis, leaning.position, leaning.confidence)}"
    if state.override is not None and state.learned:
        return (
            f"{opening} The learned position of {axis.id} is {state.learned.position}/100 "
            f"({state.learned.confidence}), "
            f"but it is masked by the override at {state.override}/100. set_override with no position clears that."
        )
    return f"{opening} {describe_axis(axis, state)}"


def set_override(attune: Attune, axis_id: str, position: int | None) -> str:
    axis = find_axis(axis_id)
    if position is not None and not 0 <= position <= 100:
        raise AttuneError("position must be from 0 to 100. Leave it out to clear the override.")
    with attune.writing() as profile:
        attune.pages.try_settle([axis.dimension])
        state = profile.axes.get(axis.id, AxisState())
        is_new = state.override != position or (state.silent and position is not None)
        _change_axis(attune, axis, "override", Overridden(axis.id, position) if is_new else None)
        opening = "" if position is not None else "Override cleared. " if is_new else "No override was set. "
        return opening + describe_axis(axis, attune.profile.axes.get(axis.id))
