"""Fixes for code."""

import re
from collections import Counter
from functools import lru_cache
from typing import cast

from ast_grep_py import SgNode

from attune_mcp.checks.detectors import kind_of, statements_in
from attune_mcp.checks.detectors.semicolons import NO_CODE
from attune_mcp.checks.fixers.indents import rows_inside_text
from attune_mcp.checks.parts import Part, Replacement, Span, Spot, span_of
from attune_mcp.checks.syntax import Code
from attune_mcp.english.plain_words import is_a_plain_word
from attune_mcp.taste.readings import Check

_LONGEST_BANNER = 300
# Every class supports `|`, but a name such as multiprocessing's `Queue` may be a function.
_SURELY_A_TYPE = (
    r"(?s)(?:str|int|float|bool|bytes|list|dict|set|tuple|type|None|Any|Path|Decimal|UUID|datetime|date)|\w+\[.*\]"
)
_MAY_NOT_GIVE_NONE = r"\breturn\b(?!\s*\n|\Z)|\byield\b|\braise\b|\bexit\(|# ?type:"
_ALIASES = {"List": "list", "Dict": "dict", "Set": "set", "FrozenSet": "frozenset", "Tuple": "tuple", "Type": "type"}


def quotes(part: Part, spot: Spot, check: Check) -> Replacement | None:
    old, new = ('"', "'") if check.side == "single" else ("'", '"')
    prefix, _, body = part.text_at(spot)[:-1].partition(old)
    if old in body and ("r" in prefix.lower() or "{" in body):  # there a backslash does not simply escape the mark
        return None
    if old in body:
        body = re.sub(r"(?s)\\.", lambda escape: old if escape[0][1] == old else escape[0], body)
    return Replacement(span_of(spot), f"{prefix}{new}{body}{new}")


def semicolons(part: Part, spot: Spot, check: Check) -> Replacement | None:
    span = span_of(spot)
    if check.side == "always":
        return Replacement(span, part.text_at(spot) + ";")
    before = part.lines[part.row_of(span.start)].strip()
    # A statement would run on into a line that starts with one of these.
    runs_on = re.compile(rf"{NO_CODE}(?:[(\[`+*</-]|(?:in|instanceof)\b)").match(part.text, span.end)
    return None if runs_on or before == ";" else Replacement(span, "")


def trailing_commas(part: Part, spot: Spot, check: Check) -> Replacement | None:
    span = span_of(spot)
    if check.side == "always":
        return Replacement(span, part.text_at(spot) + ",")
    is_a_hole = part.text[max(0, span.start - 200) : span.start].rstrip().endswith((",", "["))
    return None if is_a_hole else Replacement(span, "")


@lru_cache(maxsize=8)
def _may_use_builtin(part: Part, alias: str) -> bool:
    """The alias must be the typing module's, and nothing may have taken the built-in's name."""
    name = _ALIASES[alias]
    is_shadowed = re.search(rf"(?m)\b(?:def|class|as) {name}\b|(?:^|[(,])\s*{name}\s*[:=,)]", part.text)
    is_another_s = re.search(
        rf"(?m)^\s*(?:class {alias}\b|from (?!typing)\S+ import (?:\([^)]*|.*)\b{alias}\b)", part.text
    )
    return not (is_shadowed or is_another_s)


def arrow_parentheses(part: Part, spot: Spot, check: Check) -> Replacement | None:
    arrow = cast(SgNode, spot)
    parameter = arrow.field("parameter") or arrow.field("parameters") or arrow
    name = parameter.text().strip("() \t\n")
    gap = " " * part.text.endswith("async", 0, span_of(parameter).start)
    return Replacement(span_of(parameter), f"({name})" if check.side == "always" else gap + name)


def brace_spacing(part: Part, spot: Spot, check: Check) -> Replacement | None:
    inside = part.text_at(spot)[1:-1].strip()
    return Replacement(span_of(spot), f"{{ {inside} }}" if check.side == "spaced" else f"{{{inside}}}")


def constant(part: Part, spot: Spot, check: Check) -> Replacement | None:
    """Only where the declaration holds this one name."""
    holder = cast(SgNode, spot).parent()
    declaration = holder.parent() if holder and holder.kind() == "variable_declarator" else None
    if declaration is None or len(declaration.named_children()) != 1 or cast(SgNode, spot).kind() != "identifier":
        return None
    start = span_of(declaration).start
    return Replacement(Span(start, start + len("let")), "const")


def array_types(part: Part, spot: Spot, check: Check) -> Replacement | None:
    node = cast(SgNode, spot)
    if check.side == "generic":
        is_plain = kind_of(node.parent()) != "readonly_type"
        return Replacement(span_of(node), f"Array<{node.text()[:-2].rstrip()}>") if is_plain else None
    whole = node.parent() or node
    simple = re.fullmatch(r"Array<([\w.]+(?:\[\])*)>", whole.text())
    is_extended = kind_of(whole.parent()) in ("extends_type_clause", "implements_clause")
    return Replacement(span_of(whole), f"{simple[1]}[]") if simple and not is_extended else None


def builtin_generics(part: Part, spot: Spot, check: Check) -> Replacement | None:
    found, start = re.match(r"(?:typing\.|t\.)?(\w+)", part.text_at(spot)), span_of(spot).start
    if found is None or found[1] not in _ALIASES or not _may_use_builtin(part, found[1]):
        return None
    return Replacement(Span(start, start + found.end()), _ALIASES[found[1]])


@lru_cache(maxsize=1)
def _classes(part: Part) -> Counter[str]:
    return Counter(re.findall(r"\b(?:class|interface) (\w+)", part.text))


@lru_cache(maxsize=1)
def _member_names(part: Part) -> set[str]:
    return set(re.findall(r"(?m)^[ \t]++(?:def )?(\w+)(?:: .* = |\(self\b)", part.text))


def unions(part: Part, spot: Spot, check: Check) -> Replacement | None:
    """Only in annotations, and only of types that are sure to support `|`: a quoted name does not."""
    node = cast(SgNode, spot)
    inner = node.named_children()[1:]
    members = [each.text() for each in (inner[0].named_children() if kind_of(inner[0]) == "type_parameter" else inner)]
    members += ["None"] * bool(re.match(r"(\w+\.)?Optional", node.text()))
    is_annotation = any(above.kind() == "type" for above in node.ancestors())
    if not is_annotation or re.search(r"""["'#\n]""", node.text()) or members[0] == "None":
        return None
    is_deferred = "from __future__ import annotations" in part.text[:5_000]
    are_types = all(re.fullmatch(_SURELY_A_TYPE, each) or each in _classes(part) for each in members)
    are_types = are_types and _member_names(part).isdisjoint(members)  # as in `date: Optional[date] = None`
    return (
        Replacement(span_of(node), " | ".join(members))
        if are_types or (is_deferred and "*" not in node.text())
        else None
    )


def first_letter(part: Part, spot: Spot, check: Check) -> Replacement | None:
    """Only a word that the file also has in lower case, or that is too common to be a name."""
    span, word = span_of(spot), part.text_at(spot).lower()
    is_ordinary = is_a_plain_word(word, part.text[span.end : span.end + 3]) or word in _words(part)
    return Replacement(span, word) if is_ordinary else None


@lru_cache(maxsize=1)
def _words(part: Part) -> set[str]:
    return set(re.findall(r"\b[a-z]+\b", part.text))


@lru_cache(maxsize=1)
def _indent_step(part: Part) -> str:
    found = re.search(r"\n(\t| {2,4}(?! |\*))", part.text)
    return found[1] if found else "  "


def keyword_case(part: Part, spot: Spot, check: Check) -> Replacement | None:
    word = part.text_at(spot)
    return Replacement(span_of(spot), word.upper() if check.side == "upper" else word.lower())


def braces(part: Part, spot: Spot, check: Check) -> Replacement | None:
    """Only a statement that shares its line with its `if` or loop, and has the rest of that line to itself."""
    code, body = cast(Code, part), cast(SgNode, spot)
    where, header = body.range(), body.parent()
    line = code.lines[where.start.line]
    is_alone = where.start.line == where.end.line and not line[where.end.column :].strip()
    if not header or not is_alone or not re.match(r"\s*(if|for|while|else|\} else)\b", line) or line.count("if (") > 1:
        return None
    margin = line[: len(line) - len(line.lstrip())]
    return Replacement(span_of(body), f"{{\n{margin}{_indent_step(code)}{body.text()}\n{margin}}}")


def returns_none(part: Part, spot: Spot, check: Check) -> Replacement | None:
    """Only a Python function that does something and gives nothing back. A decorator may read its annotations."""
    function = cast(SgNode, spot).parent()
    if function is None or part.language != "python" or kind_of(function.parent()) == "decorated_definition":
        return None
    body, parameters = function.field("body"), function.field("parameters")
    if body is None or parameters is None or re.match(r"__(?!init__)\w+__", part.text_at(spot)):
        return None
    is_a_stub = all(re.match(r"pass\b|\.\.\.|r?[\"']", statement.text()) for statement in statements_in(body))
    if is_a_stub or re.search(_MAY_NOT_GIVE_NONE, function.text()):
        return None
    end = span_of(parameters).end
    return Replacement(Span(end, end), " -> None")


def as_type_alias(part: Part, spot: Spot, check: Check) -> Replacement | None:
    """Only in a module, and not an interface that extends another, adds to one of its name, or is in a `declare`."""
    text, above = part.text_at(spot), cast(SgNode, spot).parent()
    found = re.fullmatch(r"(?s)interface (\w+)(<[^{]*>)? (\{.*\})", text)
    is_exported = above and above.text().startswith("export interface") and kind_of(above.parent()) == "program"
    is_in_a_module = is_exported or (kind_of(above) == "program" and _words(part) & {"import", "export"})
    if not found or not is_in_a_module or part.path.endswith(".d.ts") or re.search(r"\bthis\b|> extends", text):
        return None
    alias = f"type {found[1]}{found[2] or ''} = {found[3]}{';' if re.search(r'(?m);$', text) else ''}"
    return Replacement(span_of(spot), alias) if _classes(part)[found[1]] == 1 else None


def without_banner(part: Part, spot: Spot, check: Check) -> Replacement | None:
    """Its words stay. A line of nothing but the divider goes."""
    span, comment = span_of(spot), part.text_at(spot)
    line = part.line_span(part.row_of(span.start))
    if span.end != line.end or part.text[line.start : span.start].strip() or len(comment) > _LONGEST_BANNER:
        return None
    opener, closer = (
        re.split(r"(?<=//)|(?<=/\*)|(?<=#)|(?<=^--)", comment, maxsplit=1)[0],
        " */" if comment.startswith("/*") else "",
    )
    words = re.sub(r"^\s*[-=*#~_─━═]{3,}|[-=*#~_─━═]{3,}\s*$", "", comment[len(opener) :].removesuffix("*/")).strip()
    if not words.strip(" #/*"):
        return Replacement(Span(line.start, min(line.end + 1, len(part.text))), "")
    return Replacement(span, f"{opener} {words}{closer}")


@lru_cache(maxsize=1)
def _comments_by_end(code: Code) -> dict[int, SgNode]:
    return {span_of(node).end: node for node in code.comment_nodes}


def comment_above(part: Part, spot: Spot, check: Check) -> Replacement | None:
    """Not in markup, where it would be text, under a line that is tied to this one, or if a tool may read it."""
    code, span = cast(Code, part), span_of(spot)
    row, comment = code.row_of(span.start), _comments_by_end(code)[span.end]
    margin, statement = code.text[code.line_starts[row] : span.start], code.text[span.start : span_of(comment).start]
    is_tied = row and re.search(r"\\$|^\s*(?://|#|/\*|@)", code.lines[row - 1])
    is_plain = (
        re.match(r"(?!import )\w", statement)
        and re.fullmatch(r"(?://|#) (?!\S+-\S+-|NO[A-Z]+)[^:=]*", comment.text())
        and "*/" not in statement
    )
    goes_on_below = re.compile(rf"\n {{{len(margin + statement)}}}(?://|#)").match(code.text, span.end)
    if not is_plain or is_tied or goes_on_below or code.may_hold_markup or row in rows_inside_text(code):
        return None
    return Replacement(span, f"{comment.text()}\n{margin}{statement.rstrip()}")
