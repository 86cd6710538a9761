"""Claude Code."""

from pathlib import Path

from attune_mcp.hooks.events import HookEvent, Json, text_at
from attune_mcp.hooks.host import READ_ONLY_TOOLS, Addition, Host, Places, Subscription, folder_from

_EDITS = "Edit|MultiEdit|Write|NotebookEdit"
_ACTS = f"{_EDITS}|Bash|PowerShell"


class ClaudeCode(Host):
    name = "claude-code"
    has_status_line = lets_tools_run = can_ask = can_change_input = follows_imports = True
    events = {
        "SessionStart": Subscription("start"),
        "SubagentStart": Subscription("start"),
        "UserPromptSubmit": Subscription("prompt"),
        "PreToolUse": Subscription("before", _ACTS),
        "PermissionRequest": Subscription("asked", _EDITS),
        "PostToolUse": Subscription("after", f"{_ACTS}|Read"),
        "PostToolUseFailure": Subscription("failed", _ACTS),
        "Stop": Subscription("stop"),
        "PreCompact": Subscription("compact", None),
        "PostCompact": Subscription("compact", None),
    }
    tools = {
        "Write": "write",
        "Edit": "write",
        "MultiEdit": "write",
        "NotebookEdit": "write",
        "Bash": "shell",
        "PowerShell": "shell",
        "Read": "read",
    }
    loads = (
        *("CLAUDE.md", "CLAUDE.local.md", ".claude/CLAUDE.md", ".claude/rules/*.md"),
        *("~/.claude/CLAUDE.md", "~/.claude/rules/*.md"),
    )

    def places(self) -> Places:
        folder = folder_from("CLAUDE_CONFIG_DIR", Path.home() / ".claude")
        servers = folder_from("CLAUDE_CONFIG_DIR", Path.home()) / ".claude.json"
        return Places(folder, servers, folder / "settings.json", folder / "skills")

    def server_entry(self, command: str) -> Json:
        return {"type": "stdio", **super().server_entry(command)}

    def additions(self) -> list[Addition]:
        settings = self.places().folder / "settings.json"
        return [Addition(settings, ("permissions", "allow"), f"mcp__attune__{tool}", True) for tool in READ_ONLY_TOOLS]

    def likeness(self, payload: Json) -> int:
        return 1  # its shape is the one that others copy, so it is what remains

    def parse(self, payload: Json) -> HookEvent:
        event = super().parse(payload)
        is_a_task_ending = text_at(payload, "prompt").lstrip().startswith("<task-notification>")
        return event._replace(kind="notice") if event.kind == "prompt" and is_a_task_ending else event
