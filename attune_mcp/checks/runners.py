"""Tell from a command line that it runs tests or a linter. Hooks use this on every command, so it parses nothing."""

import re

_RUNNER = r"time|timeout|env|npx|bunx|uvx|python[\d.]*|(?:uv|poetry|pdm|hatch|pipenv) run|pnpm|yarn|bundle|docker"
# At the start of a command, or a few words after something that runs other commands.
_START = (
    rf"(?:^|[;&|(\n])\s*(?:\w+=\S*\s+)*(?:\S*[/\\])?(?:(?:{_RUNNER}) (?:(?!add |install |remove )[^\s;&|]+ ){{0,8}}?)?"
)
_SCRIPT = r"(?:npm|pnpm|yarn|bun|make|just|task) (?:(?!add |install )[^\s;&|]+ ){0,4}?"
_TESTS = (
    r"pytest|unittest|tox|nox|jest|vitest|mocha|rspec|phpunit|ctest|node --test|cargo nextest"
    rf"|(?:go|cargo|deno|dotnet|swift|mix|mvnw?|gradlew?|playwright|manage\.py) test|{_SCRIPT}test[\w:-]*"
)
_LINTS = (
    r"ruff|eslint|mypy|tsc|pyright|pylint|flake8|biome|oxlint|stylelint|rubocop|shellcheck|golangci-lint|go vet"
    rf"|cargo (?:clippy|check)|(?:prettier|black)\b.*--check|{_SCRIPT}(?:lint|type-?check)[\w:-]*"
)
_LINT_WORDS = r"lint|check\b|mypy|tsc|pyright|ruff|flake8|biome|clippy|rubocop|\bvet\b|pre-commit"
_RUNS_NOTHING = r"[^;&|]* --(?:version|help|collect-only|list)"


# One of these is in every such command, and looking for them spares compiling the patterns.
_TELLTALES = (
    *("test", "tox", "nox", "jest", "mocha", "spec", "unit", "ruff", "lint", "mypy", "tsc", "pyright", "flake8"),
    *("biome", "rubocop", "check", "vet", "clippy"),
)


def _runs(tools: str, line: str) -> bool:
    if not any(word in line for word in _TELLTALES):
        return False
    unquoted = re.sub(r"\"[^\"]*\"|'[^']*'", "x", line[:2_000])
    return bool(
        re.search(tools, unquoted) and re.search(rf"{_START}(?:{tools})(?![\w.-])(?!{_RUNS_NOTHING})", unquoted)
    )


def runs_tests(line: str) -> bool:
    return _runs(_TESTS, line)


def runs_linter(line: str) -> bool:
    return _runs(_LINTS, line)


def may_lint(line: str) -> bool:
    """For a guard, to which a linter that it does not know must not look like none."""
    return not line.startswith("git commit") and bool(re.search(_LINT_WORDS, line[:2_000]))
