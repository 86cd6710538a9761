"""Serve the profile as directives."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from attune_mcp.operations.attune import OFF, Attune
from attune_mcp.taste import bandit, directives, limits
from attune_mcp.taste.axes import DIMENSIONS, Dimension
from attune_mcp.taste.languages import language_of
from attune_mcp.taste.profile import Profile
from attune_mcp.taste.rules import Rule
from attune_mcp.taste.shelf import Selection
from attune_mcp.taste.target import Target
from attune_mcp.taste.text import digest
from attune_mcp.workspace.projects import Project


class Served(NamedTuple):
    text: str
    ref: str = ""
    rules: Sequence[Rule] = ()


def target_for(project: Project, paths: Sequence[str]) -> Target:
    limits.require_within("paths", len(paths), limits.PATHS, "paths")
    languages = {language_of(path) for path in paths}
    # A folder could hold any language.
    return Target(tuple(map(project.relative, paths)), () if "" in languages else tuple(languages))


def _fits(rule: Rule, target: Target) -> bool:
    """Whether a served rule is about these very files, though it shares no word with the task."""
    languages = {*rule.languages, *(language for check in rule.checks for language in check.languages)}
    return bool(rule.paths and target.paths) or not languages.isdisjoint(target.languages)


def _draw(kind: str, rewards: int) -> float:
    return int(digest(kind, str(rewards), length=6), 36) % 10_007 / 10_007


def _arm_for(attune: Attune, profile: Profile, task: str, dimensions: Sequence[Dimension]) -> tuple[str, str]:
    if "building" not in dimensions or not attune.settings.bandit_enabled:
        return bandit.NO_ARM
    kind = bandit.task_kind(task)
    return kind, bandit.choose_arm(profile.arms.get(kind, {}), lambda rewards: _draw(kind, rewards))


def _select(
    attune: Attune,
    project: Project,
    dimensions: Sequence[Dimension],
    task: str,
    target: Target,
    given: Collection[str] | None = None,
) -> tuple[Profile, Selection, str]:
    shelf = attune.shelf(project)
    served = _arm_for(attune, shelf.profile, task, dimensions)
    scores = attune.ranker.scores(shelf, task, unasked=given is not None)
    limit, leading = attune.settings.max_injected_rules, bandit.ARMS.get(served[1], ())
    selection = shelf.select(
        target, dimensions, scores, limit, leading=leading, skip=lambda rule: rule.id in (given or ())
    )
    return shelf.profile, selection, bandit.REFS[served]


def read_profile(
    attune: Attune,
    dimensions: Sequence[Dimension] = (),
    task: str = "",
    paths: Sequence[str] = (),
    project: str = "",
    *,
    preview: bool = False,
) -> Served:
    if not attune.settings.enabled:
        return Served(OFF)
    limits.require_within("task", limits.utf8_size(task), limits.DRAFT_BYTES)
    dimensions = [dimension for dimension in DIMENSIONS if dimension in dimensions or not dimensions]
    profile = attune.profile
    views = {dimension: attune.pages.view(profile, dimension) for dimension in dimensions}
    where = attune.project(project, near=paths[0] if paths else "")
    target = target_for(where, paths)
    profile, selection, ref = _select(attune, where, dimensions, task, target)
    if not preview:
        attune.note_use(profile, where, selection.relevant + [rule for rule in selection.spare if _fits(rule, target)])
        attune.note_read(ref)
    if muted := [axis for view in views.values() for axis in view.muted]:
        profile = replace(profile, axes={key: state for key, state in profile.axes.items() if key not in muted})
    is_damaged = attune.store.log.is_damaged or any(view.problem for view in views.values())
    warning = "Part of the stored profile is damaged and was skipped; the user can run `attune doctor`." * is_damaged
    rules = selection.relevant + selection.spare
    notes = {dimension: view.notes for dimension, view in views.items()}
    body = directives.render(profile, dimensions, notes, rules, selection.total, warning)
    return Served(directives.enclose(body, profile.revision, ref), ref, rules)


def rules_for_prompt(attune: Attune, prompt: str, given: Collection[str]) -> Served:
    """Only the rules that are relevant to a prompt and that this conversation has not been given."""
    where = attune.project()
    profile, selection, ref = _select(attune, where, DIMENSIONS, prompt, Target(), given)
    attune.note_use(profile, where, selection.relevant)
    if not selection.relevant:
        return Served("", ref)
    attune.note_read(ref)
    body = directives.render(Profile(), (), {}, selection.relevant, len(selection.relevant))
    return Served(directives.enclose(body, profile.revision, ref), ref, selection.relevant)
