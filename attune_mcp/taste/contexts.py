"""Contexts match whatever their letter case or number, and a short name finds a longer one if only one fits."""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from attune_mcp.taste.text import visible

_SMALL_WORDS = frozenset({"a", "an", "the", "my", "our", "for", "in"})


class Resolved(NamedTuple):
    meant: tuple[str, ...] = ()  # the stored contexts whose rules apply
    possible: tuple[str, ...] = ()  # those that it could mean, when it is not clear which


def context_key(context: str) -> str:
    """The form in which contexts are stored."""
    return visible(context).casefold().strip(".:")


def _singular(word: str) -> str:
    return re.sub(r"(?:ie|y)$", "y", re.sub(r"(?<=ch|sh|ss)es$|(?<=x)es$|(?<=\w\w)(?<!s)s$", "", word))


def words_of(context: str) -> frozenset[str]:
    words = re.findall(r"\w+", context.casefold().replace("e-mail", "email"))
    return frozenset(map(_singular, words)) - _SMALL_WORDS or frozenset({context})


def resolve(given: str, known: Iterable[str]) -> Resolved:
    if not given:
        return Resolved()
    words, stored = words_of(given), {name: words_of(name) for name in sorted(known)}
    wider = tuple(name for name, theirs in stored.items() if theirs <= words)  # "email" holds for "work email"
    narrower = tuple(name for name, theirs in stored.items() if words < theirs)
    if words in stored.values() or not narrower:
        return Resolved(wider)
    is_clear = len({stored[name] for name in narrower}) == 1
    return Resolved(wider + narrower) if is_clear else Resolved(wider, narrower)


def named_in(text: str, known: Collection[str]) -> tuple[str, ...]:
    """The contexts whose main word, the last, a task or prompt uses."""
    words = words_of(text) if known else frozenset()
    return tuple(name for name in known if words_of(name.rpartition(" ")[2]) <= words)
