"""The catalogue as a table of the names that a rule's `convention` takes."""

import re
from collections.abc import Iterator

from attune_mcp.checks.catalogue import Convention, conventions
from attune_mcp.checks.genres import genres
from attune_mcp.checks.languages import in_group, languages, title, titles

_ABOUT = """\
`convention` takes one name or several, each for a language or a kind of draft if need be:
`no-bold, max-text-length=150 in emails, no-emoji in code`. A limit's N is the most that passes. They take the place of
the rule's earlier conventions and of the checks that its own words armed, so name all that it needs. `none` only drops
those. A convention knows nothing of the rule's exceptions, so add them last: `eqeqeq except nullish and tests`. They
are those in the table, `tests`, or a kind of draft. In the table, "all code" is {code}.

For anything not listed, write a check. Its pattern is ast-grep (a pattern, or a YAML rule that starts `rule:`) for
{parsed}, and for `script`, the text of a shell script. A JavaScript check covers TypeScript.

It is RE2 for any other language, and for these:

- `prose`, `commit`: the words, with code, addresses and front matter blanked. A kind of text, such as `email`, is
  prose of that kind. Prefer it to a `context`, under which a rule is checked only when that context is passed.
- `comment`: the comments of any code, with the rest blanked.
- `shell`: each command that would run, by itself and unquoted.
- `path`: a file's name.
- `lines`: the raw text of any draft or command, so give the rule paths if it is for some files.

In RE2, a match in a group named `ok` is an exception, if it starts no later than the fault that it covers:
`(?P<ok>rows between)|between`. A written check adds to the rule's others, but takes the place of an earlier pattern
that finds one of its examples. An empty pattern clears those of its language. `fix` is no advice: it is written
in place of each match, with its `$1` or `$A`, so give one only where that is always right.
"""

_KINDS = """
## Kinds of draft

A rule's words, a heading above it, or a given check can be for: {}.
"""


def _rows(convention: Convention) -> Iterator[str]:
    for side, form in convention.sides.items():
        if form.says:
            number = "=N" if convention.limit else f"={side}" if side.isdigit() else ""
            says = re.sub(r"\d+", "N", form.says) if convention.limit else form.says
            spared = ", ".join(convention.can_except)
            fixes = "yes" if form.fixer or form.swaps else ""
            yield f"| `{form.name}{number}` | {says} | {', '.join(titles(convention.languages))} | {spared} | {fixes} |"


def catalogue_in_words() -> str:
    parsed = ", ".join(each.title for each in languages().values() if each.grammar and each.grammar != "bash")
    rows = (row for convention in conventions() for row in _rows(convention))
    about = _ABOUT.format(parsed=parsed, code=", ".join(map(title, in_group("code"))))
    table = [about, "| Convention | Asks for | In | Can except | Has a fix |", "|---|---|---|---|---|", *rows]
    return "\n".join([*table, _KINDS.format(", ".join(each.title for each in genres().values()))])
