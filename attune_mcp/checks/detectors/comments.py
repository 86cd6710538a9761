"""Comments."""

import re

from ast_grep_py import SgNode

from attune_mcp.checks.detectors import Excesses, Forms, kind_of, reads
from attune_mcp.checks.detectors.comment_runs import DIRECTIVE, PLAIN_MARK, plain_runs_in, runs_in
from attune_mcp.checks.parts import Part, Span, span_of
from attune_mcp.checks.syntax import Code
from attune_mcp.english.lexicon import PROGRAMS

_CODE_WORDS = PROGRAMS | {"True", "False", "None"}
_MARKER = r"(?<![.,])\b(TODO|FIXME|XXX)\b"  # not Go's context.TODO
_TICKET = r"#\d|\b(?!UTF|SHA|ISO)[A-Z]{2,}-\d|://|\b(?:TODO|FIXME)\(.+\)"
_BANNER = r"(?://|#|/\*)\s*+(?![-=]+(?: +[-=]+)+\s*$)(?:[-=*#~_─━═]{4,}|[-=*#~_─━═]{3}(?:\s*$| .* [-=*#~_─━═]{3}))"
_CODE_SHAPES = {
    "an assignment": r"[\w.\[\]]+ [-+]?= (?!\w+ (?:of|the|an?|to) )\S.*[^.]",
    "a call": r"(?:await |return )?(?!O\()[\w.]+\(.*\);?",
    "a declaration": r"(?:const|let|def|import|from) \S+ ?[=({].*",
    "an import": r"import [\w.]+(?: as \w+)?|from [\w.]+ import \w+(?:, \w+)*|import .* from ['\"]\S+['\"];?",
    "a block's opening": r"(?:if|for|while) .*[{:]",
}
_CODE = rf"(?://|#)\s*(?:{'|'.join(_CODE_SHAPES.values())})"
_SUPPRESSION = r"eslint-disable|biome-ignore|\bnoqa\b|pylint: ?disable|\bnolint\b"
_EXPORTED = {
    "go": r"(?:func (?:\([^)]*\) )?|type )[A-Z]",
    "rust": r"pub (?:async )?(?:fn|struct|enum|trait) ",
    "java": r"(?:@(?!Override)\w+(?:\([^()]*\))?\s+)*public ",
    "javascript": r"export (?:default )?(?:async )?(?:function|class|const \w+ = (?:async )?\()",
}
_HOLDS_METHODS = {"rust": ("impl_item",), "java": ("class_declaration",)}


def _own(code: Code) -> list[SgNode]:
    return [node for node in code.comment_nodes if not re.match(DIRECTIVE, node.text())]


def _matching(code: Code, pattern: str) -> list[SgNode]:
    return [node for node in code.comment_nodes if re.search(pattern, node.text())]


def _line_before(code: Code, node: SgNode) -> str:
    start = node.range().start
    return code.lines[start.line][: start.column]


@reads("@comment")
def comments(part: Part) -> Forms:
    return (("used", span) for run in runs_in(part) for span in run if not re.match(DIRECTIVE, part.text_at(span)))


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
def first_letters(part: Part) -> Forms:
    """Only a plain first word: not a name from the code, nor the start of a line of code."""
    names = {node.text() for node in part.nodes("@name")} if isinstance(part, Code) else set()
    for first, *_ in plain_runs_in(part):
        comment = part.text_at(first)
        found = re.match(rf"{PLAIN_MARK} ([A-Za-z][a-z]+)(?: \w| \*/|$)", comment)
        if found and found[1] not in names and found[1] not in _CODE_WORDS and not comment.endswith(";"):
            start = first.start + found.start(1)
            yield "lower" if found[1].islower() else "capital", Span(start, start + len(found[1]))


@reads("@comment")
def count(part: Part, limit: int) -> Excesses:
    return [run[0] for run in plain_runs_in(part)][limit:]


@reads("@comment")
def lengths(part: Part, limit: int) -> Excesses:
    for run in plain_runs_in(part):
        whole = Span(run[0].start, run[-1].end)
        lines = part.text_at(whole).split("\n")
        if sum(bool(re.search(r"\w", line)) for line in lines) > limit:
            yield whole


@reads("@comment")
def unstopped(code: Code) -> Forms:
    """The last line of a comment of three words or more that stands by itself."""
    rows = {node.range().start.line: node for node in _own(code) if not _line_before(code, node).strip()}
    lasts = (node for row, node in rows.items() if row + 1 not in rows)
    return (("absent", node) for node in lasts if re.fullmatch(r"(?://|#)(?: [\w,'()-]+){3,40}", node.text().rstrip()))


def _declarations(code: Code) -> list[SgNode]:
    """Those at the top level and, in languages that mark each one as public, the methods."""
    outer = code.root.named_children()
    bodies = (node.field("body") for node in outer if node.kind() in _HOLDS_METHODS.get(code.language, ()))
    members = (member for body in bodies if body for member in body.named_children())
    return [*outer, *(member for member in members if member.kind() in ("function_item", "method_declaration"))]


@reads()
def undocumented(code: Code) -> Forms:
    exported = _EXPORTED.get(code.language, _EXPORTED["javascript"])
    for node in _declarations(code):
        if re.match(exported, node.text()[:200]):
            above = node.prev()
            while above and above.kind() in ("attribute_item", "\n"):
                above = above.prev()
            is_an_overload = kind_of(above and above.field("declaration")) == "function_signature"
            if "comment" not in kind_of(above) and not is_an_overload:
                yield "absent", node
