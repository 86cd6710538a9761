"""Checks that someone wrote: an ast-grep pattern or rule for a parsed language, and RE2 for any other text."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING, Any

from attune_mcp.checks.catalogue import load_yaml
from attune_mcp.checks.languages import find_language
from attune_mcp.checks.parts import (
    COMMENT_MARKS,
    Hit,
    Part,
    Prose,
    Replacement,
    Span,
    Unreadable,
    span_of,
)
from attune_mcp.checks.scraps import read_in_place
from attune_mcp.checks.shell import Script
from attune_mcp.checks.syntax import Code
from attune_mcp.taste.readings import COMMENT, REQUIRED, Check

if TYPE_CHECKING:
    from ast_grep_py import SgNode

VARIABLE = r"\$(\$\$)?([A-Z_][A-Z0-9_]*)"
_MAX_MATCHES = 1_000
_SPARED = "ok"  # RE2 has no look-around, so a match in a group of this name stands for an exception
_NO_LOOK_AROUND = "it has no look-around or back-references, so put what may stand first: (?P<ok>rows between)|between"
_RULE_KEYS = ("rule", "constraints", "utils")


@lru_cache(maxsize=256)
def linear_regex(pattern: str) -> Any:
    import re2

    options = re2.Options()
    options.log_errors = False
    try:
        return re2.compile(f"(?m){pattern}", options)
    except re2.error as error:
        reason = error.args[0].decode(errors="replace").partition(":")[0]
        raise Unreadable(f"its pattern is not valid RE2 ({reason}); {_NO_LOOK_AROUND}") from None


@lru_cache(maxsize=256)
def _syntax_config(pattern: str, language: str) -> Any:
    return read_in_place(_as_a_config(pattern), find_language(language))


def _as_a_config(pattern: str) -> Any:
    if not pattern.lstrip().startswith("rule:"):
        return {"rule": {"pattern": pattern}}
    import yaml

    try:
        if any(isinstance(token, yaml.AliasToken) for token in yaml.scan(pattern)):  # aliases can swell without bound
            raise Unreadable("its rule uses YAML aliases; use ast-grep's utils instead")
        document = load_yaml(pattern)
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        problem = getattr(error, "problem", "") or "it cannot be read"
        raise Unreadable(f"its rule is not valid YAML ({problem}); quote any pattern that holds `: ` or `{{`") from None
    if not isinstance(document, dict):
        raise Unreadable("its rule is not a YAML mapping; put a space or a new line after `rule:`")
    return {key: document[key] for key in _RULE_KEYS if key in document}


def _filled(template: str, node: "SgNode", text: str) -> str:
    def captured(variable: re.Match[str]) -> str:
        nodes = node.get_multiple_matches(variable[2]) if variable[1] else [node.get_match(variable[2])]
        spans = [span_of(each) for each in nodes if each]
        return text[spans[0].start : spans[-1].end] if spans else ""

    filled = re.sub(VARIABLE, captured, template)
    would_lose_its_end = node.text().endswith(";") and filled.strip() and not filled.rstrip().endswith((";", "}"))
    return f"{filled};" if would_lose_its_end else filled


def _in_syntax(code: Code, check: Check) -> Iterator[Hit]:
    config, root = _syntax_config(check.value, code.language), code.root
    try:
        nodes = root.find_all(config)
    except Exception as error:  # the library raises several kinds, by which part of the rule is at fault
        reason = " ".join(str(error).partition("Stack backtrace")[0].split())[:200]
        raise Unreadable(f"ast-grep does not accept its pattern ({reason})") from None
    for node in nodes[:_MAX_MATCHES]:
        span = span_of(node)
        yield Hit(span, None if check.fix is None else Replacement(span, _filled(check.fix, node, code.text)))


def _expanded(template: str, found: Any) -> str:
    def group(reference: re.Match[str]) -> str:
        number = int(reference[1] or reference[2])
        return str(found.group(number) or "") if number <= len(found.groups()) else reference[0]

    return re.sub(r"[\\$](\d)|\$\{(\d)\}", group, template)


def _is_only_blanked(part: Part, span: Span) -> bool:
    """Spaces that stand in for what the pattern is not to see are no finding."""
    reach = slice(span.start, span.end + 1)
    return bool(part.typed) and part.text_at(span).isspace() and part.text[reach] != part.typed[reach]


def _is_inside(comments: list[Span], offset: int) -> bool:
    after = bisect_right(comments, offset, key=lambda comment: comment.start)
    return after > 0 and offset < comments[after - 1].end


def _in_text(part: Part, check: Check) -> Iterator[Hit]:
    """A phrase is found across a wrapped line too, unless the pattern is about lines. Each command stands alone.

    A comment in SQL or a Dockerfile is passed over, unless the pattern has its mark."""
    is_about_lines = re.search(r"(?<![\[\\])\^|(?<!\\)\$|\\n", check.value)
    text = part.unwrapped if isinstance(part, Prose) and not is_about_lines else part.text
    sees_comments = isinstance(part, Script) or any(mark in check.value.replace("\\", "") for mark in COMMENT_MARKS)
    comments = [] if sees_comments else part.comment_spans()
    stretches = map(part.line_span, range(len(part.lines))) if isinstance(part, Script) else [Span(0, len(text))]
    pattern = linear_regex(check.value)
    each_match = ((start, found) for start, end in stretches for found in pattern.finditer(text[start:end]))
    if _SPARED in pattern.groupindex:
        each_match = ((start, found) for start, found in each_match if found.group(_SPARED) is None)
    for start, found in islice(each_match, _MAX_MATCHES):
        span = Span(start + found.start(), start + found.end())
        if span.end > span.start and not _is_inside(comments, span.start) and not _is_only_blanked(part, span):
            yield Hit(span, None if check.fix is None else Replacement(span, _expanded(check.fix, found)))


def hits(part: Part, check: Check) -> list[Hit]:
    if isinstance(part, Code) and part.grammar == "typescript" and re.search("jsx_|</|/>", check.value):
        part = Code(part.text, part.language)
        part.grammar = "tsx"  # only this one knows the pattern's kinds, though the text has none of them
    found = list(_in_syntax(part, check) if isinstance(part, Code) else _in_text(part, check))
    if check.side != REQUIRED:
        return found
    is_empty = not part.text.strip() and part.language != COMMENT
    return [] if found or is_empty or part.is_a_snippet else [Hit(Span(0, 0))]
