"""SQL, which has no grammar here: it is read with its comments and strings blanked."""

import re

from ast_grep_py import SgNode

from attune_mcp.checks.detectors import Forms, kind_of, reads
from attune_mcp.checks.embedded import is_a_query
from attune_mcp.checks.parts import Part, Span, span_of
from attune_mcp.checks.syntax import Code

# Only reserved words, which no column can be called.
_KEYWORDS = """select from where join inner outer cross group order by having limit offset insert into update delete
create table alter drop primary foreign references not null default union all distinct and or on as set with case when
then else unique if exists desc asc in is between like constraint check cascade returning using"""
# These may also be names, so they count only beside the words that make them keywords.
_IN_PHRASES = (
    r"(?:left|right|full)(?=\s+(?:outer\s+)?join\b)",
    r"(?:primary|foreign)\s+key",
    r"(?:create|drop|unique|or\s+replace)\s+(?:index|view|function|procedure|trigger|sequence|schema|extension)",
    r"(?:add|drop|alter|rename)\s+column|add(?=\s+(?:constraint|primary|foreign)\b)",
    r"on\s+conflict|do\s+(?:nothing|update)|partition\s+by",
    r"(?:values|over)(?=\s*\()|(?<![^\n])(?:begin|commit|end)(?=\s*;|\s+transaction\b|\s*\n)|end\s+(?:if|loop)",
)
_ALSO_NAMES = ("key", "index", "view", "values", "end", "left", "right", "full", "begin", "commit")
_CONSTRAINT = (
    r"(?i)\b(constraint\s+\w*\s*|drop\s+|grant\s+|with\s+)?"
    r"(primary\s+key|foreign\s+key[^;]{0,200}?references|references|unique(?!\s+(?:index|key))|check(?=\s*\())\b"
)
_A_VALUE_PUT_IN = r"(?i)(?:[=<>]|\blike) ?'?%?\$?\{|'\$?\{"
# What follows a string, and the gap for a value that it then has.
_WAYS_TO_FILL = {r"\s*\+\s*[A-Za-z_]": r"[=<>] ?'?.$", r"\s*% ?[\w(]": r"[=<>] ?'?%[sd]", r"\.format\(": r"[=<>] ?'?\{"}
_NEITHER = r"(ss|us|is|data|news|series|people|children|history|staff|inventory|media|info|log)$"


@reads()
def keywords(part: Part) -> Forms:
    """A word that may be a name is a keyword if it is in capitals, or is the `end` of a `case`."""
    sure, open_cases = "|".join([*_IN_PHRASES, *_KEYWORDS.split()]), 0
    pattern = rf"(?i)(?<![\w.@:$])(?:(?P<sure>{sure})|{'|'.join(_ALSO_NAMES)})(?![\w.])"
    for found in re.finditer(pattern, part.code_only):
        ends_a_case = open_cases > 0 and found[0].lower() == "end"
        open_cases += (found[0].lower() == "case") - ends_a_case
        is_a_keyword = found["sure"] or ends_a_case or found[0].isupper()
        for word in re.compile(r"\w+").finditer(part.code_only, *found.span()) if is_a_keyword else ():
            yield "upper" if word[0].isupper() else "lower", Span(*word.span())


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


def _is_filled_afterwards(string: SgNode, code: Code) -> bool:
    end = span_of(string).end
    after = code.text[end : end + 20]
    return any(re.match(operation, after) and re.search(gap, string.text()) for operation, gap in _WAYS_TO_FILL.items())


@reads("@text")
def values_put_in(code: Code) -> Forms:
    """Only where a value is compared or inserted. The name of a table cannot be a parameter."""
    for node in code.nodes("@text"):
        is_filled = re.match(r"(?i)`|r?f", node.text()) and re.search(_A_VALUE_PUT_IN, node.text())
        is_tagged = is_filled and kind_of(node.parent()) == "call_expression"  # the tag makes parameters of them
        is_put_in = (is_filled and not is_tagged) or _is_filled_afterwards(node, code)
        if is_put_in and is_a_query(node.text().lstrip("fFrR`\"'")):
            yield "used", node
