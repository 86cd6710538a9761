"""What stating or editing a rule did, and how the rule now stands among the others."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from attune_mcp.checks.descriptions import check_name
from attune_mcp.operations.call import Call
from attune_mcp.operations.permits import narrowed_by
from attune_mcp.operations.rule_views import RuleView, find_rule, rule_view
from attune_mcp.operations.shelf import Shelf
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.rulebook import Rulebook
from attune_mcp.taste.rules import Rule
from attune_mcp.taste.words import terms
from attune_mcp.workspace.projects import Project

Outcome = Literal["saved", "suggested", "accepted", "confirmed", "respelt", "known", "edited", "unchanged", "refused"]

_SHOWN = 3
_LEAST_OVERLAP = 0.3  # of the shorter rule's words


class Saved(NamedTuple):
    outcome: Outcome
    rule: RuleView
    former_text: str = ""
    replaced: tuple[RuleView, ...] = ()
    lost_checks: tuple[str, ...] = ()  # what the replaced rules also checked
    outranks: tuple[RuleView, ...] = ()
    yields_to: tuple[RuleView, ...] = ()
    excepts_from: tuple[RuleView, ...] = ()  # the rules whose checks honour it as an exception
    nearest: tuple[RuleView, ...] = ()
    refused_check: str = ""  # why the check that was given is not armed
    dropped_checks: tuple[str, ...] = ()  # those that it had before a check was given
    near_conventions: tuple[str, ...] = ()
    awaits_yes: bool = False  # blocking was asked for, which only the person can grant


def displaced_by(book: Rulebook, rule: Rule, named: str = "") -> list[Rule]:
    """The rules that end when this one is stated: those it contradicts, and the one that was named."""
    profile = book.profile
    displaced = {older.id: older for older in book.superseded_by(rule)}
    if named and (older := find_rule(profile, named)).id != rule.id:
        if rule.project and older.project != rule.project:
            raise AttuneError(
                "A project's rule can replace only that project's rules. Leave out replaces: it outranks a global "
                "rule here anyway."
            )
        displaced[older.id] = older
    successor = profile.rules.get(profile.rules.get(rule.id, rule).replaced_by)
    if successor and successor.status == "active" and successor.opposes(rule):
        displaced[successor.id] = successor  # going back to a rule ends the one that had ended it
    return list(displaced.values())


def _nearest(shelf: Shelf, rule: Rule, shown: set[str]) -> list[Rule]:
    """Rules on the same matter, in any language. Only the person can say whether the new one ends them."""
    mine, nearest = set(terms(rule.text)), []
    for key in shelf.words.closest(rule.text, 4 * _SHOWN):
        theirs = shelf.words.terms_of(key)
        if key not in shown and mine & theirs and len(mine & theirs) >= _LEAST_OVERLAP * min(len(mine), len(theirs)):
            nearest.append(shelf.rules[key])
    return nearest[:_SHOWN]


def _lost_checks(rule: Rule, replaced: Iterable[Rule]) -> tuple[str, ...]:
    topics = {stance.topic for stance in rule.reading.stances}
    others = (check for older in replaced if len(older.checks) > 1 for check in older.checks)
    return tuple(check_name(check) for check in others if check.convention not in topics and check not in rule.checks)


def saved(call: Call, outcome: Outcome, rule_id: str, where: Project, replaced: list[Rule]) -> Saved:
    """`where` is the project that the call is in, whose rules may outrank a global one."""
    shelf = call.shelf(where)
    rule = shelf.profile.rules[rule_id]

    def views(rules: Iterable[Rule]) -> tuple[RuleView, ...]:
        return tuple(rule_view(shelf, each) for each in rules)

    def wins_over(other: Rule) -> bool:
        for_tests = [any(stance.in_tests for stance in each.reading.stances) for each in (rule, other)]
        return (rule.precedence[0], for_tests[0], rule.precedence) > (
            other.precedence[0],
            for_tests[1],
            other.precedence,
        )

    rivals = {other.id: other for other in shelf.contenders.rivals(rule) if other.id != rule.id}
    excepted = {other.id: other for other in narrowed_by(rule, shelf.checked.values())}
    shown = {rule.id, *rivals, *excepted}
    view = rule_view(shelf, rule)
    result = Saved(
        outcome,
        view,
        replaced=views(replaced[:10]),
        lost_checks=_lost_checks(rule, replaced),
        outranks=views(list(filter(wins_over, rivals.values()))[:_SHOWN]),
        yields_to=views([other for other in rivals.values() if not wins_over(other)][:_SHOWN]),
        excepts_from=views(list(excepted.values())[:_SHOWN]),
        nearest=views(_nearest(shelf, rule, shown)) if outcome in ("saved", "respelt", "edited") else (),
    )
    if view.effect == "unchecked" and outcome == "saved" and not excepted:
        from attune_mcp.operations.named_checks import nearest_conventions

        return result._replace(near_conventions=tuple(nearest_conventions(rule.text, least=0.3)))
    return result
