"""What to say of axes and of onboarding."""

from typing import TYPE_CHECKING

from attune_mcp.taste.axes import DIMENSIONS, Axis, Dimension
from attune_mcp.taste.axis_table import AXES_OF
from attune_mcp.taste.directives import axis_sentence
from attune_mcp.taste.leaning import AxisState
from attune_mcp.taste.text import inert

if TYPE_CHECKING:
    from attune_mcp.operations.axes import Moved
    from attune_mcp.operations.onboard import Acknowledgment


def _at(axis: Axis, position: int, standing: str) -> str:
    return f"{axis.id} is at {position}/100 ({standing}): {axis_sentence(axis, position)}"


def axis_in_words(axis: Axis, state: AxisState) -> str:
    if state.position is None:
        return f"{axis.id} has no evidence, so it is neutral (50/100) and not served."
    return _at(axis, state.position, state.standing)


def reaction_in_words(moved: "Moved") -> str:
    axis, state, opening = moved.axis, moved.state, "Recorded." if moved.is_new else "Already recorded."
    if leaning := state.contexts.get(moved.context):
        return f"{opening} For {inert(moved.context)}, {_at(axis, leaning.position, leaning.confidence)}"
    if state.override is not None and state.learned:
        return (
            f"{opening} The learned position of {axis.id} is {state.learned.position}/100 "
            f"({state.learned.confidence}), but it is masked by the override at {state.override}/100. "
            "set_override with no position clears that."
        )
    return f"{opening} {axis_in_words(axis, state)}"


def override_in_words(moved: "Moved") -> str:
    cleared = "Override cleared. " if moved.is_new else "No override was set. "
    return (cleared if moved.state.override is None else "") + axis_in_words(moved.axis, moved.state)


def questions_in_words(request_id: str, dimension: Dimension | None) -> str:
    lines = [
        f"request_id: {request_id}",
        "Unless the app has opened for the user, show them each pair and let them pick or skip. Never answer for them.",
        "Then call submit_onboarding, once for each dimension, each with a request_id of its own.",
    ]
    for name in [dimension] if dimension else DIMENSIONS:
        lines.append(f"\n{name.title()}")
        for axis in AXES_OF[name]:
            lines.append(f"{axis.id}: {axis.question}")
            for side, pole in (("left", axis.left), ("right", axis.right)):
                lines.append(f"  {side} ({pole.label}): " + pole.example.replace("\n", "\n    "))
    return "\n".join(lines)


def acknowledgment_in_words(answer: "Acknowledgment") -> str:
    head = f"{answer.status}: request {answer.request_id}, dimension {answer.dimension}, page {answer.page}"
    reason = [f"Reason: {answer.reason}"] if answer.reason else []
    return "\n".join([head, *reason, *(f"- {statement}" for statement in answer.statements), *answer.notes])
