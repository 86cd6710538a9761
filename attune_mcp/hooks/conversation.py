"""One hook event, with what is remembered of its conversation and of its project."""

import json
from functools import cached_property

from attune_mcp.hooks.events import HookEvent, Reply
from attune_mcp.hooks.host import Host
from attune_mcp.operations.call import Call
from attune_mcp.store.notebook import Notebook
from attune_mcp.taste.text import digest

_REMEMBERED = 100
TESTED, LINTED = "tested", "linted"  # in `shared`, the sessions that have run these since their last edit


class Conversation:
    """A subagent is a conversation of its own."""

    def __init__(self, call: Call, host: Host, event: HookEvent) -> None:
        self.call, self.host, self.event = call, host, event
        self.project = call.project()
        self.session = call.store.notebook(f"session {event.session} {event.agent}")

    @cached_property
    def shared(self) -> Notebook:
        """What all the conversations in this working folder need to know of each other."""
        return self.call.store.notebook(f"folder {self.project.root}")

    @cached_property
    def call_key(self) -> str:
        """The same for a tool call that is made again."""
        return digest(self.event.command or json.dumps(self.event.tool_input, sort_keys=True))

    @property
    def ref(self) -> str:
        return str(self.session.get("profile", "ref") or "")

    @property
    def takes_context(self) -> bool:
        return self.event.kind in self.host.takes_context_at

    @property
    def was_given_profile(self) -> bool:
        return bool(self.session.get("profile", "state") == "given")

    @property
    def has_lost_profile(self) -> bool:
        return bool(self.session.get("profile", "state") == "lost")

    def forget_what_was_given(self) -> None:
        self.session.trim("given")
        self.session.trim("actions")
        self.session.put("profile", "state", "lost")

    def notice_compaction(self) -> None:
        count = self.host.compactions(self.event) if self.takes_context else None
        if count is not None:
            if count > (self.session.get("profile", "compactions") or 0):
                self.forget_what_was_given()
            self.session.put("profile", "compactions", count)

    def is_first_time(self, table: str, key: str) -> bool:
        """True once for each key."""
        is_new = not self.session.get(table, key)
        self.session.put(table, key, True)
        self.session.trim(table, keep=_REMEMBERED)
        return is_new

    def in_its_turn(self, reply: Reply) -> Reply:
        """Words for the model wait for an event at which the host takes them."""
        if self.takes_context:
            waiting = list(self.session.table("waiting").values()) if not reply.denial else []
            self.session.trim("waiting", keep=0 if waiting else _REMEMBERED)
            return reply._replace(context="\n".join(filter(None, [*waiting, reply.context])))
        if reply.context and self.host.takes_context_at:
            self.session.put("waiting", digest(reply.context), reply.context)
            self.session.trim("waiting", keep=3)
        return reply._replace(context="")

    def save(self) -> None:
        self.session.save(may_pack=self.event.kind == "prompt")
        if "shared" in vars(self):
            self.shared.save(may_pack=self.event.kind == "prompt")
