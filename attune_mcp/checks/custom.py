"""Checks that take a value from the rule: a banned word, import or call, or a pattern that an assistant wrote."""

import re
from functools import lru_cache
from typing import Any

from attune_mcp.checks.detectors import by_language
from attune_mcp.checks.parts import Code, Part, Spot, Unreadable
from attune_mcp.formats.drafts import Draft
from attune_mcp.taste import limits
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.languages import CHECKABLE, language_named, meant_by
from attune_mcp.taste.rules import PATTERN, Check
from attune_mcp.taste.text import storable

SAY, IMPORT, CALL = "say", "import", "call"
FIXES = {
    SAY: 'Reword it without "{value}".',
    IMPORT: "Do without {value}.",
    CALL: "Do without {value}().",
    PATTERN: "Rewrite it to follow the rule.",
}
_IMPORTS = by_language(
    js="import_statement export_statement call_expression",
    python="import_statement import_from_statement",
    go="import_spec",
    rust="use_declaration",
    java="import_declaration",
)
_CALLS = by_language(
    js="call_expression new_expression",
    python="call",
    go="call_expression",
    rust="call_expression macro_invocation",
    java="method_invocation",
)
_MAX_MATCHES = 1_000


def _word_pattern(phrase: str) -> str:
    """The phrase and its regular inflections, as whole words where the script has spaces."""
    body = r"\s+".join(map(re.escape, phrase.split())).replace("'", "['’]")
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


@lru_cache(maxsize=256)
def linear_regex(pattern: str) -> Any:
    import re2

    options = re2.Options()
    options.log_errors = False
    try:
        return re2.compile(f"(?m){pattern}", options)
    except re2.error as error:
        reason = error.args[0].decode(errors="replace").partition(":")[0]
        raise Unreadable(
            f"its regular expression is not valid RE2 ({reason}; no look-around or back-references)"
        ) from None


def _pattern_matches(part: Part, pattern: str) -> list[Spot]:
    if not isinstance(part, Code):
        matches = zip(linear_regex(pattern).finditer(part.text), range(_MAX_MATCHES), strict=False)
        return [found.start() for found, _ in matches if found.end() > found.start()]
    try:
        return list(part.root.find_all(pattern=pattern))
    except RuntimeError:
        raise Unreadable("its pattern is not one valid ast-grep pattern") from None


def violations(part: Part, check: Check) -> list[Spot]:
    if check.convention == PATTERN:
        return _pattern_matches(part, check.value)
    if check.convention == SAY:
        return [found.start() for found in re.finditer(_word_pattern(check.value), part.text)]
    if not isinstance(part, Code) or check.value.rpartition(".")[2].lower() not in part.text.lower():
        return []
    name = re.escape(check.value)
    if check.convention == IMPORT:
        module = re.compile(rf"(?i){name}(?:$|[./:])")
        nodes = part.nodes(_IMPORTS[part.language])
        return [node for node in nodes if any(map(module.match, _imported_by(node.text(), part.language)))]
    callee = re.compile(rf"(?i)(?:^|\.|::){name}!?$")
    calls = []
    for node in part.nodes(_CALLS[part.language]):
        arguments = node.field("arguments") or node.children()[-1]
        if callee.search(node.text().removesuffix(arguments.text()).removeprefix("new ")[-200:]):
            calls.append(node)
    return list(calls)


def written_check(language: str, pattern: str, bad: str = "", good: str | None = None) -> Check:
    """A check from a pattern, once it is shown to find `bad` and to pass `good`."""
    language = language_named(language)
    if language not in CHECKABLE:
        raise Unreadable(f"checks can be written for {', '.join(CHECKABLE)} only")
    limits.require_within("check.pattern", len(pattern), limits.PATTERN_CHARS, "characters")
    if storable("check.pattern", " ".join(pattern.split()), limits.PATTERN_CHARS) != " ".join(pattern.split()):
        raise AttuneError("check.pattern holds invisible characters. Write them as escapes.")
    finds_bad = _pattern_matches(Draft(bad, language=language).parts[0], pattern)
    if good is not None:
        if not finds_bad:
            raise Unreadable("its pattern does not match the bad example")
        if _pattern_matches(Draft(good, language=language).parts[0], pattern):
            raise Unreadable("its pattern matches the good example too")
    return Check(PATTERN, "never", meant_by(language), pattern)
