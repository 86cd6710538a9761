"""Real assistants from npm, with no login, in a scratch home and a network namespace with no route out."""

import json
import subprocess

import pytest

from tests.support import NODE_TOOLS, ROOT, write

pytestmark = pytest.mark.hosts
CLIENTS = NODE_TOOLS / "hosts" / "node_modules" / ".bin"
NO_NETWORK = ["unshare", "--map-root-user", "--net"]
QUIET = {"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1", "DISABLE_TELEMETRY": "1", "DISABLE_AUTOUPDATER": "1"}


@pytest.fixture
def client(person, project):
    person.run("learn", "Never use var")
    write(person.home / ".claude.json", json.dumps({"projects": {str(project): {"hasTrustDialogAccepted": True}}}))

    def run(name, *words):
        done = person.spawn(*NO_NETWORK, CLIENTS / name, *words, env=QUIET)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout + done.stderr

    return run


def test_claude_code_connects_lists_the_tools_and_accepts_the_start_hook(person, client):
    person.run("install", "claude-code")
    assert "Connected" in client("claude", "mcp", "list")
    config = json.loads((person.home / ".claude.json").read_text())
    entry = config["mcpServers"]["attune"]
    entry |= {"command": "sh", "args": ["-c", f"{entry['command']} | tee {person.home / 'answers'}"]}
    write(person.home / ".claude.json", json.dumps(config))
    client("claude", "mcp", "list")
    assert '"name":"record_feedback"' in (person.home / "answers").read_text()
    client("claude", "--init-only", "--debug-file", person.home / "start.log")
    log = (person.home / "start.log").read_text()
    assert "Never use var" in log
    assert "provided additionalContext" in log


def test_claude_code_validates_and_installs_the_plugin(client):
    marketplace = ROOT / "manifests" / "claude-code"
    for folder in (marketplace, marketplace / "plugin"):
        assert "passed" in client("claude", "plugin", "validate", "--strict", folder)
    client("claude", "plugin", "marketplace", "add", marketplace)
    client("claude", "plugin", "install", "attune@attune")
    assert "Connected" in client("claude", "mcp", "list")


def test_codex_makes_a_real_tool_call_and_knows_the_hooks(person, project, client):
    write(person.home / ".codex" / "config.toml", "check_for_update_on_startup = false\n[analytics]\nenabled = false\n")
    person.run("install", "codex")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(
        [*NO_NETWORK, CLIENTS / "codex", "app-server"], env=person.env, cwd=project, text=True, **pipes
    ) as codex:

        def ask(method, **params):
            print(json.dumps({"id": method, "method": method, "params": params}), file=codex.stdin, flush=True)
            return next(message for message in map(json.loads, codex.stdout) if message.get("id") == method)["result"]

        ask("initialize", clientInfo={"name": "test", "version": "1"})
        print(json.dumps({"method": "initialized"}), file=codex.stdin, flush=True)
        hooks = ask("hooks/list", cwds=[str(project)])["data"][0]
        thread = ask("thread/start", cwd=str(project))["thread"]["id"]
        answer = ask("mcpServer/tool/call", threadId=thread, server="attune", tool="read_profile", arguments={})
        codex.terminate()
    assert "Never use var" in answer["content"][0]["text"]
    assert (len(hooks["hooks"]), hooks["errors"], hooks["warnings"]) == (6, [], [])
    opening = client("codex", "debug", "prompt-input")
    assert "taste/SKILL.md" in opening
    assert "Call read_profile before" in opening


def test_gemini_cli_connects(person, project, client):
    quiet = {"privacy": {"usageStatisticsEnabled": False}, "general": {"enableAutoUpdate": False}}
    write(person.home / ".gemini" / "settings.json", json.dumps(quiet))
    write(person.home / ".gemini" / "trustedFolders.json", json.dumps({str(project): "TRUST_FOLDER"}))
    person.run("install", "gemini")
    listing = client("gemini", "mcp", "list")
    assert "Connected" in listing
    assert "Invalid" not in listing
    assert "taste" in client("gemini", "skills", "list")
