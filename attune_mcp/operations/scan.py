"""Learn a project's conventions from its source, manifests and commit subjects."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from attune_mcp.checks import lessons, occurrences
from attune_mcp.checks.catalogue import Convention, conventions, find_convention
from attune_mcp.checks.checker import CLEAR_MAJORITY
from attune_mcp.formats.drafts import Draft
from attune_mcp.operations.attune import Attune
from attune_mcp.operations.feedback import inferred_rule
from attune_mcp.store.remote import GitError, git
from attune_mcp.taste import rulebook
from attune_mcp.taste.directives import labelled
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.events import Added, Change, Dropped, Used
from attune_mcp.taste.languages import COMMIT, PARSED, language_of
from attune_mcp.taste.rules import Rule
from attune_mcp.workspace import listing as sources
from attune_mcp.workspace.projects import Project

_LEAST = 10
_LEAST_FOR_TOOLS = 2  # an import of a test framework comes once a file
_COMMITS = 200

Tallies = dict[tuple[str, str], Counter[str]]  # (language, convention id) -> side -> count


class Found(msgspec.Struct):
    id: str
    text: str
    counts: str
    outcome: str


class ScanReport(msgspec.Struct):
    files: int
    lines: int
    rules: list[Found]
    unclear: list[str]


def _add(tallies: Tallies, draft: Draft) -> None:
    for convention_id, tally in occurrences.count(draft, for_scan=True).items():
        tallies[draft.language, convention_id].update(tally)


def _commit_subjects(root: Path) -> list[str]:
    if (root / ".git").exists():
        with suppress(GitError):
            log = git("log", "--no-merges", "--no-show-signature", f"-{_COMMITS}", "--format=%s", folder=root)
            return log.decode(errors="replace").splitlines()
    return []


def _marker(folder: Path, marker: str) -> str:
    """The manifest that shows a side: a file by its name, or `file:dependency` by what it lists."""
    name, _, dependency = marker.partition(":")
    if not (folder / name).is_file():
        return ""
    return (
        name if not dependency or re.search(rf'"{dependency}"\s*:', sources.written_text(folder / name) or "") else ""
    )


def _from_manifests(folder: Path, project: Project, languages: set[str]) -> Iterator[Rule]:
    for convention in conventions():
        shown = {
            name: found
            for name, side in convention.sides.items()
            for file in side.files
            if (found := _marker(folder, file))
        }
        if len(shown) == 1:
            [(side, file)] = shown.items()
            for language in [name for name in convention.languages if name in languages] or convention.languages[:1]:
                yield replace(
                    inferred_rule(convention, side, project, language), scanned=f"shown by {file}", confidence=0.75
                )


def _from_counts(convention: Convention, language: str, tally: Counter[str], project: Project) -> Rule | None:
    least = _LEAST_FOR_TOOLS if convention.category == "testing" else _LEAST
    if (found := lessons.majority(convention, tally, least)) is None:
        return None
    side, own, total = found
    confidence = round(0.6 + 0.2 * own / (total + _LEAST), 2)
    return replace(
        inferred_rule(convention, side, project, language), scanned=f"{own:,} of {total:,}", confidence=confidence
    )


def _outcome(attune: Attune, rule: Rule) -> str:
    known = attune.profile.rules.get(rule.id)
    if not rulebook.would_change(known, rule):
        return "already known" if known and known.status == "active" else "forgotten, so left out"
    for other in attune.profile.rivals(rule):
        if other.project == rule.project and other.source != "inferred" and rule.opposes(other):
            return f"new, but {other.id} says otherwise and stands"
    return "new"


def _outdated(attune: Attune, project: Project, tallies: Tallies) -> Iterator[Rule]:
    """Rules from an earlier scan that the code has since left."""
    for rule in attune.profile.active_rules(project.id):
        if rule.scanned and rule.source == "inferred" and rule.project:
            check = rule.checks[0]
            convention, tally = find_convention(check.convention), tallies.get((check.languages[0], check.convention))
            if convention and tally:
                against = sum(tally[form] for form in convention.wrong_forms(check.side))
                if tally[check.side] < CLEAR_MAJORITY * (tally[check.side] + against) and "shown" not in rule.scanned:
                    yield rule


def scan(
    attune: Attune, folder: Path, *, dry_run: bool, progress: Callable[[int, int], None] = lambda *_: None
) -> ScanReport:
    project = attune.project(str(folder))
    if project.root is None or not folder.is_dir():
        raise AttuneError(f"{folder} is not a project's folder. Run this inside one, or name one.")
    folder = folder.resolve()
    paths = [path for path in sources.own_files(project.root, folder) if language_of(path.name) in PARSED]
    tallies: Tallies = defaultdict(Counter)
    report = ScanReport(0, 0, [], [])
    for done, path in enumerate(paths):
        progress(done, len(paths))
        if (text := sources.written_text(path)) is not None:
            _add(tallies, Draft(text, path.name))
            report.files, report.lines = report.files + 1, report.lines + text.count("\n")
    for subject in _commit_subjects(project.root):
        _add(tallies, Draft(subject, language=COMMIT))

    rules = {
        (r.checks[0].languages[0], r.checks[0].convention): r
        for r in _from_manifests(folder, project, {name for name, _ in tallies})
    }
    for (language, convention_id), tally in sorted(tallies.items()):
        convention = find_convention(convention_id)
        if convention and (language, convention_id) not in rules:
            if rule := _from_counts(convention, language, tally, project):
                rules[language, convention_id] = rule
            elif sum(bool(convention.sides[side].words) for side in tally) > 1:
                split = ", ".join(f"{side} {count:,}" for side, count in tally.most_common())
                report.unclear.append(f"{language} {convention_id.partition('.')[2]}: {split}")
    report.rules = [Found(rule.id, labelled(rule), rule.scanned, _outcome(attune, rule)) for rule in rules.values()]
    outdated = list(_outdated(attune, project, tallies)) if folder == project.root else []
    report.rules += [Found(rule.id, labelled(rule), rule.scanned, "no longer so; retired") for rule in outdated]
    if not dry_run:
        with attune.writing() as profile:
            changes: list[Change] = [
                Added(rule) for rule in rules.values() if rulebook.would_change(profile.rules.get(rule.id), rule)
            ]
            changes += [Dropped(rule.id, "retired") for rule in outdated]
            known = [profile.rules[rule.id] for rule in rules.values() if rule.id in profile.rules]
            if faded := tuple(
                rule.id for rule in known if attune.confidence(rule) < rule.confidence and rule.status == "active"
            ):
                changes.append(Used(faded, project.id))
            if changes:
                attune.store.record("scan", [*project.links(profile), *changes])
    return report
