"""The styles of the names that code declares."""

import re
from collections import Counter
from collections.abc import Iterable

from ast_grep_py import SgNode

from attune_mcp.checks.detectors import Forms, caught_names, declared_name, kind_of, reads, text_of
from attune_mcp.checks.languages import find_language, language_of
from attune_mcp.checks.parts import Part, Span
from attune_mcp.checks.syntax import Code

_STYLES = (
    ("lower", r"[a-z][a-z0-9]*"),
    ("snake", r"[a-z][a-z0-9]*(_[a-z0-9]+)+"),
    ("camel", r"[a-z][a-zA-Z0-9]*"),
    ("upper", r"[A-Z][A-Z0-9_]*"),
    ("pascal", r"[A-Z][a-zA-Z0-9]*"),
)
_STYLE = re.compile("|".join(f"(?P<{style}>{shape})" for style, shape in _STYLES))
_FIXED_BY_FRAMEWORKS = re.compile(
    r"__\w+__|__(toString|callStatic|debugInfo)|[sm]_\w+|(async)?(setUp|tearDown|SetUp|TearDown)\w*|constructor"
)
_FUNCTION_VALUES = ("arrow_function", "function_expression")
# What declares a name, and what has parameters. Go's own style gives a parameter one letter.
_BINDERS = {"python": ("@variable for_statement for_in_clause", "@function lambda"), "go": ("@variable", "")}
_CAPITALS_MARK_COMPONENTS = ("javascript", "typescript", "kotlin")  # whatever the style of other functions
_LITERALS = ("number", "string", "integer", "float", "true", "false")


def _styles(names: Iterable[SgNode | None], judged: str) -> Forms:
    for name in filter(None, names):
        found = _STYLE.fullmatch(name.text().strip("_$#"))
        if found and found.lastgroup and found.lastgroup in judged and not _FIXED_BY_FRAMEWORKS.fullmatch(name.text()):
            yield found.lastgroup, name


def _holds_function(node: SgNode) -> bool:
    return node.kind() != "variable_declarator" or kind_of(node.field("value")) in _FUNCTION_VALUES


def _may_override(function: SgNode) -> bool:
    """Whether it is a method of a Python class with a base, which may dictate its name."""
    body = function.parent()
    owner = body.parent() if body else None
    return owner is not None and text_of(owner.field("superclasses")) not in ("", "()", "(object)")


@reads("@named_function")
def functions(code: Code) -> Forms:
    judged = "lower snake camel" if code.language in _CAPITALS_MARK_COMPONENTS else "lower snake camel pascal"
    named = (node for node in code.nodes("@named_function") if _holds_function(node) and not _may_override(node))
    return _styles(map(declared_name, named), judged)


@reads("@variable")
def variables(code: Code) -> Forms:
    nodes = code.nodes("@variable")
    values = (node for node in nodes if kind_of(node.field("value")) not in _FUNCTION_VALUES)
    return _styles(map(declared_name, values), "lower snake camel")


@reads("@type")
def types(code: Code) -> Forms:
    return _styles(map(declared_name, code.nodes("@type")), "lower snake camel pascal")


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
        declared_name(node)
        if is_fixed and kind_of(statement.parent()) in ("module", "program", "export_statement")
        else None
    )


@reads("@constant")
def constants(code: Code) -> Forms:
    names = list(filter(None, map(_constant_name, code.nodes("@constant"))))
    if names and code.language == "python":  # nothing marks a constant there, but a variable is assigned again
        writes = Counter(text_of(node.field("left")) for node in code.nodes("assignment augmented_assignment"))
        names = [name for name in names if writes[name.text()] == 1]
    return _styles(names, "lower snake camel upper")


@reads()
def files(name: Part) -> Forms:
    """Only source files, and none whose name a tool or a language dictates."""
    stem = name.text.rpartition("/")[2].partition(".")[0]
    language = find_language(language_of(name.text))
    is_source = language.kind == "code" or (language.holds and language.id != "html")
    if not is_source or stem.isupper() or re.search(r"^[_\[(+$\d]|^$", stem):
        return
    found = _STYLE.fullmatch(stem)
    style = "kebab" if re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)+", stem) else found and found.lastgroup
    if style and language.file_style != style:
        yield style, Span(0, len(name.text))


@reads("@variable @function")
def one_letter(code: Code) -> Forms:
    """Not a counter or a coordinate."""
    binders, functions = _BINDERS.get(code.language, ("@variable for_in_statement", "@function"))
    names = [*map(declared_name, code.nodes(binders)), *caught_names(code)]
    for function in code.nodes(functions):
        parameters = function.field("parameters")
        names += [function.field("parameter")]
        names += (
            [declared_name(each) or each.child(0) or each for each in parameters.named_children()] if parameters else []
        )
    return (("used", name) for name in names if name and re.fullmatch("[a-hl-w]", name.text()))


@reads("@named_function")
def handlers(code: Code) -> Forms:
    """Functions of this file that do nothing but handle an event: they are never called."""
    given = Counter(re.findall(r"\son[A-Z]\w*=\{(\w+)\}", code.text))
    uses = Counter(re.findall(r"\w+", code.text)) if given else Counter()
    for name in filter(None, map(declared_name, filter(_holds_function, code.nodes("@named_function")))):
        if given[name.text()] and uses[name.text()] == given[name.text()] + 1 and not name.text().startswith("handle"):
            yield "absent", name
