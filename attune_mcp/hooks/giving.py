"""Give a conversation each rule once, when it first matters."""

from collections.abc import Callable
from fnmatch import fnmatch
from pathlib import Path
from typing import TYPE_CHECKING

from attune_mcp.hooks.conversation import Conversation
from attune_mcp.hooks.events import Reply
from attune_mcp.operations.attune import Link
from attune_mcp.taste.rules import Rule
from attune_mcp.taste.text import digest
from attune_mcp.workspace import disk

if TYPE_CHECKING:
    from attune_mcp.hooks.proposals import Plan
    from attune_mcp.operations.delivery import Served
    from attune_mcp.operations.selection import Occasion

_HOST_LIMIT_BYTES = 9_000  # hosts cut a hook's text near 10,000, and other remarks may go with the rules
_ROOM_BESIDE_FINDINGS = 6_000
_HELD = (
    "Attune: this conversation had not been given the user's rules below, which apply here. "
    "Follow them, then make the call again; it is held only once."
)


def _is_loaded_by_host(talk: Conversation, link: Link) -> bool:
    path, root = Path(link.path), talk.project.root
    names = [f"~/{path.relative_to(Path.home()).as_posix()}"] if path.is_relative_to(Path.home()) else []
    names += [path.relative_to(root).as_posix()] if root and path.is_relative_to(root) else []
    is_as_imported = link.has_text and disk.stamp(path) == link.stamps.get(link.path)
    is_whole = talk.host.follows_imports or len(link.stamps) == 1
    return is_as_imported and is_whole and any(fnmatch(name, pattern) for name in names for pattern in talk.host.loads)


def _knows(talk: Conversation) -> Callable[[Rule], bool]:
    """Whether the conversation has a rule as it now stands: from a hook, or from a file that the host loads itself."""
    given = talk.session.table("given")
    links = [link for link in talk.call.attune.links.get().by_path.values() if _is_loaded_by_host(talk, link)]

    def knows(rule: Rule) -> bool:
        if rule.id in given and given[rule.id] == rule.said.line_key:
            return True
        holders = (link for link in links if link.holder in rule.holders)
        return not rule.said.paths and any(rule.said.line_key in link.settled for link in holders)

    return knows


def _remember(talk: Conversation, served: "Served") -> str:
    for rule in served.rules:
        talk.session.put("given", rule.id, rule.said.line_key)
    if served.text:
        talk.session.put("profile", "ref", served.ref)
    talk.session.put("profile", "whole at", talk.call.profile.revision if served.is_whole else None)
    talk.session.put("profile", "state", "given")
    return served.text


def _due(talk: Conversation, occasion: "Occasion", room: int) -> "Served":
    from attune_mcp.operations import delivery

    call, project = talk.call, talk.project
    if not talk.was_given_profile:
        return delivery.serve(call, project, occasion, _knows(talk), used=True, room=room)
    had_all = talk.session.get("profile", "whole at") is not None
    return delivery.hand_over(call, project, occasion, _knows(talk), whole=had_all, room=room)


def for_prompt(talk: Conversation, prompt: str) -> str:
    if not (talk.call.settings.inject_prompts and talk.takes_context):
        return ""
    from attune_mcp.operations.occasions import occasion_of

    occasion = occasion_of(talk.project, talk.call.shelf(talk.project).contexts(), task=prompt)
    return _remember(talk, _due(talk, occasion, _HOST_LIMIT_BYTES))


def before_acting(talk: Conversation, plan: "Plan") -> Reply:
    """The rules for what a tool call touches. A write or commit waits for those that the person gave."""
    has_everything = talk.was_given_profile and talk.session.get("profile", "whole at") == talk.call.profile.revision
    if has_everything or not talk.call.settings.inject_prompts or not (talk.was_given_profile or talk.has_lost_profile):
        return Reply()
    action = digest(str(talk.call.profile.revision), str(plan.is_binding), *plan.languages, *plan.paths, length=10)
    if not talk.is_first_time("actions", action) and talk.was_given_profile:
        return Reply()
    from attune_mcp.operations.occasions import occasion_of_action

    occasion = occasion_of_action(talk.project, plan.paths, plan.languages)
    served = _due(talk, occasion, _ROOM_BESIDE_FINDINGS if plan.is_binding else _HOST_LIMIT_BYTES)
    text = _remember(talk, served)
    if plan.is_binding and any(rule.source != "inferred" for rule in served.rules):
        return Reply(denial=f"{_HELD}\n{text}")
    return Reply(text)
