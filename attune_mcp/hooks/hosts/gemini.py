"""Gemini CLI."""

from contextlib import suppress
from pathlib import Path

from attune_mcp.hooks.events import HookEvent, Json, Output, Reply, object_at, text_at
from attune_mcp.hooks.host import HOOK_SECONDS, Host, Places, Subscription, folder_from

_ACTS = "write_file|replace|run_shell_command"


class Gemini(Host):
    name = "gemini"
    runs_powershell = can_change_input = follows_imports = True
    keeps_context_on_resume = False
    takes_context_at = ("start", "prompt", "after")
    events = {
        "SessionStart": Subscription("start"),
        "BeforeAgent": Subscription("prompt"),
        "BeforeTool": Subscription("before", _ACTS),
        "Notification": Subscription("asked"),
        "AfterTool": Subscription("after", f"{_ACTS}|read_file"),
        "AfterAgent": Subscription("stop"),
        "PreCompress": Subscription("compact"),
    }
    tools = {"write_file": "write", "replace": "write", "run_shell_command": "shell", "read_file": "read"}
    loads = ("GEMINI.md", "~/.gemini/GEMINI.md")

    def places(self) -> Places:
        home = folder_from("GEMINI_CLI_HOME", Path.home())
        settings = home / ".gemini" / "settings.json"
        # It reads the folder that Codex does, and reports a conflict if a skill is in its own as well.
        return Places(settings.parent, settings, settings, home / ".agents" / "skills", settings.parent / "skills")

    def hook_entry(self, matcher: str, command: str) -> Json:
        entry = super().hook_entry(matcher, command)
        entry["hooks"][0]["timeout"] = HOOK_SECONDS * 1_000
        return entry

    def likeness(self, payload: Json) -> int:
        name = text_at(payload, "hook_event_name")
        if name in ("SessionStart", "Notification"):
            return 3 * ({"timestamp", "transcript_path"} <= payload.keys() and payload.get("source") != "new")
        return 3 * (name in self.events)

    def parse(self, payload: Json) -> HookEvent:
        event = super().parse(payload)
        if event.kind == "asked" and object_at(payload, "details").get("type") != "edit":
            return event._replace(kind="other")
        if event.kind == "start" and payload.get("source") == "clear":
            return event._replace(kind="compact")  # what this hook adds is dropped, so the next prompt brings it
        if event.kind == "compact" and payload.get("trigger") == "auto":
            return event._replace(kind="other")  # it comes before every request, whether anything is compressed or not
        prompt = text_at(payload, "prompt").rpartition("</hook_context>")[2].strip()  # what hooks said comes first
        return event._replace(raw=payload | {"prompt": prompt})

    def compactions(self, event: HookEvent) -> int | None:
        """No event says that it has compressed the conversation, but the summary shows in the transcript."""
        with suppress(OSError):
            return Path(text_at(event.raw, "transcript_path")).read_bytes().count(b"<state_snapshot>")
        return None

    def render(self, event: HookEvent, reply: Reply) -> Output:
        answer: Json = {"systemMessage": reply.notice} if reply.notice else {}
        if reply.denial:
            return Output(answer | {"decision": "deny", "reason": reply.denial})
        if reply.new_input:
            return Output(answer | {"hookSpecificOutput": {"hookEventName": event.name, "tool_input": reply.new_input}})
        return super().render(event, reply)
