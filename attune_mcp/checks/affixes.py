"""Checks that the names of one kind of thing start or end with given letters, or do not."""

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from attune_mcp.checks.detectors import caught_names, declared_name
from attune_mcp.checks.parts import Hit, Part, span_of
from attune_mcp.checks.shell import UNKNOWN, Script
from attune_mcp.checks.syntax import Code
from attune_mcp.taste.readings import REQUIRED, Check

if TYPE_CHECKING:
    from ast_grep_py import SgNode

_BOOLEANS = (
    r"(?:mut )?\w+ ?(?:: ?bool(?:ean)?\b(?! ?[\[|])|:?= ?(?:[Tt]rue|[Ff]alse)$)",
    r"\[\w+, \w+\] = useState(?:<boolean>)?\((?:true|false)\)",
)
# For each kind of thing: the nodes that declare one, and what such a declaration starts with.
_DECLARATIONS = {
    "interface": ("@type", r"(?:\w+ )*interface "),
    "enum": ("@type", r"(?:\w+ )*enum "),
    "type": ("@type", r"type "),
    "class": ("@type", r"(?:\w+ )*class "),
    "exception": ("@type", r"(?:\w+ )*class \w+(?:\(| extends | ?[:<] ?)[\w.]*(?:Error|Exception)\b"),
    "boolean": ("@variable", "|".join(_BOOLEANS)),
    "variable": ("@variable", ""),
    "async-function": ("@named_function", r"(?:\w+ )*async (?!void |(?:\S+ )?[Mm]ain\b)(?<!override async )"),
}
_NOT_USED = r"_|(?:ignored?|expected|unused)$"
_NEW_BRANCH = r"git (?:checkout -b|switch (?:-c|--create)) (?!(?:main|master|develop)$)(\S+)(?!\S| .*origin/)"
_TEST_FILE = r"(?:^|/)test_[^/]*\.py$|[._](?:test|spec)\.\w+$"


def _has(name: str, place: str, affix: str) -> bool:
    """An affix is a word of the name: `isOpen` and `IS_OPEN` start with "is", and `issue` does not."""
    if place == "name":
        return name == affix
    if not affix.isalpha():
        return name.startswith(affix) if place == "prefix" else name.endswith(affix)
    words = re.findall(r"[A-Z]1\d[a-z]|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+", name)
    wanted = re.findall(r"[A-Z]?[a-z]+|[A-Z]", affix)
    own = words[: len(wanted)] if place == "prefix" else words[-len(wanted) :]
    return "".join(own).lower() == affix.lower()


def _declared(code: Code, subject: str) -> Iterator["SgNode"]:
    kinds, opening = _DECLARATIONS[subject]
    for node in code.nodes(kinds):
        name = declared_name(node)
        name = name.child(1) if name and name.kind() == "array_pattern" else name
        if name and re.match(opening, node.text()[:300]) and not name.text().startswith("__"):
            yield from name.named_children() if name.kind() in ("expression_list", "pattern_list") else [name]


def _names(code: Code, subject: str) -> Iterable["SgNode"]:
    if subject == "caught-error":
        return [name for name in caught_names(code) if not re.match(_NOT_USED, name.text())]
    return _declared(code, subject) if subject in _DECLARATIONS else ()


def misnamed(part: Part, check: Check) -> Iterator[Hit]:
    """The value is a kind of thing, "prefix", "suffix" or the whole "name", and the affixes, of which any will do."""
    subject, place, *affixes = check.value.split()
    if isinstance(part, Script):
        made = (re.match(_NEW_BRANCH, line) for line in part.lines)
        names = [(found[1], part.line_span(row)) for row, found in enumerate(made) if found and UNKNOWN not in found[1]]
    elif isinstance(part, Code):
        names = [(node.text(), span_of(node)) for node in _names(part, subject)]
    else:
        same_kind = all(
            part.text.rpartition(".")[2] in (each.rpartition(".")[2], "") for each in affixes if "." in each
        )
        is_meant = subject == "test-file" and same_kind and re.search(_TEST_FILE, part.text)
        names = [(part.text.rpartition("/")[2], part.line_span(0))] if is_meant else []
    for name, span in names:
        if any(_has(name, place, affix) for affix in affixes) != (check.side == REQUIRED):
            yield Hit(span)
