"""A Markdown file as headings, paragraphs and lists of plain words."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from attune_mcp.checks.parts import Unreadable
from attune_mcp.operations.sharing.statements import opens_with_verb

_DEEPEST = 40
_LINE_CHARS = 4_000
_MARKS = re.compile(
    r"(`[^`]*`)|<!--.{0,500}?-->|!?\[([^\[\]]{1,200})\]\([^()]*\)|\*\*(?=[^\s/*])|(?<=[^\s/*])\*\*(?!/\*)"
    r"|(?<!\S)\*(\w[\w ]*)\*(?![\w./])|\\(?=[\"'*_@<])"
)
_BULLET = re.compile(r"^(?:\[[ xX]\] |[-*+] |\d+[.)] )")
_LINK_ONLY = re.compile(r"\[[^\[\]]*\]\([^()]*\)(?:$| ?[-–—:(])")
_TAG_LINE = re.compile(r"(?m)^[ \t]*<(/?)([A-Za-z][\w-]*)(?: [^<>\n]*)?>[ \t]*$")
_WRAPPED = re.compile(r"(?:,|\b(?:the|an?|of|to|in|for|and|or|with|from|by|use|as|is|over|must|should))$")


class Block(NamedTuple):
    kind: Literal["heading", "paragraph", "line", "list", "steps", "item", "code", "table"]
    text: str = ""
    children: Sequence["Block"] = ()
    level: int = 0


@cache
def _parser() -> MarkdownIt:
    # An underlined heading is read as a title line instead, so that a divider cannot swallow the rule above it.
    parser = MarkdownIt("commonmark", {"maxNesting": _DEEPEST}).enable("table")
    return parser.disable(["inline", "reference", "lheading"])


def _words(markdown: str) -> str:
    """A line without its emphasis, links and comments. Code spans stay."""
    text = " ".join(markdown.split())
    if len(text) <= _LINE_CHARS:
        text = _MARKS.sub(lambda found: found[1] or found[2] or found[3] or "", text)
    return _BULLET.sub("", text).strip()


def _runs_on(previous: str, line: str) -> bool:
    """Whether a line continues a wrapped sentence. People also write a rule a line, with no bullet or full stop."""
    if not previous or previous.endswith((".", "!", "?", ":")) or _BULLET.match(line):
        return False
    if _WRAPPED.search(previous[-8:]) or re.match(r"(?:is|are|and|or|but|that|which) ", line):
        return True
    starts_small = bool(re.match(r"[a-z`(]", line))
    if len(previous) > 40 and starts_small and previous[0].isupper():
        return True
    return len(previous) > 60 and (starts_small or line.endswith(".")) and not opens_with_verb(line, nouns_too=False)


def _lines(paragraph: str, *, line_each: bool) -> list[Block]:
    statements: list[list[str]] = []
    previous = ""
    for line in map(str.strip, re.sub(r"(?m)^//+", "", paragraph).split("\n")):
        if not line_each and _runs_on(previous, line):
            statements[-1].append(line)
        else:
            statements.append([line])
        previous = line
    texts = (_words(" ".join(lines)) for lines in statements)
    return [Block("line", text) for text in texts if any(map(str.isalnum, text))]


def _item(node: SyntaxTreeNode, *, line_each: bool) -> Block:
    if not node.children or node.children[0].type != "paragraph":
        return Block("item", "", list(_blocks(node.children, line_each=line_each)))
    content = node.children[0].children[0].content
    text = "" if _LINK_ONLY.match(content) else _words(content)
    return Block("item", text, list(_blocks(node.children[1:], line_each=line_each)))


def _blocks(nodes: Sequence[SyntaxTreeNode], *, line_each: bool) -> Iterator[Block]:
    for node in nodes:
        if node.type == "heading":
            yield Block("heading", _words(node.children[0].content), level=int(node.tag[1]))
        elif node.type == "paragraph":
            yield Block("paragraph", children=_lines(node.children[0].content, line_each=line_each))
        elif node.type.endswith("_list"):
            items = [_item(item, line_each=line_each) for item in node.children]
            yield Block("steps" if node.type == "ordered_list" else "list", children=items)
        elif node.type == "blockquote":
            yield from _blocks(node.children, line_each=line_each)
        elif node.type == "table":
            cells = (cell.content for cell in node.children[0].walk() if cell.type == "inline")
            yield Block("table", " | ".join(cells))
        elif node.type == "code_block" and not node.level and (line_each or _BULLET.match(node.content.lstrip())):
            yield from outline(re.sub(r"(?m)^[ \t]+", "", node.content), line_each=line_each)  # only an indented list
        elif node.type in ("fence", "code_block"):
            yield Block("code")


def outline(text: str, *, line_each: bool) -> list[Block]:
    """With `line_each`, no line of a paragraph continues the one before it."""
    # Prompts are often divided by tags, which Markdown would take for HTML along with the lines between them.
    text = _TAG_LINE.sub(lambda tag: f"###### {'' if tag[1] else tag[2].replace('_', ' ')}", textwrap.dedent(text))
    tokens = _parser().parse(re.sub(r"(?m)^([ \t]*)[•·▪◦–—][ \t]+", r"\1- ", text))
    for token in tokens:
        if token.level >= _DEEPEST - 1 and token.map:  # the parser drops whatever follows
            raise Unreadable("its lists or quotes are nested too deeply")
    return list(_blocks(SyntaxTreeNode(tokens).children, line_each=line_each))
