"""What is stored, what it costs, and what needs the person."""

from collections import Counter

import msgspec

from attune_mcp.operations import delivery, health, overview, review
from attune_mcp.operations.call import Call
from attune_mcp.operations.selection import Occasion
from attune_mcp.operations.sharing.team import waiting_packages
from attune_mcp.taste.axes import Dimension
from attune_mcp.taste.limits import utf8_size


class BlockCost(msgspec.Struct):
    """What a fresh conversation in this project is given."""

    bytes: int
    budget: int
    rules: int
    left_out: dict[str, int]


class Status(msgspec.Struct):
    enabled: bool
    enabled_here: bool
    home: str
    project: str | None
    revision: int
    events: int
    axes: int
    rules: int
    checked: int
    without_check: int  # and not marked as needing judgment
    ranking: str
    block: BlockCost
    onboarding: dict[Dimension, str]
    silenced: list[str]
    conflicts: list[health.Point]
    to_review: dict[str, int]
    new_lines: list[review.Question]
    waiting_packages: list[str]
    problems: list[str]


def status(call: Call) -> Status:
    problems = call.attune.pages.problems(call)
    project, questions = call.project(), review.questions(call)
    block, shelf = delivery.serve(call, project, Occasion(), used=False), call.shelf(project)
    if call.attune.links.get().by_path:
        from attune_mcp.operations.sharing.linked_files import unreadable_links

        problems += unreadable_links(call)
    profile = shelf.profile
    return Status(
        enabled=call.settings.enabled,
        enabled_here=call.is_on(project),
        home=str(call.store.home),
        project=str(project.root) if project.root else None,
        revision=profile.revision,
        events=profile.events,
        axes=sum(state.position is not None for state in profile.axes.values()),
        rules=len(shelf.rules),
        checked=len(shelf.checked),
        without_check=sum(not rule.checks and rule.said.level != "off" for rule in shelf.rules.values()),
        ranking="words and meaning" if call.attune.ranker.is_installed else "words",
        block=BlockCost(
            utf8_size(block.text), call.settings.max_answer_bytes, len(block.rules), dict(block.left_out.most_common())
        ),
        onboarding=overview.onboarding_states(call),
        silenced=[axis for axis, state in profile.axes.items() if state.silent],
        conflicts=[health.conflict_point(each) for each in questions if each.kind in ("conflict", "overruled")],
        to_review=dict(Counter(each.kind for each in questions)),
        new_lines=[each for each in questions if each.kind == "new line"],
        waiting_packages=[str(path) for path in waiting_packages(profile, project)],
        problems=call.store.log.complaints() + call.store.journal.complaints() + problems,
    )
