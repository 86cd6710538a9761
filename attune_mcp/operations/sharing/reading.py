"""Turn a file of any supported format into rules."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from attune_mcp.checks import custom
from attune_mcp.checks.checker import is_known
from attune_mcp.checks.parts import Unreadable
from attune_mcp.formats.package import OWN_FILE, Package, PackagedRule, in_comments
from attune_mcp.operations.rules import build_rule
from attune_mcp.operations.sharing.markdown_rules import read_rule_file
from attune_mcp.store import files
from attune_mcp.taste import limits
from attune_mcp.taste.directives import labelled
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.rules import CATEGORIES, PATTERN, Category, Check, Rule
from attune_mcp.taste.text import storable
from attune_mcp.taste.words import fingerprint
from attune_mcp.workspace.projects import NO_PROJECT, Project


class Skipped(NamedTuple):
    text: str
    reason: str


class Contents(NamedTuple):
    entries: list[Rule | Skipped]
    text: str
    package: Package | None = None


class _ClewRule(msgspec.Struct):
    text: str
    kind: object = None


def _attempt(text: str, build: Callable[[], Rule]) -> Rule | Skipped:
    try:
        return build()
    except AttuneError as error:
        return Skipped("(not shown)" if "secret" in error.cause else text, error.cause.partition(". ")[0])
    except Unreadable as reason:
        return Skipped(text, str(reason))


def _category(name: object) -> Category | None:
    return name if name in CATEGORIES else None


def _trusted_check(check: Check) -> Check:
    if not is_known(check) or not check.languages:
        raise Unreadable("it has a check that this version does not know")
    for language in check.languages:
        if storable("a check's language", language, 30) != language:
            raise Unreadable("it has a check with a malformed language")
    if check.convention == PATTERN:
        custom.written_check(check.languages[0], check.value)
    elif check.value and storable("a check's value", check.value, limits.PATTERN_CHARS) != check.value:
        raise Unreadable("it has a check with a malformed value")
    return check


def _packaged_rule(entry: PackagedRule, project: Project) -> Rule:
    if entry.scope == "project" and not project.id:
        raise AttuneError("It is a project's rule, so import it from inside that project")
    languages = tuple(storable("a language", language, 30) for language in entry.languages)
    rule = build_rule(
        entry.text,
        "imported",
        project,
        category=entry.category,
        paths=entry.paths,
        languages=languages,
        context=entry.context,
    )
    return replace(rule, checks=tuple(map(_trusted_check, entry.checks))) if entry.checks else rule


def _packaged_rules(entries: list[PackagedRule], project: Project, working: Project) -> list[Rule | Skipped]:
    homes = {"global": project, "project": project if project.id else working}
    return [_attempt(entry.text, partial(_packaged_rule, entry, homes[entry.scope])) for entry in entries]


def _from_json(path: Path, text: str, project: Project, working: Project) -> Contents:
    try:
        document: Any = json.loads(text)
        if isinstance(document, dict) and "attune_package" in document:
            package = msgspec.convert(document, Package, strict=False)
            return Contents(_packaged_rules(package.rules, project, working), text, package)
        listed = document.get("rules") if isinstance(document, dict) else document  # Clew's profile or package
        clew = msgspec.convert(listed, list[_ClewRule | str])
        rules = [(rule, None) if isinstance(rule, str) else (" ".join(rule.text.split()), rule.kind) for rule in clew]
    except (ValueError, RecursionError) as error:
        raise AttuneError(
            f"{path} is not a valid package or profile, with a list of rules that each have a text: {error}."
        ) from error
    return Contents(
        [
            _attempt(words, partial(build_rule, words, "imported", project, category=_category(kind)))
            for words, kind in rules
        ],
        text,
    )


def _linked_file(top: Path, link: str) -> Path | None:
    """The file that a link names, if it lies in a folder beneath `top`."""
    with suppress(OSError, RuntimeError):  # the second is a loop of symlinks
        folder, target = top.resolve(), (top / link.replace("\\", "/")).resolve()
        if target.is_relative_to(folder) and target.parent != folder and target.is_file():
            return target
    return None


def _from_markdown(path: Path, text: str, project: Project, top: Path) -> Iterator[Rule | Skipped]:
    is_list = path.suffix.lower() == ".txt" or path.name.lower() == "taste.md" or "." not in path.name
    try:
        found = read_rule_file(text, plain_list=is_list)
    except Unreadable as reason:
        raise AttuneError(f"{path} cannot be imported: {reason}.") from reason
    paths = found.paths
    if not paths and project.root and path.name.upper() in ("AGENTS.MD", "CLAUDE.MD", "GEMINI.MD"):
        folder = project.relative(str(path.resolve().parent))
        paths = () if folder.startswith(".") else (f"{folder}/**",)  # a nested file speaks for its own folder
    for candidate in found.candidates:
        build = partial(
            build_rule,
            candidate.text,
            "imported",
            project,
            category=_category(candidate.category),
            paths=paths,
            languages=candidate.languages,
        )
        yield Skipped(candidate.text, candidate.skipped) if candidate.skipped else _attempt(candidate.text, build)
    for link in found.links if path.parent == top else ():
        if target := _linked_file(top, link):
            linked = files.read_text(target, limits.RULE_FILE_BYTES)
            is_ours = OWN_FILE in linked
            yield from (
                _from_own_file(target, linked, project, project)
                if is_ours
                else _from_markdown(target, linked, project, top)
            )
        else:
            yield Skipped(link, "a link that is broken or leaves the taste folder")


def _from_own_file(path: Path, text: str, project: Project, working: Project) -> list[Rule | Skipped]:
    try:
        exact = in_comments(text)
    except ValueError as error:
        raise AttuneError(f"{path} has a damaged attune:rule comment ({error}). Export it again.") from error
    entries = _packaged_rules(exact, project, working)
    shown = {fingerprint(labelled(entry)) for entry in entries if isinstance(entry, Rule)}
    lines = (
        line for line in re.findall(r"(?m)^- (.*?)(?: Confidence: [\d.]+)?\s*$", text) if fingerprint(line) not in shown
    )
    return entries + [_attempt(line, partial(build_rule, line, "imported", project)) for line in lines]


def read_rules(path: Path, project: Project, working: Project = NO_PROJECT) -> Contents:
    """The rules in a file, scoped to `project`. A package's project rules fall back on the `working` one."""
    text = files.read_text(path, limits.RULE_FILE_BYTES)
    if path.suffix.lower() == ".json" or text.lstrip().startswith(('{"', "{\n", "{\r")):
        return _from_json(path, text, project, working)
    if OWN_FILE in text:
        return Contents(_from_own_file(path, text, project, working), text)
    return Contents(list(_from_markdown(path, text, project, path.parent)), text)
