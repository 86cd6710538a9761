"""What Attune needs to know of an assistant. The defaults are Claude Code's shapes, which most others follow."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar, NamedTuple

from attune_mcp.hooks.events import Action, HookEvent, Json, Kind, Output, Reply, object_at, text_at

HOOK_SECONDS = 10
READ_ONLY_TOOLS = ("read_profile", "check_draft", "list_rules")


class Places(NamedTuple):
    folder: Path  # its presence shows that the host is installed
    servers: Path
    hooks: Path | None = None
    skills: Path | None = None
    rival_skills: Path | None = None  # where a second copy of the skill would conflict


class Subscription(NamedTuple):
    kind: Kind
    tools: str | None = ""  # the matcher; None for an event that is understood but not asked for


class Addition(NamedTuple):
    """A setting that `install` makes beside the server and the hooks, and `uninstall` takes back."""

    file: Path
    key: tuple[str, ...]
    value: object
    is_item: bool = False  # of the list at `key`


def folder_from(variable: str, default: Path) -> Path:
    return Path(os.environ.get(variable) or default)


def xdg_config() -> Path:
    return folder_from("XDG_CONFIG_HOME", Path.home() / ".config")


def application_data() -> Path:
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Application Support"
    return folder_from("APPDATA", Path.home() / "AppData" / "Roaming") if sys.platform == "win32" else xdg_config()


class Host:
    name: ClassVar[str]

    # For `install`
    servers_key: ClassVar[tuple[str, ...]] = ("mcpServers",)
    variables_key: ClassVar[str] = "env"
    variables: ClassVar[Mapping[str, str]] = {}
    hooks_version: ClassVar[int | None] = None
    has_status_line: ClassVar[bool] = False
    lets_tools_run: ClassVar[bool] = False  # `install` spares the read-only tools a prompt
    runs_powershell: ClassVar[bool] = False  # for hooks on Windows
    afterwards: ClassVar[str] = "Restart it to pick that up."

    # For `hook`
    events: ClassVar[Mapping[str, Subscription]] = {}
    tools: ClassVar[Mapping[str, Action]] = {}
    takes_context_at: ClassVar[tuple[Kind, ...]] = ("start", "prompt", "before", "after", "failed")
    can_ask: ClassVar[bool] = False
    can_change_input: ClassVar[bool] = False  # without granting permission
    reports_failures: ClassVar[bool] = True
    keeps_context_on_resume: ClassVar[bool] = True
    loads: ClassVar[tuple[str, ...]] = ()  # rule files that it always reads, from the project's root or from ~
    follows_imports: ClassVar[bool] = False

    def places(self) -> Places:
        raise NotImplementedError

    def server_entry(self, command: str) -> Json:
        return {"command": command, "args": []}

    def hook_entry(self, matcher: str, command: str) -> Json:
        hook = {"type": "command", "command": command, "timeout": HOOK_SECONDS}
        return {**({"matcher": matcher} if matcher else {}), "hooks": [hook]}

    def additions(self) -> list[Addition]:
        return []

    def obstacle(self) -> str:
        """Why hooks that are installed would still not run."""
        return ""

    def likeness(self, payload: Json) -> int:
        """How sure it is that this host sent the payload: 0 for not at all, 2 by its shape, 3 by a mark of its own."""
        return 0

    def parse(self, payload: Json) -> HookEvent:
        name = text_at(payload, "hook_event_name", "hookEventName")
        return HookEvent(
            name,
            self.events[name].kind if name in self.events else "other",
            text_at(payload, "session_id", "sessionId"),
            text_at(payload, "agent_id"),
            text_at(payload, "cwd"),
            text_at(payload, "tool_name"),
            object_at(payload, "tool_input"),
            payload,
        )

    def compactions(self, event: HookEvent) -> int | None:
        """A number that changes at each compaction, for a host that sends no event for one."""
        return None

    def last_reply(self, event: HookEvent) -> str:
        return text_at(event.raw, "last_assistant_message", "prompt_response")

    def render(self, event: HookEvent, reply: Reply) -> Output:
        """Never `allow`: that would skip the person's own permission prompt."""
        answer: Json = {"systemMessage": reply.notice} if reply.notice else {}
        if reply.denial and event.kind == "stop":
            return Output(answer | {"decision": "block", "reason": reply.denial})
        specific: Json = {"additionalContext": reply.context} if reply.context else {}
        if reason := reply.denial or reply.question:
            specific |= {"permissionDecision": "deny" if reply.denial else "ask", "permissionDecisionReason": reason}
        if reply.new_input:
            specific["updatedInput"] = reply.new_input
        return Output(answer | ({"hookSpecificOutput": {"hookEventName": event.name, **specific}} if specific else {}))
