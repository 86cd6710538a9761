"""At a prompt: learn from each followed file that the person changed, reverted, or left alone."""

from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from attune_mcp.hooks.conversation import Conversation
from attune_mcp.hooks.events import Reply
from attune_mcp.hooks.hand_edits import HandEdits, Written
from attune_mcp.hooks.proposals import text_on_disk
from attune_mcp.operations.signals import note_signal
from attune_mcp.taste.text import digest, inert, visible
from attune_mcp.workspace import git_activity
from attune_mcp.workspace.projects import Project

if TYPE_CHECKING:
    from attune_mcp.operations.feedback import Feedback

_FILES_NAMED = 5
_INVITATION = (
    "Attune: since you wrote them, the user changed {files} by hand. Look at those changes when you next work there. "
    "If they show a standing preference, call learn_rule with inferred and a check."
)


def _learn(talk: Conversation, project: Project, path: Path, before: Written, after: Written) -> "Feedback":
    from attune_mcp.checks.lessons import Summary
    from attune_mcp.operations.edits import Edit, edit_distance
    from attune_mcp.operations.feedback import learn_from_edit

    changed = edit_distance(before.sketch, after.sketch)
    distance = changed / max(len(before.sketch), len(after.sketch), 1)
    first, last = (msgspec.json.decode(each.summary, type=Summary) for each in (before, after))
    edit = Edit(first, last, distance, changed, project.relative(str(path)), before.digest + after.digest)
    return learn_from_edit(talk.call, "edit", project, edit, before.ref)


def _learn_from_texts(talk: Conversation, project: Project, path: Path, texts: tuple[str, str], ref: str) -> "Feedback":
    """Where git holds the assistant's version, swaps can be seen too."""
    from attune_mcp.formats.drafts import draft_of
    from attune_mcp.operations.edits import edit_between
    from attune_mcp.operations.feedback import learn_from_edit

    draft, final = (draft_of(text, project.relative(str(path))) for text in texts)
    return learn_from_edit(talk.call, "edit", project, edit_between(draft, final), ref)


def _judge_change(talk: Conversation, edits: HandEdits, path: Path, written: Written, text: str) -> "Feedback | None":
    project = talk.call.project_of(str(path))
    if digest(text) == written.original:
        if not git_activity.left_the_commit(project.root, written.reflog_size):
            note_signal(talk.call, "reject", written.ref, durable=False)
    elif text and talk.call.is_on(project) and not git_activity.wrote(project.root, path, written.reflog_size):
        if earlier := git_activity.stored_text(project.root, path, lambda old: digest(old) == written.digest):
            return _learn_from_texts(talk, project, path, (earlier, text), written.ref)
        return _learn(talk, project, path, written, edits.measured(written, path, text))
    return None


def _told(talk: Conversation, lessons: dict[str, "Feedback"]) -> Reply:
    learned = [effect.words for each in lessons.values() for effect in each.effects if effect.kind == "learned"]
    notice = f"Attune learned from your edit: {'; '.join(learned[:3])}. `attune rules` shows more." if learned else ""
    names = [inert(visible(talk.project.relative(name))) for name in lessons][:_FILES_NAMED]
    invites = names and talk.call.settings.inject_prompts
    return Reply(_INVITATION.format(files=", ".join(names)) if invites else "", notice=notice)


def review(talk: Conversation) -> Reply:
    edits, lessons = HandEdits(talk), {}
    edits.own_commands_end(in_background_too=False)
    if edits.is_any_command_running():  # what it changes is not the person's, so they are judged later
        return Reply()
    changed = edits.changed()
    for name, entry in list(talk.shared.table("followed").items()):
        is_own = entry["writer"] == talk.event.session
        if not (is_own or name in changed) or (written := edits.records.get(name)) is None:
            continue
        text = text_on_disk(Path(name)) if name in changed else None
        if name not in changed or (text is not None and digest(text) == written.digest):
            edits.follow(
                name, replace(written, approved=written.approved and not is_own), "" if is_own else entry["writer"]
            )
            if is_own:
                note_signal(talk.call, "accept" if written.approved else "left_standing", written.ref, durable=False)
            continue
        talk.shared.take("followed", name)
        talk.shared.save()  # first, so that an edit is never counted twice
        if text is not None and (feedback := _judge_change(talk, edits, Path(name), written, text)):
            lessons[name] = feedback
    return _told(talk, lessons)
