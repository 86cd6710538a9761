"""The product as others receive it: from a wheel and from a git URL, with pip and with uv."""

import os
import subprocess
import sys

import pytest

from tests.server.test_http import listening, send
from tests.support import BIN, ROOT, write

pytestmark = pytest.mark.packaging
MACHINE = dict(os.environ)  # installing needs this machine's own package settings


def install_step(*command):
    done = subprocess.run(
        list(map(str, command)), env=MACHINE | {"UV_SYSTEM_CERTS": "1"}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


def wheel_of_a_fresh_clone(folder):
    install_step("git", "clone", "-q", ROOT, folder)
    install_step(BIN / "uv", "build", "--wheel", "--python", sys.executable, folder)
    [wheel] = (folder / "dist").glob("*.whl")
    return wheel


def test_two_clean_builds_are_byte_identical(tmp_path):
    first, second = (wheel_of_a_fresh_clone(tmp_path / name) for name in ("first", "second"))
    assert first.read_bytes() == second.read_bytes()


@pytest.mark.parametrize("source", ["wheel", "git"])
@pytest.mark.parametrize("installer", ["pip", "uv"])
def test_an_installed_copy_works_outside_the_checkout(person, tmp_path, installer, source):
    requirement = wheel_of_a_fresh_clone(tmp_path / "clone") if source == "wheel" else f"git+{ROOT.as_uri()}"
    python = tmp_path / "venv" / "bin" / "python"
    install_step(sys.executable, "-m", "venv", python.parents[1])
    command = (
        [python, "-m", "pip", "install"] if installer == "pip" else [BIN / "uv", "pip", "install", "--python", python]
    )
    install_step(*command, "--constraint", ROOT / "constraints.txt", requirement)
    person.bin = python.parent
    assert "persisted" in person.run("demo")
    person.run("install", "claude-code")
    assert str(person.bin / "attune-mcp") in (person.home / ".claude.json").read_text()
    assert "matches its attestation" in person.run("doctor")
    person.run("learn", "Never use var")
    assert person.attempt("check", write(person.home / "a.js", "var a;")).returncode == 1
    assert "[semantic]" in person.attempt("model", "install").stderr
    with listening(person, "ui", "--no-browser") as address:
        assert "<title>Attune</title>" in send(address).text
