"""What a new conversation is told of once: rules that could have checks, and suggestions that wait."""

from attune_mcp.hooks.conversation import Conversation
from attune_mcp.hooks.events import Reply
from attune_mcp.taste.text import counted

_WORTH_OFFERING = 5
_CHECKS = (
    "Attune: {count} of the user's rules have no check. At a natural pause you may offer, once, to add some: "
    "list_rules with unchecked, then edit_rule. Review those of the query 'imported warns' too, which can be misread."
)


def at_start(talk: Conversation) -> Reply:
    if talk.event.agent or not (talk.call.settings.inject_prompts and talk.takes_context):
        return Reply()
    shelf, offered, reply = talk.call.shelf(talk.project), talk.call.store.notebook("offers"), Reply()
    unchecked = sum(not rule.checks and rule.said.level != "off" for rule in shelf.rules.values())
    if unchecked >= (offered.get("checks", talk.project.id) or 0) + _WORTH_OFFERING:
        offered.put("checks", talk.project.id, unchecked)
        reply = Reply(_CHECKS.format(count=unchecked))
    suggestions = shelf.profile.rules_in(talk.project.id, "suggested")
    if any(not offered.get("suggestions", rule.id) for rule in suggestions):
        reply = reply._replace(notice=f"Attune: {counted(len(suggestions), 'suggestion')} for you in `attune review`.")
    for rule in suggestions:
        offered.put("suggestions", rule.id, True)
    offered.save()
    return reply
