"""How evidence moves an axis."""

import math
from typing import Literal

import msgspec

from attune_mcp.taste.axes import Side

Strength = Literal["nudge", "clear"]
Confidence = Literal["low", "growing", "established"]

NUDGE = 1.0
CLEAR = 2.0
JUST_TURNED = 1.5  # below CLEAR, so a reversal starts as a hint
MAX_SCORE = 8.0
MAX_MEASURED = 1.4
NUDGES_TO_TURN = 3
SIGNALS_TO_ESTABLISH = 4
MAX_SUPPORT = 6


def _sign(side: Side) -> int:
    return -1 if side == "left" else 1


def side_at(position: int) -> Side | None:
    return None if position == 50 else "left" if position < 50 else "right"


class Leaning(msgspec.Struct, omit_defaults=True):
    """Learned evidence. Negative is left. `support` counts net agreeing signals; `streak` is the signed latest run."""

    score: float = 0.0
    measured: float = 0.0
    support: int = 0
    streak: int = 0

    def react(self, side: Side, strength: Strength) -> None:
        sign = _sign(side)
        self.streak = self.streak + sign if self.streak * sign > 0 else sign
        run, toward = abs(self.streak), self.score * sign
        if toward >= 0:
            toward, self.support = toward + (CLEAR if strength == "clear" else NUDGE), self.support + 1
        elif strength == "clear" or run >= NUDGES_TO_TURN:
            toward, self.support = JUST_TURNED, 1
        else:
            toward = min(0.0, toward + NUDGE)
            self.support = max(0, self.support - 1) if toward else 0
        if run >= SIGNALS_TO_ESTABLISH:
            self.support = max(self.support, SIGNALS_TO_ESTABLISH)
            toward = max(toward, self.support)
        self.score, self.support = sign * min(toward, MAX_SCORE), min(self.support, MAX_SUPPORT)

    def measure(self, side: Side, weight: float) -> None:
        self.measured = max(-MAX_MEASURED, min(MAX_MEASURED, self.measured + _sign(side) * weight))

    @property
    def position(self) -> int:
        """50 + 48 tanh(evidence / 4). Samples can weaken what the person said, but never turn it."""
        evidence = self.score + self.measured
        if self.score and evidence / self.score < 0.5:
            evidence = self.score / 2
        return round(50 + 48 * math.tanh(evidence / 4))

    @property
    def confidence(self) -> Confidence:
        if self.support >= SIGNALS_TO_ESTABLISH:
            return "established"
        return "growing" if abs(self.score) >= CLEAR else "low"


class AxisState(msgspec.Struct, omit_defaults=True):
    baseline: Side | None = None
    learned: Leaning | None = None
    override: int | None = None
    contexts: dict[str, Leaning] = {}
    signals: int = 0
    silent: bool = False

    def evidence(self, context: str = "") -> Leaning:
        """The leaning that one more signal goes to."""
        self.signals += 1
        if context:
            return self.contexts.setdefault(context, Leaning())
        self.silent = False
        self.learned = self.learned or Leaning()
        return self.learned

    def select(self, side: Side) -> None:
        leaning, sign = self.evidence(), _sign(side)
        if self.baseline != side or leaning.score * sign <= 0:  # the same answer again proves nothing new
            leaning.react(side, "clear")
            leaning.score = sign * max(abs(leaning.score), CLEAR)
        self.baseline = side

    @property
    def position(self) -> int | None:
        if self.override is not None:
            return self.override
        return self.learned.position if self.learned else None

    @property
    def side(self) -> Side | None:
        """The side that is served and written to the page."""
        position = self.position
        return None if self.silent or position is None else side_at(position)

    @property
    def standing(self) -> str:
        if self.override is not None:
            return "set by hand"
        return self.learned.confidence if self.learned else "no evidence"
