"""Tell from a command line that it runs tests or a linter. Hooks use this on every command, so it parses nothing."""

import re

from attune_mcp.english.programs import LINTERS, LINTING_SUBCOMMANDS, RUNNERS, TEST_PROGRAMS, WITH_A_TEST_SUBCOMMAND

_RUNNER = "|".join([*RUNNERS, r"time|timeout|env|python[\d.]*|pnpm|yarn|bundle|docker|php|bash|sh"])
# At the start of a command, or a few words after something that runs other commands.
_START = (
    rf"(?:^|[;&|(\n])\s*(?:\w+=\S*\s+)*(?:\S*[/\\])?(?:(?:{_RUNNER}) (?:(?!add |install |remove )[^\s;&|]+ ){{0,8}}?)?"
)
_SCRIPT = r"(?:npm|pnpm|yarn|bun|make|just|task) (?:(?!add |install )[^\s;&|]+ ){0,4}?"
_TESTS = (
    rf"{'|'.join(TEST_PROGRAMS)}|node --test|cargo nextest"
    rf"|(?:{'|'.join(WITH_A_TEST_SUBCOMMAND)})(?: run| \+\w+)? test(?::\w+)?"
    rf"|{_SCRIPT}test[\w:-]*|(?:make|just) check|python[\d.]* \S*test_\w+\.py"
    r"|(?:(?<=sh )|(?<![\w.-] ))(?:\S*/)?(?:run[_-]?)?tests?\.sh"
    r"|(?:mvnw?|gradlew?) (?:[^\s;&|]+ ){0,4}?(?<!-x )(?:\w*:)*(?:test\w*|verify|check)"
)
_LINTS = (
    rf"{'|'.join(LINTERS)}|go vet"
    rf"|cargo (?:clippy|check)|(?:prettier|black)\b.*--check|{_SCRIPT}(?:lint|type-?check)[\w:-]*"
)
_LINT_WORDS = rf"lint|check\b|pre-commit|\b(?:{'|'.join([*LINTERS, *LINTING_SUBCOMMANDS])})\b"
_RUNS_NOTHING = r"[^;&|]* --(?:version|help|collect-only|list)"
# One of these is in every such command, and looking for them spares compiling the patterns.
_TELLTALES = ("test", "lint", "check", "verify", *TEST_PROGRAMS, *LINTERS, *LINTING_SUBCOMMANDS)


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
