"""What reaches the model and the disk, in real clients that a scripted model answers."""

import random

import pytest

from tests.hooks.conftest import DOUBLE, SINGLE
from tests.hooks.real.clients import ClaudeCode, Codex, Copilot, Gemini
from tests.support import write

pytestmark = pytest.mark.hosts
MARK = "Keep zebras small"  # a rule that no check quotes, so each copy of it is a copy of the profile


@pytest.fixture(params=[ClaudeCode, Codex, Gemini, Copilot], ids=lambda client: client.name)
def client(request, person, project):
    for rule in (MARK, "Never use var", "Never use em dashes"):
        person.run("learn", rule)
    yield request.param(person)
    assert not list(person.data.glob("sessions/faults/*"))


def copies(requests):
    return [request.count(MARK) for request in requests]


def test_a_denial_a_fix_a_warning_a_test_result_a_tool_call_and_a_checked_reply(client, person, project):
    person.run("learn", "No semicolons", "--project")
    person.run("import", write(person.home / "rules.txt", "Never use eval"))
    write(project / "bin" / "pytest", "#!/bin/sh\necho 1 failed; exit 1").chmod(0o755)
    writes = (client.write("a.js", "var a\n"), client.write("b.js", "f();\n"), client.write("c.js", "eval(a)\n"))
    turn = client.turn(*writes, client.run("bin/pytest"), client.read_profile(), "It works—mostly.", "It works.")
    assert copies(turn.requests) == [1, 1, 1, 1, 1, 2, 2]
    assert "this breaks the user's rules" in turn.requests[1] and not (project / "a.js").exists()
    if isinstance(client, Codex):  # it cannot change an edit without allowing it
        assert "; → (nothing)" in turn.requests[2] and not (project / "b.js").exists()
    else:
        assert "Attune changed this edit" in turn.requests[2] and (project / "b.js").read_text() == "f()\n"
    assert "goes against the user's preferences" in turn.requests[3] and (project / "c.js").exists()
    assert "your reply breaks" in turn.requests[6]
    assert "test_fail" in person.run("events")


def test_a_hand_edit_is_learned_and_a_resumed_conversation_has_one_copy(client, project):
    client.turn(client.write("a.js", DOUBLE), "Done.")
    write(project / "a.js", SINGLE)
    [request] = client.turn("Done.", resumed=True).requests
    assert (request.count(MARK), request.count("Use single quotes")) == (1, 1)
    assert "changed a.js by hand" in request


def test_a_subagent_has_the_profile_once_and_its_own_denial(client, project):
    if isinstance(client, Gemini):
        pytest.skip("it has no hook that adds to a subagent's context")
    turn = client.turn(*client.delegate(), "Done.", subagent_steps=[client.write("d.js", "var d\n")])
    assert set(copies(turn.subagent_requests)) == {1}
    assert "this breaks the user's rules" in turn.subagent_requests[1] and not (project / "d.js").exists()


def test_the_profile_is_there_once_after_compaction(client):
    randomness = random.Random(1)  # repeated filler would be taken for a loop
    filler = " ".join("".join(randomness.choices("abcdefghijklmnop", k=6)) for _ in range(3_000))
    client.turn(filler)
    # Gemini keeps the latest turns whole, which here hold the copy from resuming.
    assert copies(client.after_compaction()) == [2 if isinstance(client, Gemini) else 1]
