"""Move an axis: by a reaction, or by hand."""

from typing import NamedTuple

from attune_mcp.operations import requests
from attune_mcp.operations.call import Call, Write
from attune_mcp.operations.statements import ECHO, context_name
from attune_mcp.taste import limits
from attune_mcp.taste.axes import Axis, Dimension, Side
from attune_mcp.taste.axis_table import find_axis
from attune_mcp.taste.echo import is_echo
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.events import Overridden, Reacted
from attune_mcp.taste.leaning import AxisState, Strength
from attune_mcp.taste.text import digest, storable
from attune_mcp.taste.urls import require_no_url

_KEPT = "The change itself is saved and served, so do not send it again; the page catches up once it can be written."


class Moved(NamedTuple):
    axis: Axis
    state: AxisState
    is_new: bool  # it is no replay, and no repeat of what was set
    context: str = ""


def _moved(write: Write, axis: Axis, *, is_new: bool, context: str = "") -> Moved:
    if problem := write.page_problems.get(axis.dimension):
        raise AttuneError(problem, kept=_KEPT)
    return Moved(axis, write.profile.axes.get(axis.id, AxisState()), is_new, context)


def update_profile(
    call: Call,
    axis_id: str,
    side: Side,
    strength: Strength,
    reason: str,
    dimension: Dimension | None = None,
    context: str = "",
    request_id: str = "",
) -> Moved:
    call.require_on(call.project())
    axis = find_axis(axis_id, dimension)
    context = context_name(context, call.shelf().contexts() if context else ())
    reason = require_no_url("reason", storable("reason", reason, limits.REASON_CHARS))
    if is_echo(reason):
        raise AttuneError(ECHO)
    if request_id:
        requests.require_valid_id(request_id)
    payload = digest(axis.id, side, strength, reason, context, length=8) if request_id else ""
    with call.writing() as write:
        if is_new := not requests.is_replay(write.profile.requests.get(request_id), payload):
            write.record("update", [Reacted(axis.id, side, strength, reason, context)], request=(request_id, payload))
    return _moved(write, axis, is_new=is_new, context=context)


def set_override(call: Call, axis_id: str, position: int | None) -> Moved:
    axis = find_axis(axis_id)
    if position is not None and not 0 <= position <= 100:
        raise AttuneError("position must be from 0 to 100. Leave it out to clear the override.")
    with call.writing() as write:
        state = write.profile.axes.get(axis.id, AxisState())
        if is_new := state.override != position or (state.silent and position is not None):
            write.record("override", [Overridden(axis.id, position)])
    return _moved(write, axis, is_new=is_new)
