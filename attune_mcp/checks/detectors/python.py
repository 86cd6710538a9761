"""Python."""

import re

from ast_grep_py import SgNode

from attune_mcp.checks.detectors import Forms, kind_of, quote_side, reads, statements_in, text_of, unwrapped
from attune_mcp.checks.parts import Span
from attune_mcp.checks.syntax import Code

_STRINGS = ("string", "concatenated_string")
_DEFINITIONS = ("function_definition", "class_definition")
_MUTABLE_LITERALS = ("list", "dictionary", "set", "list_comprehension", "dictionary_comprehension", "set_comprehension")
_MUTABLE_CALL = r"(collections\.)?(list|dict|set|bytearray|deque|defaultdict|OrderedDict|Counter)"
_READ_ONLY_TYPE = (
    r"(\w+\.)*(Optional\[)?(\w+\.)*(Sequence|Mapping|Iterable|Collection|AbstractSet|tuple|Tuple|object)\b"
)
_SECTIONS = {
    "google": r"(?m)^\s*(Args|Returns|Raises|Yields):$",
    "numpy": r"(?m)^\s*(Parameters|Returns|Raises)\n\s*---",
    "sphinx": r"(?m)^\s*:(param|returns?|raises)\b",
}
_NEEDS_NO_ENCODING = r"""encoding|\*\*|(?i:utf-?8|ascii|latin)|["'][rwax+]*b[+rwax]*["']|\bmode\b(?!\s*=\s*["'])"""
_ARCHIVES = ("tarfile", "zipfile", "zip_file", "fsspec")


@reads("string")
def quotes(code: Code) -> Forms:
    outer_end = 0
    for node in code.nodes("string"):
        span = node.range()
        if span.start.index >= outer_end:  # a string inside an f-string has no choice of quotes
            outer_end = span.end.index
            if side := quote_side(node.text().lstrip("rRbBfFuUtT") or "''"):
                yield side, node


@reads("except_clause")
def excepts(code: Code) -> Forms:
    for node in code.nodes("except_clause"):
        if kind_of(node.child(1)) != ":":
            yield "named", node
        elif not any(statement.text() == "raise" for statement in statements_in(node.children()[-1])):
            yield "bare", node  # one that raises again hides nothing


@reads("call binary_operator")
def old_formatting(code: Code) -> Forms:
    for call in code.nodes("call") if ".format" in code.text else ():
        method = call.field("function")
        is_format = method and method.kind() == "attribute" and text_of(method.field("attribute")) == "format"
        if method and is_format and kind_of(unwrapped(method.field("object"))) in _STRINGS:
            arguments = call.field("arguments")
            if arguments and not any(argument.kind().endswith("splat") for argument in arguments.named_children()):
                yield "format", call
    for node in code.nodes("binary_operator"):
        left = unwrapped(node.field("left"))
        if text_of(node.field("operator")) == "%" and kind_of(left) in _STRINGS and text_of(left)[0] not in "bB":
            yield "format", node


@reads("default_parameter typed_default_parameter")
def mutable_defaults(code: Code) -> Forms:
    for node in code.nodes("default_parameter typed_default_parameter"):
        value = node.field("value")
        if value is None or re.match(_READ_ONLY_TYPE, text_of(node.field("type"))):
            continue
        is_mutable_call = value.kind() == "call" and re.fullmatch(_MUTABLE_CALL, text_of(value.field("function")))
        if (value.kind() in _MUTABLE_LITERALS or is_mutable_call) and kind_of(node.parent()) == "parameters":
            yield "used", value


def _decorators(definition: SgNode) -> str:
    holder = definition.parent()
    decorated = holder.children()[:-1] if holder and holder.kind() == "decorated_definition" else []
    return " ".join(decorator.text() for decorator in decorated)


def _is_receiver(first: SgNode, function: SgNode) -> bool:
    if first.text() in ("self", "cls"):  # a snippet may show a method without its class
        return True
    owner = next((a.kind() for a in function.ancestors() if a.kind() in _DEFINITIONS), "")
    return first.kind() == "identifier" and owner == "class_definition" and "staticmethod" not in _decorators(function)


@reads("function_definition")
def signatures(code: Code) -> Forms:
    for function in code.nodes("function_definition"):
        parameters = function.field("parameters")
        bare = [
            parameter
            for index, parameter in enumerate(statements_in(parameters) if parameters else [])
            if parameter.kind() in ("identifier", "default_parameter", "list_splat_pattern", "dictionary_splat_pattern")
            and not (index == 0 and _is_receiver(parameter, function))
        ]
        if not function.field("return_type"):
            bare.insert(0, function)
        yield from [("bare", spot) for spot in bare] or [("annotated", function)]


def _exported(code: Code) -> set[str] | None:
    """The names that a module makes public, if it says: by `__all__`, or by its own private name."""
    if re.search(r"(?:^|/)_(?!_)\w*\.pyi?$", code.path):
        return set()
    lists = re.findall(r"(?m)^__all__\b[^=\n]{0,40}=\s*[\[(]([^\[\]()]*)", code.text)
    return set(re.findall(r"\w+", " ".join(lists))) if lists else None


def _is_public(definition: SgNode, exported: set[str] | None) -> bool:
    owners = [a for a in definition.ancestors() if a.kind() in _DEFINITIONS]
    names = [text_of(owner.field("name")) for owner in [definition, *owners]]
    if any(name.startswith("_") and name not in ("__call__", "__new__") for name in names):
        return False
    return (exported is None or names[-1] in exported) and all(owner.kind() == "class_definition" for owner in owners)


@reads("function_definition class_definition")
def docstrings(code: Code) -> Forms:
    exported = _exported(code)
    for node in code.nodes("function_definition class_definition"):
        if docstring := _docstring_of(node.field("body")):
            yield "present", docstring
        elif _is_public(node, exported) and not re.search(r"\b(overload|override|setter|deleter)\b", _decorators(node)):
            yield "absent", node


@reads("import_statement import_from_statement")
def local_imports(code: Code) -> Forms:
    for node in code.nodes("import_statement import_from_statement"):
        yield "local" if any(owner.kind() == "function_definition" for owner in node.ancestors()) else "top", node


def _docstring_of(owner: SgNode | None) -> SgNode | None:
    first = next(iter(statements_in(owner)), None) if owner else None
    return first if first and first.kind() == "expression_statement" and kind_of(first.child(0)) in _STRINGS else None


def _docstrings(code: Code) -> list[SgNode]:
    return list(filter(None, (_docstring_of(node.field("body")) for node in code.nodes(" ".join(_DEFINITIONS)))))


@reads()
def module_docstring(code: Code) -> Forms:
    if docstring := _docstring_of(code.root):
        yield "present", docstring
    elif code.path and code.text.strip() and not code.path.endswith("__init__.py"):
        yield "absent", Span(0, 0)


@reads("function_definition class_definition")
def docstring_styles(code: Code) -> Forms:
    for docstring in _docstrings(code):
        yield from ((style, docstring) for style, sign in _SECTIONS.items() if re.search(sign, docstring.text()))


@reads("function_definition class_definition")
def long_docstrings(code: Code) -> Forms:
    return (("absent", each) for each in _docstrings(code) if "\n" in each.text().strip("r\"' \n"))


@reads("call")
def encodings(code: Code) -> Forms:
    """Other things than paths have an `open`, so a method counts only with a text mode or on what is named a path."""
    for call in code.nodes("call"):
        name, arguments = text_of(call.field("function")), text_of(call.field("arguments"))
        if not name.endswith(("open", ".read_text", ".write_text")) or re.search(_NEEDS_NO_ENCODING, arguments):
            continue
        is_on_a_path = re.search(r"(?i)(path|file|output|dest\w*)\)?\.open$", name) and not name.startswith(_ARCHIVES)
        if name in ("open", "io.open") or name.endswith("_text") or is_on_a_path:
            yield "absent", call
