"""Change parts of a rule. Its id stays, and so does whatever is not named."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from attune_mcp.checks.descriptions import check_name
from attune_mcp.checks.languages import find_language, languages_of_files
from attune_mcp.operations import statements
from attune_mcp.operations.call import Call
from attune_mcp.operations.given_checks import supersedes
from attune_mcp.operations.rule_views import find_rule, rule_view
from attune_mcp.operations.saving import Saved, displaced_by, saved
from attune_mcp.operations.stating import confirmation_of, given_checks, project_for_rule
from attune_mcp.operations.written_check import WrittenCheck
from attune_mcp.taste import limits, rulebook
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.events import Amendment, Change, Edited
from attune_mcp.taste.readings import NO_CHECK, PATTERN, Category, Check
from attune_mcp.taste.rules import Level, Rule, Statement, split_globs
from attune_mcp.workspace.projects import NO_PROJECT, Project


class Changes(NamedTuple):
    """None leaves a part as it is. An empty text or list clears it."""

    text: str | None = None
    scope: Literal["global", "project"] | None = None
    project: str = ""
    category: Category | None = None
    paths: Sequence[str] | None = None
    except_paths: Sequence[str] | None = None
    language: str | None = None
    context: str | None = None
    pinned: bool | None = None
    level: Level | None = None
    convention: str | None = None
    check: WrittenCheck | None = None


def _limits(call: Call, rule: Rule, changes: Changes, home: Project) -> dict[str, Any]:
    parts: dict[str, Any] = {}
    if changes.except_paths is not None:
        parts["except_paths"] = statements.excepted_globs(changes.except_paths, home)
    if changes.paths is not None:
        parts["paths"], excepted = split_globs(statements.globs_of(changes.paths, home))
        if excepted:
            parts["except_paths"] = tuple(dict.fromkeys(parts.get("except_paths", rule.said.except_paths) + excepted))
    if changes.language is not None:
        parts["languages"] = statements.languages_meant(changes.language)
    if changes.context is not None:
        parts["context"] = statements.context_name(changes.context, call.shelf().contexts())
    return parts


def _kept_checks(rule: Rule, said: Statement, changes: Changes) -> list[Check]:
    kept = list(rule.said.checks)
    if changes.convention is not None:
        kept = [check for check in kept if check.convention == PATTERN]
    if said.text != rule.text:  # other words get a reading of their own
        kept = [check for check in kept if check != NO_CHECK]
    return kept


def _for_the_same_files(check: Check, rule: Rule) -> Check:
    """Where the rule's checks are all for tests, or all spare them, so does a further one on code."""
    files = {each.files for each in rule.checks}
    is_on_code = any(find_language(language).kind == "code" for language in check.languages)
    return replace(check, files=files.pop()) if is_on_code and len(files) == 1 else check


def _checks(rule: Rule, said: Statement, changes: Changes) -> tuple[tuple[Check, ...], str]:
    """The rule's given checks after the change, and why a written one was not armed."""
    about = rule.reading.languages or (rule.reading.about if said.headings else ())
    about = languages_of_files(said.paths) or about
    written = changes.check
    only_clears = bool(written and not written.pattern)
    check = None if only_clears else written
    new, refused = given_checks(changes.convention or "", check, said.languages, about, said.about)
    kept = _kept_checks(rule, said, changes)
    if written and not refused:
        if only_clears and not any(supersedes(written, check) for check in kept):
            raise AttuneError("The rule has no pattern for that language to clear. Name the pattern's own language.")
        kept = [check for check in kept if not supersedes(written, check)]
    checks = tuple(dict.fromkeys([*kept, *(_for_the_same_files(check, rule) for check in new)]))
    limits.require_within("The rule", len(checks), limits.GIVEN_CHECKS, "given checks")
    return checks, refused


def _amendment(call: Call, rule: Rule, changes: Changes, home: Project) -> tuple[Amendment, str]:
    """Only the parts that differ; or none, and why a written check was not armed."""
    parts = _limits(call, rule, changes, home)
    if changes.text is not None:
        parts["text"] = statements.rule_text(changes.text)
    if changes.scope:
        parts["project"] = home.id
    parts |= {name: value for name in ("category", "pinned") if (value := getattr(changes, name)) is not None}
    if changes.level in ("warn", "off"):
        parts["level"] = changes.level
    with call.aside():
        parts["checks"], refused = _checks(rule, replace(rule.said, **parts), changes)
    differing = {name: value for name, value in parts.items() if value != getattr(rule.said, name)}
    return Amendment() if refused else Amendment(**differing), refused


def _edited(call: Call, rule: Rule, amendment: Amendment) -> Rule:
    said = amendment.applied_to(rule.said)
    reading = rule.reading if said.basis == rule.said.basis else statements.reading_of(said, rule.source)
    return rulebook.revised(rule, said, reading, by_the_person=call.speaker == "user")


def _prepared(call: Call, given_id: str, changes: Changes) -> tuple[Project, Project, Amendment, str]:
    if changes._replace(project="") == Changes():
        raise AttuneError("Name what to change: the text, scope, paths, language, context, pin, level or check.")
    rule = find_rule(call.profile, given_id)
    if rule.status not in ("active", "suggested"):
        raise AttuneError(f"That rule is {rule.status}. `attune confirm {rule.id}` restores it.")
    where = project_for_rule(call, changes.project) if changes.scope == "project" else call.project(changes.project)
    home = where if (changes.scope or rule.scope) == "project" else NO_PROJECT
    return where, home, *_amendment(call, rule, changes, home)


def question_for(call: Call, given_id: str, changes: Changes) -> str:
    """The rule as it would stand, if this edit asks for it to block and it does not already. Nothing is written."""
    if changes.level != "block":
        return ""
    where, _, amendment, refused_check = _prepared(call, given_id, changes)
    view = rule_view(call.shelf(where), _edited(call, find_rule(call.profile, given_id), amendment))
    is_settled = view.source == "user" and view.level is None and not any(check.is_new for check in view.checks)
    return "" if is_settled or refused_check else view.line


def edit_rule(call: Call, given_id: str, changes: Changes) -> Saved:
    is_asked = bool(question_for(call, given_id, changes))
    confirms = is_asked and (call.speaker == "user" or call.person_agreed)
    where, home, amendment, refused_check = _prepared(call, given_id, changes)
    with call.writing() as write:
        old = find_rule(write.profile, given_id)
        new, recorded = _edited(call, old, amendment), list[Change]()
        twin = write.book.twin_of(new)
        if twin and twin.id != old.id and twin.status == "active":
            raise AttuneError(f"Rule {twin.id} already says that. Forget this one instead.")
        says_more = replace(new.said, pinned=old.said.pinned, level=old.said.level) != old.said
        displaced = displaced_by(write.book, new) if says_more and new.status == "active" else []
        if amendment != Amendment():
            replaces = tuple(older.id for older in displaced)
            recorded.append(Edited(old.id, amendment, call.speaker, new.said.basis, new.reading, replaces))
        if confirms:
            confirmation, displaced = confirmation_of(write.book, new)
            recorded.append(confirmation)
        if recorded:
            write.record("edit", recorded, home if changes.scope else NO_PROJECT)
        result = saved(call, "edited" if recorded else "unchanged", old.id, where, displaced)
    former_text = old.text if new.text != old.text else ""
    result = result if former_text else result._replace(nearest=())
    if changes.check or changes.convention is not None:
        dropped = set(map(check_name, old.checks)) - set(map(check_name, new.checks))
        result = result._replace(dropped_checks=tuple(sorted(dropped)))
    return result._replace(former_text=former_text, refused_check=refused_check, awaits_yes=is_asked and not confirms)
