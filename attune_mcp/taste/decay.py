"""Confidence fades with disuse. It is computed on reading, so it never compounds."""

import msgspec

from attune_mcp.taste.rules import Source

DAY = 86_400.0
HALF_LIFE = 30 * DAY
IDLE_AFTER = 7 * DAY
_FLOOR: dict[Source, float] = {"user": 1.0, "assistant": 0.60, "imported": 0.60, "inferred": 0.0}


def decayed(confidence: float, source: Source, idle_seconds: float) -> float:
    """floor + (confidence - floor) * 0.5 ** (whole idle days / 30). Confidence below its floor stays put."""
    floor = _FLOOR[source]
    if confidence <= floor or idle_seconds < DAY:
        return confidence
    return float(floor + (confidence - floor) * 0.5 ** (idle_seconds // DAY * DAY / HALF_LIFE))


class ProjectClock(msgspec.Struct):
    """Time that a project has been in use. A gap of over a week counts for nothing."""

    elapsed: float = 0.0
    last_active: float = 0.0

    def tick(self, now: float) -> None:
        if 0 < now - self.last_active <= IDLE_AFTER:
            self.elapsed += now - self.last_active
        self.last_active = now
