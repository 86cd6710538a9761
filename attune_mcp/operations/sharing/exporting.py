"""Hand the profile out: as a package, as another tool's rule file, or as plain text."""

import json
import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import msgspec

from attune_mcp.checks.languages import title
from attune_mcp.formats.package import OWN_FILE, VERSION, Package, PackagedAxis, PackagedRule, as_comment
from attune_mcp.formats.rule_file import BEGIN, END
from attune_mcp.operations.call import Call
from attune_mcp.operations.sharing import sources
from attune_mcp.store import files
from attune_mcp.taste import limits
from attune_mcp.taste.axis_table import AXES
from attune_mcp.taste.directives import axis_sentence
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.outline import on_one_line
from attune_mcp.taste.readings import NO_CHECK
from attune_mcp.taste.rules import Origin, Rule
from attune_mcp.taste.words import fingerprint
from attune_mcp.workspace import disk
from attune_mcp.workspace.projects import NO_PROJECT, Project

# Claude Code stops reading AGENTS.md once one of these exists, and Codex once the last does.
_SILENCES_AGENTS = ("claude.md", "claude.local.md", "agents.override.md")
DEFAULT_PATHS = {
    "agents": "AGENTS.md",
    "claude": ".claude/rules/attune.md",
    "cursor": ".cursor/rules/attune.mdc",
    "copilot": ".github/instructions/attune.instructions.md",
    "command-code": ".commandcode/taste/attune/taste.md",
}
_HEADERS = {
    "cursor": "---\ndescription: Preferences from Attune\nalwaysApply: true\n---\n",
    "copilot": "---\napplyTo: '**'\n---\n",
}


class Taste(NamedTuple):
    rules: list[tuple[Rule, float]]
    axes: list[PackagedAxis]

    def lines(self) -> list[str]:
        return [
            f"- {text}"
            for text in (*(axis.directive for axis in self.axes), *(on_one_line(rule, title) for rule, _ in self.rules))
        ]


class Exported(NamedTuple):
    text: str
    path: Path | None
    rules: int
    withheld_global: int
    withheld_private: int


def _taste(call: Call, project: Project, minimum: float) -> Taste:
    call.attune.pages.problems(call)
    shelf = call.shelf(project)
    served = [
        rule for rule in shelf.rules.values() if shelf.confidence(rule) >= minimum and not shelf.outranked_by(rule)
    ]
    # Lines from a file keep its order, since one may lean on the one before.
    served.sort(key=lambda rule: (True, rule.order) if rule.said.headings else (False, rule.category, rule.text))
    states = ((axis, shelf.profile.axes.get(axis.id)) for axis in AXES.values())
    axes = [
        PackagedAxis(axis.id, state.side, axis_sentence(axis, state.position or 0))
        for axis, state in states
        if state and state.side
    ]
    return Taste([(rule, shelf.confidence(rule)) for rule in served], axes)


def _packaged(rule: Rule) -> PackagedRule:
    said, origin = rule.said, rule.said.origin or Origin()
    return PackagedRule(
        said.text,
        rule.scope,
        rule.category,
        said.paths,
        said.languages,
        said.context,
        rule.said.checks if NO_CHECK in rule.said.checks else rule.checks,
        said.except_paths,
        origin.headings,
        origin.has_title,
        origin.goes_on,
        origin.about,
        said.pinned,
        said.level == "off",
    )


def _exact_forms(taste: Taste) -> str:
    """A label or a written check cannot be read back from a line of Markdown, so those rules follow as comments."""
    inexact = (r for r, _ in taste.rules if on_one_line(r, title) != r.text or r.said.checks)
    return "".join(f"\n{as_comment(_packaged(rule))}\n" for rule in inexact)


def _package(taste: Taste, name: str) -> str:
    rules = [_packaged(rule) for rule, _ in taste.rules]
    return msgspec.json.format(msgspec.json.encode(Package(VERSION, name, rules, taste.axes))).decode() + "\n"


def _command_code(taste: Taste) -> str:
    sections: dict[str, list[tuple[str, float]]] = defaultdict(list)
    for axis in taste.axes:
        sections[AXES[axis.id].dimension].append((axis.directive, 0.75))
    for rule, confidence in taste.rules:
        sections[rule.category].append((on_one_line(rule, title), confidence))
    return "".join(
        f"# {category}\n" + "".join(f"- {text.rstrip('.')}. Confidence: {level:.2f}\n" for text, level in entries)
        for category, entries in sections.items()
    )


def _with_block(existing: str, body: str, path: Path) -> str:
    newline = "\r\n" if "\r\n" in existing else "\n"
    block = f"{BEGIN}\n{body}{END}".replace("\n", newline)
    if BEGIN not in existing and END not in existing:
        gap = "" if not existing.strip("\ufeff") else newline if existing.endswith("\n") else 2 * newline
        return existing + gap + block + newline
    before, _, rest = existing.partition(BEGIN)
    if existing.count(BEGIN) != 1 or existing.count(END) != 1 or END not in rest:
        raise AttuneError(f"{path} has unmatched Attune markers. Leave one {BEGIN} and one {END}, or neither.")
    return before + block + rest.partition(END)[2]


def _is_ours(existing: str) -> bool:
    try:
        return OWN_FILE in existing or not existing.strip() or "attune_package" in json.loads(existing.lstrip("\ufeff"))
    except (ValueError, TypeError):
        return False


def _write(path: Path, form: str, text: str, repository: Path | None) -> None:
    existing = disk.read_text(path, limits.RULE_FILE_BYTES, keep_bom=True) if path.exists() else ""
    if repository and path.is_symlink() and not path.resolve().is_relative_to(repository):
        raise AttuneError(f"{path} is a link to a file outside the repository. Name that file with --output.")
    has_agents = any((folder / "AGENTS.md").exists() for folder in (path.parent, repository or path.parent))
    if not path.exists() and path.name.lower() in _SILENCES_AGENTS and has_agents:
        raise AttuneError(f"Creating {path.name} would switch off this repository's AGENTS.md. Use --to agents.")
    if form == "agents":
        text = _with_block(existing, text, path)
    elif text != existing and not _is_ours(existing):
        raise AttuneError(f"{path} exists and Attune did not write it. Name another file with --output.")
    if text != existing:
        files.replace_file(path, text.encode(), mode=0o644 if repository else 0o600)


def _link_from_index(path: Path) -> None:
    """Command Code finds a category through a link in the taste.md above it."""
    index, link = path.parent.parent / "taste.md", "# attune\nSee [attune/taste.md](attune/taste.md)\n"
    _write(index, "agents", link, index.parent)


def _shared_project(call: Call, form: str, output: Path) -> Project:
    """The project whose other people may come to read this file, even if it is not yet a repository."""
    folder, working = output.absolute().parent, call.project()
    if (known := call.project_at(str(folder), named=False)).id:
        return known
    if working.root and folder.resolve().is_relative_to(working.root):
        return working
    is_for_a_project = form in DEFAULT_PATHS and folder.is_dir()
    return call.project_at(str(folder), named=True) if is_for_a_project else NO_PROJECT


def _private_ids(rules: list[Rule], root: Path) -> set[str]:
    """Rules imported in format 1 do not know their file, so they are looked for in the private files."""
    private = {rule.id for rule in rules if rule.said.origin and rule.said.origin.private}
    if unplaced := [rule for rule in rules if not rule.said.origin and "" in rule.holders]:
        paths = [
            *(path for path in sources.files_in(root) if sources.is_private(path, root)),
            *sources.memory_notes(root),
        ]
        words = fingerprint(" ".join(path.read_text("utf-8", errors="replace") for path in paths))
        private |= {rule.id for rule in unplaced if fingerprint(rule.text.partition(" ")[2] or rule.text) in words}
    return private


def _text(taste: Taste, form: str, name: str) -> str:
    body = "".join(f"{line}\n" for line in taste.lines())
    if form == "package":
        return _package(taste, re.sub(r"[^\w.-]", "-", name, flags=re.ASCII).strip("._-")[:64] or "taste")
    if form == "text":
        return f"Follow these preferences of mine, unless I ask for something else:\n{body}"
    if form == "agents":
        return f"## Preferences\n\n{body}"
    body = _command_code(taste) if form == "command-code" else f"# Preferences\n\n{body}"
    return f"{_HEADERS.get(form, '')}{OWN_FILE}\n\n{body}{_exact_forms(taste)}"


def export(
    call: Call,
    form: str,
    output: Path | None,
    *,
    minimum: float = 0.0,
    include_global: bool = False,
    include_private: bool = False,
    name: str = "",
) -> Exported:
    if output is None and form in DEFAULT_PATHS:
        if (root := call.project().root) is None:
            raise AttuneError("This folder is in no project. Run it inside one, or name a file with --output.")
        output = root / DEFAULT_PATHS[form]
    shared = _shared_project(call, form, output) if output else NO_PROJECT
    everything = personal = taste = _taste(call, shared if shared.id else call.project(), minimum)
    if shared.root and not include_global:
        personal = taste = Taste([pair for pair in taste.rules if pair[0].project], [])
    if shared.root and not include_private:
        private = _private_ids([rule for rule, _ in taste.rules if rule.project], shared.root)
        taste = taste._replace(rules=[pair for pair in taste.rules if pair[0].id not in private])
    text = _text(taste, form, name or (output.stem if output else ""))
    if output:
        _write(output, form, text, shared.root)
        if output.as_posix().endswith(DEFAULT_PATHS["command-code"]):
            _link_from_index(output)
    counts = [len(each.rules) + len(each.axes) for each in (everything, personal, taste)]
    return Exported(text, output, counts[2], counts[0] - counts[1], counts[1] - counts[2])
