"""Install, list and remove packages, and check against one with no profile at all."""

import re
from pathlib import Path

import msgspec
from msgspec.structs import replace

from attune_mcp.operations.attune import Attune
from attune_mcp.operations.sharing import team
from attune_mcp.operations.sharing.importing import ImportReport, additions
from attune_mcp.operations.sharing.reading import Skipped, read_rules
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.events import Packaged
from attune_mcp.taste.profile import Profile
from attune_mcp.taste.rulebook import package_key
from attune_mcp.taste.rules import Rule
from attune_mcp.taste.shelf import Shelf
from attune_mcp.workspace.projects import NO_PROJECT, Project


class Installed(msgspec.Struct):
    name: str
    scope: str
    rules: int


def _project(attune: Attune, in_project: bool) -> Project:
    project = attune.project() if in_project else NO_PROJECT
    if in_project and not project.id:
        raise AttuneError("This folder is in no project. Run it inside one, or leave out --project.")
    return project


def add_package(
    attune: Attune, path: Path, *, in_project: bool, dry_run: bool = False, expected: str = ""
) -> tuple[str, ImportReport, str]:
    """Install exactly this content, and return its name and digest. A team's package always belongs to its project."""
    is_teams = path.resolve().parent.as_posix().endswith(team.TEAM_FOLDER)
    project = attune.project(str(path)) if is_teams else _project(attune, in_project)
    contents = read_rules(path, project)
    name = (
        contents.package.name
        if contents.package and not is_teams  # two files of one team may give the same name
        else re.sub(r"[^\w.-]", "-", path.stem, flags=re.ASCII).strip(".")[:64]
    )
    key, report = package_key(name, project.id), ImportReport()
    package = Packaged(name, project.id, team.content_digest(contents.text))
    if expected not in ("", package.digest):
        raise AttuneError(f"{path} changed while you were reading it. Review it again.")
    with attune.writing() as profile:
        changes = additions(profile, contents.entries, report, key)
        if not dry_run and profile.packages.get(key) != package:
            attune.store.record("package", [*project.links(profile), package, *changes])
            attune.store.save_package(
                key, msgspec.json.encode([rule.text for rule in contents.entries if isinstance(rule, Rule)])
            )
    return name, report, package.digest


def list_packages(attune: Attune) -> list[Installed]:
    profile, project = attune.profile, attune.project()
    rules = profile.active_rules(project.id)
    return [
        Installed(package.name, "project" if package.project else "global", sum(key in rule.packages for rule in rules))
        for key, package in profile.packages.items()
        if profile.projects.get(package.project, package.project) in ("", project.id)
    ]


def remove_package(attune: Attune, name: str, *, in_project: bool) -> None:
    with attune.writing(even_when_off=True) as profile:
        homes = [_project(attune, True).id] if in_project else ["", attune.project().id]
        if (home := next((home for home in homes if package_key(name, home) in profile.packages), None)) is None:
            raise AttuneError("No package of that name is installed here. `attune packages list` shows the names.")
        attune.store.record("package", [Packaged(name, home)])
        attune.store.save_package(package_key(name, home), None)


def blocking_shelf(paths: list[Path]) -> Shelf:
    """The rules of these packages alone, all blocking: naming a package on the command line is trusting it."""
    profile = Profile()
    for path in paths:
        contents = read_rules(path, Project("package"))
        for entry in contents.entries:
            if isinstance(entry, Rule):
                profile.put(replace(entry, order=len(profile.rules)))
            elif contents.package and isinstance(entry, Skipped):
                raise AttuneError(f"{path} has a rule that cannot be used ({entry.reason}). Mend the package.", kept="")
    return Shelf(profile, "package", lambda _: 1.0, 0.0)
