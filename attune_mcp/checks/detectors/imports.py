"""What TypeScript imports."""

from collections import Counter

from attune_mcp.checks.detectors import Forms, reads, text_of
from attune_mcp.checks.syntax import Code


@reads("import_statement decorator identifier shorthand_property_identifier type_identifier")
def only_types(code: Code) -> Forms:
    """Names that are never used as values. Where a statement imports nothing else, the finding is all of it."""
    values = Counter(node.text() for node in code.nodes("identifier shorthand_property_identifier"))
    types = {node.text() for node in code.nodes("type_identifier") if values[node.text()] == 1}
    # A decorator may read a type at run time, and a component's template may use what its script does not.
    for statement in () if code.nodes("decorator") or code.origins else code.nodes("import_statement"):
        if not statement.text().startswith("import type"):
            names = statement.find_all(kind="import_specifier")
            plain = [
                name
                for name in names
                if text_of(name.field("alias") or name) in types and text_of(name.child(0)) != "type"
            ]
            is_whole = plain and plain == names and statement.text().startswith("import {")
            yield from (("absent", node) for node in ([statement] if is_whole else plain))
