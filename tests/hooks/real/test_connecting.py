"""Real assistants from npm, with no login, in a scratch home and a network namespace with no route out."""

import json

import pytest

from tests.hooks.real.clients import NO_NETWORK, QUIET, program_of
from tests.support import ROOT, write

pytestmark = pytest.mark.hosts


@pytest.fixture
def client(person, project):
    person.run("learn", "Never use var")
    write(person.home / ".claude.json", json.dumps({"projects": {str(project): {"hasTrustDialogAccepted": True}}}))

    def run(name, *words):
        done = person.spawn(*NO_NETWORK, program_of(name), *words, env=QUIET)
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


def test_codex_shows_the_skill_and_the_instructions(person, client):
    write(person.home / ".codex" / "config.toml", "check_for_update_on_startup = false\n[analytics]\nenabled = false\n")
    person.run("install", "codex")
    opening = client("codex", "debug", "prompt-input")
    assert "taste/SKILL.md" in opening
    assert "Call read_profile before" in opening


def test_opencode_connects(person, client):
    person.run("install", "opencode")
    assert "connected" in client("opencode", "mcp", "list")


def test_gemini_cli_connects(person, project, client):
    quiet = {"privacy": {"usageStatisticsEnabled": False}, "general": {"enableAutoUpdate": False}}
    write(person.home / ".gemini" / "settings.json", json.dumps(quiet))
    write(person.home / ".gemini" / "trustedFolders.json", json.dumps({str(project): "TRUST_FOLDER"}))
    person.run("install", "gemini")
    person.run("install", "codex")
    listing = client("gemini", "mcp", "list")
    assert "Connected" in listing
    assert "Invalid" not in listing
    skills = client("gemini", "skills", "list")
    assert "taste" in skills and "conflict" not in skills.lower()
