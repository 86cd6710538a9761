"""Rules as a compact outline: each in its own words, under what limits it and the headings that it stood under."""

from collections.abc import Callable, Iterator
from itertools import takewhile
from typing import NamedTuple

from attune_mcp.taste.limits import utf8_size
from attune_mcp.taste.rules import Rule
from attune_mcp.taste.text import inert

ID_BYTES = len(" [r12345678]")

Trail = tuple[str, ...]


class Listed(NamedTuple):
    id: str
    order: int
    trail: Trail
    text: str
    size: int  # of its own line, in bytes
    is_labelled: bool = False  # the trail is only a label of ours, so it can share the rule's line
    shares_line: bool = False  # it is one of the inferred habits of a language, which take one line together


def _series(words: tuple[str, ...]) -> str:
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} and {words[-1]}"


def place_in_words(rule: Rule, title: Callable[[str], str]) -> str:
    """Where a rule applies, as far as its own words do not say: "In Python in src/**, except in src/old/**"."""
    said, parts = rule.said, []
    if said.languages:
        parts.append(f"in {_series(tuple(map(title, said.languages)))}")
    if said.paths:
        parts.append(f"in {_series(said.paths)}")
    where = " ".join(parts)
    if said.except_paths:
        where = f"{where}, except in {_series(said.except_paths)}".removeprefix(", ")
    return where[:1].upper() + where[1:]


def listed(rule: Rule, title: Callable[[str], str]) -> Listed:
    said, label = rule.said, place_in_words(rule, title)
    # A title that the reader passed over only names the file.
    headings = said.headings[1:] if said.origin and said.origin.has_title and not rule.reading.framed else said.headings
    trail = tuple(inert(words) for words in (label, *headings) if words)
    text = inert(f"For {said.context}: {said.text}" if said.context else said.text)
    shares_line = rule.source == "inferred" and bool(said.languages) and rule.category in ("style", "naming")
    size = utf8_size(text) + len("- \n") + 2 * max(0, len(trail) - 1)
    return Listed(rule.id, rule.order, trail, text, size, bool(label) and not headings, shares_line)


def on_one_line(rule: Rule, title: Callable[[str], str]) -> str:
    entry = listed(rule, title)
    return ": ".join([*(words.rstrip(":： ") for words in entry.trail), entry.text])


class _Node:
    def __init__(self) -> None:
        self.rule: Listed | None = None
        self.children: dict[str, _Node] = {}


def _line(words: str, rules: list[Listed], with_ids: bool) -> str:
    return f"- {words} [{rules[0].id}]" if with_ids and len(rules) == 1 else f"- {words}"


def _items(words: str, node: _Node, with_ids: bool) -> Iterator[str]:
    yield _line(words, [node.rule] if node.rule else [], with_ids)
    for inner, child in node.children.items():
        yield from (f"  {line}" for line in _items(inner, child, with_ids))


def _sections(node: _Node, depth: int, with_ids: bool) -> Iterator[str]:
    """A node's own rules come before any heading under it, so that none seems to stand under the wrong one."""
    headed = []
    for words, child in node.children.items():
        leaves = [each.rule for each in child.children.values() if each.rule and not each.children]
        is_flat = len(leaves) == len(child.children) and all(leaf.is_labelled for leaf in leaves)
        if child.rule:
            yield from _items(words, child, with_ids)
        elif is_flat and (len(leaves) == 1 or all(leaf.shares_line for leaf in leaves)):
            yield _line(f"{words}: {'. '.join(leaf.text for leaf in leaves)}", leaves, with_ids)
        else:
            headed.append((words, child))
    for words, child in headed:
        yield f"{'#' * (depth + 2)} {words}"
        yield from _sections(child, depth + 1, with_ids)


class Outline:
    """It counts its size as it grows. The count leaves out ids, and may be a few bytes high."""

    def __init__(self) -> None:
        self.entries: dict[str, Listed] = {}
        self.size = 0
        self._trails: set[Trail] = set()

    def copy(self) -> "Outline":
        other = Outline()
        other.entries, other.size, other._trails = dict(self.entries), self.size, set(self._trails)
        return other

    def add(self, entry: Listed, room: int) -> bool:
        """Take the entry in, unless that would pass `room`."""
        size, new = entry.size, []
        for depth in range(len(entry.trail), 0, -1):
            if entry.trail[:depth] in self._trails:
                break
            new.append(entry.trail[:depth])
            size += utf8_size(entry.trail[depth - 1]) + 2 * depth + len("- \n")
        if self.size + size > room:
            return False
        self.entries[entry.id] = entry
        self.size += size
        self._trails.update(new, [(*entry.trail, entry.text)])
        return True

    def lines(self, *, with_ids: bool) -> list[str]:
        """Rules under a heading keep the order of their file; the rest keep the order in which they were added."""
        root, habits = _Node(), _Node()
        loose = [entry for entry in self.entries.values() if not entry.trail]
        grouped = sorted((entry for entry in self.entries.values() if entry.trail), key=lambda entry: entry.order)
        parents = {entry.trail[0] for entry in grouped}
        plain = list(takewhile(lambda entry: entry.text not in parents, loose))  # these need no tree
        for entry in (*loose[len(plain) :], *grouped):
            node = habits if entry.shares_line else root
            for words in (*entry.trail, entry.text):
                node = node.children.get(words) or node.children.setdefault(words, _Node())
            node.rule = entry
        lines = list(_sections(root, 0, with_ids))
        first_heading = next((at for at, line in enumerate(lines) if line.startswith("#")), len(lines))
        lines[first_heading:first_heading] = _sections(habits, 0, with_ids)
        return [_line(entry.text, [entry], with_ids) for entry in plain] + lines
