"""CSS."""

import re

from attune_mcp.checks.detectors import Forms, reads
from attune_mcp.checks.parts import Part, Span

_DECLARATION = r"(?<![\w$@-])[a-z][a-z-]*+\s*:[^;{}]{1,400}+(?!\{)"
_COLOUR = r"#[0-9a-fA-F]{3,8}\b|\b(?:rgba?|hsla?|oklch)\((?!\s*(?:from )?var)"


@reads()
def literal_colours(part: Part) -> Forms:
    """A custom property's own value, or a fallback for one, is where a colour belongs."""
    for declaration in re.finditer(_DECLARATION, part.code_only):
        found = re.compile(_COLOUR).finditer(part.code_only, *declaration.span())
        if not re.search(r"var\(--[\w-]+,", declaration[0]):
            yield from (("used", Span(*each.span())) for each in found)
