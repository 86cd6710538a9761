"""Epsilon-greedy choice of which rules lead, for each kind of building task."""

import re
from collections.abc import Callable, Mapping

import msgspec

from attune_mcp.taste.readings import Category
from attune_mcp.taste.text import digest

ARMS: dict[str, tuple[Category, ...]] = {
    "minimal": (),
    "strict_style": ("style", "naming"),
    "architecture_first": ("architecture",),
    "test_first": ("testing",),
    "safety_first": ("security",),
    "refactor_heavy": ("architecture", "naming", "performance"),
}
_KIND_WORDS = {
    "test": r"tests?|testing|specs?|coverage",
    "fix": r"fix\w*|bugs?|debug\w*|crash\w*|broken|regression|errors?",
    "refactor": r"refactor\w*|clean\w*|renam\w+|simplif\w+|extract|restructur\w+|migrat\w+",
    "review": r"review\w*|audit\w*|secur\w+",
    "design": r"design\w*|architect\w*|plan|schema",
    "feature": r"add|build|implement\w*|create|write|feature|new",
}
TASK_KINDS = (*_KIND_WORDS, "other")
_KIND = "|".join(rf"\b(?P<{kind}>{words})\b" for kind, words in _KIND_WORDS.items())
_MEMORY = 200  # rewards beyond this many fade, so an arm can be overtaken


class Tally(msgspec.Struct, array_like=True):
    pulls: int = 0
    mean: float = 0.0

    def add(self, reward: float, times: int = 1) -> None:
        self.pulls += times
        self.mean += (reward - self.mean) * min(1.0, times / min(self.pulls, _MEMORY))


def task_kind(task: str) -> str:
    named = {found.lastgroup for found in re.finditer(_KIND, task[:300].lower())}
    return next((kind for kind in _KIND_WORDS if kind in named), "other")


def choose_arm(tallies: Mapping[str, Tally], draw: Callable[[int], float]) -> str:
    """Explore with probability min(0.2, 10 / rewards); otherwise take the best mean under an optimistic prior.

    `draw` maps the number of rewards so far to a number in [0, 1), so reads agree until feedback arrives.
    """
    pulls = sum(tally.pulls for tally in tallies.values())
    epsilon = min(0.2, 10 / pulls) if pulls else 0.0
    if epsilon and (chance := draw(pulls)) < epsilon:
        return list(ARMS)[int(chance / epsilon * len(ARMS))]

    def promise(arm: str) -> float:
        tally = tallies.get(arm) or Tally()
        return (tally.mean * tally.pulls + 2) / (tally.pulls + 2)  # as if it began with two accepts

    return max(ARMS, key=promise)


def _reference(kind: str, arm: str) -> str:
    return "k" + digest(kind, arm, length=4)


REFS = {(kind, arm): _reference(kind, arm) for kind in TASK_KINDS for arm in ARMS}
NO_ARM = ("", "")
REFS[NO_ARM] = _reference(*NO_ARM)
SERVED_BY_REF = {ref: served for served, ref in REFS.items()}
