"""State, confirm and forget rules."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from attune_mcp.checks.languages import languages_of_files, title
from attune_mcp.checks.parts import Unreadable
from attune_mcp.operations import statements
from attune_mcp.operations.call import Call
from attune_mcp.operations.given_checks import written_check
from attune_mcp.operations.named_checks import named_checks
from attune_mcp.operations.rule_views import find_rule, resolve_id
from attune_mcp.operations.saving import Outcome, Saved, displaced_by, saved
from attune_mcp.operations.written_check import WrittenCheck
from attune_mcp.taste import limits, rulebook
from attune_mcp.taste.decay import day_of
from attune_mcp.taste.echo import without_tag
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.events import Dropped, Stated
from attune_mcp.taste.outline import on_one_line
from attune_mcp.taste.readings import PATTERN, Category, Check
from attune_mcp.taste.rulebook import Rulebook, rule_of
from attune_mcp.taste.rules import CONFIDENCE_RANGE, STARTING_CONFIDENCE, Rule, Source, Statement, wording_of
from attune_mcp.taste.text import digest, inert
from attune_mcp.workspace.projects import NO_PROJECT, Project


class Forgotten(NamedTuple):
    id: str
    line: str
    was_gone: bool


def given_checks(
    convention: str,
    check: WrittenCheck | None,
    languages: tuple[str, ...],
    about: tuple[str, ...] = (),
    of_its_file: tuple[str, ...] = (),
) -> tuple[tuple[Check, ...], str]:
    """The checks that hold, and why a written one does not."""
    named = named_checks(convention, languages, about, of_its_file)
    try:
        return (*named, *([written_check(check)] if check else [])), ""
    except Unreadable as reason:
        return named, str(reason)


def project_for_rule(call: Call, named: str) -> Project:
    if not (project := call.project(named)).id:
        raise AttuneError(
            "A project rule needs a project, and none is known here. Pass the project's folder as project."
        )
    return project


def stated_among(book: Rulebook, new: Stated) -> tuple[Stated, Rule | None]:
    """A statement under its id: that of the rule that it repeats, which is returned too, or else a fresh one."""
    if (twin := book.twin_of(rule_of(new))) is None:
        return replace(new, id=book.free_id(new.said)), None
    return replace(new, id=twin.id), twin


def _as_restated(new: Stated, twin: Rule) -> Stated:
    said = rulebook.restated(twin.said, new.said)
    said = replace(said, level=None) if new.source == "user" else said  # typing it confirms it
    is_read = said.basis == new.said.basis
    return replace(new, said=said, reading=new.reading if is_read else statements.reading_of(said, new.source))


def _served_copy(book: Rulebook, text: str, tagged_id: str) -> Rule | None:
    """The rule that this is a served line of, label and all."""
    if tagged_id in book.profile.rules:
        return book.profile.rules[tagged_id]
    label, _, rest = text.partition(": ")
    labelled = (rule for words in (rest, *rest.split(". ")) for rule in book.worded(wording_of(words)))
    return (
        next((rule for rule in labelled if on_one_line(rule, title).startswith(f"{label}: ")), None) if rest else None
    )


def _outcome(new: Stated, twin: Rule | None) -> Outcome:
    if twin is None or twin.status not in ("active", "suggested"):
        is_refused = twin and not rulebook.would_change(twin, rule_of(new))
        return "refused" if is_refused else "suggested" if new.suggested_in else "saved"
    if twin.status == "suggested":
        return "suggested" if new.suggested_in else "accepted"
    if twin.text != new.said.text and new.source != "inferred":
        return "respelt"
    return "confirmed" if new.source == "user" else "known"


def _with_patterns_of(said: Statement, older: list[Rule], rule: Rule) -> Statement:
    """A rule that takes another's place without contradicting it only mends its words, so its patterns stay."""
    kept = tuple(c for each in older if not rule.opposes(each) for c in each.said.checks if c.convention == PATTERN)
    return replace(said, checks=rulebook.with_checks(kept, said.checks))


def learn_rule(
    call: Call,
    text: str,
    *,
    in_project: bool,
    project: str = "",
    category: Category | None = None,
    paths: Sequence[str] = (),
    except_paths: Sequence[str] = (),
    language: str = "",
    context: str = "",
    replaces: str = "",
    inferred: bool = False,
    convention: str = "",
    check: WrittenCheck | None = None,
) -> Saved:
    where = project_for_rule(call, project) if in_project else call.project(project)
    call.require_on(where)
    limits.require_within("The rule", len(text), 2 * limits.RULE_CHARS, "characters")
    text, tagged_id = without_tag(text.strip())
    said = statements.statement_of(
        text,
        where if in_project else NO_PROJECT,
        category=category,
        paths=paths,
        except_paths=except_paths,
        languages=statements.languages_meant(language),
        context=statements.context_name(context, call.shelf(where).contexts() if context else ()),
    )
    with call.aside():
        checks, refused_check = given_checks(convention, check, said.languages, languages_of_files(said.paths))
    said, source = replace(said, checks=checks), "inferred" if inferred else call.speaker
    work = digest(call.conversation, str(day_of(call.attune.clock())), where.id, length=6) if inferred else ""
    new = Stated("", said, source, STARTING_CONFIDENCE[source], statements.reading_of(said, source), suggested_in=work)
    with call.writing() as write:
        is_plain = source != "user" and not (checks or replaces)
        if is_plain and (original := _served_copy(write.book, said.text, tagged_id)):
            return saved(call, "known", original.id, where, [])
        new, twin = stated_among(write.book, new)
        if twin and twin.status in ("active", "suggested"):
            new = _as_restated(new, twin)
            new = replace(new, suggested_in=work if twin.suggested_in == work and twin.status != "active" else "")
        displaced = [] if inferred else displaced_by(write.book, rule_of(new), replaces)
        mended = _with_patterns_of(new.said, displaced, rule_of(new))
        new = replace(new, said=mended, replaces=tuple(older.id for older in displaced))
        is_new_here = twin and in_project and where.checkout not in twin.checkouts and not inferred
        if displaced or is_new_here or rulebook.would_change(write.profile.rules.get(new.id), rule_of(new)):
            write.record("learn", [new], where if in_project else NO_PROJECT)
        result = saved(call, _outcome(new, twin), new.id, where, displaced)
    former_text = twin.text if twin and result.outcome == "respelt" else ""
    return result._replace(former_text=former_text, refused_check=refused_check)


def _again(rule: Rule, source: Source, confidence: float) -> Stated:
    return Stated(rule.id, replace(rule.said, level=None), source, confidence, rule.reading)


def confirmation_of(book: Rulebook, rule: Rule) -> tuple[Stated, list[Rule]]:
    confirmed = _again(rule, "user", STARTING_CONFIDENCE["user"])
    displaced = displaced_by(book, rule_of(confirmed))
    return replace(confirmed, replaces=tuple(older.id for older in displaced)), displaced


def confirm(call: Call, given_ids: Sequence[str]) -> list[Saved]:
    """Make rules the person's own, so that they block. This also restores one that was replaced or forgotten."""
    where = call.project()
    with call.writing() as write:
        rules = {rule.id: rule for rule in (find_rule(write.profile, given) for given in given_ids)}
        confirmed = [confirmation_of(write.book, rule) for rule in rules.values()]
        write.record("confirm", [change for change, _ in confirmed])
        return [saved(call, "confirmed", change.id, where, displaced) for change, displaced in confirmed]


def accept(call: Call, given_id: str) -> Saved:
    """Serve a suggestion. It warns, as other inferred rules do."""
    with call.writing() as write:
        rule = find_rule(write.profile, given_id)
        write.record("confirm", [_again(rule, "inferred", CONFIDENCE_RANGE["inferred"][1])])
        return saved(call, "accepted", rule.id, call.project(), [])


def with_twins(book: Rulebook, key: str) -> list[str]:
    """An id and, for a habit promoted to every project, the projects' own copies, which would take its place."""
    rule = book.profile.rules.get(key)
    is_promoted = rule and rule.source == "inferred" and not rule.project
    return [key, *(twin.id for twin in (book.inferred_twins(rule) if rule and is_promoted else ()))]


def forget(call: Call, given_ids: Sequence[str]) -> list[Forgotten]:
    with call.writing(even_when_off=True) as write:
        profile, results = write.profile, []
        for key in dict.fromkeys(resolve_id(given, profile.rules, profile.items) for given in given_ids):
            rule = profile.rules.get(key)
            line = on_one_line(rule, title) if rule else inert(profile.items[key].text)
            results.append(Forgotten(key, line, bool(rule and rule.status in ("forgotten", "erased"))))
        if keys := [key for each in results if not each.was_gone for key in with_twins(write.book, each.id)]:
            write.record("forget", [Dropped(key, "forgotten") for key in keys])
    return results
