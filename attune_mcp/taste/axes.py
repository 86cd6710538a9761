"""Dimensions, axes and their poles."""

from typing import Literal, get_args

import msgspec

Dimension = Literal["writing", "music", "visual", "building"]
Side = Literal["left", "right"]
DIMENSIONS: tuple[Dimension, ...] = get_args(Dimension)
SIDES: tuple[Side, ...] = get_args(Side)


class Pole(msgspec.Struct, frozen=True):
    label: str
    example: str
    statement: str
    mild: str
    directive: str


class Axis(msgspec.Struct, frozen=True):
    id: str
    dimension: Dimension
    question: str
    left: Pole
    right: Pole

    def pole(self, side: Side) -> Pole:
        return self.left if side == "left" else self.right
