import json

import pytest

from attune_mcp.operations.attune import Attune
from attune_mcp.taste.events import Tallied
from tests.support import write

DOUBLE = "".join(f'const a{number} = "quokka";\n' for number in range(6))
SINGLE = DOUBLE.replace('"', "'")


class Host:
    """Runs `attune hook` as hosts do: a process with JSON on standard input."""

    def __init__(self, person):
        self.person = person

    def __call__(self, event, env=None, **fields):
        payload = {"session_id": "one", "cwd": str(self.person.cwd), "hook_event_name": event} | fields
        done = self.person.attempt("hook", stdin=json.dumps(payload, ensure_ascii=False), env=env)
        assert (done.returncode, done.stderr) == (0, "")
        assert '"allow"' not in done.stdout
        return json.loads(done.stdout or "{}")

    def context(self, event, **fields):
        return self(event, **fields).get("hookSpecificOutput", {}).get("additionalContext", "")

    def tries(self, tool, **tool_input):
        return self("PreToolUse", tool_name=tool, tool_input=tool_input).get("hookSpecificOutput", {})

    def denial(self, tool, **tool_input):
        answer = self.tries(tool, **tool_input)
        return answer["permissionDecisionReason"] if answer.get("permissionDecision") == "deny" else ""

    def writes(self, path, content, approved=False):
        call = {"tool_name": "Write", "tool_input": {"file_path": str(path), "content": content}}
        self("PreToolUse", **call)
        if approved:
            self("PermissionRequest", **call)
        write(path, content)
        self("PostToolUse", **call)

    def runs(self, command, **fields):
        call = {"tool_name": "Bash", "tool_input": {"command": command}} | fields
        self("PreToolUse", **call)
        done = self.person.spawn("sh", "-c", command, cwd=fields.get("cwd"))
        self("PostToolUse", **call, tool_response={"stdout": done.stdout})

    def signals(self, but="left_standing"):
        self("UserPromptSubmit", prompt="Go on")
        self.person.run("events")
        changes = [change for event in Attune(self.person.data).store.log.history() for change in event.changes]
        tallies = [change.signals for change in changes if isinstance(change, Tallied)]
        return [name for tally in tallies for name, times in tally.items() for _ in range(times) if name != but]


@pytest.fixture
def host(person, project, request):
    yield Host(person)
    assert b"quokka" not in person.stored_bytes()
    faults = [path.read_text() for path in person.data.glob("sessions/faults/*")]
    assert not faults or "fault" in request.node.name
