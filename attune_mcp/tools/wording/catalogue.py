"""The catalogue as a table of the names that a rule's `convention` takes."""

from collections.abc import Iterator

from attune_mcp.checks.catalogue import Convention, conventions
from attune_mcp.checks.languages import in_group, title


def _languages(convention: Convention) -> str:
    covered = convention.languages
    return "any code" if set(in_group("code")) <= set(covered) else ", ".join(map(title, covered))


def _rows(convention: Convention) -> Iterator[str]:
    for side, form in convention.sides.items():
        if form.says:
            number = "=N" if convention.limit else f"={side}" if side.isdigit() else ""
            fixes = "yes" if form.fixer else ""
            yield f"| `{form.name}{number}` | {form.says.replace('{value}', 'N')} | {_languages(convention)} | {fixes} |"


def catalogue_in_words() -> str:
    rows = (row for convention in conventions() for row in _rows(convention))
    return "\n".join(["| Convention | Asks for | In | Fixed |", "|---|---|---|---|", *rows]) + "\n"
