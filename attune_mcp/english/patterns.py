"""Find which of many regular expressions may match a text, in one pass and without compiling the others."""

import re
from collections.abc import Iterable
from functools import cache, cached_property
from typing import Any

_LOOK_AROUND = r"\(\?<?[=!](?:\\.|[^()\\]|\((?:\\.|[^()\\])*\))*\)"


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    """The reader has more patterns than the `re` module keeps."""
    return re.compile(pattern)


def has(pattern: str, text: str) -> bool:
    return compiled(pattern).search(text) is not None


class Sieve:
    """Lets through every pattern that matches, and a few that do not: it ignores look-around and repeat counts."""

    def __init__(self, patterns: Iterable[str]) -> None:
        self._patterns = tuple(patterns)

    @cached_property
    def _automaton(self) -> Any:
        import re2

        automaton = re2.Set.SearchSet()
        for pattern in self._patterns:
            loose = re.sub(r"\{[01],\d+\}", "*", re.sub(_LOOK_AROUND, "", pattern))
            automaton.Add(re.sub(r"\(\?P<\w+>", "(", loose))
        automaton.Compile()
        return automaton

    def candidates(self, text: str) -> list[int]:
        return sorted(self._automaton.Match(text) or ())
