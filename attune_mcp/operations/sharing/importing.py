"""Bring in the rule files that a person already has."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product
from pathlib import Path

import msgspec
from msgspec.structs import replace

from attune_mcp.operations.attune import Attune
from attune_mcp.operations.sharing.reading import Skipped, read_rules
from attune_mcp.taste import rulebook
from attune_mcp.taste.axes import table
from attune_mcp.taste.directives import labelled
from attune_mcp.taste.events import Added, Change, Selected
from attune_mcp.taste.profile import Profile
from attune_mcp.taste.rules import Rule
from attune_mcp.taste.secrets import holds_secret
from attune_mcp.taste.words import fingerprint
from attune_mcp.workspace import projects
from attune_mcp.workspace.projects import Project

_IN_PROJECT = (
    "CLAUDE.md CLAUDE.local.md .claude/CLAUDE.md .claude/rules/**/*.md AGENTS.md GEMINI.md .cursorrules "
    ".cursor/rules/**/*.mdc "
    ".github/copilot-instructions.md .github/instructions/**/*.instructions.md .commandcode/taste/taste.md TASTE.md "
    ".clew/taste/profile.json"
)
_IN_HOME = (
    ".claude/CLAUDE.md .claude/rules/**/*.md .codex/AGENTS.md .gemini/GEMINI.md .copilot/instructions/**/*.md "
    ".commandcode/taste/taste.md .clew/taste/profile.json"
)


class AddedRule(msgspec.Struct):
    id: str
    text: str
    scope: str
    checked: bool


class ImportReport(msgspec.Struct):
    added: list[AddedRule] = []
    known: int = 0
    axes: int = 0
    skipped: list[dict[str, str]] = []

    def skip(self, text: str, reason: str) -> None:
        self.skipped.append({"text": "(not shown)" if holds_secret(text[:2000]) else text[:200], "reason": reason})

    def reasons(self) -> list[tuple[str, int]]:
        return Counter(entry["reason"] for entry in self.skipped).most_common()


def _memory_folder_name(root: Path) -> str:
    return "".join(character if character.isalnum() else "-" for character in str(root))


def candidate_files(attune: Attune) -> list[Path]:
    root, home = attune.project().root, Path.home()
    places = [(home, pattern) for pattern in _IN_HOME.split()]
    if root:
        places = [(root, pattern) for pattern in _IN_PROJECT.split()] + places
        places.append((home, f".claude/projects/{_memory_folder_name(root)}/memory/*.md"))
    return [
        path
        for base, pattern in places
        for path in sorted(base.glob(pattern))
        if path.is_file() and path.name != "MEMORY.md"
    ]


def _project_of(attune: Attune, path: Path) -> Project:
    """The project that a file lies in. A plain folder counts only if it is already in use as one."""
    path, working = path.absolute(), attune.project()
    if working.root and path.parent.parent.name == _memory_folder_name(working.root):
        return working  # Claude Code keeps a project's notes in the home folder
    return projects.identify(str(path.parent), attune.profile, named=False)


def additions(
    profile: Profile, entries: Iterable[Rule | Skipped], report: ImportReport, holder: str = ""
) -> list[Change]:
    """What adding these rules would record. A forgotten rule is never among it."""
    # An exported line carries its limits as a label, and a global rule exported into a repository is still known.
    served = (
        {(rule.project, fingerprint(labelled(rule))): rule for rule in profile.rules.values()} if not holder else {}
    )
    changes: dict[str, Change] = {}
    for entry in entries:
        if isinstance(entry, Skipped):
            report.skip(*entry)
            continue
        rule = replace(entry, packages=(holder,))
        wordings = [fingerprint(text) for text in {labelled(rule), rule.text}] if served else []
        known = profile.rules.get(rule.id) or next(
            filter(None, map(served.get, product((rule.project, ""), wordings))), None
        )
        if known and known.status not in ("active", "retired"):
            report.skip(rule.text, f"{known.status} earlier")
        elif rule.id in changes or (known and known.status == "active"):
            report.known += 1
            if (
                known
                and known.id == rule.id
                and (holder or (known.source == "imported" and rulebook.would_change(known, rule)))
            ):
                changes[rule.id] = Added(rule)
        else:
            changes[rule.id] = Added(rule)
            report.added.append(AddedRule(rule.id, labelled(rule), rule.scope, bool(rule.checks)))
    return list(changes.values())


def import_files(attune: Attune, paths: Sequence[Path], *, dry_run: bool) -> ImportReport:
    working = attune.project()
    homes = [_project_of(attune, path) for path in paths]
    contents = [read_rules(path, home, working) for path, home in zip(paths, homes, strict=True)]
    entries = [entry for found in contents for entry in found.entries]
    report = ImportReport()
    if dry_run:
        additions(attune.profile, entries, report)
        return report
    with attune.writing() as profile:
        changes = additions(profile, entries, report)
        sides = {axis.id: axis.side for found in contents if found.package for axis in found.package.axes}
        selected = [Selected(key, side) for key, side in sides.items() if key in table() and key not in profile.axes]
        report.axes = len(selected)
        used = {change.rule.project for change in changes if isinstance(change, Added)}
        links = [link for project in {*homes, working} if project.id in used for link in project.links(profile)]
        if changes or selected:
            attune.store.record("import", [*links, *changes, *selected])
            attune.pages.try_settle()
    return report
