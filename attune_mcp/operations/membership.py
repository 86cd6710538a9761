"""Keep the record of which clones and folders make up a project."""

from pathlib import Path

from msgspec.structs import replace

from attune_mcp.operations.attune import Attune, Checkouts
from attune_mcp.taste.events import Change, Linked, Parted, Stated
from attune_mcp.workspace import projects
from attune_mcp.workspace.projects import Project


def identify(attune: Attune, folder: str, *, named: bool) -> Project:
    def birth_at(root: Path) -> str:
        return attune.checkouts.get().by_path.get(str(root), "")

    return projects.identify(folder, attune.profile, birth_at, named=named)


def is_linked(attune: Attune, project: Project) -> bool:
    profile = attune.profile
    is_placed = attune.checkouts.get().by_path.get(str(project.root)) == project.checkout
    has_keys = all(profile.projects.get(key) == project.id for key in project.keys)
    return is_placed and has_keys and profile.checkouts.get(project.checkout) == project.remote


def links(attune: Attune, project: Project) -> list[Change]:
    """What to record so that each of the project's keys finds its rules from now on. The caller holds the lock."""
    if project.former or is_linked(attune, project):
        return []
    attune.checkouts.put(Checkouts(attune.checkouts.get().by_path | {str(project.root): project.checkout}))
    if is_linked(attune, project):
        return []
    # A clone that is known without its remote was recorded in format 1, and may since have taken another.
    profile = attune.profile
    is_from_before = project.checkout in profile.projects and project.checkout not in profile.checkouts
    return [Linked(tuple(dict.fromkeys((project.id, *project.keys))), project.checkout, project.remote, is_from_before)]


def _other_clones(attune: Attune, project_id: str, checkout: str) -> dict[str, Project | None]:
    """Each with what it now is: None if it is on another machine. One that is gone from this machine is left out."""
    profile = attune.profile
    others = [key for key in profile.checkouts if key != checkout and profile.projects.get(key) == project_id]
    clones: dict[str, Project | None] = {}
    for key in others:
        paths = [path for path, known in attune.checkouts.get().by_path.items() if known == key]
        found = (identify(attune, path, named=False) for path in paths)
        if here := next((project for project in found if project.checkout == key), None):
            clones[key] = here
        elif not paths:
            clones[key] = None
    return clones


def _leavers(attune: Attune, project: Project) -> list[Project]:
    clones = _other_clones(attune, project.former or project.id, project.checkout).values() if project.id else ()
    return [clone for clone in (project, *clones) if clone and clone.former]


def is_out_of_date(attune: Attune, project: Project) -> bool:
    """Whether this clone, or another of its project on this machine, has taken another remote."""
    return bool(_leavers(attune, project))


def _parting(attune: Attune, clone: Project) -> list[Change]:
    takes_all = not _other_clones(attune, clone.former, clone.checkout)
    changes: list[Change] = [
        Parted(clone.own_keys, clone.checkout, clone.former, clone.id, takes_all),
        Linked((clone.id, *clone.keys), clone.checkout, clone.remote),
    ]
    for rule in () if takes_all else attune.profile.rules_in(clone.former):
        if clone.checkout in rule.checkouts and len(rule.checkouts) > 1:  # it was stated in both, so both keep it
            said = replace(rule.said, project=clone.id)
            changes.append(Stated(attune.book.free_id(said), said, rule.source, rule.confidence, rule.reading))
    return changes


def bring_up_to_date(attune: Attune, project: Project) -> None:
    """The caller holds the lock."""
    for leaver in _leavers(attune, project):
        if (clone := identify(attune, str(leaver.root), named=False)).former:
            attune.store.record("project", _parting(attune, clone), checkout=clone.checkout)
