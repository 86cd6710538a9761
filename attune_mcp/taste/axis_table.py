"""The closed table of axes. It is a module of its own so that only what needs the table reads it."""

from pathlib import Path

import msgspec

from attune_mcp.taste.axes import DIMENSIONS, Axis, Dimension
from attune_mcp.taste.errors import AttuneError

_ENTRIES = msgspec.toml.decode(Path(__file__).with_name("axes.toml").read_bytes())

AXES = {
    axis_id: msgspec.convert({"id": axis_id, "dimension": dimension, **entry}, Axis)
    for dimension in DIMENSIONS
    for axis_id, entry in _ENTRIES[dimension].items()
}
AXES_OF = {dimension: tuple(AXES[axis_id] for axis_id in _ENTRIES[dimension]) for dimension in DIMENSIONS}


def find_axis(axis_id: str, dimension: Dimension | None = None) -> Axis:
    axis = AXES.get(axis_id)
    if axis is None:
        choices = ", ".join(axis.id for axis in (AXES_OF[dimension] if dimension else AXES.values()))
        raise AttuneError(f"There is no such axis. Use one of: {choices}.")
    if dimension and axis.dimension != dimension:
        raise AttuneError(f"{axis.id} belongs to {axis.dimension}, not {dimension}. Send it under {axis.dimension}.")
    return axis
