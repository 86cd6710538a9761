"""GitHub Copilot CLI, whose hook files VS Code reads too."""

import json
import os
import time
from contextlib import suppress
from pathlib import Path

from attune_mcp.hooks.events import HookEvent, Json, Output, Reply, text_at
from attune_mcp.hooks.host import HOOK_SECONDS, Host, Places, Subscription, folder_from

_TAIL_BYTES = 200_000
_ACTS = "Edit|Write|Bash"
_TRIES, _PAUSE_SECONDS = 20, 0.05


def _latest_entries(transcript: Path) -> list[Json]:
    with transcript.open("rb") as log:
        log.seek(max(0, log.seek(0, os.SEEK_END) - _TAIL_BYTES))
        return [json.loads(line) for line in log if line.startswith(b'{"type":')]


class Copilot(Host):
    name = "copilot"
    hooks_version = 1
    runs_powershell = can_ask = can_change_input = True
    reports_failures = keeps_context_on_resume = False
    events = {
        "SessionStart": Subscription("start"),
        "SubagentStart": Subscription("start"),
        "UserPromptSubmit": Subscription("prompt"),
        "PreToolUse": Subscription("before", _ACTS),
        "PostToolUse": Subscription("after", f"{_ACTS}|Read"),
        "PostToolUseFailure": Subscription("failed", _ACTS),
        "PreCompact": Subscription("compact"),
        "Stop": Subscription("stop"),
    }
    loads = ("AGENTS.md", ".github/copilot-instructions.md")

    def places(self) -> Places:
        folder = folder_from("COPILOT_HOME", Path.home() / ".copilot")
        return Places(folder, folder / "mcp-config.json", folder / "hooks" / "attune.json", folder / "skills")

    def server_entry(self, command: str) -> Json:
        return {"type": "local", **super().server_entry(command), "tools": ["*"]}

    def hook_entry(self, matcher: str, command: str) -> Json:
        matching = {"matcher": matcher} if matcher else {}
        return {"type": "command", "command": command, **matching, "timeoutSec": HOOK_SECONDS}

    def likeness(self, payload: Json) -> int:
        return 2 * ("timestamp" in payload and "turn_id" not in payload)

    def parse(self, payload: Json) -> HookEvent:
        event, given = super().parse(payload), payload.get("tool_input")
        event = event._replace(session=event.agent or event.session)  # a subagent is known by both ids in turn
        if "agentName" in payload and not event.name:  # this event comes only in the older shape
            return event._replace(name="SubagentStart", kind="start")
        patch = given if isinstance(given, str) else text_at(event.tool_input, "input", "patch")
        return event._replace(action="patch", tool_input={"patch": patch}) if "*** Begin Patch" in patch else event

    def last_reply(self, event: HookEvent) -> str:
        """Its payload names only the transcript, whose last reply is an older one until this turn has ended there."""
        for _ in range(_TRIES):
            with suppress(OSError, ValueError, LookupError):
                entries = _latest_entries(Path(text_at(event.raw, "transcript_path")))
                ending = [entry for entry in entries if entry["type"].startswith(("assistant.", "user.", "hook."))][-1]
                if (ending["type"], ending["data"].get("hookType")) == ("hook.start", "agentStop"):
                    replies = [entry["data"] for entry in entries if entry["type"] == "assistant.message"]
                    return text_at(replies[-1], "content")
            time.sleep(_PAUSE_SECONDS)
        return ""

    def render(self, event: HookEvent, reply: Reply) -> Output:
        """The CLI reads these fields at the top, and VS Code under hookSpecificOutput."""
        answer = super().render(event, reply).answer or {}
        if reply.denial and event.kind == "stop":
            specific = {"hookEventName": event.name, "decision": "block", "reason": reply.denial}
            return Output(answer | {"hookSpecificOutput": specific})
        names = {"hookEventName": "", "updatedInput": "modifiedArgs"}
        at_top = {names.get(name, name): value for name, value in answer.get("hookSpecificOutput", {}).items()}
        return Output(answer | {name: value for name, value in at_top.items() if name})
