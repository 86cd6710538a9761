"""Every host's hook input in one shape, and the reply before it takes a host's shape."""

from typing import Any, Literal, NamedTuple

Kind = Literal["start", "prompt", "notice", "before", "asked", "after", "written", "failed", "stop", "compact", "other"]
Action = Literal["write", "patch", "shell", "read", ""]
Json = dict[str, Any]


def text_at(fields: Json, *names: str) -> str:
    return next((value for name in names if isinstance(value := fields.get(name), str)), "")


def object_at(fields: Json, *names: str) -> Json:
    return next((value for name in names if isinstance(value := fields.get(name), dict)), {})


class HookEvent(NamedTuple):
    name: str
    kind: Kind
    session: str
    agent: str  # empty but in a subagent
    folder: str
    tool: str
    tool_input: Json
    raw: Json
    action: Action = ""

    @property
    def command(self) -> str:
        return text_at(self.tool_input, "command", "cmd") if self.action == "shell" else ""


class Reply(NamedTuple):
    context: str = ""  # for the model
    denial: str = ""  # stops the tool call, or sends the turn back
    question: str = ""  # for the person to allow or refuse the call
    new_input: Json | None = None
    notice: str = ""  # for the person


class Output(NamedTuple):
    answer: Json | None = None
    complaint: str = ""  # on standard error
    status: int = 0
