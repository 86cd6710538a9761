"""Checks that take their subject from the rule: a banned word, import, call, command or path, or an affix."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from attune_mcp.checks import affixes, guards
from attune_mcp.checks.parts import Hit, Part, Span, span_of
from attune_mcp.checks.phrases import is_in_a_name, phrase_pattern, word_for_word
from attune_mcp.checks.shell import Script
from attune_mcp.checks.swaps import found_again
from attune_mcp.checks.syntax import Code
from attune_mcp.taste.readings import AFFIX, CALL, IMPORT, JUDGMENT, RUN, SAY, SWAP, TOUCH, Check


def _word_pattern(phrase: str) -> str:
    """The phrase and its regular inflections, as whole words where the script has spaces."""
    body = phrase_pattern(phrase)
    if re.search("[a-z]{4}$", phrase):
        body = f"{body[:-1]}(?:e[sd]?|ing|ely)" if phrase.endswith("e") else f"{body}(?:s|es|ed|ing|ly)?"
    start, end = (r"\b" if edge.isalnum() and ord(edge) < 0x0E00 else "" for edge in (phrase[0], phrase[-1]))
    return f"(?i){start}{body}{end}"


def _imported_by(statement: str, language: str) -> list[str]:
    if language == "python":
        if found := re.match(r"from\s+(\S+)\s+import\s(.*)", statement, re.DOTALL):
            names = re.findall(r"(?:^|,)[\s(]*(\w+)", found[2])
            return [found[1], *(f"{found[1]}.{name}" for name in names)]
        return re.findall(r"(?:^import|,)\s+([\w.]+)", statement)
    if language in ("rust", "java"):
        return re.findall(r"\b(?:use|import(?: static)?)\s+([\w.:]+)", statement)
    if language == "go":
        return [name for path in re.findall(r'"([^"]+)"', statement) for name in (path, path.rpartition("/")[2])]
    source = r"""(?:(?:require|import)\s*\(?|(?:import|export)\b[^'"=(]*\bfrom)\s*['"](?:node:)?([^'"]+)"""
    return [found[1], found[1].lstrip("@")] if (found := re.match(source, statement)) else []


def _said(part: Part, check: Check) -> Iterator[Hit]:
    for found in re.finditer(_word_pattern(check.value), part.text):
        span, fix = Span(*found.span()), None
        if check.fix is not None and found[0].lower() == check.value:  # an inflected form would need grammar
            fix = word_for_word(found, check.fix)
        is_as_wished = found[0] == check.fix and check.fix.lower() == check.value  # "GitHub, not github"
        if not is_as_wished and not is_in_a_name(found):
            yield Hit(span, fix)


def _may_name(code: Code, name: str) -> bool:
    return name.rpartition(".")[2].lower() in code.text.lower()


def _imported(part: Part, check: Check) -> Iterator[Hit]:
    if isinstance(part, Script):
        yield from guards.installed(part, check.value)
    elif isinstance(part, Code) and _may_name(part, check.value):
        module = re.compile(rf"(?i){re.escape(check.value)}(?:$|[./:])")
        for node in part.nodes("@imports"):
            if any(map(module.match, _imported_by(node.text(), part.language))):
                yield Hit(span_of(node))


def _called(part: Part, check: Check) -> Iterator[Hit]:
    if isinstance(part, Code) and _may_name(part, check.value):
        callee = re.compile(rf"(?i)(?:^|\.|::){re.escape(check.value)}!?$")
        for node in part.nodes("@call"):
            arguments = node.field("type_arguments") or node.field("arguments") or node.children()[-1]
            start, end = span_of(node).start, span_of(arguments).start
            if callee.search(part.text[max(start, end - 200) : end].removeprefix("new ")):
                yield Hit(span_of(node))


class Kind(NamedTuple):
    find: Callable[[Part, Check], Iterator[Hit]]
    advice: str


KINDS = {
    SAY: Kind(_said, 'Reword it without "{value}".'),
    IMPORT: Kind(_imported, "Do without {value}."),
    CALL: Kind(_called, "Do without {value}()."),
    RUN: Kind(guards.run, "Do without that command."),
    TOUCH: Kind(guards.touched, "Leave that file as it is."),
    SWAP: Kind(found_again, 'Do without "{value}".'),
    AFFIX: Kind(affixes.misnamed, "Rename it."),
}


def hits(part: Part, check: Check) -> list[Hit]:
    found, spared = KINDS[check.convention].find(part, check), set(check.excepting) - {JUDGMENT}
    return [hit for hit in found if not any(name in part.text[slice(*hit.span)].lower() for name in spared)]
