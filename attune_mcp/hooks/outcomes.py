"""Turn the result of a command into a signal."""

import json
import re
from contextlib import suppress

from attune_mcp.checks.runners import runs_linter, runs_tests
from attune_mcp.hooks.events import HookEvent, object_at
from attune_mcp.taste.rewards import Signal

_TESTS_FAILED = r"(?m)\b[1-9]\d* (?:failed|failing)\b|^(?:--- )?FAIL(?:ED)?\b|result: FAILED|^# fail [1-9]"
_LINT_FAILED = r"\b[1-9]\d* errors?\b(?! \(\d+ fixed, 0 remaining)|\berror(?: TS\d+|\[E\d+\]):"
_PASSED = (
    r"(?m)\b[1-9]\d* (?:passed|passing)\b|^(?:ok\s|OK$|PASS\b)|result: ok|All checks passed|no issues found"
    r"|\b0 errors\b"
)
_EXIT_CODE = r"(?im)(?:^exit[ _]?code:|(?:^process|^command|completed) (?:exited )?with (?:exit )?code) (-?\d+)\W?$"
_STILL_RUNNING = r"(?im)^process running with session|\b(?:is still running|running in (?:the )?background)\b"
_BACKGROUND_FIELDS = ("run_in_background", "is_background", "isBackground", "detach")


def _strings(value: object) -> str:
    if isinstance(value, dict):
        return "\n".join(f"{key}: {item}" if isinstance(item, int) else _strings(item) for key, item in value.items())
    if isinstance(value, str) and value.startswith("{"):
        with suppress(ValueError):
            return _strings(json.loads(value))
    return "\n".join(map(_strings, value)) if isinstance(value, list) else str(value or "")


def _output(event: HookEvent) -> str:
    return _strings(
        [event.raw.get(key) for key in ("tool_response", "tool_output", "tool_result", "error", "error_message")]
    )


def succeeded(event: HookEvent) -> bool | None:
    """What the host says of a tool call, if anything."""
    response = event.raw.get("tool_response")
    if event.kind == "failed" or (isinstance(response, dict) and response.get("error")):
        return False
    if codes := re.findall(_EXIT_CODE, _output(event)):
        return int(codes[-1]) == 0
    return None


def is_still_running(event: HookEvent) -> bool:
    was_sent_away = any(map(event.tool_input.get, _BACKGROUND_FIELDS)) or event.tool_input.get("mode") == "async"
    if (
        was_sent_away
        or object_at(event.raw, "tool_response").get("backgroundTaskId")
        or event.command.rstrip().endswith(" &")
    ):
        return True
    return succeeded(event) is None and bool(re.search(_STILL_RUNNING, _output(event)[-2_000:]))


def signal_for(event: HookEvent, *, reports_failures: bool) -> Signal | None:
    """None when the command did not run to its end, or its outcome is not known."""
    output = _output(event)[-20_000:]
    was_stopped = event.raw.get("is_interrupt") or event.raw.get("failure_type") == "permission_denied"
    if was_stopped or "interrupted: True" in output:
        return None
    command = event.command
    is_test, is_lint = runs_tests(command), runs_linter(command)
    passed = succeeded(event)
    passed = True if passed is None and reports_failures else passed
    if not (is_test or is_lint):
        return None if passed is None else "tool_success" if passed else "tool_failure"
    tests_failed, lint_failed = re.search(_TESTS_FAILED, output), re.search(_LINT_FAILED, output)
    if passed is None or (passed and re.search(r"[|;]", command)):  # a pipe hides the status, but not the summary
        passed = False if tests_failed or lint_failed else True if re.search(_PASSED, output) else None
    if passed is None:
        return None
    if is_test and not (is_lint and lint_failed and not tests_failed and not passed):
        return "test_pass" if passed else "test_fail"
    return "lint_pass" if passed else "lint_fail"
