"""Fill in the fix of a written check on code, unless that would lose code or change what it computes."""

import re
from collections import Counter
from typing import TYPE_CHECKING

from attune_mcp.checks.parts import Replacement, Span, span_of
from attune_mcp.checks.syntax import Code, node_at

if TYPE_CHECKING:
    from ast_grep_py import SgNode

VARIABLE = r"\$(\$\$)?([A-Z_][A-Z0-9_]*)"
_UNNAMED = r"\$\$\$(?![A-Z])|\$_"
_NEEDS_NO_BRACKETS = r"[\w.$]*"
_HAS_OPERANDS = r"binary|unary|operator|member|attribute|selector|field_expr|call|subscript|index|await|as_expr"
_NEEDS_A_BODY = r"if|else|elif|for|while|do_|arrow|lambda"
_LONGEST_REREAD = 1_000  # each match is parsed again with its fix


def _captured(variable: re.Match[str], node: "SgNode") -> Span:
    nodes = node.get_multiple_matches(variable[2]) if variable[1] else [node.get_match(variable[2])]
    spans = [span_of(each) for each in nodes if each]
    return Span(spans[0].start, spans[-1].end) if spans else Span(0, 0)


def _holds_more_than(pattern: str, node: "SgNode", code: Code) -> bool:
    """ast-grep lets a match go on past its pattern: `import a` matches `import a, b`."""
    if not pattern or re.search(_UNNAMED, pattern):
        return False
    filled = re.sub(VARIABLE, lambda variable: f" {code.text_at(_captured(variable, node))} ", pattern)
    return bool(Counter(re.findall(r"\w+", node.text())) - Counter(re.findall(r"\w+", filled)))


def _filled(template: str, node: "SgNode", code: Code) -> tuple[str, list[Span]]:
    """The text, and where each single node that was captured stands in it."""
    text, places, done = "", [], 0
    for variable in re.finditer(VARIABLE, template):
        text += template[done : variable.start()]
        own = code.text_at(_captured(variable, node))
        places += [] if variable[1] else [Span(len(text), len(text) + len(own))]
        text, done = text + own, variable.end()
    return text + template[done:], places


def _are_whole_nodes(text: str, spans: list[Span], grammar: str) -> bool:
    """In `a - b ** 2`, the `a - b` that was captured is no longer one."""
    from ast_grep_py import SgRoot

    loose = [span for span in spans if not re.fullmatch(_NEEDS_NO_BRACKETS, text[slice(*span)])]
    if not loose:
        return True
    if len(text) > _LONGEST_REREAD:
        return False
    root = SgRoot(text, grammar).root()
    return all(node_at(root, span) for span in loose)


def _stays_an_operand(text: str, node: "SgNode", code: Code) -> bool:
    above = node.parent()
    if above is None or not re.search(_HAS_OPERANDS, above.kind()):
        return True
    own, whole = span_of(node), span_of(above)
    if whole.end - whole.start > _LONGEST_REREAD:
        return False
    before, after = code.text[whole.start : own.start], code.text[own.end : whole.end]
    return _are_whole_nodes(before + text + after, [Span(len(before), len(before + text))], code.grammar)


def _is_a_whole_body(node: "SgNode") -> bool:
    """Without it, the next statement would become the body."""
    above = node.parent()
    above = above.parent() if above and above.kind() == "expression_statement" else above
    return above is not None and bool(re.match(_NEEDS_A_BODY, above.kind()))


def replacement(template: str, pattern: str, node: "SgNode", code: Code) -> Replacement | None:
    """`pattern` is the code that the node matched, if the check gives any."""
    text, places = _filled(template, node, code)
    if _holds_more_than(pattern, node, code) or (not text.strip() and _is_a_whole_body(node)):
        return None
    if not (_are_whole_nodes(text, places, code.grammar) and _stays_an_operand(text, node, code)):
        return None
    would_lose_its_end = (
        node.text().endswith(";") and text.strip() and not (text.endswith(";") or template.endswith("}"))
    )
    return Replacement(span_of(node), f"{text};" if would_lose_its_end else text)
