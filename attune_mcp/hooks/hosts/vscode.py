"""VS Code. It runs the hooks that `attune install copilot` writes."""

from pathlib import Path

from attune_mcp.hooks.events import HookEvent, Json, Output, Reply, text_at
from attune_mcp.hooks.host import Host, Places, Subscription, application_data
from attune_mcp.hooks.hosts.claude_code import ClaudeCode


class VsCode(Host):
    name = "vscode"
    servers_key = ("servers",)
    afterwards = "Restart it to pick that up. For its hooks, also run: attune install copilot"
    can_ask = True
    reports_failures = False
    events = {name: Subscription(each.kind, None) for name, each in ClaudeCode.events.items()}
    tools = {
        "create_file": "write",
        "replace_string_in_file": "write",
        "multi_replace_string_in_file": "write",
        "insert_edit_into_file": "write",
        "run_in_terminal": "shell",
    }
    loads = ("AGENTS.md", ".github/copilot-instructions.md")

    def places(self) -> Places:
        folder = application_data() / "Code"
        return Places(folder, folder / "User" / "mcp.json", skills=Path.home() / ".copilot" / "skills")

    def server_entry(self, command: str) -> Json:
        return {"type": "stdio", **super().server_entry(command)}

    def likeness(self, payload: Json) -> int:
        return 3 * ("hookEventName" in payload or text_at(payload, "tool_name") in self.tools)

    def render(self, event: HookEvent, reply: Reply) -> Output:
        if reply.denial and event.kind == "stop":
            specific = {"hookEventName": event.name, "decision": "block", "reason": reply.denial}
            return Output({"hookSpecificOutput": specific})
        return super().render(event, reply)
