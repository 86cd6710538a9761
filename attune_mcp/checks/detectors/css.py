"""CSS."""

import re

from attune_mcp.checks.detectors import Excesses, Forms, reads
from attune_mcp.checks.parts import Part, Span

_DECLARATION = r"(?<![\w$@-])[a-z][a-z-]*+\s*:[^;{}]{1,400}+(?!\{)"
_COLOUR = (
    r"#[0-9a-fA-F]{3,8}\b|\b(?:rgba?|hsla?|oklch)\((?!\s*(?:from )?(?:var|[$@]))"
    r"|(?<=[: ])(?:white|black|red|green|blue|gr[ae]y|orange|yellow|purple|pink)(?=\s*(?:$|!))"
)


@reads()
def literal_colours(part: Part) -> Forms:
    """A custom property's own value, or a fallback for one, is where a colour belongs."""
    for declaration in re.finditer(_DECLARATION, part.code_only):
        found = re.compile(_COLOUR).finditer(part.code_only, *declaration.span())
        if not re.search(r"var\(--[\w-]+,", declaration[0]):
            yield from (("used", Span(*each.span())) for each in found)


@reads()
def layers(part: Part, limit: int) -> Excesses:
    found = re.finditer(r"\bz-index\s*:\s*(\d{1,12})", part.code_only)
    return (Span(*each.span()) for each in found if int(each[1]) > limit)
