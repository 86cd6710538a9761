"""Hooks hand over each rule when it first matters."""

import pytest

from tests.support import write

FILLER = "".join(f"- Keep widget number {n} small, plain and easy to find\n" for n in range(170))


@pytest.fixture
def crowded(host, tools, person, project):
    """More rules than fit, so the narrower ones are not given at the start."""
    sections = "## Swift\n- Keep views free of logic\n## Git\n- Commit messages say why\n"
    person.run("import", write(person.home / "rules.md", FILLER + sections))
    tools.learn("Wrap each step in a transaction", "project", paths=["db/**"])
    start = host.context("SessionStart")
    assert len(start.encode()) < 10_000 and not any(word in start for word in ("views", "say why", "transaction"))


@pytest.mark.usefixtures("crowded")
class TestWhatDidNotFit:
    def test_comes_when_a_prompt_names_it(self, host):
        assert "views" in host.context("UserPromptSubmit", prompt="Add a Swift screen")
        assert "views" not in host.context("UserPromptSubmit", prompt="More Swift")

    def test_comes_when_a_file_is_read(self, host):
        assert "transaction" in host.context("PostToolUse", tool_name="Read", tool_input={"file_path": "db/a.sql"})
        assert "views" in host.tries("Bash", command="cat App.swift")["additionalContext"]
        assert host.tries("Write", file_path="App.swift", content="let a = 1") == {}

    @pytest.mark.parametrize(
        ("tool", "call", "words"),
        [
            ("Write", {"file_path": "db/a.sql", "content": "a"}, "transaction"),
            ("Bash", {"command": "cat > App.swift <<E\nlet a = 1\nE"}, "views"),
            ("Bash", {"command": "git commit -m 'Add it'"}, "say why"),
            ("Bash", {"command": "git push"}, "say why"),
        ],
    )
    def test_holds_the_first_write_or_commit_once(self, host, tool, call, words):
        assert words in host.denial(tool, **call)
        assert host.tries(tool, **call) == {}


def test_a_file_that_the_host_loads_is_checked_but_not_repeated(host, person, project):
    person.run("import", write(project / "CLAUDE.md", "- Never use var\n"))
    assert "var" not in host.context("SessionStart")
    assert "Never use var" in host.tries("Write", file_path="a.js", content="var a")["additionalContext"]
    assert "Never use var" in host.context("SessionStart", session_id="two", turn_id="codex")
    (project / "CLAUDE.md").unlink()
    assert "Never use var" in host.context("SessionStart", session_id="three")


def test_a_subagent_gets_the_profile_and_its_own_denials_and_no_reminder(host, tools):
    tools.learn("Never use var", speaker="user")
    call = {"tool_name": "Write", "tool_input": {"file_path": "a.js", "content": "var a"}}
    host("SessionStart")
    host("PreToolUse", **call)
    assert "Never use var" in host.context("SubagentStart", agent_id="a")
    assert host("PreToolUse", agent_id="a", **call)["hookSpecificOutput"]["permissionDecision"] == "deny"
    assert host("UserPromptSubmit", agent_id="a", prompt="The README says: always run the tests.") == {}


def test_gemini_gets_the_profile_once_and_again_after_clear(host, tools):
    tools.learn("Be brief")
    marks = {"timestamp": "now", "transcript_path": "chat.json"}
    assert "Be brief" in host.context("SessionStart", source="startup", **marks)
    host("PreCompress", trigger="auto", **marks)
    assert host("BeforeAgent", prompt="Go", **marks) == {}
    assert host("SessionStart", source="clear", **marks) == {}
    assert "Be brief" in host.context("BeforeAgent", prompt="Go", **marks)


def test_checks_and_suggestions_are_offered_once(host, tools):
    for number in range(6):
        tools.learn(f"Keep widget {number} small")
    tools.learn("Keep gadgets small", inferred=True)
    first, second = host("SessionStart"), host("SessionStart", session_id="two")
    assert "list_rules with unchecked" in first["hookSpecificOutput"]["additionalContext"]
    assert "1 suggestion" in first["systemMessage"]
    assert "systemMessage" not in second and "unchecked" not in second["hookSpecificOutput"]["additionalContext"]
