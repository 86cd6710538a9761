"""Install, list and remove packages, and check against one with no profile at all."""

import re
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from attune_mcp.operations.call import Call
from attune_mcp.operations.sharing import team
from attune_mcp.operations.sharing.additions import Additions, ImportReport, read_all
from attune_mcp.operations.sharing.reading import read_rules
from attune_mcp.operations.sharing.sources import Home
from attune_mcp.operations.shelf import Shelf
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.events import Packaged
from attune_mcp.taste.profile import Profile
from attune_mcp.taste.rulebook import Rulebook, rule_of
from attune_mcp.workspace.projects import NO_PROJECT, Project


class Installed(msgspec.Struct):
    name: str
    scope: str
    rules: int


class Added(NamedTuple):
    name: str
    digest: str
    report: ImportReport


def _project(call: Call, in_project: bool) -> Project:
    project = call.project() if in_project else NO_PROJECT
    if in_project and not project.id:
        raise AttuneError("This folder is in no project. Run it inside one, or leave out --project.")
    return project


def add_package(call: Call, path: Path, *, in_project: bool, dry_run: bool = False, expected: str = "") -> Added:
    """Install exactly this content. A team's package always belongs to its project."""
    is_teams = path.resolve().parent.as_posix().endswith(team.TEAM_FOLDER)
    project = call.project(str(path)) if is_teams else _project(call, in_project)
    contents = read_rules(path, Home(project))
    name = re.sub(r"[^\w.-]", "-", path.stem, flags=re.ASCII).strip(".")[:64]
    if contents.package and not is_teams:  # two files of one team may give the same name
        name = contents.package.name
    package = Packaged(name, project.id, team.content_digest(contents.text))
    if expected not in ("", package.digest):
        raise AttuneError(f"{path} changed while you were reading it. Review it again.")
    holder, report = call.profile.holder_of(name, project.id), ImportReport()
    lines = read_all(contents.entries, holder, report)
    with call.writing() as write:
        additions = Additions(write.book, report)
        for line in lines:
            additions.take(line, restating=True)
        if not dry_run and write.profile.packages.get(holder) != package:
            write.record("package", [package, *additions.changes.values()], project)
            held = [rule.text for rule in write.profile.rules.values() if holder in rule.holders]
            call.store.save_package(holder, msgspec.json.encode(held))
    return Added(name, package.digest, report)


def list_packages(call: Call) -> list[Installed]:
    profile, project = call.profile, call.project()
    rules = profile.rules_in(project.id)
    return [
        Installed(package.name, "project" if package.project else "global", sum(key in rule.holders for rule in rules))
        for key, package in profile.packages.items()
        if profile.projects.get(package.project, package.project) in ("", project.id)
    ]


def remove_package(call: Call, name: str, *, in_project: bool) -> None:
    homes = [_project(call, True).id] if in_project else ["", call.project().id]
    with call.writing(even_when_off=True) as write:
        profile = write.profile
        if (home := next((home for home in homes if profile.holder_of(name, home) in profile.packages), None)) is None:
            raise AttuneError("No package of that name is installed here. `attune packages list` shows the names.")
        call.store.save_package(profile.holder_of(name, home), None)
        write.record("package", [Packaged(name, home)])


def blocking_shelf(paths: list[Path]) -> Shelf:
    """The rules of these packages alone, all blocking: naming a package on the command line is trusting it."""
    book = Rulebook(Profile())
    for path in paths:
        contents, report = read_rules(path, Home(Project("package"))), ImportReport()
        for line in read_all(contents.entries, "", report):
            rule = rule_of(replace(line, id=book.free_id(line.said), confidence=1.0))
            book.put(replace(rule, order=len(book.profile.rules)))
        if contents.package and report.skipped:
            raise AttuneError(f"{path} has a rule that cannot be used ({report.skipped[0].reason}).", kept="")
    return Shelf(book, "package", 0.0, decays=False)
