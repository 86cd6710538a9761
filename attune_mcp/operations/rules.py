"""State, confirm and forget rules."""

import re
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from attune_mcp.checks import custom
from attune_mcp.checks.checker import check_name
from attune_mcp.checks.parts import Unreadable
from attune_mcp.english.arming import arm
from attune_mcp.operations.attune import Attune
from attune_mcp.operations.axes import ECHO, context_name
from attune_mcp.operations.written_check import WrittenCheck
from attune_mcp.taste import limits, rulebook
from attune_mcp.taste.directives import is_echo, labelled, without_tag
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.events import Added, Dropped
from attune_mcp.taste.languages import language_named, meant_by, title
from attune_mcp.taste.profile import Profile
from attune_mcp.taste.rules import STARTING_CONFIDENCE, Category, Rule, Source, rule_id
from attune_mcp.taste.target import glob_matcher
from attune_mcp.taste.text import inert, storable
from attune_mcp.taste.words import fingerprint
from attune_mcp.workspace.projects import NO_PROJECT, Project

_SHORTEST_PREFIX = 4
_FILES = {"all": "", "tests": " (test files only)", "source": " (not in test files)"}


def _globs(paths: Sequence[str], project: Project) -> tuple[str, ...]:
    limits.require_within("paths", len(paths), limits.PATHS, "paths")
    if not project.id and any(Path(path).is_absolute() and Path(*Path(path).parts[:2]).is_dir() for path in paths):
        raise AttuneError("paths are relative to a project. For one project's files, make it a project rule.")
    globs = tuple(dict.fromkeys(project.relative(storable("a path", path, limits.GLOB_CHARS)) for path in paths))
    try:
        if globs:
            glob_matcher(globs)
    except ValueError as error:
        raise AttuneError("paths must be globs such as src/**/*.py. Mend the one that is not.") from error
    return globs


def build_rule(
    text: str,
    source: Source,
    project: Project = NO_PROJECT,
    *,
    category: Category | None = None,
    paths: Sequence[str] = (),
    languages: tuple[str, ...] = (),
    context: str = "",
) -> Rule:
    text = storable("The rule", text, limits.RULE_CHARS)
    if not any(map(str.isalnum, text)):
        raise AttuneError("The rule has no words. State the preference in one sentence.")
    if is_echo(text):
        raise AttuneError(ECHO)
    globs, context = _globs(paths, project), context_name(context)
    # "No emoji in emails" can be checked once its context says when a draft is one.
    unplaced = re.sub(rf"(?i)\b(in|for) (my |the )?{re.escape(context)}\b[,:]?", "", text) if context else text
    armed = arm(unplaced.strip(), languages, category)
    return Rule(
        rule_id(text, project.id, globs, armed.languages, context),
        text,
        source,
        STARTING_CONFIDENCE[source],
        armed.category,
        project.id,
        globs,
        armed.languages,
        context,
        armed.checks,
        armed.stances,
    )


def languages_meant(language: str) -> tuple[str, ...]:
    return meant_by(language_named(storable("language", language, 30))) if language.strip() else ()


def resolve_id(profile: Profile, given: str) -> str:
    """The rule or named item that an id, or the start of one, means."""
    given = given.strip().strip("[]").lower()
    if given in profile.rules or given in profile.items:
        return given
    found = [key for key in (*profile.rules, *profile.items) if key.startswith(given)]
    if len(found) != 1 or len(given) < _SHORTEST_PREFIX:
        raise AttuneError("No one rule or named item has that id. read_profile and `attune profile` show the ids.")
    return found[0]


def with_twins(profile: Profile, key: str) -> list[str]:
    """An id and, for a habit promoted to every project, the projects' own copies, which would take its place."""
    rule = profile.rules.get(key)
    is_promoted = rule and rule.source == "inferred" and not rule.project
    return [key, *(twin.id for twin in (rulebook.inferred_twins(profile, rule) if rule and is_promoted else ()))]


def quote(rule: Rule) -> str:
    return f'{rule.id} "{labelled(rule)}"'


def what_is_checked(rule: Rule) -> str:
    if not rule.checks:
        return "It is served but not checked: no built-in check fits its wording."
    checks = "; ".join(
        f"{inert(check_name(check))} in {', '.join(map(title, check.languages))}{_FILES[check.files]}"
        for check in rule.checks
    )
    effect = "blocks" if rule.blocks_at(rule.confidence) else f"warns (`attune confirm {rule.id}` makes it block)"
    return f"Checked{f' for {inert(rule.context)}' if rule.context else ''}: {checks}. It {effect}."


def _state(attune: Attune, action: str, rule: Rule, project: Project, also_replaces: Sequence[str] = ()) -> list[str]:
    """Record a stated rule, and say what it displaced. The caller holds the lock."""
    profile = attune.profile
    replaced = {older.id: older for older in rulebook.superseded_by(profile, rule)}
    replaced |= {key: profile.rules[key] for key in also_replaces if key != rule.id and key in profile.rules}
    if rule.project and any(older.project != rule.project for older in replaced.values()):
        raise AttuneError(
            "A project's rule can replace only that project's rules. Leave out replaces: it outranks a global "
            "rule here anyway."
        )
    successor = profile.rules.get(profile.rules.get(rule.id, rule).replaced_by)
    if successor and successor.status == "active" and successor.opposes(rule):
        replaced[successor.id] = successor  # going back to a rule ends the one that had ended it
    if replaced or rulebook.would_change(profile.rules.get(rule.id), rule):
        attune.store.record(action, [*project.links(profile), Added(rule, tuple(replaced))])
    lines = [f"It replaced {quote(older)}." for older in replaced.values()]
    for older in replaced.values():
        if len(older.checks) > 1 and (
            lost := [c for c in older.checks if c.convention not in {stance.topic for stance in rule.stances}]
        ):
            lines.append(
                f"{older.id} also checked {inert(', '.join(map(check_name, lost)))}; state that again if it "
                "still holds."
            )
    saved = attune.profile.rules[rule.id]
    for other in attune.profile.rivals(saved):
        if other.project in ("", rule.project) and saved.opposes(other):
            lines.append(
                f"Where both apply, it {'outranks' if saved.precedence > other.precedence else 'yields to'} "
                f"{quote(other)}."
            )
    return [*lines[:10], what_is_checked(saved)]


def _repeated_line(profile: Profile, rule: Rule, tagged_id: str) -> Rule | None:
    """The rule that this is a served copy of, label and all."""
    if tagged_id in profile.rules:
        return profile.rules[tagged_id]
    copies = (other for other in profile.allies(rule) if other.id != rule.id and labelled(other) != other.text)
    in_scope = (other for other in copies if other.project in ("", rule.project) or not other.is_stated)
    return next((other for other in in_scope if fingerprint(labelled(other)) == fingerprint(rule.text)), None)


def learn_rule(
    attune: Attune,
    text: str,
    source: Source,
    *,
    in_project: bool,
    project: str = "",
    category: Category | None = None,
    paths: Sequence[str] = (),
    language: str = "",
    context: str = "",
    replaces: str = "",
    check: WrittenCheck | None = None,
) -> str:
    where = attune.project(project) if in_project else NO_PROJECT
    if in_project and not where.id:
        raise AttuneError(
            "A project rule needs a project, and none is known here. Pass the project's folder as project."
        )
    limits.require_within("The rule", len(text), 2 * limits.RULE_CHARS, "characters")
    text, tagged_id = without_tag(text.strip())
    rule = build_rule(
        text, source, where, category=category, paths=paths, languages=languages_meant(language), context=context
    )
    remarks = []
    if check:
        limits.require_within("check examples", limits.utf8_size(check.bad + check.good), limits.DRAFT_BYTES)
        try:
            written = custom.written_check(check.language, check.pattern, check.bad, check.good)
            rule = replace(rule, checks=(*rule.checks, written))
        except Unreadable as reason:
            remarks.append(f"The check was not armed: {reason}. Send the rule again with a mended check.")
    with attune.writing() as profile:
        if source != "user" and not (check or replaces) and (original := _repeated_line(profile, rule, tagged_id)):
            return f"Already known as {quote(original)}. Nothing changed."
        known = profile.rules.get(rule.id)
        rule = replace(rule, category=known.category) if known and known.text and not category else rule
        opening = (
            "Saved"
            if not known or known.status != "active"
            else "Confirmed"
            if source == "user"
            else "Already known as"
        )
        lines = _state(attune, "learn", rule, where, [resolve_id(profile, replaces)] if replaces else ())
    return "\n".join([f"{opening} {rule.id} ({rule.scope}).", *lines, *remarks])


def confirm_rule(attune: Attune, given_id: str) -> str:
    """Make a rule the person's own, so that it blocks. This also restores one that was replaced or forgotten."""
    with attune.writing() as profile:
        rule = profile.rules.get(resolve_id(profile, given_id))
        if rule is None or rule.status == "erased":
            raise AttuneError("That id has no rule text to confirm. State the rule with `attune learn`.")
        confirmed = replace(
            rule, source="user", confidence=STARTING_CONFIDENCE["user"], status="active", replaced_by="", overruled=0
        )
        return "\n".join([f"Confirmed {quote(rule)}.", *_state(attune, "confirm", confirmed, NO_PROJECT)])


def forget(attune: Attune, given_id: str) -> str:
    with attune.writing(even_when_off=True) as profile:
        key = resolve_id(profile, given_id)
        rule = profile.rules.get(key)
        if rule and rule.status in ("forgotten", "erased"):
            return f"{key} was already {rule.status}."
        name = quote(rule) if rule else f'{key} "{inert(profile.items[key].text)}"'
        attune.store.record("forget", [Dropped(each, "forgotten") for each in with_twins(profile, key)])
    return f"Forgot {name}. `attune undo` brings it back; `attune erase {key}` removes its text from the disk."
