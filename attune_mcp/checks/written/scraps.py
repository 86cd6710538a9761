"""A pattern is a scrap of code, and a grammar reads a scrap by its place: alone, Go takes `a.b(c)` for a conversion."""

import re
from collections.abc import Iterator
from typing import Any

from attune_mcp.checks.languages import Language
from attune_mcp.checks.parts import Span, span_of
from attune_mcp.checks.syntax import node_at
from attune_mcp.checks.written.templates import VARIABLE

_HOLE = "…"  # where the scrap goes in a language's `surroundings`
_ANY_VARIABLE = rf"{VARIABLE}|\$\$\$"
_A_PLAIN_STRING = r"""(["'])([^"'\\\n$]*)\1"""


def placed(scrap: str, around: str) -> str:
    return around.replace(_HOLE, scrap)


def _kind_in(around: str, pattern: str, grammar: str) -> str:
    """The kind of node that the pattern is there, if it is one whole node. ast-grep takes the first of a kind."""
    from ast_grep_py import SgRoot

    plain = re.sub(_ANY_VARIABLE, "x", pattern)
    root = SgRoot(placed(plain, around), grammar).root()
    span = Span(around.index(_HOLE), around.index(_HOLE) + len(plain))
    whole = None if root.find(kind="ERROR") else node_at(root, span)
    first = whole and root.find(kind=whole.kind())
    return first.kind() if first and span_of(first) == span else ""


def _in_either_quotes(pattern: str, language: Language) -> list[str]:
    """A pattern that is only a string may be about its quotes."""
    marks = "'\"" if language.has_two_quotes and not re.fullmatch(_A_PLAIN_STRING, pattern) else ""
    others = (re.sub(_A_PLAIN_STRING, rf"{mark}\2{mark}", pattern) for mark in marks)
    return list(dict.fromkeys([pattern, *others]))


def _readings(pattern: str, language: Language) -> Iterator[object]:
    """As ast-grep takes them. What is several nodes alone, such as a field of a class, has only its other readings."""
    from ast_grep_py import SgRoot

    kinds = {around: _kind_in(around, pattern, language.grammar) for around in language.surroundings}
    yield from ({"context": placed(pattern, around), "selector": kind} for around, kind in kinds.items() if kind)
    is_several = len(SgRoot(re.sub(_ANY_VARIABLE, "x", pattern), language.grammar).root().children()) > 1
    if not (is_several and any(kinds.values())):
        yield pattern


def in_any_place(rule: Any, language: Language) -> Any:
    """An ast-grep rule, or any part of one, whose patterns match wherever such code can stand."""
    if isinstance(rule, list):
        return [in_any_place(each, language) for each in rule]
    if not isinstance(rule, dict):
        return rule
    rule = {key: in_any_place(each, language) for key, each in rule.items()}
    if not isinstance(rule.get("pattern"), str):
        return rule
    patterns = _in_either_quotes(rule.pop("pattern").strip(), language)
    either = {"any": [{"pattern": reading} for each in patterns for reading in _readings(each, language)]}
    rule["all"] = [either, *rule["all"]] if isinstance(rule.get("all"), list) else [either]
    return rule
