"""Where each host keeps its configuration, and what Attune adds to it."""

import os
import sys
from pathlib import Path
from typing import Any, NamedTuple

_CLAUDE_EDITS, _CLAUDE_TOOLS = "Edit|MultiEdit|Write", "Edit|MultiEdit|Write|Bash"
_CODEX_TOOLS, _GEMINI_TOOLS = "apply_patch|Bash", "write_file|replace|run_shell_command"
_TIMEOUT_SECONDS = 10

CLAUDE_EVENTS = {
    "SessionStart": "",
    "UserPromptSubmit": "",
    "PreToolUse": _CLAUDE_TOOLS,
    "PermissionRequest": _CLAUDE_EDITS,
    "PostToolUse": _CLAUDE_TOOLS,
    "PostToolUseFailure": _CLAUDE_TOOLS,
    "Stop": "",
}
_CODEX_EVENTS = {
    "SessionStart": "",
    "UserPromptSubmit": "",
    "PreToolUse": _CODEX_TOOLS,
    "PermissionRequest": "apply_patch",
    "PostToolUse": _CODEX_TOOLS,
    "Stop": "",
}
_GEMINI_EVENTS = {
    "SessionStart": "",
    "BeforeAgent": "",
    "BeforeTool": _GEMINI_TOOLS,
    "Notification": "",
    "AfterTool": _GEMINI_TOOLS,
    "AfterAgent": "",
    "PreCompress": "",
}
_CURSOR_EVENTS = {
    "sessionStart": "",
    "beforeSubmitPrompt": "",
    "preToolUse": "Write|Shell",
    "postToolUse": "Write|Shell",
    "postToolUseFailure": "Write|Shell",
    "afterFileEdit": "",
    "preCompact": "",
    "stop": "",
}


class Host(NamedTuple):
    folder: Path  # its presence shows that the host is installed
    servers_file: Path
    servers_key: str = "mcpServers"
    hooks_file: Path | None = None
    events: dict[str, str] | None = None  # event -> the tools that it is wanted for
    skills: Path | None = None
    afterwards: str = "Restart it to pick that up."


def hook_entry(host: str, matcher: str, command: str) -> dict[str, Any]:
    timeout = _TIMEOUT_SECONDS * (1000 if host == "gemini" else 1)
    matching = {"matcher": matcher} if matcher else {}
    if host == "cursor":
        return {"command": command, **matching, "timeout": timeout}
    return {**matching, "hooks": [{"type": "command", "command": command, "timeout": timeout}]}


def _application_data() -> Path:
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Application Support"
    if sys.platform == "win32":
        return Path(os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming")
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")


def hosts() -> dict[str, Host]:
    home, data = Path.home(), _application_data()
    claude_folder = os.environ.get("CLAUDE_CONFIG_DIR")
    claude, codex = Path(claude_folder or home / ".claude"), Path(os.environ.get("CODEX_HOME") or home / ".codex")
    cursor, gemini = home / ".cursor", home / ".gemini"
    return {
        "claude-code": Host(
            claude,
            Path(claude_folder or home) / ".claude.json",
            "mcpServers",
            claude / "settings.json",
            CLAUDE_EVENTS,
            claude / "skills",
        ),
        "claude-desktop": Host(data / "Claude", data / "Claude" / "claude_desktop_config.json"),
        "cursor": Host(
            cursor, cursor / "mcp.json", "mcpServers", cursor / "hooks.json", _CURSOR_EVENTS, cursor / "skills"
        ),
        "vscode": Host(
            data / "Code", data / "Code" / "User" / "mcp.json", "servers", skills=home / ".copilot" / "skills"
        ),
        "codex": Host(
            codex,
            codex / "config.toml",
            "mcp_servers",
            codex / "hooks.json",
            _CODEX_EVENTS,
            home / ".agents" / "skills",
            "Restart it, and approve the hooks in /hooks.",
        ),
        "gemini": Host(
            gemini, gemini / "settings.json", "mcpServers", gemini / "settings.json", _GEMINI_EVENTS, gemini / "skills"
        ),
    }
