"""One language inside another: the queries in a program's strings, and the commands in a Dockerfile."""

import re
from collections.abc import Callable, Iterator

from attune_mcp.checks.catalogue import find_convention
from attune_mcp.checks.parts import Part, Span, blank_around, span_of
from attune_mcp.checks.shell import Script
from attune_mcp.checks.syntax import Code
from attune_mcp.taste.readings import IMPORT, REQUIRED, SHELL, Check

SQL = "sql"
_STATEMENT = (
    r"SELECT\s.{1,2000}?\sFROM\s|INSERT\s+INTO\s|UPDATE\s+\S+\s+SET\s|DELETE\s+FROM\s|WITH\s+\w+\s+AS\s*\("
    r"|(?:CREATE|ALTER|DROP)\s+(?:UNIQUE\s+)?(?:TABLE|INDEX|VIEW)\s"
)
_NOT_IN_A_SENTENCE = r"[*=]|\$\d|%s|\(\?|\w_\w+(?:,| from)"  # "select a file from the list" is no query
_NOT_THE_STRING = ("interpolation", "template_substitution", "escape_sequence")
_RUN = r"(?m)^RUN(?:[ \t]+--\S+)*[ \t]+(?![\[<])((?:.*\\[ \t]*\n)*.*)"


def is_a_query(text: str) -> bool:
    if re.match(rf"(?s)\s*(?:{_STATEMENT})", text):
        return True
    is_in_small_letters = text.lstrip()[:1].islower() and re.match(rf"(?is)\s*(?:{_STATEMENT})", text)
    return bool(is_in_small_letters and re.search(_NOT_IN_A_SENTENCE, text))


def _query_spans(code: Code) -> Iterator[Span]:
    """The insides of the strings that hold a query, less what is put into them."""
    for node in code.nodes("@text") if re.search(r"(?i)select|insert|update|delete|create|alter", code.text) else ():
        inside = re.fullmatch(r"""(?s)[\w@]*#*("{3}|'{3}|["'`])(.*)\1#*""", node.text())
        if inside is None or not is_a_query(inside[2]):
            continue
        offset = span_of(node).start
        start, end = offset + inside.start(2), offset + inside.end(2)
        for gap in node.find_all(regex=r"^(\\|\$?\{)"):
            if gap.kind() in _NOT_THE_STRING and span_of(gap).start >= start:
                yield Span(start, span_of(gap).start)
                start = span_of(gap).end
        yield Span(start, end)


def _queries(part: Part) -> Part | None:
    """They are not fixed, since a test may compare the string."""
    if not isinstance(part, Code) or not (spans := list(_query_spans(part))):
        return None
    queries = Part(blank_around(part.text, spans), SQL, part.origins)
    queries.can_be_fixed, queries.is_a_snippet, queries.typed = False, True, part.text
    return queries


def _build_steps(part: Part) -> Part | None:
    spans = [Span(*found.span(1)) for found in re.finditer(_RUN, part.code_only)]
    return Script(Part(blank_around(part.code_only, spans), SHELL, part.origins)) if spans else None


FINDERS: dict[str, Callable[[Part], Part | None]] = {SQL: _queries, SHELL: _build_steps}


def reaches_into(check: Check, language: str) -> bool:
    """Not a rule on the layout of whole files, nor a guard: what runs in an image cannot harm this machine."""
    if convention := find_convention(check.convention):
        return convention.languages == (language,)
    return check.convention == IMPORT if language == SHELL else check.side != REQUIRED
