"""Learn a project's conventions from its source, manifests and commit subjects."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from attune_mcp.checks import lessons, occurrences
from attune_mcp.checks.catalogue import Convention, conventions, find_convention
from attune_mcp.checks.engine import CLEAR_MAJORITY
from attune_mcp.checks.languages import in_group, language_of, title
from attune_mcp.checks.parts import Draft
from attune_mcp.formats.drafts import draft_of
from attune_mcp.formats.rule_header import globs_of
from attune_mcp.operations.call import Call
from attune_mcp.operations.feedback import habit_of
from attune_mcp.operations.shelf import Shelf
from attune_mcp.taste import rulebook
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.events import Change, Dropped, Stated, Used
from attune_mcp.taste.outline import on_one_line
from attune_mcp.taste.readings import COMMIT, SHELL
from attune_mcp.taste.rulebook import rule_of
from attune_mcp.taste.rules import Rule, Statement
from attune_mcp.workspace import listing
from attune_mcp.workspace.git import GitError, git

_LEAST = 10
_LEAST_FOR_TOOLS = 2  # an import of a test framework comes once a file
_COMMITS = 200

Tallies = dict[tuple[str, str], Counter[str]]  # (language, convention id) -> side -> count


class Found(msgspec.Struct):
    id: str
    text: str
    counts: str
    outcome: Literal["new", "already known", "forgotten, so left out", "no longer so; retired"]
    outranked_by: str = ""


class Shown(NamedTuple):
    """A side that the code takes."""

    convention: Convention
    side: str
    language: str
    counts: str
    confidence: float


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


def _from_manifests(folder: Path, languages: set[str]) -> Iterator[Shown]:
    for convention in conventions():
        markers = (
            (name, listing.marker_in(folder, file)) for name, side in convention.sides.items() for file in side.files
        )
        if len(shown := {name: file for name, file in markers if file}) == 1:
            [(side, file)] = shown.items()
            for language in [name for name in convention.languages if name in languages] or convention.languages[:1]:
                yield Shown(convention, side, language, f"shown by {file}", 0.75)


def _from_counts(convention: Convention, language: str, tally: Counter[str]) -> Shown | None:
    least = _LEAST_FOR_TOOLS if convention.category == "testing" else _LEAST
    if (found := lessons.majority(convention, tally, least)) is None:
        return None
    side, own, total = found
    return Shown(convention, side, language, f"{own:,} of {total:,}", round(0.6 + 0.2 * own / (total + _LEAST), 2))


def _count(folder: Path, report: ScanReport, progress: Callable[[int, int], None]) -> Tallies:
    paths = [path for path in listing.typical_files(folder) if language_of(path.name) in in_group("code")]
    tallies: Tallies = defaultdict(Counter)
    for done, path in enumerate(paths):
        progress(done, len(paths))
        if (text := listing.written_text(path)) is not None:
            _add(tallies, draft_of(text, path.name))
            report.files, report.lines = report.files + 1, report.lines + text.count("\n")
    return tallies


def _sides_shown(folder: Path, tallies: Tallies, report: ScanReport) -> list[Shown]:
    shown = {
        (each.language, each.convention.id): each for each in _from_manifests(folder, {name for name, _ in tallies})
    }
    for (language, convention_id), tally in sorted(tallies.items()):
        convention = find_convention(convention_id)
        if convention and (language, convention_id) not in shown:
            if found := _from_counts(convention, language, tally):
                shown[language, convention_id] = found
            elif sum(bool(convention.sides[side].words) for side in tally) > 1:
                split = ", ".join(f"{side} {count:,}" for side, count in tally.most_common())
                report.unclear.append(f"{language} {convention_id.partition('.')[2]}: {split}")
    return list(shown.values())


def _stated(shelf: Shelf, shown: Shown, place: Statement) -> Stated:
    """What a folder shows holds for that folder alone, unless the whole project is already known to agree."""
    convention, side, language = shown[:3]
    stated = habit_of(shelf.book, convention, side, language, replace(place, paths=()))
    if place.paths and stated.id not in shelf.rules:
        stated = habit_of(shelf.book, convention, side, language, place)
    return replace(stated, scanned=shown.counts, confidence=shown.confidence)


def _found(shelf: Shelf, stated: Stated, *, is_new: bool) -> Found:
    rule, known = rule_of(stated), shelf.profile.rules.get(stated.id)
    found = Found(rule.id, on_one_line(rule, title), stated.scanned, "new")
    if not is_new:
        return replace(
            found, outcome="already known" if known and known.status == "active" else "forgotten, so left out"
        )
    said = (other for other in shelf.contenders.rivals(rule) if other.project and other.source != "inferred")
    return replace(found, outranked_by=next((other.id for other in said), ""))


def _outdated(shelf: Shelf, place: Statement, tallies: Tallies) -> Iterator[Rule]:
    """Rules from an earlier scan of the same folder that the code has since left."""
    for rule in shelf.profile.rules_in(place.project):
        if rule.scanned[:1].isdigit() and rule.source == "inferred" and rule.project and rule.said.paths == place.paths:
            check = rule.checks[0]
            convention, tally = find_convention(check.convention), tallies.get((check.languages[0], check.convention))
            if convention and tally:
                against = sum(tally[form] for form in convention.wrong_forms(check.side))
                if tally[check.side] < CLEAR_MAJORITY * (tally[check.side] + against):
                    yield rule


def scan(
    call: Call, folder: Path, *, dry_run: bool, progress: Callable[[int, int], None] = lambda *_: None
) -> ScanReport:
    project = call.project(str(folder))
    if project.root is None or not folder.is_dir():
        raise AttuneError(f"{folder} is not a project's folder. Run this inside one, or name one.")
    folder, report = folder.resolve(), ScanReport(0, 0, [], [])
    is_whole = folder == project.root
    place = Statement("", project.id, paths=globs_of({}, "" if is_whole else project.relative(str(folder))))
    tallies = _count(folder, report, progress)
    for subject in _commit_subjects(project.root) if is_whole else ():
        _add(tallies, draft_of(subject, language=COMMIT))
    shelf, changes, faded = call.shelf(project), list[Change](), []
    for shown in _sides_shown(folder, tallies, report):
        if shown.language == SHELL and not is_whole:
            continue  # a command has no path to be limited by
        stated = _stated(shelf, shown, place)
        known = shelf.profile.rules.get(stated.id)
        is_new = stated.said.paths == place.paths and rulebook.would_change(known, rule_of(stated))
        report.rules.append(_found(shelf, stated, is_new=is_new))
        changes += [stated] if is_new else []
        faded += [known.id] if known and known.status == "active" and shelf.confidence(known) < known.confidence else []
    for rule in _outdated(shelf, place, tallies):
        report.rules.append(Found(rule.id, on_one_line(rule, title), rule.scanned, "no longer so; retired"))
        changes.append(Dropped(rule.id, "retired"))
    if not dry_run and (changes or faded):
        with call.writing() as write:
            write.record("scan", [*changes, *([Used(tuple(faded), project.id)] if faded else [])], project)
    return report
