"""Hand the profile out: as a package, as another tool's rule file, or as plain text."""

import json
import re
from collections import defaultdict
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from attune_mcp.formats.package import OWN_FILE, Package, PackagedAxis, PackagedRule, as_comment
from attune_mcp.operations import overview
from attune_mcp.operations.attune import Attune
from attune_mcp.operations.sharing.markdown_rules import BEGIN, END
from attune_mcp.store import files
from attune_mcp.taste import limits
from attune_mcp.taste.axes import table
from attune_mcp.taste.directives import labelled
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.rules import PATTERN, Rule
from attune_mcp.taste.target import Target
from attune_mcp.workspace import projects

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
            for text in (*(axis.directive for axis in self.axes), *(labelled(rule) for rule, _ in self.rules))
        ]


class Exported(NamedTuple):
    text: str
    path: Path | None
    rules: int
    withheld: int


def _taste(attune: Attune, minimum: float) -> Taste:
    overview.page_problems(attune)
    shelf = attune.shelf(attune.project())
    rules = [
        (rule, shelf.confidence(rule)) for rule in shelf.rules.values() if not any(shelf.winners_over(rule, Target()))
    ]
    states = ((axis, shelf.profile.axes.get(axis.id)) for axis in table().values())
    return Taste(
        sorted(
            ((rule, level) for rule, level in rules if level >= minimum),
            key=lambda pair: (pair[0].category, pair[0].text),
        ),
        [
            PackagedAxis(axis.id, side, axis.pole(side).directive)
            for axis, state in states
            if state and (side := state.side)
        ],
    )


def _packaged(rule: Rule) -> PackagedRule:
    scope: Literal["global", "project"] = "project" if rule.project else "global"
    return PackagedRule(rule.text, scope, rule.category, rule.paths, rule.languages, rule.context, rule.checks)


def _exact_forms(taste: Taste) -> str:
    """A label or a written check cannot be read back from a line of Markdown, so those rules follow as comments."""
    inexact = (r for r, _ in taste.rules if labelled(r) != r.text or any(c.convention == PATTERN for c in r.checks))
    return "".join(f"\n{as_comment(_packaged(rule))}\n" for rule in inexact)


def _package(taste: Taste, name: str) -> str:
    rules = [_packaged(rule) for rule, _ in taste.rules]
    return msgspec.json.format(msgspec.json.encode(Package(1, name, rules, taste.axes))).decode() + "\n"


def _command_code(taste: Taste) -> str:
    sections: dict[str, list[tuple[str, float]]] = defaultdict(list)
    for axis in taste.axes:
        sections[table()[axis.id].dimension].append((axis.directive, 0.75))
    for rule, confidence in taste.rules:
        sections[rule.category].append((labelled(rule), confidence))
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
    existing = files.read_text(path, limits.RULE_FILE_BYTES, keep_bom=True) if path.exists() else ""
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


def export(
    attune: Attune,
    form: str,
    output: Path | None,
    *,
    minimum: float = 0.0,
    include_global: bool = False,
    name: str = "",
) -> Exported:
    root = attune.project().root
    if output is None and form in DEFAULT_PATHS:
        if root is None:
            raise AttuneError("This folder is in no project. Run it inside one, or name a file with --output.")
        output = root / DEFAULT_PATHS[form]
    home = projects.identify(str(output.absolute().parent), attune.profile).root if output else None
    repository = home if home and (home / ".git").exists() else None
    taste = everything = _taste(attune, minimum)
    if repository and not include_global:
        taste = Taste([pair for pair in taste.rules if pair[0].project], [])
    body = "".join(f"{line}\n" for line in taste.lines())
    if form == "package":
        name = re.sub(r"[^\w.-]", "-", name or (output.stem if output else "taste"), flags=re.ASCII).strip("._-")[:64]
        text = _package(taste, name or "taste")
    elif form == "text":
        text = f"Follow these preferences of mine, unless I ask for something else:\n{body}"
    elif form == "agents":
        text = f"## Preferences\n\n{body}"
    else:
        text = f"{_HEADERS.get(form, '')}{OWN_FILE}\n\n" + (
            _command_code(taste) if form == "command-code" else f"# Preferences\n\n{body}"
        )
        text += _exact_forms(taste)
    if output:
        _write(output, form, text, repository)
        if output.as_posix().endswith(DEFAULT_PATHS["command-code"]):
            _link_from_index(output)
    return Exported(text, output, len(taste.lines()), len(everything.lines()) - len(taste.lines()))
