"""Merge two edited copies of a page's lines, in order and with no conflicts."""

from collections.abc import Sequence

from rapidfuzz.distance import Indel

from attune_mcp.taste.text import digest


def digests(lines: Sequence[str]) -> list[str]:
    return [digest(line, length=10) for line in lines]


def pairing(old: Sequence[str], new: Sequence[str]) -> dict[int, int]:
    """For each line of `old` that survives in `new`, its index there."""
    blocks = Indel.editops(old, new).as_matching_blocks()
    return {block.a + step: block.b + step for block in blocks for step in range(block.size)}


def merge_lines(ours: list[str], base: list[str], theirs: list[str]) -> list[str]:
    """Every line of both sides, except those of `base` (as digests) that either side has deleted."""
    in_ours, in_theirs = pairing(base, digests(ours)), pairing(base, digests(theirs))
    ours = _without(ours, {at for line, at in in_ours.items() if line not in in_theirs})
    theirs = _without(theirs, {at for line, at in in_theirs.items() if line not in in_ours})
    merged: list[str] = []
    next_ours = next_theirs = 0
    for at_theirs, at_ours in pairing(theirs, ours).items():
        merged += [*theirs[next_theirs:at_theirs], *ours[next_ours : at_ours + 1]]
        next_theirs, next_ours = at_theirs + 1, at_ours + 1
    return [*merged, *theirs[next_theirs:], *ours[next_ours:]]


def _without(lines: list[str], indexes: set[int]) -> list[str]:
    return [line for at, line in enumerate(lines) if at not in indexes]
