"""At the end of a turn: check the reply, and the files that shell commands changed unseen."""

from typing import cast

from attune_mcp.hooks.conversation import Conversation
from attune_mcp.hooks.events import Reply
from attune_mcp.taste.readings import PROSE

_REPLY = "Attune: your reply breaks the user's rules. Give it again, mended, without remarking on that."
_FILES = "Attune: files that your commands changed break the user's rules. Mend them, unless the request needs them so."
_FILES_WARNING = "Attune: files that your commands changed go against the user's preferences."


def _about_reply(talk: Conversation) -> list[str]:
    shelf = talk.call.shelf(talk.project)
    checks = ((rule, check) for rule in shelf.checked.values() for check in rule.checks if PROSE in check.languages)
    may_block = talk.call.settings.check_replies and any(shelf.blocks(*pair) for pair in checks)
    if not may_block or talk.event.agent or not (reply := talk.host.last_reply(talk.event)):
        return []
    from attune_mcp.checks.parts import Prose
    from attune_mcp.formats.drafts import draft_of
    from attune_mcp.hooks.checking import listed, report_on
    from attune_mcp.hooks.proposals import Proposal

    # Code and quotations are not the assistant's own prose.
    own = cast(Prose, draft_of(reply).parts[0]).without_quotations.text
    blocking = [each for each in report_on(talk, Proposal(None, None, own, PROSE)).findings if each.severity == "block"]
    return [_REPLY, *listed(talk, blocking, quoting=True)] if blocking else []


def _about_files(talk: Conversation) -> Reply:
    if not talk.session.get("turn", "tree"):
        return Reply()
    from attune_mcp.hooks.checking import listed
    from attune_mcp.hooks.unseen_changes import findings_since_snapshot

    findings = findings_since_snapshot(talk)
    if any(finding.severity == "block" for finding in findings):
        return Reply(denial="\n".join([_FILES, *listed(talk, findings, quoting=True)]))
    return Reply("\n".join([_FILES_WARNING, *listed(talk, findings, quoting=False)])) if findings else Reply()


def at_stop(talk: Conversation) -> Reply:
    """A turn is sent back once at most."""
    raw = talk.event.raw
    if raw.get("stop_hook_active") or raw.get("loop_count") or raw.get("status") in ("aborted", "error"):
        return Reply()
    files = _about_files(talk)
    denial = "\n".join(filter(None, [files.denial, *_about_reply(talk)]))
    return files._replace(denial=denial if denial and talk.is_first_time("turn", "sent back") else "")
