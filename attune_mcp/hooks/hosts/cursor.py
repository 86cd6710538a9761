"""Cursor."""

from pathlib import Path

from attune_mcp.hooks.events import HookEvent, Json, Output, Reply, text_at
from attune_mcp.hooks.host import HOOK_SECONDS, Host, Places, Subscription
from attune_mcp.hooks.hosts.claude_code import ClaudeCode

_ACTS = "Write|Shell"


class Cursor(Host):
    name = "cursor"
    variables = {"ATTUNE_PROJECT": "${workspaceFolder}"}
    hooks_version = 1
    takes_context_at = ("start", "prompt", "after", "failed")
    events = {
        **{name: Subscription(each.kind, None) for name, each in ClaudeCode.events.items()},  # it may run those too
        "sessionStart": Subscription("start"),
        "beforeSubmitPrompt": Subscription("prompt"),
        "preToolUse": Subscription("before", _ACTS),
        "postToolUse": Subscription("after", f"{_ACTS}|Read"),
        "postToolUseFailure": Subscription("failed", _ACTS),
        "afterFileEdit": Subscription("written"),
        "preCompact": Subscription("compact"),
        "stop": Subscription("stop"),
    }
    tools = {"Write": "write", "StrReplace": "write", "Shell": "shell", "Read": "read"}
    loads = ("AGENTS.md", ".cursorrules")

    def places(self) -> Places:
        folder = Path.home() / ".cursor"
        return Places(folder, folder / "mcp.json", folder / "hooks.json", folder / "skills")

    def hook_entry(self, matcher: str, command: str) -> Json:
        return {"command": command, **({"matcher": matcher} if matcher else {}), "timeout": HOOK_SECONDS}

    def likeness(self, payload: Json) -> int:
        return 4 * ("cursor_version" in payload or text_at(payload, "hook_event_name")[:1].islower())

    def parse(self, payload: Json) -> HookEvent:
        event, roots = super().parse(payload), payload.get("workspace_roots")
        event = event._replace(
            session=text_at(payload, "conversation_id") or event.session,
            folder=event.folder or (str(roots[0]) if isinstance(roots, list) and roots else ""),
        )
        return event._replace(tool="Write", tool_input=payload) if event.kind == "written" else event

    def render(self, event: HookEvent, reply: Reply) -> Output:
        if reply.denial and event.kind == "stop":
            return Output({"followup_message": reply.denial})
        if reply.denial:
            return Output({"permission": "deny", "user_message": reply.denial, "agent_message": reply.denial})
        carry_on = {"continue": True} if event.kind == "prompt" else {}
        return Output({**carry_on, "additional_context": reply.context} if reply.context else carry_on)
