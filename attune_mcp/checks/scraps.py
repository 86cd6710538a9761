"""A pattern is a scrap of code, and some grammars misread one that stands alone: to Go, `a.b(c)` is a conversion."""

import re
from collections.abc import Iterator
from typing import Any

from attune_mcp.checks.languages import Language
from attune_mcp.checks.parts import span_of

_HOLE = "…"  # where the scrap goes in a language's `surroundings`
_VARIABLE = r"\$+[A-Z_0-9]*"


def in_its_place(scrap: str, language: Language) -> str:
    """With as much code around it as the grammar needs."""
    return language.surroundings.replace(_HOLE, scrap) if language.surroundings else scrap


def _kinds_in_place(pattern: str, language: Language) -> Iterator[str]:
    """The kind of node that the pattern is there, if it is one whole node. ast-grep takes the first of a kind."""
    from ast_grep_py import SgRoot

    plain = re.sub(_VARIABLE, "x", pattern)
    root = SgRoot(in_its_place(plain, language), language.grammar).root()
    start = language.surroundings.index(_HOLE)
    whole = root.find_all(regex=f"^{re.escape(plain)}$")
    for node in whole[-1:] if not root.find(kind="ERROR") else ():
        first = root.find(kind=node.kind()) if node.is_named() else None
        if first and span_of(first).start == start:
            yield node.kind()


def read_in_place(rule: Any, language: Language) -> Any:
    """An ast-grep rule, or any part of one, whose patterns also match what they would be inside a function."""
    if isinstance(rule, list):
        return [read_in_place(each, language) for each in rule]
    if not isinstance(rule, dict) or not language.surroundings:
        return rule
    rule = {key: read_in_place(each, language) for key, each in rule.items()}
    pattern = rule.get("pattern")
    if not isinstance(pattern, str) or not (kind := next(_kinds_in_place(pattern.strip(), language), "")):
        return rule
    placed = {"context": in_its_place(pattern.strip(), language), "selector": kind}
    either = {"any": [{"pattern": placed}, {"pattern": rule.pop("pattern")}]}
    return {"all": [either, rule]} if rule else either
