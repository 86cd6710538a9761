"""What to say of a rule: how it stands, what is checked, and what saving it did."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from attune_mcp.checks.languages import titles
from attune_mcp.taste.limits import utf8_size
from attune_mcp.taste.text import counted, inert

if TYPE_CHECKING:
    from attune_mcp.operations.rule_views import CheckView, Found, RuleView
    from attune_mcp.operations.saving import Saved
    from attune_mcp.operations.stating import Forgotten


class Advice(NamedTuple):
    """The next step, as whoever reads the answer would take it."""

    to_block: str
    to_forget: str
    to_add_a_check: str
    to_mend_a_check: str
    to_accept: str


FOR_PERSON = Advice(
    "`attune confirm {id}` makes it block",
    "`attune forget ID`",
    "`attune edit {id} --convention NAME` or `--pattern` adds one.",
    "Mend it with `attune edit {id} --pattern`.",
    "`attune review` accepts it.",
)
FOR_ASSISTANT = Advice(
    "the user can make it block with `attune confirm {id}`",
    "forget_rule",
    "If a draft can be tested for it, call edit_rule with convention or check; if it needs judgment, with level off.",
    "Send a mended check with edit_rule.",
    "It is served once the user accepts it in `attune review`, or it is inferred again from other work.",
)

OFFER_OF_CHECKS = 'To add and review checks, tell your assistant: "Give my Attune rules checks."'

_OPENINGS = {
    "saved": "Saved {id} ({scope}).",
    "suggested": "Kept {id} ({scope}) as a suggestion, which is not served yet.",
    "accepted": "Saved {id} ({scope}), which was a suggestion until now.",
    "confirmed": "Confirmed {id} ({scope}).",
    "respelt": 'Saved {id} ({scope}) in its new spelling, "{line}".',
    "known": 'Already known as {id} "{line}" ({scope}).',
    "edited": 'Edited {id} ({scope}). It is now served as "{line}".',
    "unchanged": '{id} ({scope}) already stood so: "{line}". Nothing changed.',
    "refused": "The user dropped this rule earlier ({id}), so it is not suggested again. Nothing changed.",
}
_FILES = {"all": "", "tests": " (test files only)", "source": " (not in test files)"}


def quote(rule: "RuleView") -> str:
    return f'{rule.id} "{rule.line}"'


def _check_in_words(check: "CheckView") -> str:
    names = ", ".join(titles(check.languages))
    only = f", for {' and '.join(check.only_in)}" if check.only_in else ""
    spared = f", but not for {' or '.join(check.except_in)}" if check.except_in else ""
    return inert(f"{check.name} in {names}{_FILES[check.files]}{only}{spared}")


def _effect(rule: "RuleView", advice: Advice) -> str:
    to_block = advice.to_block.format(id=rule.id)
    if rule.effect == "outranked":
        return "It has no effect here."
    if rule.effect == "blocks":
        return f"It blocks, but its newest check only warns ({to_block})." if _has_new_check(rule) else "It blocks."
    if rule.source == "user" and not (rule.level or _has_new_check(rule)):
        return "It only warns, since this check can be wrong."
    return f"It warns ({to_block})."


def _has_new_check(rule: "RuleView") -> bool:
    return any(check.is_new for check in rule.checks)


def what_is_checked(rule: "RuleView", advice: Advice) -> str:
    known = [check for check in rule.checks if check.is_known]
    if rule.level == "off":
        return "It is served, and not checked since its level is off."
    if rule.checks and not known:
        return "It is served but not checked: its check comes from a newer Attune, so upgrade this one."
    if not known:
        return f"It is served but not checked. {advice.to_add_a_check.format(id=rule.id)}"
    opening = "Partly checked" if rule.unchecked_parts else "Checked"
    context = f" for {inert(rule.context)}" if rule.context else ""
    sentences = [f"{opening}{context}: {'; '.join(map(_check_in_words, known))}."]
    if rule.place:
        sentences.append(f"It applies {inert(rule.place[0].lower() + rule.place[1:])}.")
    if rule.spared:
        sentences.append(f"It spares {inert(', '.join(rule.spared))}.")
    if rule.unchecked_parts:
        sentences.append(f'Not checked: "{inert("; ".join(rule.unchecked_parts))}".')
    return " ".join([*sentences, _effect(rule, advice)])


def _among_others(saved: "Saved", advice: Advice) -> Iterator[str]:
    rule = saved.rule
    yield from (f"It replaced {quote(older)}." for older in saved.replaced)
    if saved.lost_checks:
        lost = inert(", ".join(saved.lost_checks))
        yield f"What it replaced also checked {lost}; state that again if it still holds."
    for other in saved.yields_to:
        if other.scope == "project" and rule.scope == "global":
            yield f"In this project it yields to the project's own rule, {quote(other)}, which wins here."
        else:
            yield f"Where both apply, it yields to {quote(other)}."
    yield from (f"Where both apply, it outranks {quote(other)}." for other in saved.outranks)
    if saved.nearest:
        yield f"The nearest rules, which still stand. If this one ends one of them, drop that with {advice.to_forget}:"
        yield from (f"- {quote(other)} ({other.effect})" for other in saved.nearest)


def refusal_of_check(saved: "Saved", advice: Advice) -> str:
    return f"The check was not armed: {saved.refused_check}. {advice.to_mend_a_check.format(id=saved.rule.id)}"


def saved_in_words(saved: "Saved", advice: Advice) -> str:
    rule = saved.rule
    lines = [_OPENINGS[saved.outcome].format(id=rule.id, scope=rule.scope, line=rule.line)]
    if saved.outcome == "refused":
        return lines[0]
    if saved.outcome == "confirmed" and rule.file:
        lines.append("It is now your own rule, and stays if its line changes or leaves the file.")
    if saved.former_text:
        lines.append(f'It was "{inert(saved.former_text)}".')
    if rule.pinned:
        lines.append("It is pinned, so it is always served.")
    lines += _among_others(saved, advice)
    if rule.effect == "suggested":
        lines.append(advice.to_accept)
    elif saved.excepts_from:
        lines += [f"The check of {quote(other)} honours it as an exception." for other in saved.excepts_from]
    else:
        lines.append(what_is_checked(rule, advice))
    if saved.dropped_checks:
        lines.append(f"No longer checked: {inert('; '.join(saved.dropped_checks))}.")
    if saved.refused_check:
        refusal = refusal_of_check(saved, advice)
        lines = [f"{refusal} Nothing changed."] if saved.outcome == "unchanged" else [*lines, refusal]
    elif saved.near_conventions:
        lines.append(f"The conventions nearest to it: {', '.join(saved.near_conventions)}.")
    if saved.awaits_yes:
        lines.append(f"It was not made to block: that takes the user's own yes, or `attune confirm {rule.id}`.")
    return "\n".join(lines)


def forgotten_in_words(gone: "Forgotten") -> str:
    if gone.was_gone:
        return f"{gone.id} was already forgotten."
    return (
        f'Forgot {gone.id} "{gone.line}". '
        f"`attune undo` brings it back; `attune erase {gone.id}` removes its text from the disk."
    )


def facts_about(rule: "RuleView") -> str:
    effect = f"yields to {rule.outranked_by}" if rule.outranked_by else rule.effect
    checks = f": {'; '.join(map(_check_in_words, rule.checks))}" if rule.checked else ""
    partly = f"; not checked: {inert(', '.join(rule.unchecked_parts))}" if rule.checked and rule.unchecked_parts else ""
    spared = f"; it spares {inert(', '.join(rule.spared))}" if rule.checked and rule.spared else ""
    return ", ".join([rule.scope, rule.source, *(["pinned"] if rule.pinned else []), effect + checks + spared + partly])


def _listed(rule: "RuleView") -> str:
    """What a line stood under shows where its check is to look."""
    under = f" Under: {inert(' > '.join(rule.headings))}" if rule.headings else ""
    return f"- [{rule.id}] {rule.line} ({facts_about(rule)}){under}"


def _pages(lines: Iterable[str], room: int) -> Iterator[list[str]]:
    page: list[str] = []
    left = room
    for line in lines:
        size = utf8_size(line) + 1
        if size > left and page:
            yield page
            page, left = [], room
        page.append(line)
        left -= size
    yield page


def listing_in_words(found: "Found", page: int, room: int) -> str:
    if not (count := len(found.rules) + len(found.suggestions)):
        return "No rules match."
    lines = map(_listed, found.views())
    pages = list(islice(_pages(lines, room - 200), min(page, count)))
    suggestions = f" and {counted(len(found.suggestions), 'suggestion')}" if found.suggestions else ""
    total = f"{counted(len(found.rules), 'rule')}{suggestions}"
    if page > len(pages):
        return f"{total}, on {counted(len(pages), 'page')}. There is no page {page}."
    left = count - sum(map(len, pages))
    more = [f"{left:,} more; pass page {page + 1} for the next."] if left else []
    return "\n".join([f"{total}:", *pages[-1], *more])
