"""Confidence fades with disuse. It is computed on reading, so it never compounds."""

from attune_mcp.taste.rules import Source

DAY = 86_400.0
HALF_LIFE_DAYS = 30
_FLOOR: dict[Source, float] = {"user": 1.0, "assistant": 0.60, "imported": 0.60, "inferred": 0.0}
_STILL_SERVED = 0.55


def day_of(at: float) -> int:
    return int(at // DAY)


def decayed(confidence: float, source: Source, idle_days: int) -> float:
    """floor + (confidence - floor) * 0.5 ** (idle days / 30), counting only days on which Attune was in use.

    Confidence below its floor stays put, and for the first 30 days none falls below what is served by default.
    """
    floor = _FLOOR[source]
    if confidence <= floor or idle_days <= 0:
        return confidence
    faded = float(floor + (confidence - floor) * 0.5 ** (idle_days / HALF_LIFE_DAYS))
    return max(faded, min(confidence, _STILL_SERVED)) if idle_days <= HALF_LIFE_DAYS else faded
