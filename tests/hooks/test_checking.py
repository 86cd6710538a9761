"""Every way of writing is checked; certain fixes are applied; guards ask."""

import json
import re

import pytest

from attune_mcp.hooks.hosts import hosts
from tests.support import write

MOVE = "*** Begin Patch\n*** Update File: old.js\n*** Move to: b.js\n@@\n-let a\n+var a\n*** End Patch"


@pytest.mark.parametrize(
    ("tool", "call"),
    [
        ("Bash", {"command": "cat > a.js <<'E'\nvar quokka\nE"}),
        ("Bash", {"command": "cd src && cat <<E | tee -a a.js\nvar quokka\nE"}),
        ("Bash", {"command": "printf 'var quokka\\n' >> a.js"}),
        ("Bash", {"command": "sh -c \"echo 'var quokka' > a.js\""}),
        ("Bash", {"command": "git commit -F message.txt"}),
        ("Bash", {"command": 'gh pr create --title "Mend" --body "It works—mostly."'}),
        ("PowerShell", {"command": "Set-Content -Path a.js -Value 'var quokka'"}),
        ("PowerShell", {"command": "@'\nvar quokka\n'@ | Out-File a.js"}),
        ("NotebookEdit", {"notebook_path": "a.ipynb", "new_source": "print(1)"}),
        ("apply_patch", {"command": MOVE}),
        ("Write", {"path": "a.js", "file_text": "var quokka"}),
        ("Edit", {"path": "old.js", "old_str": "let", "new_str": "var"}),
        (
            "multi_replace_string_in_file",
            {"replacements": [{"filePath": "old.js", "oldString": "let", "newString": "var"}]},
        ),
        ("insert_edit_into_file", {"filePath": "old.js", "code": "// ...existing code...\nvar quokka"}),
    ],
)
def test_every_way_of_writing_is_checked(host, tools, project, tool, call):
    for rule in ("Never use var", "Never use print", "Never use em dashes"):
        tools.learn(rule, speaker="user")
    write(project / "old.js", "let a\n")
    write(project / "message.txt", "It works—mostly\n")
    assert "breaks the user's rules" in host.denial(tool, **call)


def test_what_a_command_changed_unseen_is_checked_at_the_end_of_the_turn(host, tools, person, project):
    tools.learn("Never use var", speaker="user")
    write(project / "a.js", "var committed\nlet a\n")
    person.git("add", ".")
    person.git("commit", "-qm", "Begin")
    write(project / "a.js", "var committed\nvar mine\nlet a\n")
    host("UserPromptSubmit", prompt="Go")
    host.runs("sed -i 's/let a/var a/' a.js")
    answer = host("Stop")
    assert (answer["decision"], re.findall(r"line \d", answer["reason"])) == ("block", ["line 3"])
    assert host("Stop", stop_hook_active=True) == {}


def test_the_host_s_own_memory_is_not_held_to_the_rules(host, tools, person):
    tools.learn("Never use em dashes", speaker="user")
    assert (
        host.tries("Write", file_path=str(person.home / ".claude/projects/a/memory/MEMORY.md"), content="a — b") == {}
    )


def test_a_write_over_the_limit_is_checked_as_far_as_it_can_be_and_both_are_told(host, tools):
    tools.learn("Never use var")
    edit = {"file_path": "a.js", "content": "var a\n" + f"// {'x' * 100}\n" * 11_000}
    answer = host("PreToolUse", tool_name="Write", tool_input=edit)
    assert "Never use var" in answer["hookSpecificOutput"]["additionalContext"]
    assert all(
        "Only its first" in text
        for text in (answer["systemMessage"], answer["hookSpecificOutput"]["additionalContext"])
    )


def test_a_certain_fix_is_applied_inside_the_edit_alone_and_the_same_edit_again_goes_through(
    host, tools, person, project
):
    tools.learn("Use single quotes", "project", speaker="user")
    write(project / "a.js", 'f("old")\r\ng()\r\n')
    edit = {"file_path": "a.js", "old_string": "g()", "new_string": 'g("a")\r\nh("b")'}
    answer = host.tries("Edit", **edit)
    assert answer["updatedInput"] == edit | {"new_string": "g('a')\r\nh('b')"}
    assert "permissionDecision" not in answer and "\"a\" → 'a'" in answer["additionalContext"]
    assert not {"updatedInput", "permissionDecision"} & set(host.tries("Edit", **edit))
    person.settings(autoFix=False)
    assert host.denial("Write", file_path="b.js", content='f("a")')
    tools.upkeep()
    assert [(day.caught, day.fixed) for day in tools.attune.profile.days.values() if day.caught] == [(1, 1)]


def test_codex_is_denied_with_the_replacements_and_an_inferred_rule_fixes_nothing(host, tools, person, project):
    write(project / "a.js", "f('a');\n" * 20)
    person.run("scan")
    assert "updatedInput" not in host.tries("Write", file_path="b.js", content='f("a");')
    tools.learn("Use single quotes", "project", speaker="user")
    patch = {"command": '*** Begin Patch\n*** Add File: c.js\n+f("a");\n*** End Patch'}
    answer = host("PreToolUse", turn_id="1", tool_name="apply_patch", tool_input=patch)["hookSpecificOutput"]
    assert "\"a\" → 'a'" in answer["permissionDecisionReason"]


@pytest.mark.parametrize(
    ("rule", "tool", "call"),
    [
        ("Never force push", "Bash", {"command": "git push -f"}),
        ("Never commit directly to main", "Bash", {"command": "git commit -m a"}),
        ("Never edit `dist/`", "Edit", {"file_path": "dist/a.js", "old_string": "a", "new_string": "b"}),
        ("Never edit `dist/`", "Bash", {"command": "sed -i s/a/b/ dist/a.js"}),
    ],
)
def test_trying_a_guard_again_asks_the_person(host, tools, project, rule, tool, call):
    tools.learn(rule, speaker="user")
    write(project / "dist/a.js", "a")
    assert [host.tries(tool, **call)["permissionDecision"] for _ in range(3)] == ["deny", "ask", "ask"]


def test_a_ban_on_new_files_spares_those_that_are_there(host, tools, project):
    tools.learn("Never create markdown files, except README.md", speaker="user")
    write(project / "old.md", "a")
    assert host.denial("Write", file_path="NOTES.md", content="a")
    assert host.denial("Bash", command="echo a > docs/plan.md")
    for name in ("old.md", "README.md", "a.txt"):
        assert not host.denial("Write", file_path=name, content="b")
    assert tools("check_draft", text="b", path="old.md").startswith("PASS")


def test_a_commit_waits_for_tests_that_passed_since_the_last_edit(host, tools, project):
    tools.learn("Run the tests before committing", speaker="user")
    assert host.denial("Bash", command="git commit -m a")
    host("PostToolUse", tool_name="Bash", tool_input={"command": "pytest"}, tool_response={})
    assert host.tries("Bash", command="git commit -m b") == {}
    host.writes(project / "a.py", "a = 1\n")
    assert host.denial("Bash", command="git commit -m c")


def test_a_commit_waits_for_a_linter_too(host, tools, project):
    tools.learn("Run `pnpm typecheck` and the tests before you commit", speaker="user")
    host("PostToolUse", tool_name="Bash", tool_input={"command": "pytest"}, tool_response={})
    assert host.denial("Bash", command="git commit -m a")
    assert host.tries("Bash", command="pnpm typecheck && git commit -m b") == {}
    host("PostToolUse", tool_name="Bash", tool_input={"command": "npx vue-tsc"}, tool_response={})
    assert host.tries("Bash", command="git commit -m c") == {}
    host.writes(project / "a.py", "a = 1\n")
    assert host.denial("Bash", command="pytest && git commit -m d")


def test_a_reply_that_a_rule_blocks_is_sent_back_once_and_quotations_and_code_are_spared(host, tools, person):
    tools.learn("Never use em dashes", speaker="user")
    tools.learn("Never use emoji")
    assert host("Stop", last_assistant_message='You wrote "a—b" 🚀\n\n> c—d\n\n```\ne—f\n```') == {}
    assert host("Stop", last_assistant_message="The quokka works—mostly.")["decision"] == "block"
    assert host("Stop", last_assistant_message="Still—no.") == {}
    host("UserPromptSubmit", prompt="Go")
    assert host("AfterAgent", prompt_response="Again—no.")["decision"] == "deny"
    host("UserPromptSubmit", prompt="Go")
    person.settings(checkReplies=False)
    assert host("Stop", last_assistant_message="Again—no.") == {}


def test_windsurf_is_stopped_by_the_exit_status(person, tools, project):
    tools.learn("Never use var", speaker="user")
    edit = {"file_path": str(project / "a.js"), "edits": [{"old_string": "", "new_string": "var a"}]}
    done = person.attempt("hook", stdin=json.dumps({"agent_action_name": "pre_write_code", "tool_info": edit}))
    assert (done.returncode, done.stdout, "Never use var" in done.stderr) == (2, "", True)


def test_nothing_is_checked_while_the_lock_is_held(host, tools):
    tools.learn("Never use var", speaker="user")
    with tools.attune.store.locked():
        assert host.denial("Write", file_path="a.js", content="var a")


@pytest.mark.parametrize("event", hosts()["claude-code"].events)
@pytest.mark.parametrize("tool", ["Write", "Bash"])
def test_no_hook_imports_the_sdk_or_the_reader(host, tools, person, project, event, tool):
    tools.learn("Never use em dashes or var", speaker="user")
    person.run("import", write(person.home / "rules.md", "- Be brief\n"))
    write(person.home / "rules.md", "- Be kind\n")
    host.writes(project / "a.js", "f('a', 'b', 'c', 'd', 'e', 'f')\n")
    write(project / "a.js", 'f("a", "b", "c", "d", "e", "f")\n')
    call = {"file_path": "a.js", "content": "var a", "command": "git commit -m a && pytest"}
    payload = {
        "hook_event_name": event,
        "session_id": "one",
        "cwd": str(project),
        "tool_name": tool,
        "tool_input": call,
    }
    payload |= {"prompt": "Always be brief", "last_assistant_message": "It works—mostly."}
    done = person.attempt("hook", stdin=json.dumps(payload), env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = set(re.findall(r"\| +([\w.]+)", done.stderr))
    assert "attune_mcp.hooks.hook" in imported
    assert not imported & {"mcp", "pydantic", "jsonschema", "numpy", "attune_mcp.english.reader"}


def test_a_file_that_was_only_moved_brings_nothing_in(host, tools, person, project):
    tools.learn("Never use var", speaker="user")
    write(project / "a.js", "var committed\n")
    person.git("add", ".")
    person.git("commit", "-qm", "Begin")
    host("UserPromptSubmit", prompt="Go")
    host.runs("mv a.js b.js && sed -i '$a var added' b.js")
    assert re.findall(r"line \d", host("Stop")["reason"]) == ["line 2"]


def test_a_protected_folder_is_guarded_as_a_whole_and_in_powershell(host, tools, project):
    tools.learn("Never modify files in lib/vendor/", speaker="user")
    write(project / "lib/vendor/a.go", "package a\n")
    host("SessionStart")
    denied = {
        ("Bash", "rm -rf lib/vendor"): True,
        ("Bash", "rm -rf lib"): True,
        ("Bash", "mv lib/vendor old"): True,
        ("Bash", "cp b.go lib/vendor/"): True,
        ("Bash", "cp b.go lib"): False,
        ("Bash", "mv b.go lib/"): False,
        ("Bash", "cp -r lib/vendor backup/"): False,
        ("Bash", "cp -r other/. lib"): False,
        ("PowerShell", "New-Item -ItemType Directory -Force -Path lib"): False,
        ("Bash", "cp lib/vendor/a.go ."): False,
        ("PowerShell", r"Remove-Item .\lib\vendor\a.go"): True,
        ("PowerShell", r'"a" > lib\vendor\a.go'): True,
        ("PowerShell", r"Copy-Item b.go lib\vendor\b.go"): True,
        ("PowerShell", r"Copy-Item lib\vendor\a.go c.go"): False,
    }
    assert {each: bool(host.denial(each[0], command=each[1])) for each in denied} == denied


def test_tests_count_as_run_until_code_changes(host, tools, project):
    tools.learn("Run the tests before committing", speaker="user")
    host("SessionStart")
    runners = ("bin/rails test", "php artisan test", "mvn -q verify", "./scripts/test.sh", "make check")
    for number, runner in enumerate(runners):
        host.runs("echo 'a = 1' > a.py")
        assert "Run the tests first" in host.denial("Bash", command=f"git commit -am 'Add {number}'")
        host("PostToolUse", tool_name="Bash", tool_input={"command": runner}, tool_response={"stdout": ""})
        host.runs("echo 'Add it' > message.txt")
        host.writes(project / "README.md", runner)
        assert (runner, host.denial("Bash", command=f"git commit -am 'Mend {number}'")) == (runner, "")


def test_the_start_does_not_deny_rules_that_the_host_has_loaded(host, person, project):
    person.run("import", str(write(project / "CLAUDE.md", "- Never use var\n")))
    assert "Nothing applies" not in host.context("SessionStart")


@pytest.mark.parametrize(
    ("rule", "name"),
    [
        ("Never read or modify .env files", ".env.local"),
        ("Never edit lock files manually", "uv.lock"),
        ("Never edit `dist/` directly, it is generated", "dist/a.js"),
        ("vendor/ is read-only", "vendor/a.go"),
    ],
)
def test_everyday_wordings_protect_a_path(host, tools, rule, name):
    tools.learn(rule, speaker="user")
    host("SessionStart")
    assert [bool(host.denial("Write", file_path=each, content="a")) for each in (name, "a.txt")] == [True, False]


def test_what_git_brings_in_is_not_the_assistant_s(host, tools, person, project):
    tools.learn("Never use var", speaker="user")
    person.git("commit", "-qm", "Begin", "--allow-empty")
    person.git("switch", "-qc", "other")
    write(project / "a.js", "var theirs\n")
    person.git("add", ".")
    person.git("commit", "-qm", "Add it")
    person.git("switch", "-q", "-")
    host("UserPromptSubmit", prompt="Go")
    host.runs("git checkout other -- a.js")
    assert (project / "a.js").exists()
    assert host("Stop") == {}


def test_a_scratch_file_is_no_new_file_of_the_project(host, tools):
    tools.learn("Never create new Markdown files", speaker="user")
    host("SessionStart")
    denials = [host.denial("Bash", command=f"echo a > {name}") for name in ("notes.md", "/tmp/body-of-a-request.md")]
    assert list(map(bool, denials)) == [True, False]
