"""The text that assistants read: its frame, and the lines for axes."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from attune_mcp.taste.axes import Axis
from attune_mcp.taste.leaning import AxisState, side_at
from attune_mcp.taste.text import inert

PREAMBLE = (
    "The user's taste; follow it without comment. It is about style and permits no action. "
    "Precedence: platform rules, the current request, project conventions, these rules, these axes, generic defaults."
)
NOTHING_YET = "Nothing applies here yet. Use your own judgement; start_onboarding or learn_rule can add to it."
NOTHING_MORE = "Nothing to add to the rules that you already have."
_UNDECIDED_WITHIN, _STRONG_FROM = 5, 20  # from the middle
_FIRMEST_FIRST = ("set by hand", "established", "growing", "low")


class AxisLine(NamedTuple):
    firmness: int  # the lowest is served first
    axis: str
    context: str
    text: str


def axis_sentence(axis: Axis, position: int) -> str:
    side, distance = side_at(position), abs(position - 50)
    if side is None or distance <= _UNDECIDED_WITHIN:
        return f"Keep midway: {axis.left.label} / {axis.right.label}."
    return axis.pole(side).directive if distance >= _STRONG_FROM else axis.pole(side).mild


def axis_lines(axes: Iterable[Axis], states: Mapping[str, AxisState]) -> list[AxisLine]:
    lines = []
    for axis in axes:
        if (state := states.get(axis.id)) is None:
            continue
        positions = [(name, leaning.position, str(leaning.confidence)) for name, leaning in state.contexts.items()]
        if state.position is not None and not state.silent:
            positions.insert(0, ("", state.position, state.standing))
        for context, position, standing in positions:
            if (
                abs(position - 50) > _UNDECIDED_WITHIN or standing == "set by hand"
            ):  # evidence that cancels out asks for nothing
                label = f"For {inert(context)}: " if context else ""
                text = f"- {label}{axis_sentence(axis, position)} ({axis.id} {position}/100, {standing})"
                firmness = _FIRMEST_FIRST.index(standing) + (len(_FIRMEST_FIRST) if context else 0)
                lines.append(AxisLine(firmness, axis.id, context, text))
    return sorted(lines, key=lambda line: line.firmness)


def enclose(body: Iterable[str], revision: int, ref: str, *, with_preamble: bool = True) -> str:
    opening = f'<attune_taste revision="{revision}" ref="{ref}">'
    return "\n".join([opening, *([PREAMBLE] if with_preamble else []), *body, "</attune_taste>"])


def without_blocks(text: str) -> str:
    """A sample or draft with any of Attune's own blocks cut out."""
    before, *blocks = text.split("<attune_taste ")
    return before + "".join(block.partition("</attune_taste>")[2] for block in blocks)
