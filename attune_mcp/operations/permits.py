"""Which rules make exceptions to which: "Emoji are fine in Slack", said after "No emoji" or in the same file."""

from collections.abc import Iterable, Iterator

from attune_mcp.operations.target import Target
from attune_mcp.taste import contexts
from attune_mcp.taste.readings import Check, Spared
from attune_mcp.taste.rules import Rule
from attune_mcp.workspace.globs import matches


def _prevails(permitting: Rule, rule: Rule) -> bool:
    """Of two that rank alike the later holds, but the lines of one file are read together."""
    if not set(permitting.holders).isdisjoint(rule.holders):
        return True
    return (permitting.precedence[0], permitting.order) > (rule.precedence[0], rule.order)


def exceptions_to(rule: Rule, check: Check, permitting: Iterable[Rule]) -> Iterator[Spared]:
    for other in permitting:
        if _prevails(other, rule):
            yield from (permit.spared for permit in other.reading.permits if permit.subject in check.subjects)


def narrowed_by(permitting: Rule, rules: Iterable[Rule]) -> Iterator[Rule]:
    for rule in rules if permitting.reading.permits else ():
        if any(True for check in rule.checks for _ in exceptions_to(rule, check, [permitting])):
            yield rule


def left_of(check: Check, exceptions: Iterable[Spared], target: Target, context: str) -> Check | None:
    """The check as it holds for this draft, if it does at all."""
    for spared in exceptions:
        if check.value in spared.excepting:  # that is for a wider check; the rule's own form is spared by place
            continue
        is_in_its_paths = spared.paths and any(matches(spared.paths, path) for path in target.paths)
        is_in_its_context = contexts.resolve(context, spared.contexts).meant
        left = spared.applied_to(check)
        if is_in_its_paths or is_in_its_context or (spared.tests and target.is_test) or not left:
            return None
        [check] = left
    return check
