"""The styles of the names that code declares."""

import re
from collections.abc import Iterable

from ast_grep_py import SgNode

from attune_mcp.checks.detectors import Forms, by_language, kind_of, reads, text_of
from attune_mcp.checks.parts import Code

_FUNCTIONS = by_language(
    js="function_declaration method_definition variable_declarator",
    python="function_definition",
    java="method_declaration",
    rust="function_item",
)
_VARIABLES = by_language(
    js="variable_declarator", python="assignment", java="variable_declarator", rust="let_declaration"
)
_TYPES = by_language(
    js="class_declaration interface_declaration type_alias_declaration enum_declaration",
    python="class_definition",
    java="class_declaration interface_declaration enum_declaration",
    rust="struct_item enum_item trait_item",
)
_CONSTANTS = by_language(js="variable_declarator", python="assignment", java="field_declaration", rust="const_item")
_STYLES = (
    ("lower", r"[a-z][a-z0-9]*"),
    ("snake", r"[a-z][a-z0-9]*(_[a-z0-9]+)+"),
    ("camel", r"[a-z][a-zA-Z0-9]*"),
    ("upper", r"[A-Z][A-Z0-9_]*"),
    ("pascal", r"[A-Z][a-zA-Z0-9]*"),
)
_STYLE = re.compile("|".join(f"(?P<{style}>{shape})" for style, shape in _STYLES))
_FIXED_BY_FRAMEWORKS = re.compile(r"__\w+__|(async)?(setUp|tearDown|SetUp|TearDown)\w*|constructor")
_FUNCTION_VALUES = ("arrow_function", "function_expression")
_LITERALS = ("number", "string", "integer", "float", "true", "false")


def _styles(names: Iterable[SgNode | None], judged: str) -> Forms:
    for name in filter(None, names):
        found = _STYLE.fullmatch(name.text().strip("_$#"))
        if found and found.lastgroup and found.lastgroup in judged and not _FIXED_BY_FRAMEWORKS.fullmatch(name.text()):
            yield found.lastgroup, name


def _declared(node: SgNode) -> SgNode | None:
    return node.field("name") or node.field("left") or node.field("pattern")


def _holds_function(node: SgNode) -> bool:
    return node.kind() != "variable_declarator" or kind_of(node.field("value")) in _FUNCTION_VALUES


@reads(_FUNCTIONS)
def functions(code: Code) -> Forms:
    # In JavaScript a capital marks a component or a constructor, whatever the style of other functions.
    judged = "lower snake camel" if code.language.endswith("script") else "lower snake camel pascal"
    return _styles(map(_declared, filter(_holds_function, code.nodes(_FUNCTIONS[code.language]))), judged)


@reads(_VARIABLES)
def variables(code: Code) -> Forms:
    nodes = code.nodes(_VARIABLES[code.language])
    values = (node for node in nodes if kind_of(node.field("value")) not in _FUNCTION_VALUES)
    return _styles(map(_declared, values), "lower snake camel")


@reads(_TYPES)
def types(code: Code) -> Forms:
    return _styles(map(_declared, code.nodes(_TYPES[code.language])), "lower snake camel pascal")


def _constant_name(node: SgNode) -> SgNode | None:
    """The name, if this declares a constant: a marked one, or a plain literal at the top of a module."""
    if node.kind() == "const_item":
        return node.field("name")
    if node.kind() == "field_declaration":
        declarator = node.field("declarator")
        return declarator.field("name") if declarator and "static final" in text_of(node.child(0)) else None
    if kind_of(node.field("value") or node.field("right")) not in _LITERALS or (statement := node.parent()) is None:
        return None
    is_fixed = node.kind() == "assignment" or text_of(statement.child(0)) == "const"
    return (
        _declared(node)
        if is_fixed and kind_of(statement.parent()) in ("module", "program", "export_statement")
        else None
    )


@reads(_CONSTANTS)
def constants(code: Code) -> Forms:
    return _styles(map(_constant_name, code.nodes(_CONSTANTS[code.language])), "lower snake camel upper")
