"""The closed table of dimensions and axes."""

from functools import cache
from pathlib import Path
from typing import Literal, get_args

import msgspec

from attune_mcp.taste.errors import AttuneError

Dimension = Literal["writing", "music", "visual", "building"]
Side = Literal["left", "right"]
DIMENSIONS: tuple[Dimension, ...] = get_args(Dimension)
SIDES: tuple[Side, ...] = get_args(Side)


class Pole(msgspec.Struct, frozen=True):
    label: str
    example: str
    statement: str
    directive: str


class Axis(msgspec.Struct, frozen=True):
    id: str
    dimension: Dimension
    question: str
    left: Pole
    right: Pole

    def pole(self, side: Side) -> Pole:
        return self.left if side == "left" else self.right


@cache
def table() -> dict[str, Axis]:
    groups = msgspec.toml.decode(Path(__file__).with_name("axes.toml").read_bytes())
    return {
        axis_id: msgspec.convert({"id": axis_id, "dimension": dimension, **entry}, Axis)
        for dimension, entries in groups.items()
        for axis_id, entry in entries.items()
    }


@cache
def axes_of(dimension: Dimension) -> tuple[Axis, ...]:
    return tuple(axis for axis in table().values() if axis.dimension == dimension)


def find_axis(axis_id: str, dimension: Dimension | None = None) -> Axis:
    axis = table().get(axis_id)
    if axis is None:
        choices = ", ".join(axis.id for axis in (axes_of(dimension) if dimension else table().values()))
        raise AttuneError(f"There is no such axis. Use one of: {choices}.")
    if dimension and axis.dimension != dimension:
        raise AttuneError(f"{axis.id} belongs to {axis.dimension}, not {dimension}. Send it under {axis.dimension}.")
    return axis
