"""Add to and remove from a JSON file with comments, leaving every other byte alone."""

import json
import re
from collections.abc import Sequence
from typing import Any

from ast_grep_py import SgNode, SgRoot

from attune_mcp.checks.parts import blank

Step = str | int


def _root(text: str) -> SgNode:
    """JSON with comments and trailing commas is JavaScript. Offsets in the tree are one past those in the text."""
    program = SgRoot(f"({text}\n)", "javascript").root()
    return _members(program.named_children()[0].named_children()[0])[0]


def _members(node: SgNode) -> list[SgNode]:
    return [child for child in node.named_children() if child.kind() != "comment"]


def _key(pair: SgNode) -> str:
    return str(json.loads(pair.named_children()[0].text()))


def load(text: str) -> dict[str, Any]:
    for extra in (r"//[^\n]*|/\*.*?\*/", r",(?=\s*[\]}])"):
        # Blanked, not cut, so that an error names the right line.
        text = re.sub(rf'(?s)("(?:[^"\\]++|\\.)*+")|{extra}', lambda found: found[1] or blank(found[0]), text)
    if not isinstance(document := json.loads(text), dict):
        raise ValueError("it is not a JSON object")
    return document


def _member(text: str, path: Sequence[Step]) -> SgNode:
    member = _root(text)
    for step in path:
        members = _members(member.field("value") or member)
        member = members[step] if isinstance(step, int) else [pair for pair in members if _key(pair) == step][-1]
    return member


def _span(node: SgNode) -> tuple[int, int]:
    span = node.range()
    return span.start.index - 1, span.end.index - 1


def set_value(text: str, path: Sequence[Step], value: object) -> str:
    newline, unit = _layout(text)
    member = _member(text, path)
    start, end = _span(member.field("value") or member)
    return text[:start] + json.dumps(value, indent=unit).replace("\n", newline + unit * len(path)) + text[end:]


def _layout(text: str) -> tuple[str, str]:
    """The file's line ending and its unit of indentation."""
    found = re.search(r'\n([ \t]+)"', text)
    return "\r\n" if "\r\n" in text else "\n", found[1] if found else "  "


def append(text: str, path: Sequence[Step], value: object, key: str | None = None) -> str:
    """Add a last member to the object or array at `path`."""
    holder = _member(text, path)
    container = holder.field("value") or holder
    newline, unit = _layout(text)
    inner = newline + unit * (len(path) + 1)
    entry = inner + (f"{json.dumps(key)}: " if key else "") + json.dumps(value, indent=unit).replace("\n", inner)
    inside = container.children()[:-1]
    end = _span(inside[-1])[1]
    end -= text[end - 1] == "\r"  # a line comment runs to the line feed
    last = [child for child in inside if child.kind() != "comment"][-1]
    if last.kind() in "{[":
        closing = "" if "\n" in text[end : _span(container)[1]] else newline + unit * len(path)
        return text[:end] + entry + closing + text[end:]
    if last.kind() == ",":
        return f"{text[:end]}{entry},{text[end:]}"
    comma_at = _span(last)[1]
    return f"{text[:comma_at]},{text[comma_at:end]}{entry}{text[end:]}"


def remove(text: str, path: Sequence[Step]) -> str:
    member = _member(text, path)
    start, end = _span(member)
    start = len(text[:start].rstrip())
    commas = [node for node in (*member.next_all(), *member.prev_all()) if node.kind() == ","]
    if not commas:
        is_alone = text[start - 1] in "{[" and text[end:].lstrip()[0] in "}]"
        return text[:start] + (text[end:].lstrip() if is_alone else text[end:])
    comma = _span(commas[0])[0]
    if comma >= end:
        return text[:start] + text[end:comma] + text[comma + 1 :]
    return text[:comma] + text[comma + 1 : start] + text[end:]
