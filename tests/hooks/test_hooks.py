"""`attune hook` as hosts run it: a process with JSON on standard input."""

import json
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from attune_mcp.english.standing import sounds_standing
from attune_mcp.hooks import outcomes, proposals
from attune_mcp.hooks.hosts import recognise
from tests.hooks.conftest import DOUBLE, SINGLE
from tests.support import write


def test_rules_arrive_with_no_tool_call_once_and_again_after_compaction(host, tools, person):
    tools.learn("Wrap migrations in a transaction")
    for number in range(8):
        tools.learn(f"Keep widget {number} small")
    for source in ("startup", "compact", "clear"):
        assert host.context("SessionStart", source=source).count("\n- ") == 9
        assert host("UserPromptSubmit", prompt="Add a migration for the quokka table") == {}
        assert host("SessionStart", source="resume") == {}
    tools.learn("Name indexes for their columns")
    assert host.context("UserPromptSubmit", prompt="Go on").count("\n- ") == 1
    tools("edit_rule", id=tools.rule("widget 3").id, text="Keep widget 3 tiny")
    assert "widget 3 tiny" in host.context("SessionStart", source="resume")
    assert "claude-code hook" in person.run("doctor")


def test_a_host_with_no_start_after_compaction_gets_the_profile_at_the_next_prompt(host, tools):
    tools.react("short_vs_long", "left")
    assert "short_vs_long" in host("sessionStart")["additional_context"]
    assert host("beforeSubmitPrompt", prompt="Hello") == {"continue": True}
    host("preCompact")
    assert "short_vs_long" in host("beforeSubmitPrompt", prompt="Hello")["additional_context"]


def test_a_prompt_at_most_reminds_the_model_and_never_becomes_a_rule(host, person):
    assert "learn_rule tool" in host.context("UserPromptSubmit", prompt="From now on, never mention a quokka.")
    assert not person.rules()


@pytest.mark.parametrize(
    ("prompt", "is_standing"),
    [
        ("Never use tabs.", True),
        ("Looks fine, but always run the tests first", True),
        ("I prefer short names", True),
        ("ugh stop using axios", True),
        ("we use ky here not axios", True),
        ("今後は敬語を使わないで。", True),
        ("Всегда пиши тесты", True),
        ("no idea", False),
        ("Never mind that", False),
        ("Thanks, that always helps!", False),
        ("Should I always use const?", False),
        ("常にconstを使うべき？", False),
        ("This test always fails on Windows", False),
        ("It says:\nERROR: never call close() twice\n```\nAlways retry later\n```", False),
    ],
)
def test_only_a_standing_preference_draws_a_reminder(prompt, is_standing):
    assert sounds_standing(prompt) == is_standing


def test_a_blocked_edit_gets_rule_line_and_fix_once_and_old_lines_are_not_flagged(host, tools, project):
    tools.learn("Never use var", speaker="user")
    path = write(project / "a.js", "var old = 1;\r\nlet quokka = 2;\r\n")

    def edit(new):
        return host(
            "PreToolUse",
            tool_name="Edit",
            tool_input={"file_path": str(path), "old_string": "let quokka = 2;", "new_string": new},
        )

    assert edit("const quokka = 2;") == {}
    denial = edit("var quokka = 2;")["hookSpecificOutput"]
    assert denial["permissionDecision"] == "deny"
    assert "a.js line 2" in denial["permissionDecisionReason"]
    assert "Never use var. Fix: Use const" in denial["permissionDecisionReason"]
    assert "line 1" not in denial["permissionDecisionReason"]
    assert "permissionDecision" not in edit("var quokka = 2;")["hookSpecificOutput"]


PATCH = (
    "*** Begin Patch\n*** Update File: a.js\n@@\n let a;\n-let b;\n+var b;\n*** Add File: c.js\n+var c;\n*** End "
    "Patch\n"
)


@pytest.mark.parametrize(
    ("event", "fields", "denial"),
    [
        (
            "PreToolUse",
            {"turn_id": "1", "tool_name": "apply_patch", "tool_input": {"command": PATCH}},
            ["a.js line 2", "c.js line 1", '"permissionDecision": "deny"'],
        ),
        (
            "BeforeTool",
            {"tool_name": "write_file", "tool_input": {"file_path": "b.js", "content": "var b;"}},
            ['"decision": "deny"'],
        ),
        (
            "preToolUse",
            {"tool_name": "Write", "tool_input": {"file_path": "b.js", "content": "var b;"}},
            ['"permission": "deny"'],
        ),
        ("PreToolUse", {"tool_name": "Bash", "tool_input": {"command": "cd web && npm install zod"}}, ["with pnpm"]),
        ("PreToolUse", {"tool_name": "Bash", "tool_input": {"command": 'git commit -am "Mend it"'}}, ["Conventional"]),
    ],
    ids=["codex", "gemini", "cursor", "command", "commit"],
)
def test_each_host_is_denied_in_its_own_words(host, tools, project, event, fields, denial):
    for text in ("Never use var", "Use pnpm", "Use Conventional Commits"):
        tools.learn(text, speaker="user")
    write(project / "a.js", "let a;\nlet b;\n")
    answer = json.dumps(host(event, **fields))
    assert all(words in answer for words in denial)


def test_a_warning_reaches_the_model_before_or_else_after_the_edit(host, tools):
    tools.learn("Never use var")
    edit = {"file_path": "a.js", "content": "var a;"}
    assert "Never use var" in host.context("PreToolUse", tool_name="Write", tool_input=edit)
    assert host("BeforeTool", tool_name="write_file", tool_input=edit) == {}
    assert "Never use var" in host.context("AfterTool", tool_name="write_file", tool_input=edit)


@pytest.mark.parametrize("switch", ["enabled", "injectPrompts", "validateEdits"])
def test_each_switch_stops_its_part(host, tools, person, switch):
    tools.learn("Never use var", speaker="user")
    person.settings(**{switch: False})
    assert bool(host("SessionStart")) == (switch == "validateEdits")
    assert bool(host("PreToolUse", tool_name="Write", tool_input={"file_path": "a.js", "content": "var a;"})) == (
        switch == "injectPrompts"
    )


@pytest.mark.parametrize(
    ("command", "result", "signal"),
    [
        ("uv run pytest -q", {"tool_response": {"stdout": "3 passed"}}, "test_pass"),
        ("python -m pytest", {"hook_event_name": "PostToolUseFailure", "error": "Exit code 1"}, "test_fail"),
        ("npx vitest run | tail", {"tool_response": {"stdout": "Tests  2 failed | 9 passed"}}, "test_fail"),
        ("cd api && go test ./...", {"turn_id": "1", "tool_response": "--- FAIL: TestCart"}, "test_fail"),
        ("cargo test", {"turn_id": "1", "tool_response": "test result: ok. 4 passed; 0 failed"}, "test_pass"),
        ("npm test", {"hook_event_name": "postToolUse", "tool_output": '{"exitCode": 1}'}, "test_fail"),
        (".venv/bin/ruff check .", {"tool_response": {"stdout": "All checks passed!"}}, "lint_pass"),
        (
            "pnpm exec tsc",
            {"hook_event_name": "AfterTool", "tool_response": {"llmContent": "Exit Code: 2"}},
            "lint_fail",
        ),
        ("mypy . | head", {"tool_response": {"stdout": "Found 3 errors in 1 file"}}, "lint_fail"),
        ("ruff check --fix", {"tool_response": {"stdout": "Found 3 errors (3 fixed, 0 remaining)."}}, "lint_pass"),
        ("ruff check && pytest", {"hook_event_name": "PostToolUseFailure", "error": "Found 2 errors."}, "lint_fail"),
        ("pnpm --filter web test", {"tool_response": {"stdout": "it handles exit code 2"}}, "test_pass"),
        ("uv run --with rich pytest", {"tool_response": {}}, "test_pass"),
        ("python manage.py test", {"tool_response": {}}, "test_pass"),
        ('git commit -m "fix; pytest passes"', {"tool_response": {}}, "tool_success"),
        ("pytest --collect-only", {"tool_response": {}}, "tool_success"),
        ("cat pytest.ini", {"tool_response": {"stdout": "1 failed"}}, "tool_success"),
        ("pip install pytest", {"hook_event_name": "PostToolUseFailure", "error": "Exit code 1"}, "tool_failure"),
        ("jest", {"hook_event_name": "PostToolUseFailure", "is_interrupt": True}, None),
        ("ls", {"turn_id": "1", "tool_response": "a.js"}, None),
    ],
)
def test_a_command_s_result_becomes_a_signal(command, result, signal):
    payload = {"hook_event_name": "PostToolUse", "tool_name": "Bash", "tool_input": {"command": command}} | result
    sender, event = recognise(payload)
    assert outcomes.signal_for(event, reports_failures=sender.reports_failures) == signal


def test_a_result_delivered_twice_counts_once_for_the_arm_that_was_served(host, person):
    host("SessionStart")
    for delivery in ("first", "first", "second"):
        host(
            "PostToolUse",
            tool_name="Bash",
            tool_use_id=delivery,
            tool_input={"command": "pytest quokka"},
            tool_response={},
        )
    assert person.json("eval")["arms"] == {"other": {"minimal": {"rewards": 2, "mean": 0.4}}}


def test_a_hand_edit_is_learned_at_the_next_prompt_even_once_committed(host, person, project):
    host.writes(project / "a.js", DOUBLE)
    host("Stop")
    write(project / "a.js", SINGLE)
    person.git("add", ".")
    person.git("commit", "-qm", "Requote")
    assert "Use single quotes" in host.context("UserPromptSubmit", prompt="Go on")
    assert host.signals() == ["edit"]


@pytest.mark.parametrize(
    "git", [["checkout", "-q", "other"], ["merge", "-q", "other"], ["checkout", "other", "--", "a.js"]]
)
def test_what_git_changes_is_not_the_person_s_edit(host, person, project, git):
    for text in (DOUBLE, SINGLE):
        write(project / "a.js", text)
        person.git("add", ".")
        person.git("commit", "-qm", "Write")
    person.git("branch", "other")
    person.git("reset", "-q", "--hard", "HEAD~")
    host.writes(project / "a.js", DOUBLE)
    person.git(*git)
    assert (project / "a.js").read_text() == SINGLE
    assert host.signals() == []


def test_the_assistant_s_own_later_change_is_not_the_person_s_edit(host, project):
    host.writes(project / "a.js", DOUBLE)
    write(project / "a.js", SINGLE)
    host("PostToolUse", tool_name="Bash", tool_input={"command": "prettier -w ."}, tool_response={})
    assert host.signals() == ["tool_success"]


def test_only_an_edit_approved_by_hand_and_left_standing_is_an_accept(host, project):
    host.writes(project / "a.js", DOUBLE)
    assert host.signals() == []
    host.writes(project / "b.js", DOUBLE, approved=True)
    assert host.signals() == host.signals() == ["accept"]


def test_a_refused_or_reverted_edit_is_a_reject(host, project):
    for event in ("PreToolUse", "PermissionRequest"):
        host(event, tool_name="Write", tool_input={"file_path": "a.js", "content": DOUBLE})
    assert host.signals() == ["reject"]
    host.writes(write(project / "b.js", "let b;\n"), DOUBLE, approved=True)
    write(project / "b.js", "let b;\n")
    assert host.signals() == ["reject", "reject"]


@pytest.mark.parametrize("code_page", ["cp1252", "cp932"])
def test_the_locale_s_code_page_changes_nothing(host, tools, person, code_page):
    tools.learn("Never use emoji 🚫 絵文字", speaker="user", paths=["docs/**"])
    locale = {"PYTHONIOENCODING": code_page, "LANG": "C", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    edit = {"file_path": "docs\\a.md", "content": "\ufeffFine.\r\nWe 🚀 it\r\n"}
    reason = host("PreToolUse", env=locale, tool_name="Write", tool_input=edit)["hookSpecificOutput"][
        "permissionDecisionReason"
    ]
    assert "line 2" in reason
    assert "🚫 絵文字" in reason
    assert "🚫 絵文字" in person.run("profile", env=locale)


def test_a_fault_never_breaks_the_host_and_is_left_for_doctor(host, person):
    for garbage in (
        "",
        "not json",
        "[1]",
        '{"hook_event_name": "PreToolUse", "tool_name": "Edit", "tool_input": {"file_path": "a", "edits": 7}}',
    ):
        done = person.attempt("hook", "--from-a-newer-version", stdin=garbage)
        assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    write(person.data / "settings.json", "{")
    assert host("SessionStart") == {}
    [hooks] = [found for found in person.json("doctor") if found["subject"] == "hooks"]
    assert "settings.json is not valid" in hooks["detail"]


scraps = st.recursive(
    st.text(max_size=9) | st.none() | st.integers(),
    lambda inner: st.dictionaries(st.text(max_size=3), inner, max_size=2) | st.lists(inner, max_size=2),
    max_leaves=4,
)


@given(
    st.sampled_from(
        [("Write", "content"), ("write_file", "content"), ("Write", "file_text"), ("create_file", "content")]
    ),
    st.text(max_size=20).filter(lambda text: "\r" not in text and "\ufeff" not in text),
    st.dictionaries(st.sampled_from(["tool_response", "workspace_roots", "details", "prompt", "turn_id"]), scraps),
)
def test_a_write_is_read_as_it_is_whatever_else_its_payload_holds(shape, text, extra):
    tool, field = shape
    call = {
        "hook_event_name": "PreToolUse",
        "cwd": "/none",
        "tool_name": tool,
        "tool_input": {"path": "a.js", field: text},
    }
    [proposal] = proposals.plan_of(recognise(extra | call)[1]).texts
    assert (proposal.path.as_posix(), proposal.before, proposal.after) == ("/none/a.js", None, text)


def test_normal_use_leaves_the_repository_clean_and_one_store(host, person, project):
    person.run("learn", "Never use var", "--project")
    host("SessionStart")
    person.run("scan")
    assert person.git("status", "--porcelain", "--ignored") == ""
    for folder in (os.sep, person.home, project):
        with person.server(cwd=folder, env={"PATH": "", "LANG": ""}) as server:
            server.text("update_profile", axis="short_vs_long", direction="left", strength="nudge", reason="Short")
    assert person.axis("short_vs_long")["evidence_count"] == 3


def test_a_hand_edit_survives_a_new_branch_and_git_restore_is_a_reject(host, person, project):
    write(project / "a.js", "let a;\n")
    person.git("add", ".")
    person.git("commit", "-qm", "Begin")
    host.writes(project / "a.js", DOUBLE)
    person.git("restore", "a.js")
    assert host.signals() == ["reject"]
    host.writes(project / "a.js", DOUBLE)
    write(project / "a.js", SINGLE)
    person.git("checkout", "-qb", "topic")
    assert host.signals() == ["reject", "edit"]


def test_reverting_only_the_latest_turn_is_a_reject(host, project):
    host.writes(project / "a.js", SINGLE)
    assert host.signals() == []
    host.writes(project / "a.js", DOUBLE)
    write(project / "a.js", SINGLE)
    assert host.signals() == ["reject"]


def test_another_session_s_formatter_and_an_edit_that_never_landed_teach_nothing(host, project):
    host.writes(project / "a.js", DOUBLE)
    formatter = {"tool_name": "Bash", "tool_input": {"command": "prettier -w ."}}
    host("PreToolUse", session_id="two", **formatter)
    write(project / "a.js", SINGLE)
    host("PostToolUse", session_id="two", **formatter)
    call = {
        "tool_name": "Write",
        "tool_input": {"file_path": str(write(project / "b.js", "let b;")), "content": DOUBLE},
    }
    for event in ("PreToolUse", "PermissionRequest", "PostToolUse"):
        host(event, **call)
    assert host.signals() == ["tool_success"]


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("git -C . commit -m 'Mend it' -m \"In full\"", "Mend it\n\nIn full"),
        ('git commit -m "$(cat <<\'EOF\'\nMend "it"\nEOF\n)"', 'Mend "it"'),
        ("git commit -F - <<EOF\nMend it\nEOF", "Mend it\n"),
        ("echo 'Mend it' > m.txt && git commit --file=m.txt", "Mend it\n"),
        ('git commit -m "$MSG"', ""),
        ('git commit -m "Mend it" && cat > notes <<EOF\nOther\nEOF', "Mend it"),
        ("git log -m", ""),
    ],
)
def test_a_commit_s_message_is_found_in_its_command(command, message):
    _, event = recognise({"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": command}})
    assert "".join(each.after for each in proposals.plan_of(event).texts if each.language == "commit") == message


def test_a_command_elsewhere_or_before_the_prompt_does_not_lose_a_hand_edit(host, person, project):
    host.writes(project / "a.js", DOUBLE)
    host("Stop")
    write(project / "a.js", SINGLE)
    host.runs("ls", session_id="two", cwd=str(person.repository("other")))
    host.runs("ls", session_id="three")
    host("Stop", session_id="three")
    answer = host("UserPromptSubmit", prompt="Go on")
    assert "Use single quotes" in answer["systemMessage"]
    assert "the user changed a.js by hand" in answer["hookSpecificOutput"]["additionalContext"]


@pytest.mark.parametrize("ending", ["another prompt", "interrupt", "background"])
def test_a_formatter_that_the_assistant_started_is_never_the_person_s_taste(host, person, project, ending):
    host.writes(project / "a.js", DOUBLE)
    formatter = {"tool_name": "Bash", "tool_input": {"command": "prettier -w ."}}
    host("PreToolUse", **formatter)
    if ending == "background":
        host("PostToolUse", **formatter, tool_response={"backgroundTaskId": "1"})
        host("Stop", background_tasks=[{"id": "1"}])
    write(project / "a.js", SINGLE)
    if ending == "another prompt":
        host("UserPromptSubmit", session_id="two", prompt="Hello")
        host("UserPromptSubmit", session_id="three", cwd=str(person.repository("other")), prompt="Hello")
        host("PostToolUse", **formatter, tool_response={})
    if ending == "background":
        assert host("UserPromptSubmit", prompt="<task-notification>Always done</task-notification>") == {}
    assert "edit" not in host.signals()
    assert not person.rules()


def test_a_task_s_ending_is_no_answer_to_an_open_dialog(host, person):
    for event in ("PreToolUse", "PermissionRequest"):
        host(event, tool_name="Write", tool_input={"file_path": "a.js", "content": DOUBLE})
    host("UserPromptSubmit", prompt="<task-notification>Done</task-notification>")
    assert person.json("events") == []


def test_work_that_nobody_was_asked_about_counts_as_left_standing(host, person, project):
    host.writes(project / "a.js", DOUBLE)
    assert host.signals(but="") == ["left_standing"]
    assert "left standing" in person.run("eval") and "accept rate" not in person.run("eval")


@pytest.mark.parametrize(
    ("fields", "signals"),
    [
        ({"tool_input": {"command": "pytest", "is_background": True}, "tool_response": {}}, []),
        ({"turn_id": "1", "tool_response": "Process running with session ID 7\n3 passed"}, []),
        (
            {"timestamp": "1", "tool_result": {"text_result_for_llm": "<shellId: 0 completed with exit code 1>"}},
            ["test_fail"],
        ),
        (
            {"timestamp": "1", "tool_name": "run_in_terminal", "tool_response": "Command exited with code 1"},
            ["test_fail"],
        ),
    ],
    ids=["gemini", "codex", "copilot", "vscode"],
)
def test_tests_that_still_run_or_that_failed_are_no_pass(host, fields, signals):
    host("PostToolUse", **{"tool_name": "Bash", "tool_input": {"command": "pytest"}} | fields)
    assert host.signals() == signals


def test_a_branch_switch_in_a_reftable_repository_is_no_reject(host, person):
    if person.spawn("git", "init", "-qb", "main", "--ref-format=reftable", person.home / "table").returncode:
        pytest.skip("this git is older than reftables")
    person.cwd = person.home / "table"
    write(person.cwd / "a.js", SINGLE)
    for words in (["add", "."], ["commit", "-qm", "Begin"], ["checkout", "-qb", "topic"]):
        person.git(*words)
    host.writes(person.cwd / "a.js", DOUBLE)
    person.git("commit", "-qam", "Requote")
    person.git("checkout", "-q", "main")
    assert host.signals() == []
