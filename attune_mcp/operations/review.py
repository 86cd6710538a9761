"""What waits for the person's word: suggestions, conflicts, new lines in linked files, and rules about to fade."""

from collections.abc import Iterator
from typing import Literal

import msgspec

from attune_mcp.operations import stating
from attune_mcp.operations.call import Call
from attune_mcp.operations.shelf import Shelf
from attune_mcp.taste.decay import decayed
from attune_mcp.taste.events import Used
from attune_mcp.taste.rules import Rule

Kind = Literal["suggestion", "conflict", "overruled", "new line", "fading"]
_WARNING_DAYS = 7


class Question(msgspec.Struct):
    kind: Kind
    id: str  # of a rule, or the digest of a new line
    text: str
    rival_id: str = ""
    rival_text: str = ""
    count: int = 0  # the times that it was overruled, or the days that it has been idle
    file: str = ""


def conflicts(shelf: Shelf) -> Iterator[Question]:
    for rule in shelf.rules.values():
        winner = next(iter(shelf.winners_over(rule).values()), None)
        # A project's rule beating a global one is how scopes work, not a conflict.
        if winner and winner.project in ("", rule.project):
            yield Question("conflict", rule.id, rule.text, winner.id, winner.text)
        elif rule.overruled > rule.upheld and (rule.is_stated or rule.overruled > 1):
            yield Question("overruled", rule.id, rule.text, count=rule.overruled)


def _is_fading(call: Call, rule: Rule) -> bool:
    soon = decayed(rule.confidence, rule.source, call.profile.idle_days(rule) + _WARNING_DAYS)
    return (
        call.settings.decay_enabled and not rule.said.pinned and soon < call.settings.min_confidence <= rule.confidence
    )


def questions(call: Call) -> list[Question]:
    project = call.project()
    shelf = call.shelf(project)
    profile = shelf.profile
    found = [Question("suggestion", rule.id, rule.text) for rule in profile.rules_in(project.id, "suggested")]
    found += conflicts(shelf)
    if call.attune.links.get().by_path:
        from attune_mcp.operations.sharing.linked_files import waiting_lines

        found += [
            Question("new line", key, said.text, file=link.path) for link, key, said in waiting_lines(call, project)
        ]
    fading = (rule for rule in profile.rules_in(project.id) if rule.source == "inferred" and _is_fading(call, rule))
    return found + [Question("fading", rule.id, rule.text, count=profile.idle_days(rule)) for rule in fading]


def answer(call: Call, question: Question, *, keep: bool) -> None:
    """Yes keeps the rule or takes the line. No drops it for good."""
    if question.kind == "new line":
        from attune_mcp.operations.sharing.linked_files import settle_line

        settle_line(call, question.file, question.id, keep=keep)
    elif not keep:
        stating.forget(call, [question.id])
    elif question.kind == "suggestion":
        stating.accept(call, question.id)
    elif question.kind == "fading":
        with call.writing() as write:
            write.record("keep", [Used((question.id,), call.project().id)])
    else:
        stating.confirm(call, [question.id])
