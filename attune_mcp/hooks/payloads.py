"""Each host's hook input in one shape, and one reply in each host's shape."""

from typing import Any, Literal, NamedTuple

Kind = Literal["start", "prompt", "before", "asked", "after", "failed", "stop", "compact", "other"]
Json = dict[str, Any]

_KINDS: dict[str, Kind] = {
    # Claude Code and Codex, whose names VS Code follows
    "SessionStart": "start",
    "UserPromptSubmit": "prompt",
    "PreToolUse": "before",
    "PermissionRequest": "asked",
    "PostToolUse": "after",
    "PostToolUseFailure": "failed",
    "Stop": "stop",
    "PreCompact": "compact",
    "PostCompact": "compact",
    # Gemini CLI
    "BeforeAgent": "prompt",
    "BeforeTool": "before",
    "Notification": "asked",
    "AfterTool": "after",
    "AfterAgent": "stop",
    "PreCompress": "compact",
    # Cursor
    "sessionStart": "start",
    "beforeSubmitPrompt": "prompt",
    "preToolUse": "before",
    "postToolUse": "after",
    "afterFileEdit": "after",
    "postToolUseFailure": "failed",
    "stop": "stop",
    "preCompact": "compact",
}
_GEMINI_EVENTS = ("BeforeAgent", "BeforeTool", "AfterTool", "AfterAgent", "PreCompress")
_SHELL_TOOLS = ("Bash", "PowerShell", "Shell", "shell", "exec_command", "run_shell_command", "run_in_terminal")


def text_at(fields: Json, *names: str) -> str:
    return next((value for name in names if isinstance(value := fields.get(name), str)), "")


class HookEvent(NamedTuple):
    host: str
    name: str
    kind: Kind
    session: str
    folder: str
    tool: str
    tool_input: Json
    raw: Json

    @property
    def command(self) -> str:
        return text_at(self.tool_input, "command", "cmd") if self.tool in _SHELL_TOOLS else ""

    @property
    def can_warn_before(self) -> bool:
        """Gemini CLI and Cursor can only refuse before a tool runs, so their warnings wait until after it."""
        return self.host not in ("gemini", "cursor")


class Reply(NamedTuple):
    context: str = ""
    denial: str = ""


def _host(payload: Json, name: str) -> str:
    if name[:1].islower() or "cursor_version" in payload:
        return "cursor"
    if "hookEventName" in payload:
        return "vscode"
    if name in _GEMINI_EVENTS or ("timestamp" in payload and name in ("SessionStart", "Notification")):
        return "gemini"
    return "codex" if "turn_id" in payload or ".codex" in text_at(payload, "transcript_path") else "claude-code"


def parse(payload: Json) -> HookEvent:
    name = text_at(payload, "hook_event_name", "hookEventName")
    kind = _KINDS.get(name, "other")
    details = payload.get("details")
    if name == "Notification" and not (isinstance(details, dict) and details.get("type") == "edit"):
        kind = "other"
    roots = payload.get("workspace_roots")
    folder = text_at(payload, "cwd") or (str(roots[0]) if isinstance(roots, list) and roots else "")
    tool_input = payload if name == "afterFileEdit" else payload.get("tool_input")
    return HookEvent(
        _host(payload, name),
        name,
        kind,
        text_at(payload, "conversation_id", "session_id", "sessionId"),
        folder,
        "Edit" if name == "afterFileEdit" else text_at(payload, "tool_name"),
        tool_input if isinstance(tool_input, dict) else {},
        payload,
    )


def render(event: HookEvent, reply: Reply) -> Json:
    """Never `allow`: that would skip the person's own permission prompt."""
    if event.host == "cursor":
        if reply.denial:
            return {"permission": "deny", "user_message": reply.denial, "agent_message": reply.denial}
        carry_on = {"continue": True} if event.kind == "prompt" else {}
        return {**carry_on, "additional_context": reply.context} if reply.context else carry_on
    if reply.denial and event.host == "gemini":
        return {"decision": "deny", "reason": reply.denial}
    if reply.denial:
        return {
            "hookSpecificOutput": {
                "hookEventName": event.name,
                "permissionDecision": "deny",
                "permissionDecisionReason": reply.denial,
            }
        }
    return (
        {"hookSpecificOutput": {"hookEventName": event.name, "additionalContext": reply.context}}
        if reply.context
        else {}
    )
