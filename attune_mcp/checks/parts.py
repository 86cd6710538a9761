"""The pieces that a draft is checked in: code with its syntax tree, and plain text."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate, groupby
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from attune_mcp.taste import limits

if TYPE_CHECKING:
    from ast_grep_py import SgNode

Spot: TypeAlias = "SgNode | int"  # a node, or an offset into the part's text
COMMENT_KINDS = {"rust": "line_comment block_comment", "java": "line_comment block_comment"}
_TWO_TOKENS = re.compile(r"(?:\s{0,9}(?:\w{1,40}|\S)){1,2}")
_MAX_NESTING = 300
_MAX_UNCLOSED = 200
_MAX_COMMENT_RUN = 1_000


class Unreadable(Exception):
    """The part cannot be checked; the message says why."""


class Place(NamedTuple):
    line: int
    column: int
    surroundings: str
    lead: str  # the line up to the second token of the spot


def blank(text: str) -> str:
    """Spaces in place of the text, so that every offset and line number still holds."""
    return re.sub(r"[^\n]+", lambda run: " " * len(run[0]), text)


class Part:
    def __init__(self, text: str, language: str, first_line: int = 1) -> None:
        self.text = text
        self.language = language
        self.first_line = first_line

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *accumulate([len(line) + 1 for line in self.lines[:-1]])]

    def place(self, spot: Spot) -> Place:
        offset = spot if isinstance(spot, int) else spot.range().start.index
        row = bisect_right(self.line_starts, offset) - 1
        column = offset - self.line_starts[row]
        line = self.lines[row]
        reach = _TWO_TOKENS.match(line, column)
        lead = line[max(0, column - 40) : reach.end() if reach else column]
        return Place(self.first_line + row, column + 1, self._surroundings(line, column), lead.lstrip())

    def _surroundings(self, line: str, column: int) -> str:
        return line[max(0, column - 16) : column + 24].strip()


class Code(Part):
    def __init__(self, text: str, language: str, first_line: int = 1, path: str = "") -> None:
        super().__init__(text, language, first_line)
        self.path = path
        self._nodes: dict[str, list[SgNode]] = {}

    def _surroundings(self, line: str, column: int) -> str:
        return line.strip() if len(line) < 400 else super()._surroundings(line, column)

    @cached_property
    def grammar(self) -> str:
        """One family of node kinds serves JavaScript, TypeScript and JSX. Only `<T>x` casts need them told apart."""
        if self.language not in ("javascript", "typescript"):
            return self.language
        may_be_jsx = "</" in self.text or "/>" in self.text
        return "tsx" if may_be_jsx and not self.path.endswith((".ts", ".mts", ".cts")) else "typescript"

    def _parser_trap(self) -> str:
        """The parser cannot be interrupted, and these shapes are known to take it quadratic time."""
        text = self.text
        if max(map(len, self.lines)) > limits.CODE_LINE_CHARS:
            return f"a line of over {limits.CODE_LINE_CHARS:,} characters, as minified code does"
        if self.language == "python":
            runs = groupby(self.lines, lambda line: line.lstrip()[:1] in "#\\")
            longest = max((len(list(run)) for is_codeless, run in runs if is_codeless), default=0)
            return f"over {_MAX_COMMENT_RUN:,} lines in a row with no code" if longest > _MAX_COMMENT_RUN else ""
        pairs = [("/*", "*/"), ('r#"', '"#')] if self.language == "rust" else [("/*", "*/")]
        if any(text.count(opener, text.rfind(closer) + 1) > _MAX_UNCLOSED for opener, closer in pairs):
            return "hundreds of comments or strings that never close"
        if self.language == "java" and re.search(r"(?:<[\w\s.]++){100}", text):
            return "type arguments nested a hundred levels deep"
        return ""

    @cached_property
    def root(self) -> "SgNode":
        from ast_grep_py import SgRoot

        if len(self.text) > limits.CODE_LINE_CHARS and (trap := self._parser_trap()):
            raise Unreadable(f"it has {trap}")
        return SgRoot(self.text, self.grammar).root()

    def gather(self, kinds: Iterable[str]) -> None:
        """Collect the nodes of all these kinds in one walk of the tree."""
        if not (wanted := {kind for kind in kinds if kind not in self._nodes}):
            return
        nodes = self.root.find_all({"rule": {"any": [{"kind": kind} for kind in wanted]}})
        if len(nodes) > 10_000:
            spans = sum((span := node.range()).end.index - span.start.index for node in nodes)
            if spans > _MAX_NESTING * len(self.text):
                raise Unreadable("it is nested hundreds of levels deep")
        found = defaultdict(list)
        for node in nodes:
            found[node.kind()].append(node)
        self._nodes.update({kind: found[kind] for kind in wanted})

    def nodes(self, kinds: str) -> list["SgNode"]:
        if kinds not in self._nodes:
            self.gather(names := kinds.split())
            self._nodes[kinds] = [node for kind in names for node in self._nodes[kind]]
        return self._nodes[kinds]

    def comments(self) -> list["SgNode"]:
        return self.nodes(COMMENT_KINDS.get(self.language, "comment"))

    def comment_text(self) -> str:
        """The text with everything but its comments blanked."""
        pieces, end = [], 0
        for span in sorted((node.range() for node in self.comments()), key=lambda span: span.start.index):
            pieces += [blank(self.text[end : span.start.index]), self.text[span.start.index : span.end.index]]
            end = span.end.index
        return "".join(pieces)


class Prose(Part):
    """Text with its code, links and markup blanked. `headings` and `bullets` are line indexes."""

    def __init__(self, text: str, language: str, first_line: int = 1) -> None:
        super().__init__(text, language, first_line)
        self.headings: list[int] = []
        self.bullets: list[int] = []

    @cached_property
    def words(self) -> list[int]:
        return [found.start() for found in re.finditer(r"[^\W_][\w'’-]*", self.text)]

    @cached_property
    def sentences(self) -> list[tuple[int, int]]:
        """Each sentence as its offset and its number of words."""
        titles = r"(?<!\b[A-Z])(?<!\b[MD][rs])(?<!\bMrs)(?<!\bSt)(?<!\be\.g)(?<!\bi\.e)(?<!\bvs)"
        ends = rf"(?:{titles}\.|[!?])[\"'”’)*_]{{0,3}}(?=\s)|[。！？]|\n(?=[ \t]{{0,40}}(?:\n|[-*+•|#] |\d+[.)] |#))"
        bounds = {found.end() for found in re.finditer(ends, self.text)} | {len(self.text)}
        bounds |= {self.line_starts[row] + len(self.lines[row]) for row in self.headings}
        sentences, first = [], 0
        for bound in sorted(bounds):
            if (after := bisect_right(self.words, bound - 1)) > first:
                if after - first > 1 or not self.text[self.words[first]].isdigit():  # "1." starts a list item
                    sentences.append((self.words[first], after - first))
                first = after
        return sentences
