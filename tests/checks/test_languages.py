"""The checks that all code shares, in the languages that the catalogue has no examples for."""

import tomllib
from pathlib import Path

import pytest

from attune_mcp.checks import engine
from attune_mcp.checks.arming import reader
from attune_mcp.formats.drafts import draft_of
from attune_mcp.operations.check import check_draft

SAMPLES = tomllib.loads(Path(__file__).with_name("languages.toml").read_text(encoding="utf-8"))
RULES = {
    "import": "Never import `legacy`",
    "wildcard": "No wildcard imports",
    "call": "Never call `pause()`",
    "todo": "No TODO comments",
    "long": "Keep functions under 5 lines",
    "parameters": "Give functions at most 2 parameters",
    "nesting": "Keep nesting to 1 level",
    "print": "Never use print statements",
    "catch": "No empty catch blocks",
    "indent": "Indent with 4 spaces",
    "class": "Name classes in PascalCase",
    "function": "Name functions in {function}",
    "variable": "Name variables in {variable}",
}
STYLES = {
    "csharp": {"function": "PascalCase", "variable": "camelCase"},
    "ruby": {"function": "snake_case", "variable": "snake_case"},
}


@pytest.mark.parametrize("language", SAMPLES)
def test_the_shared_checks_find_what_is_marked_and_nothing_else(language):
    rows = [line.partition("  << ") for line in SAMPLES[language].splitlines()]
    draft = draft_of("".join(f"{code}\n" for code, _, _ in rows), "file", language)
    styles = STYLES.get(language, {"function": "camelCase", "variable": "camelCase"})
    checks = [(name, check) for name, rule in RULES.items() for check in reader().read(rule.format(**styles)).checks]
    outcome = engine.check_draft(draft, lambda wanted: [each for each in checks if wanted in each[1].languages], {})
    found = {(draft.row_of(breach.span.start), breach.rule) for breach in outcome.breaches}
    assert found == {(row, name) for row, (_, _, names) in enumerate(rows) for name in names.split()}
    assert outcome.caveats == []


def test_a_namespace_in_a_header_is_no_function(tools):
    tools.learn("Keep functions under 2 lines")
    assert tools("check_draft", text="namespace shop {\nint a;\nint b;\n}\n", path="shop.h").startswith("PASS")


def test_a_convention_offers_no_fix_where_the_grammar_can_take_text_for_code(tools):
    tools.learn("No trailing whitespace")
    findings = [check_draft(tools.call, "int a;  \n", path=path).details for path in ("a.cs", "a.c")]
    assert [[detail.fix is not None for detail in details] for details in findings] == [[True], [False]]
