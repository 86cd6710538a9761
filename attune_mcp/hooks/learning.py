"""Learn from what happens around the assistant's work: results of commands, refusals, and edits by hand."""

import re
from pathlib import Path

from attune_mcp.checks.runners import may_lint
from attune_mcp.hooks.conversation import LINTED, TESTED, Conversation
from attune_mcp.hooks.events import Reply, text_at
from attune_mcp.hooks.hand_edits import HandEdits
from attune_mcp.hooks.outcomes import is_still_running, signal_for, succeeded
from attune_mcp.hooks.proposals import Plan, edited_paths
from attune_mcp.operations.signals import note_signal
from attune_mcp.taste.rewards import Signal
from attune_mcp.taste.text import digest

_DELIVERED_TWICE_SECONDS = 5
_NOT_TESTED = r"(?i)\.(?:md|rst|log|out|tmp)$|/(?!requirements)[^/]*\.txt$|/\.git/"
_BRINGS_FILES_IN = r"git (?:merge |cherry-pick |revert |checkout (?!HEAD )\S+ -- |restore .*--source[ =](?!HEAD ))"


def _signal(talk: Conversation, signal: Signal) -> None:
    if talk.call.settings.auto_learn:
        note_signal(talk.call, signal, talk.ref, durable=False)


def _may_write_unseen(talk: Conversation, plan: Plan) -> bool:
    from attune_mcp.checks.commands import may_change_files

    root, settings = talk.project.root, talk.call.settings
    is_first = talk.session.get("turn", "tree") is None and not talk.event.agent
    is_wanted = is_first and settings.validate_edits and root and (root / ".git").exists()
    return bool(is_wanted and any(map(may_change_files, plan.commands)) and talk.call.shelf(talk.project).checked)


def _note_an_edit(talk: Conversation, path: Path) -> None:
    """No test depends on a document, a log, a commit's message, or a file outside the project."""
    root = talk.project.root
    if not re.search(_NOT_TESTED, path.as_posix()) and (root is None or path.resolve().is_relative_to(root)):
        talk.shared.put(TESTED, talk.event.session, None)
        talk.shared.put(LINTED, talk.event.session, None)


def before_acting(talk: Conversation, plan: Plan) -> None:
    if talk.event.command:
        HandEdits(talk).command_begins()
        for path in filter(None, (proposal.path for proposal in plan.texts)):
            _note_an_edit(talk, path)
        if any(re.match(_BRINGS_FILES_IN, command.line) for command in plan.commands):
            talk.session.put("turn", "tree", [])  # what then changes is not the assistant's writing
        if talk.project.root and _may_write_unseen(talk, plan):
            from attune_mcp.hooks.unseen_changes import take_snapshot

            take_snapshot(talk, talk.project.root)
        return
    for proposal in plan.texts:
        # Trying a file again, with no result for the attempt that the person was asked about, means that they refused.
        if talk.session.take("asked", str(proposal.path)):
            talk.session.put("refused", "", True)
        talk.session.put("pending", str(proposal.path), digest(proposal.before or ""))


def person_was_asked(talk: Conversation) -> None:
    named = map(str, edited_paths(talk.event)) if talk.event.tool else list(talk.session.table("pending"))[-1:]
    for name in named:
        talk.session.put("asked", name, True)


def _after_command(talk: Conversation) -> None:
    event = talk.event
    if is_still_running(event):
        HandEdits(talk).command_goes_on()
        return
    HandEdits(talk).command_ends()
    if may_lint(event.command):
        talk.shared.put(LINTED, event.session, True)
    if (signal := signal_for(event, reports_failures=talk.host.reports_failures)) is None:
        is_unreported_test = signal_for(event, reports_failures=True) == "test_pass"
        talk.shared.put(TESTED, event.session, is_unreported_test or talk.shared.get(TESTED, event.session))
        return
    if signal in ("test_pass", "test_fail"):
        talk.shared.put(TESTED, event.session, signal == "test_pass" or None)
    # Cursor may also run Claude Code's hooks, so one result can arrive twice.
    delivery = text_at(event.raw, "tool_use_id", "timestamp") or str(
        talk.call.attune.clock() // _DELIVERED_TWICE_SECONDS
    )
    if talk.is_first_time("counted", digest(delivery, event.command, signal, length=10)):
        _signal(talk, signal)


def after_acting(talk: Conversation) -> None:
    if talk.event.command:
        _after_command(talk)
    for path in edited_paths(talk.event):
        original, was_asked = talk.session.take("pending", str(path)), talk.session.take("asked", str(path))
        if succeeded(talk.event) is False:
            if talk.event.raw.get("failure_type") == "permission_denied" and original:
                _signal(talk, "reject")
            continue
        _note_an_edit(talk, path)
        if talk.call.settings.auto_learn:
            HandEdits(talk).wrote(path, original or "", approved=bool(was_asked))
        if talk.session.get("turn", "tree"):
            from attune_mcp.hooks.unseen_changes import note_as_seen

            note_as_seen(talk, path)


def after_background_task(talk: Conversation) -> None:
    HandEdits(talk).own_commands_end()


def at_stop(talk: Conversation) -> None:
    HandEdits(talk).turn_ends()


def at_prompt(talk: Conversation) -> Reply:
    was_refused = talk.session.take("refused") or talk.session.table("asked")
    if was_refused:
        _signal(talk, "reject")
    talk.session.trim("asked")
    talk.session.trim("pending")
    talk.shared.trim(TESTED, keep=20)
    talk.shared.trim(LINTED, keep=20)
    if not (talk.call.settings.auto_learn and (talk.shared.table("followed") or talk.shared.table("running"))):
        return Reply()
    from attune_mcp.hooks.verdicts import review

    return review(talk)
