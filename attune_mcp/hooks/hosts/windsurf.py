"""Windsurf. Its hooks can stop an action, but cannot add to a conversation."""

from pathlib import Path

from attune_mcp.hooks.events import HookEvent, Json, Output, Reply, object_at, text_at
from attune_mcp.hooks.host import Host, Places, Subscription

_BLOCKING_STATUS = 2


class Windsurf(Host):
    name = "windsurf"
    reports_failures = False
    takes_context_at = ()
    events = {
        "pre_user_prompt": Subscription("prompt"),
        "pre_write_code": Subscription("before"),
        "post_write_code": Subscription("after"),
        "pre_run_command": Subscription("before"),
        "post_run_command": Subscription("after"),
    }

    def places(self) -> Places:
        folder = Path.home() / ".codeium" / "windsurf"
        return Places(folder, folder / "mcp_config.json", folder / "hooks.json", folder / "skills")

    def hook_entry(self, matcher: str, command: str) -> Json:
        return {"command": command}

    def likeness(self, payload: Json) -> int:
        return 4 * ("agent_action_name" in payload)

    def parse(self, payload: Json) -> HookEvent:
        name, about = text_at(payload, "agent_action_name"), object_at(payload, "tool_info")
        return HookEvent(
            name,
            self.events[name].kind if name in self.events else "other",
            text_at(payload, "trajectory_id"),
            "",
            text_at(about, "cwd"),
            name.partition("_")[2],
            about | {"command": text_at(about, "command_line")},
            payload,
            "write" if name.endswith("write_code") else "shell" if name.endswith("run_command") else "",
        )

    def render(self, event: HookEvent, reply: Reply) -> Output:
        return Output(complaint=reply.denial, status=_BLOCKING_STATUS) if reply.denial else Output()
