import fcntl
import json
import os
import pty
import re
import resource
import select
import shlex
import struct
import subprocess
import termios

import jsonschema
import pytest

from attune_mcp.app import build
from attune_mcp.taste import limits
from tests.generated import generated_files
from tests.support import ROOT, write

DOWN, ENTER = "\x1b[B", "\r"


def in_terminal(person, words, *steps):
    """Run on a real pseudo-terminal. Each step waits for some text, then types."""
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 50, 120, 0, 0))
    environment = person.env | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    process = subprocess.Popen(
        [person.bin / "attune", *words], stdin=theirs, stdout=theirs, stderr=theirs, env=environment, cwd=person.cwd
    )
    try:
        screen = b""
        for awaited, keys in steps:
            while awaited.encode() not in screen:
                assert select.select([ours], [], [], 60)[0], screen
                screen += os.read(ours, 65_536)
            screen = screen.partition(awaited.encode())[2]
            os.write(ours, keys.encode())
        while process.poll() is None:
            if select.select([ours], [], [], 0.1)[0]:
                os.read(ours, 65_536)
        assert process.returncode == 0
    finally:
        process.kill()
        os.close(ours)
        os.close(theirs)


def test_onboarding_in_a_terminal_saves_only_what_was_answered(person):
    answers = [(f"{number}/6", "") for number in range(1, 7)]
    keys = [ENTER, DOWN + ENTER] + [2 * DOWN + ENTER] * 4
    steps = [step for pair, key in zip(answers, keys, strict=True) for step in (pair, ("arrow keys", key))]
    in_terminal(
        person, ["onboard", "music"], *steps, ("favourites", "Grouper" + ENTER), ("Save this?", "y"), ("verified", "")
    )
    assert [axis["position"] for axis in person.json("profile")["axes"] if axis["evidence_count"]] == [28, 72]
    assert re.search(r"Acoustic ─+●━+─+ Electronic", person.run("profile"))
    assert "Grouper" in person.run("profile")


def test_the_menu_teaches_a_rule(person):
    steps = [
        ("Quit", DOWN + ENTER),
        ("one sentence", "Never use var" + ENTER),
        ("Press Enter", ENTER),
        ("Quit", "\x1b[A" + ENTER),
    ]
    in_terminal(person, [], *steps)
    assert list(person.rules()) == ["Never use var"]


def test_install_with_no_host_detects_asks_and_offers_the_next_steps(person):
    write(person.home / ".codex" / "AGENTS.md", "- Never use var\n")
    steps = [
        ("codex", ENTER),
        ("Import the rule files", "y"),
        ("AGENTS.md", ENTER),
        ("Learn this", "n"),
        ("Rank rules", "n"),
        ("Answer this", "n"),
    ]
    in_terminal(person, ["install"], *steps)
    assert "attune-mcp" in (person.home / ".codex" / "config.toml").read_text()
    assert list(person.rules()) == ["Never use var"]


@pytest.mark.parametrize(
    "words",
    [
        ["--help"],
        ["status"],
        ["profile"],
        ["learn", "No emoji"],
        ["check", "-"],
        ["statusline"],
        ["export"],
        ["rules"],
        ["config"],
        ["review"],
    ],
)
def test_everyday_commands_never_import_the_sdk(person, words):
    done = person.attempt(*words, stdin='{"hook_event_name": "SessionStart"}', env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = set(re.findall(r"\| +(\w+)", done.stderr))
    assert done.returncode == 0
    assert "attune_mcp" in imported
    assert not imported & {"mcp", "pydantic", "numpy"}


def test_the_status_line_counts_the_rules_of_the_host_s_project(person, project):
    person.run("learn", "Never use var", "--project")
    line = person.run("statusline", cwd=person.home, stdin=json.dumps({"cwd": str(project)}))
    assert line.startswith("Attune: 1 rule (1 checked)")


def test_doctor_finds_a_damaged_log_and_a_host_whose_command_is_gone(person):
    person.run("learn", "Never use var")
    assert "answered a real call" in person.run("doctor")
    write(person.home / ".cursor" / "mcp.json", '{"mcpServers": {"attune": {"command": "/gone/attune-mcp"}}}')
    with (person.data / "events.jsonl").open("a") as log:
        log.write("junk\n")
    assert {found["subject"] for found in person.json("doctor") if found["level"] == "fault"} == {"store", "cursor"}


def test_input_at_ten_times_each_limit_is_refused_under_a_cap_on_memory(person):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (400 << 20, 400 << 20))

    def sparse(name, size):
        with (person.home / name).open("wb") as file:
            file.truncate(10 * size)
        return person.home / name

    person.run("learn", "Never use var")
    assert "over the limit" in person.attempt("check", sparse("a.js", limits.DRAFT_BYTES), preexec_fn=cap).stdout
    person.run("undo")
    for words in (
        ["import", sparse("a.md", limits.RULE_FILE_BYTES)],
        ["learn", "x" * 10 * limits.RULE_CHARS],
    ):
        assert "over the limit" in person.attempt(*words, preexec_fn=cap).stderr
    draft, reaction = "a " * 5 * limits.DRAFT_BYTES, {"axis": "short_vs_long", "direction": "left", "strength": "clear"}
    submission = {"request_id": "request-1", "dimension": "writing", "selections": []}
    with person.server() as server:
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (400 << 20, 400 << 20))
        for tool, arguments in [
            ("check_draft", {"text": draft}),
            ("read_profile", {"task": draft}),
            ("read_profile", {"paths": ["a"] * 10 * limits.PATHS}),
            ("record_feedback", {"signal": "edit", "draft": "a", "final": draft}),
            ("update_profile", reaction | {"reason": "a" * 10 * limits.REASON_CHARS}),
            ("submit_onboarding", submission | {"sources": [{"content": "a" * 10 * limits.PAYLOAD_BYTES}]}),
            (
                "submit_onboarding",
                submission | {"sources": [{"provenance": "third_party_url", "content": "a" * 20_480}] * 200},
            ),
        ]:
            assert "over the limit" in server.call(tool, **arguments)["content"][0]["text"]
        assert "Nothing applies" in server.text("read_profile")


@pytest.mark.parametrize(
    ("path", "text"), generated_files().items(), ids=lambda value: value if len(value) < 70 else ""
)
def test_a_generated_file_is_current(path, text):
    assert (ROOT / path).read_text("utf-8") == text, "run: make generate"


def test_the_manifests_hold_valid_schemas():
    def manifest(name):
        return json.loads((ROOT / "manifests" / name).read_text())

    for schema in (manifest("package.schema.json"), *(tool["inputSchema"] for tool in manifest("tools.json")["tools"])):
        jsonschema.Draft202012Validator.check_schema(schema)
    settings = jsonschema.Draft202012Validator(manifest("settings.schema.json"))
    assert settings.is_valid({"taste": {"enabled": False, "minConfidence": 0.7}})
    assert not settings.is_valid({"taste": {"minConfidence": 7}})
    listing = manifest("server.json")
    assert re.fullmatch(r"[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+", listing["name"])
    assert len(listing["description"]) <= 100


def test_the_app_names_nothing_outside_itself_and_never_sets_markup():
    page = build.app_html().replace("http://www.w3.org/2000/svg", "")
    assert not re.search(r"https?://|@import|innerHTML|insertAdjacentHTML|\beval\(", page)


def test_the_readme_s_examples_run_and_print_what_it_shows(person, project):
    """Each `console` block is a transcript. Ids of a project's rules differ by machine, so ids are not compared."""

    def without_ids(text):
        return re.sub(r"\br[a-z2-7]{8}\b", "ID", text).strip()

    blocks = re.findall(r"(?s)```console\n(.*?)```", (ROOT / "README.md").read_text("utf-8"))
    examples = re.findall(r"(?m)^\$ (.*)\n((?:[^$].*\n)*)", "".join(blocks))
    assert len(examples) > 3
    for command, shown in examples:
        assert shlex.split(command)[0] in ("attune", "echo")
        assert without_ids(person.spawn("sh", "-c", command).stdout) == without_ids(shown), command
