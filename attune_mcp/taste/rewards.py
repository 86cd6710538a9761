"""What each signal is worth to the bandit."""

from typing import Literal

Signal = Literal[
    "accept", "reject", "edit", "test_pass", "test_fail", "lint_pass", "lint_fail", "tool_success", "tool_failure"
]

# Hooks can also see that work was left as it was, with nobody having been asked to approve it.
# They also count what they stopped and mended, which earns nothing.
Outcome = Literal[Signal, "left_standing", "caught", "fixed"]

_REWARDS: dict[Outcome, float] = {
    "caught": 0.0,
    "fixed": 0.0,
    "left_standing": 0.2,
    "accept": 1.0,
    "reject": -1.0,
    "test_pass": 0.4,
    "test_fail": -0.4,
    "lint_pass": 0.2,
    "lint_fail": -0.2,
    "tool_success": 0.1,
    "tool_failure": -0.2,
}


def reward(signal: Outcome, distance: float = 0.0) -> float:
    """An edit earns 1 - 1.4 * distance, where distance runs from 0 (untouched) to 1 (rewritten)."""
    return round(1 - 1.4 * distance, 3) if signal == "edit" else _REWARDS[signal]
