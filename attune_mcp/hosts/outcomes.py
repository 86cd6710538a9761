"""Turn the result of a command into a signal."""

import json
import re

from attune_mcp.hosts.payloads import HookEvent
from attune_mcp.taste.rewards import Signal

_START = (
    r"(?:^|[;&|(\n])\s*(?:\w+=\S*\s+)*(?:(?:time|timeout \w+|npx|bunx|uvx|python[\d.]* -m|(?:uv|poetry|pdm|hatch"
    r"|pipenv) run|(?:pnpm|yarn|bundle)(?: exec)?)\s+(?:--?\S+\s+)*)*(?:\S*[/\\])?"
)
_SCRIPT = r"(?:(?:npm|pnpm|yarn|bun)(?: run)?|make|just|task) "
_TESTS = (
    r"pytest|unittest|tox|nox|jest|vitest|mocha|rspec|phpunit|ctest|playwright test|node --test|cargo nextest|(?:go"
    rf"|cargo|deno|dotnet|swift|mix|mvnw?|gradlew?) test|{_SCRIPT}test[\w:-]*"
)
_LINTS = (
    r"ruff|eslint|mypy|tsc|pyright|pylint|flake8|biome|oxlint|stylelint|rubocop|shellcheck|golangci-lint|go vet"
    rf"|cargo (?:clippy|check)|(?:prettier|black)\b.*--check|{_SCRIPT}(?:lint|type-?check)[\w:-]*"
)
_FAILED = (
    r"(?m)\b[1-9]\d* (?:failed|failing|errors?|problems?)\b|^(?:--- )?FAIL(?:ED)?\b|result: FAILED|\berror(?: TS\d+"
    r"|\[E\d+\]):|^# fail [1-9]"
)
_PASSED = (
    r"(?m)\b[1-9]\d* (?:passed|passing)\b|^(?:ok\s|OK$|PASS\b)|result: ok|All checks passed|no issues found"
    r"|\b0 errors\b"
)
_EXIT_CODE = r"(?i)(?:exit[ _]?code|exited with code)\\?\"?:? ?(-?\d+)"


def _strings(value: object) -> str:
    if isinstance(value, dict):
        return "\n".join(f"{key}: {item}" if isinstance(item, int) else _strings(item) for key, item in value.items())
    if isinstance(value, str) and value.startswith("{"):
        try:
            return _strings(json.loads(value))
        except ValueError:
            return value
    return "\n".join(map(_strings, value)) if isinstance(value, list) else str(value or "")


def signal_for(event: HookEvent) -> Signal | None:
    """None when the command was interrupted or its outcome is not known."""
    response = event.raw.get("tool_response") or event.raw.get("tool_output")
    output = _strings([response, event.raw.get("error"), event.raw.get("error_message")])[-20_000:]
    if event.raw.get("is_interrupt") or "interrupted: True" in output or event.tool_input.get("run_in_background"):
        return None
    command = event.command[:2_000]
    is_test, is_lint = (
        re.search(rf"{_START}(?:{tools})(?![\w.-])(?! --(?:version|help))", command) for tools in (_TESTS, _LINTS)
    )
    code = re.search(_EXIT_CODE, output)
    failed = (
        event.kind == "failed"
        or bool(code and int(code[1]))
        or (isinstance(response, dict) and bool(response.get("error")))
    )
    # Codex reports every command alike; the others would have said that it failed.
    passed = not failed and (bool(code) or event.host != "codex")
    if is_test or is_lint:
        failed = failed or bool(re.search(_FAILED, output))  # a pipe hides the exit status, but not the summary
        passed = bool(re.search(_PASSED, output)) or (passed and "|" not in command)
    if not (failed or passed):
        return None
    if is_test:
        return "test_fail" if failed else "test_pass"
    if is_lint:
        return "lint_fail" if failed else "lint_pass"
    return "tool_failure" if failed else "tool_success"
