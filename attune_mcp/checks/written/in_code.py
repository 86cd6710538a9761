"""A written check for a parsed language: an ast-grep pattern, or a whole rule in YAML."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from attune_mcp.checks.catalogue import load_yaml
from attune_mcp.checks.languages import find_language
from attune_mcp.checks.parts import Hit, Unreadable, span_of
from attune_mcp.checks.syntax import Code
from attune_mcp.checks.written import templates
from attune_mcp.checks.written.scraps import in_any_place
from attune_mcp.taste.readings import Check

_RULE_KEYS = ("rule", "constraints", "utils")
_A_WHOLE_RULE = r"(?m)\A\s*rule:|\A\s*(?:id|language|utils|constraints):(?s:.*)^rule:"
_A_VARIABLE_OF_PHP = r"\$(?:_(?:GET|POST|REQUEST|SERVER|SESSION|COOKIE|FILES|ENV)|GLOBALS)\b"
_FOR_A_PIECE = "A pattern must be one whole node; for a piece, write `rule:` with a kind, or with context and selector"


@lru_cache(maxsize=256)
def _as_written(pattern: str) -> Any:
    if not re.search(_A_WHOLE_RULE, pattern):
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


def _outer_pattern(written: str) -> str:
    rule = _as_written(written).get("rule")
    pattern = rule.get("pattern") if isinstance(rule, dict) else None
    return pattern if isinstance(pattern, str) else ""


@lru_cache(maxsize=256)
def _config(written: str, language: str) -> Any:
    if language == "php" and (name := re.search(_A_VARIABLE_OF_PHP, _outer_pattern(written))):
        raise Unreadable(f"to ast-grep, {name[0]} is any node; write `rule:` with the kind variable_name and a regex")
    return in_any_place(_as_written(written), find_language(language))


def hits(code: Code, check: Check) -> Iterator[Hit]:
    if code.grammar == "typescript" and re.search("jsx_|</|/>", check.value):
        code = Code(code.text, code.language)
        code.grammar = "tsx"  # only this one knows the pattern's kinds, though the text has none of them
    config, root = _config(check.value, code.language), code.root
    try:
        nodes = root.find_all(config)
    except Exception as error:  # the library raises several kinds, by which part of the rule is at fault
        reason = " ".join(str(error).partition("Stack backtrace")[0].split())[:200]
        advice = f". {_FOR_A_PIECE}" if "Multiple AST nodes" in str(error) else ""
        raise Unreadable(f"ast-grep does not accept its pattern ({reason}){advice}") from None
    pattern = _outer_pattern(check.value)
    for node in nodes:
        fix = None if check.fix is None else templates.replacement(check.fix, pattern, node, code)
        yield Hit(span_of(node), fix)
