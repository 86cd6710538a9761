"""Comments."""

import re

from ast_grep_py import SgNode

from attune_mcp.checks.detectors import Forms, kind_of, reads
from attune_mcp.checks.parts import Span, span_of
from attune_mcp.checks.syntax import Code

_DIRECTIVE = (
    r"#!|\W*(type:|noqa|nosec|NOSONAR|pragma|pylint|pyright:|fmt:|isort:|eslint|@ts-|prettier-|go:|nolint"
    r"|SPDX|Copyright|Code generated|-\*-|frozen_string_literal|rubocop:|swiftlint:|swift-tools|ktlint"
    r"|ignore(_for_file)?:"
    r"|clang-format|NOLINT|phpcs:|@phpstan|@psalm|ReSharper|nodoc:|IWYU|coverage:|dart format|[LG]COVR?_|falls? ?thr"
    r"|namespace\b)"
)
_MARKER = r"\b(TODO|FIXME|XXX)\b"
_TICKET = r"#\d|\b[A-Z]{2,}-\d|://|\b(?:TODO|FIXME)\(.+\)"
_BANNER = r"(?://|#|/\*)\s*+(?![-=]+(?: +[-=]+)+\s*$)(?:[-=*#~_─━═]{4,}|[-=*#~_─━═]{3}(?:\s*$| .* [-=*#~_─━═]{3}))"
_CODE_SHAPES = {
    "an assignment": r"[\w.\[\]]+ [-+]?= (?!\w+ (?:of|the|an?|to) )\S.*[^.]",
    "a call": r"(?:await |return )?(?!O\()[\w.]+\(.*\);?",
    "a declaration": r"(?:const|let|def|import|from) \S+ ?[=({].*",
    "a block's opening": r"(?:if|for|while) .*[{:]",
}
_CODE = rf"(?://|#)\s*(?:{'|'.join(_CODE_SHAPES.values())})"
_SUPPRESSION = r"eslint-disable|biome-ignore|\bnoqa\b|pylint: ?disable|\bnolint\b"
_EXPORTED = {
    "go": r"(?:func (?:\([^)]*\) )?|type )[A-Z]",
    "rust": r"pub (?:async )?(?:fn|struct|enum|trait) ",
    "javascript": r"export (?:default )?(?:async )?(?:function|class|const \w+ = (?:async )?\()",
}


def _own(code: Code) -> list[SgNode]:
    return [node for node in code.comment_nodes if not re.match(_DIRECTIVE, node.text())]


def _matching(code: Code, pattern: str) -> list[SgNode]:
    return [node for node in code.comment_nodes if re.search(pattern, node.text())]


def _line_before(code: Code, node: SgNode) -> str:
    start = node.range().start
    return code.lines[start.line][: start.column]


@reads("@comment")
def comments(code: Code) -> Forms:
    return (("used", node) for node in _own(code))


@reads("@comment")
def todos(code: Code) -> Forms:
    return (("used", node) for node in _matching(code, _MARKER))


@reads("@comment")
def loose_todos(code: Code) -> Forms:
    return (("used", node) for node in _matching(code, _MARKER) if not re.search(_TICKET, node.text()))


@reads("@comment")
def banners(code: Code) -> Forms:
    return (("used", node) for node in _own(code) if re.match(_BANNER, node.text()))


@reads("@comment")
def commented_out(code: Code) -> Forms:
    """One that follows code on its line only labels it."""
    alone = (node for node in _own(code) if not _line_before(code, node).strip())
    return (("used", node) for node in alone if re.fullmatch(_CODE, node.text()[:300].strip()))


@reads("@comment")
def trailing(code: Code) -> Forms:
    """The finding takes in the code before the comment, which a fix moves it past."""
    for node in _own(code):
        end = node.range().end
        ends_its_line = not code.lines[end.line][end.column :].strip() or not end.column
        if (before := _line_before(code, node).lstrip()).strip(" \t{") and ends_its_line:
            yield "used", Span(span_of(node).start - len(before), span_of(node).end)


@reads("@comment")
def suppressions(code: Code) -> Forms:
    yield from (("used", node) for node in _matching(code, _SUPPRESSION))
    if code.language == "rust":
        yield from (("used", Span(*found.span())) for found in re.finditer(r"(?m)^[ \t]*#!?\[allow\(", code.text))


@reads("@comment @name")
def first_letters(code: Code) -> Forms:
    """Only a plain first word: not a name from the code, nor a line that goes on from the one above."""
    names = {node.text() for node in code.nodes("@name")}
    for node in _own(code):
        found, above = re.match(r"(?://|#) ([A-Za-z][a-z]+) \w", node.text()), node.prev()
        goes_on = above and "comment" in above.kind() and above.range().start.line == node.range().start.line - 1
        if found and not goes_on and found[1] not in names:
            start = span_of(node).start + found.start(1)
            yield "lower" if found[1].islower() else "capital", Span(start, start + len(found[1]))


@reads("@comment")
def unstopped(code: Code) -> Forms:
    """The last line of a comment of three words or more that stands by itself."""
    rows = {node.range().start.line: node for node in _own(code) if not _line_before(code, node).strip()}
    lasts = (node for row, node in rows.items() if row + 1 not in rows)
    return (("absent", node) for node in lasts if re.fullmatch(r"(?://|#)(?: [\w,'()-]+){3,40}", node.text().rstrip()))


@reads()
def undocumented(code: Code) -> Forms:
    exported = _EXPORTED.get(code.language, _EXPORTED["javascript"])
    for node in code.root.named_children():
        if re.match(exported, node.text()[:200]):
            above = node.prev()
            while above and above.kind() in ("attribute_item", "\n"):
                above = above.prev()
            if "comment" not in kind_of(above):
                yield "absent", node
