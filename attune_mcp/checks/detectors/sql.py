"""SQL, which has no grammar here: it is read with its comments and strings blanked."""

import re

from attune_mcp.checks.detectors import Forms, kind_of, reads
from attune_mcp.checks.embedded import is_a_query
from attune_mcp.checks.parts import Part, Span
from attune_mcp.checks.syntax import Code

# Only reserved words, which no column can be called.
_KEYWORDS = """select from where join inner left right full outer cross group order by having limit offset insert into
values update delete create table index view alter drop primary key foreign references not null default union all
distinct and or on as set with case when then else end unique begin commit if exists desc asc in is between like
constraint check cascade returning using"""
_ALSO_NAMES = {"key", "index", "view", "values", "end", "left", "right", "full", "begin", "commit"}
_CONSTRAINT = (
    r"(?i)\b(constraint\s+\w*\s*|drop\s+|grant\s+|with\s+)?"
    r"(primary\s+key|foreign\s+key[^;]{0,200}?references|references|unique(?!\s+(?:index|key))|check(?=\s*\())\b"
)
_A_VALUE_PUT_IN = r"(?i)(?:[=<>]|\blike) ?'?%?\$?\{|'\$?\{"
_NEITHER = r"(ss|us|is|data|news|series|people|children|history|staff|inventory|media|info|log)$"


@reads()
def keywords(part: Part) -> Forms:
    for found in re.finditer(rf"(?i)(?<![\w.@:$])(?:{'|'.join(_KEYWORDS.split())})(?![\w.])", part.code_only):
        if found[0].isupper():
            yield "upper", Span(*found.span())
        elif found[0].lower() not in _ALSO_NAMES or part.code_only[
            max(0, found.start() - 8) : found.start()
        ].lower() in ("primary ", "foreign "):
            yield "lower", Span(*found.span())


@reads()
def plain_joins(part: Part) -> Forms:
    for found in re.finditer(
        r"(?i)\b(?:(inner|left|right|full|outer|cross|natural|array|semi|anti|asof|hash|loop|merge|any|positional"
        r"|lateral)\s+)?join\b",
        part.code_only,
    ):
        if not found[1]:
            yield "absent", Span(*found.span())


@reads()
def table_names(part: Part) -> Forms:
    for found in re.finditer(r"(?i)\bcreate\s+table\s+(?:if\s+not\s+exists\s+)?+([\w.]+)", part.code_only):
        if not re.search(_NEITHER, found[1].lower()):
            yield "plural" if found[1].lower().endswith("s") else "singular", Span(*found.span(1))


@reads()
def unnamed_constraints(part: Part) -> Forms:
    return (("absent", Span(*found.span(2))) for found in re.finditer(_CONSTRAINT, part.code_only) if not found[1])


@reads("@text")
def values_put_in(code: Code) -> Forms:
    """Only where a value is compared or inserted. The name of a table cannot be a parameter."""
    for node in code.nodes("@text"):
        is_filled = re.match(r"(?i)`|r?f", node.text()) and re.search(_A_VALUE_PUT_IN, node.text())
        is_tagged = is_filled and kind_of(node.parent()) == "call_expression"  # the tag makes parameters of them
        if is_filled and not is_tagged and is_a_query(node.text().lstrip("fFrR`\"'")):
            yield "used", node
