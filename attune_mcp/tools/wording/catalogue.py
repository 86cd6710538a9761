"""The catalogue as a table of the names that a rule's `convention` takes."""

import re
from collections.abc import Iterator

from attune_mcp.checks.catalogue import Convention, conventions
from attune_mcp.checks.genres import genres
from attune_mcp.checks.languages import languages, title

_ABOUT = """\
A limit's N is the most that passes. For anything not listed, write a check. Its pattern is ast-grep (a pattern, or a
YAML rule that starts `rule:`) for {parsed}.
It is RE2 for `prose`, `commit`, `comment` (the comments of any code), `shell` (each command that would run, unquoted),
`path` (a file's name), any other language, and `lines` (the raw text of every file, so give the rule paths).
For the text of shell scripts, use `script` with ast-grep. A JavaScript check covers TypeScript. A convention takes the
place of the checks that the rule's own words armed, and a written check adds to them. If those were misread, the
convention `none` drops them.
"""

_KINDS = """
## Kinds of draft

A rule's words, or a heading above it, can confine its check to: {}.
"""


def _rows(convention: Convention) -> Iterator[str]:
    for side, form in convention.sides.items():
        if form.says:
            number = "=N" if convention.limit else f"={side}" if side.isdigit() else ""
            says = re.sub(r"\d+", "N", form.says) if convention.limit else form.says
            fixes = "yes" if form.fixer or form.swaps else ""
            yield f"| `{form.name}{number}` | {says} | {', '.join(map(title, convention.languages))} | {fixes} |"


def catalogue_in_words() -> str:
    parsed = ", ".join(each.title for each in languages().values() if each.grammar and each.grammar != "bash")
    rows = (row for convention in conventions() for row in _rows(convention))
    table = [_ABOUT.format(parsed=parsed), "| Convention | Asks for | In | Has a fix |", "|---|---|---|---|", *rows]
    return "\n".join([*table, _KINDS.format(", ".join(each.title for each in genres().values()))])
