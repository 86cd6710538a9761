"""Indent a block anew, with all that hangs in it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, cast

from ast_grep_py import SgNode

from attune_mcp.checks.detectors import kind_of
from attune_mcp.checks.parts import Part, Replacement, Span, Spot
from attune_mcp.checks.syntax import Code
from attune_mcp.taste.readings import Check

_STATEMENTS = ("expression_statement", "block")


@lru_cache(maxsize=1)
def rows_inside_text(code: Code) -> set[int]:
    """Their indentation is part of a value. A docstring's is not, since tools remove it."""
    rows: set[int] = set()
    for node in code.nodes("@text"):
        where = node.range()
        if where.end.line > where.start.line and not (
            code.language == "python" and kind_of(node.parent()) in _STATEMENTS
        ):
            rows.update(range(where.start.line + 1, where.end.line + 1))
    return rows


class Step(NamedTuple):
    old: str
    new: str


@lru_cache(maxsize=1)
def _rows_inside_comments(code: Code) -> set[int]:
    """Those of docstrings too. They keep their own layout."""
    spans = code.comment_spans()
    return {row for span in spans for row in range(code.row_of(span.start) + 1, code.row_of(span.end - 1) + 1)}


def _reindented(code: Code, rows: range, margin: Step, step: Step) -> Iterator[str]:
    """A line that hangs a step or two under another gets the new step. One that is aligned with something stays so."""
    margins, kept, laid_out = [margin], rows_inside_text(code), _rows_inside_comments(code)
    for row in rows:
        line = code.lines[row]
        if row in kept or not line.startswith(margin.old) or not line.strip():
            yield line
            continue
        above = next(each for each in reversed(margins) if line.startswith(each.old))
        if row in laid_out:
            yield above.new + line.removeprefix(above.old)
            continue
        own = line[: len(line) - len(line.lstrip())]
        extra = own.removeprefix(above.old)
        new = above.new + {step.old: step.new, step.old * 2: step.new * 2}.get(extra, extra)
        margins[margins.index(above) + 1 :] = [Step(own, new)] if extra else []
        yield new + line.lstrip()


def indents(part: Part, spot: Spot, check: Check) -> Replacement | None:
    """Shift one block. Any inside it that has another step moves along, and is mended in a later round."""
    code, first = cast(Code, part), cast(SgNode, spot)
    is_python = code.language == "python"
    block = first if is_python else first.parent()
    if block is None:
        return None
    outer_row = (block.parent() or block).range().start.line if is_python else block.range().end.line
    rows = range(first.range().start.line, block.range().end.line + is_python)
    inner, outer = (re.split(r"\S", code.lines[row], maxsplit=1)[0] for row in (rows.start, outer_row))
    wanted = outer + ("\t" if check.side == "tabs" else " " * int(check.side))
    while is_python and rows.start - 1 > outer_row and re.match(rf"{inner}#|\s*$", code.lines[rows.start - 1]):
        rows = range(rows.start - 1, rows.stop)  # the grammar leaves the comments that open a block outside it
    kept = rows_inside_text(code)
    if not rows or any(code.lines[row].endswith("\\") for row in rows if row + 1 in kept):
        return None
    lines = _reindented(code, rows, Step(inner, wanted), Step(inner[len(outer) :], wanted[len(outer) :]))
    return Replacement(Span(code.line_starts[rows.start], code.line_span(rows[-1]).end), "\n".join(lines))
