"""Which rules make exceptions to which: "Emoji are fine in Slack", said after "No emoji" or in the same file."""

from collections.abc import Iterable

from attune_mcp.operations.target import Target
from attune_mcp.taste import contexts
from attune_mcp.taste.readings import Check, Permit, Spared
from attune_mcp.taste.rules import Rule
from attune_mcp.workspace.globs import matches


def _prevails(permitting: Rule, rule: Rule) -> bool:
    """Of two that rank alike the later holds, but the lines of one file are read together."""
    if not set(permitting.holders).isdisjoint(rule.holders):
        return True
    return (permitting.precedence[0], permitting.order) > (rule.precedence[0], rule.order)


class Exceptions:
    """Those that some rules make."""

    def __init__(self, permitting: Iterable[Rule]) -> None:
        self._by_subject: dict[str, list[tuple[Rule, Permit]]] = {}
        for rule in permitting:
            for permit in rule.reading.permits:
                self._by_subject.setdefault(permit.subject, []).append((rule, permit))

    def to(self, rule: Rule, check: Check) -> list[Spared]:
        made = (each for subject in check.subjects for each in self._by_subject.get(subject, ()))
        return [permit.spared for other, permit in made if permit.narrows(check) and _prevails(other, rule)]


def narrowed_by(permitting: Rule, rules: Iterable[Rule]) -> list[Rule]:
    if not permitting.reading.permits:
        return []
    exceptions = Exceptions([permitting])
    return [rule for rule in rules if any(exceptions.to(rule, check) for check in rule.checks)]


def left_of(check: Check, exceptions: Iterable[Spared], target: Target, context: str) -> Check | None:
    """The check as it holds for this draft, if it does at all."""
    for spared in exceptions:
        is_in_its_paths = spared.paths and any(matches(spared.paths, path) for path in target.paths)
        is_in_its_context = contexts.resolve(context, spared.contexts).meant
        left = spared.applied_to(check)
        if is_in_its_paths or is_in_its_context or (spared.tests and target.is_test) or not left:
            return None
        [check] = left
    return check
