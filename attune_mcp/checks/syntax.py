"""Code with its syntax tree, and searches that share their walks of it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING, Any

from attune_mcp.checks.languages import find_language
from attune_mcp.checks.parts import Part, Span, Unreadable, blank, span_of
from attune_mcp.taste import limits

if TYPE_CHECKING:
    from ast_grep_py import SgNode

SyntaxRule = dict[str, Any]  # in ast-grep's own language, with the `kind` of what it matches at its top

_MAX_NESTING = 300
_MAX_UNCLOSED = 200
_MAX_COMMENT_RUN = 1_000
_STRING = r""""(?:[^"\\]++|\\.)*+"|'(?:[^'\\]++|\\.)*+'|`[^`]*+`"""


def _is_minified(line: str) -> bool:
    """Each position costs the length of its line, so only a long line of many tokens is slow; a long string is not."""
    if len(line) <= limits.CODE_LINE_CHARS:
        return False
    return len(re.findall(rf"{_STRING}|[\w+/=]+|\S", line)) > limits.CODE_LINE_TOKENS


def _kinds_of(rule: SyntaxRule) -> list[str]:
    return str(rule["kind"]).split(", ")


def node_at(root: "SgNode", span: Span) -> "SgNode | None":
    """The innermost one that is just that stretch of the text."""
    found, node = None, root
    while True:
        found = node if span_of(node) == span else found
        inner = next((child for child in node.named_children() if span_of(child).end >= span.end), None)
        if inner is None or span_of(inner).start > span.start:
            return found
        node = inner


class Code(Part):
    def __init__(self, text: str, language: str, origins: Sequence[int] = (), path: str = "") -> None:
        super().__init__(text, language, origins)
        self.path = path
        self._roles = find_language(language).kinds
        self._nodes: dict[str, list[SgNode]] = {}
        self._matches: dict[int, list[SgNode]] = {}  # by the identity of the rule, which lives in the catalogue

    @cached_property
    def may_hold_markup(self) -> bool:
        return "</" in self.text or "/>" in self.text

    @cached_property
    def grammar(self) -> str:
        """One family of node kinds serves JavaScript, TypeScript and JSX. Only `<T>x` casts need them told apart."""
        grammar = find_language(self.language).grammar
        if grammar == "typescript" and self.may_hold_markup and not self.path.endswith((".ts", ".mts", ".cts")):
            return "tsx"
        return grammar

    @cached_property
    def minified_rows(self) -> list[int]:
        if max(map(len, self.lines)) <= limits.CODE_LINE_CHARS:
            return []
        return [row for row, line in enumerate(self.lines) if _is_minified(line)]

    def _parser_trap(self) -> str:
        """The parser cannot be interrupted, and these shapes are known to take it quadratic time."""
        text = self.text
        if self.language == "python":
            runs = groupby(self.lines, lambda line: line.lstrip()[:1] in "#\\")
            longest = max((len(list(run)) for is_codeless, run in runs if is_codeless), default=0)
            return f"over {_MAX_COMMENT_RUN:,} lines in a row with no code" if longest > _MAX_COMMENT_RUN else ""
        pairs = [("/*", "*/"), ('r#"', '"#')] if self.language == "rust" else [("/*", "*/")]
        if any(text.count(opener, text.rfind(closer) + 1) > _MAX_UNCLOSED for opener, closer in pairs):
            return "hundreds of comments or strings that never close"
        if re.search(r"<[\w\s.]++(?:<[\w\s.]++){99}", text):
            return "type arguments nested a hundred levels deep"
        return ""

    @cached_property
    def root(self) -> "SgNode":
        from ast_grep_py import SgRoot

        if len(self.text) > limits.CODE_LINE_CHARS and (trap := self._parser_trap()):
            raise Unreadable(f"it has {trap}")
        text = self.text
        if self.minified_rows:
            rows = set(self.minified_rows)
            text = "\n".join(blank(line) if row in rows else line for row, line in enumerate(self.lines))
        if data := find_language(self.language).data:
            text = re.sub(data, lambda found: blank(found[0]), text)
        return SgRoot(text, self.grammar).root()

    def _walk(self, rules: list[SyntaxRule]) -> dict[str, list["SgNode"]]:
        nodes = self.root.find_all({"rule": {"any": rules}})  # type: ignore[call-overload]
        if len(nodes) > 10_000:
            covered = sum(span.end - span.start for span in map(span_of, nodes))
            if covered > _MAX_NESTING * len(self.text):
                raise Unreadable("it is nested hundreds of levels deep")
        by_kind = defaultdict(list)
        for node in nodes:
            by_kind[node.kind()].append(node)
        return by_kind

    def gather(self, kinds: Iterable[str] = (), rules: Iterable[SyntaxRule] = ()) -> None:
        """Search ahead. Rules that share no kind share one walk, since a node's kind then says which rule it met."""
        waiting = [rule for rule in rules if id(rule) not in self._matches]
        bare = [kind for rule in waiting if len(rule) == 1 for kind in _kinds_of(rule)]
        plain = {kind for kind in [*self._expanded(kinds), *bare] if kind not in self._nodes}
        waiting = [rule for rule in waiting if len(rule) > 1]
        while plain or waiting:
            taken, walking, later = set(plain), [], []
            for rule in waiting:
                if taken.isdisjoint(_kinds_of(rule)):
                    taken.update(_kinds_of(rule))
                    walking.append(rule)
                else:
                    later.append(rule)
            found = self._walk([*({"kind": kind} for kind in plain), *walking])
            self._nodes.update({kind: found[kind] for kind in plain})
            for rule in walking:
                self._matches[id(rule)] = [node for kind in _kinds_of(rule) for node in found[kind]]
            plain, waiting = set(), later

    def _expanded(self, kinds: Iterable[str]) -> list[str]:
        """`@function` stands for the kinds that the language's file lists for that role."""
        return [each for kind in kinds for each in (self._roles.get(kind[1:], ()) if kind[0] == "@" else (kind,))]

    def nodes(self, kinds: str) -> list["SgNode"]:
        if kinds not in self._nodes:
            names = self._expanded(kinds.split())
            self.gather(names)
            self._nodes[kinds] = [node for kind in names for node in self._nodes[kind]]
        return self._nodes[kinds]

    def matches(self, rule: SyntaxRule) -> list["SgNode"]:
        if len(rule) == 1:
            return self.nodes(" ".join(_kinds_of(rule)))
        self.gather(rules=[rule])
        return self._matches[id(rule)]

    @cached_property
    def comment_nodes(self) -> list["SgNode"]:
        """Some grammars find comments inside strings too."""
        nodes = self.nodes("@comment")
        if not find_language(self.language).is_parsed_loosely:
            return nodes
        texts = self._roles.get("text", ())
        return [node for node in nodes if not any(above.kind() in texts for above in node.ancestors())]

    def _docstrings(self) -> list["SgNode"]:
        strings = self.nodes("string") if self.language == "python" else []
        return [node for node in strings if (above := node.parent()) and above.kind() == "expression_statement"]

    def comment_spans(self) -> list[Span]:
        return list(map(span_of, [*self.comment_nodes, *self._docstrings()]))
