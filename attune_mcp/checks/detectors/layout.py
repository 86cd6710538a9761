"""White space, in any language."""

from attune_mcp.checks.detectors import Forms, reads
from attune_mcp.checks.parts import Part, Span
from attune_mcp.checks.syntax import Code


@reads("@text")
def trailing_whitespace(part: Part) -> Forms:
    """In a string it is part of a value."""
    rows = [
        row for row, line in enumerate(part.lines) if line.endswith((" ", "\t")) and not line.rstrip().endswith("\\")
    ]
    strings = [node.range() for node in part.nodes("@text")] if rows and isinstance(part, Code) else []
    in_strings = {row for where in strings for row in range(where.start.line, where.end.line)}
    for row in rows:
        if row not in in_strings:
            start, end = part.line_span(row)
            yield "used", Span(start + len(part.lines[row].rstrip(" \t")), end)
