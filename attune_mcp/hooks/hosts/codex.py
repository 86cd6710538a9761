"""Codex."""

from pathlib import Path

from attune_mcp.hooks.events import Json, text_at
from attune_mcp.hooks.host import READ_ONLY_TOOLS, Addition, Host, Places, Subscription, folder_from


class Codex(Host):
    name = "codex"
    servers_key = ("mcp_servers",)
    lets_tools_run = True
    afterwards = "Restart it, and approve the hooks in /hooks."
    reports_failures = False
    events = {
        "SessionStart": Subscription("start"),
        "SubagentStart": Subscription("start"),
        "UserPromptSubmit": Subscription("prompt"),
        "PreToolUse": Subscription("before", "apply_patch|Bash"),
        "PermissionRequest": Subscription("asked", "apply_patch"),
        "PostToolUse": Subscription("after", "apply_patch|Bash"),
        "Stop": Subscription("stop"),
        "PreCompact": Subscription("compact", None),
        "PostCompact": Subscription("compact", None),
    }
    tools = {"apply_patch": "patch", "Bash": "shell", "shell": "shell", "exec_command": "shell"}
    loads = ("AGENTS.md", "~/.codex/AGENTS.md")

    def places(self) -> Places:
        folder = folder_from("CODEX_HOME", Path.home() / ".codex")
        return Places(folder, folder / "config.toml", folder / "hooks.json", Path.home() / ".agents" / "skills")

    def server_entry(self, command: str) -> Json:
        approved = {tool: {"approval_mode": "approve"} for tool in READ_ONLY_TOOLS}
        return {**super().server_entry(command), "tools": approved}

    def additions(self) -> list[Addition]:
        """By default Codex gives a server one second to start, and then goes on without it."""
        return [Addition(self.places().servers, ("mcp_optional_startup_grace_ms",), 8_000)]

    def obstacle(self) -> str:
        import tomllib

        places = self.places()
        states = tomllib.loads(places.servers.read_text("utf-8-sig")).get("hooks", {}).get("state", {})
        is_trusted = any(key.startswith(str(places.hooks)) and "trusted_hash" in state for key, state in states.items())
        return "" if is_trusted else "Codex skips the hooks until you approve them in /hooks"

    def likeness(self, payload: Json) -> int:
        return 2 * ("turn_id" in payload or ".codex" in text_at(payload, "transcript_path"))
