"""The places where two texts differ, as runs of tokens."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Indel

_MOST_LINES, _MOST_TOKENS = 20_000, 4_000  # aligning is quadratic; a longer stretch of change was rewritten anyway

Token = re.Match[str]


class Difference(NamedTuple):
    old: list[Token]
    new: list[Token]
    following: Token | None  # the first token that the two share again


def _differing(before: Sequence[str], after: Sequence[str]) -> Iterator[tuple[slice, slice]]:
    old_end = new_end = 0
    for block in Indel.opcodes(before, after).as_matching_blocks():
        if (block.a, block.b) != (old_end, new_end):
            yield slice(old_end, block.a), slice(new_end, block.b)
        old_end, new_end = block.a + block.size, block.b + block.size


def differences(before: str, after: str, token: str) -> Iterator[Difference]:
    """First by lines, which is quick, and then by tokens within the lines that differ."""
    lines = [text.splitlines(keepends=True)[:_MOST_LINES] for text in (before, after)]
    for old_rows, new_rows in _differing(*([line.strip() for line in each] for each in lines)):
        old, new = (list(re.finditer(token, "".join(rows))) for rows in (lines[0][old_rows], lines[1][new_rows]))
        if max(len(old), len(new)) <= _MOST_TOKENS:
            for old_run, new_run in _differing([each[0] for each in old], [each[0] for each in new]):
                yield Difference(old[old_run], new[new_run], next(iter(old[old_run.stop :]), None))
