"""Work out the occasion for a read: the files, languages and contexts that it gives or that its words name."""

import re
from collections.abc import Sequence
from functools import cache

from attune_mcp.checks.languages import language_of, languages, meant_by
from attune_mcp.operations.selection import Occasion
from attune_mcp.operations.target import Target
from attune_mcp.taste import contexts, limits
from attune_mcp.taste.axes import DIMENSIONS, Dimension
from attune_mcp.workspace.projects import Project

_PATH = r"(?<![\w:/.])/?[\w.@-]+(?:/[\w.@\[\]-]*)+|[\w-]+\.[A-Za-z]\w{0,5}\b"
_PATHS_NOTICED = 20


@cache
def _by_word() -> dict[str, tuple[str, ...]]:
    table: dict[str, tuple[str, ...]] = {}
    for each in languages().values():
        names = [*([] if each.is_also_a_word else [each.id]), *each.names] if each.kind != "text" else []
        table |= dict.fromkeys([*names, *each.mentions, *each.files], meant_by(each.id))
    return table


def paths_in(text: str) -> list[str]:
    return list(dict.fromkeys(path.rstrip(".") for path in re.findall(_PATH, text)))[:_PATHS_NOTICED]


def languages_named(text: str) -> frozenset[str]:
    words = {word.rstrip(".") for word in re.findall(r"[\w.#+-]+", text.lower())}
    named = {language for word in words & _by_word().keys() for language in _by_word()[word]}
    # "Go" and "C" are names only with a capital, and inside a sentence.
    capitals = {word.lower() for word in re.findall(r"(?<=\w )[A-Z]\w*(?![#+\w])", text)}
    named |= {key for key in capitals if key in languages()}
    return frozenset(named | set(map(language_of, paths_in(text))) - {""})


def occasion_of(
    project: Project,
    known_contexts: set[str],
    dimensions: Sequence[Dimension] = (),
    task: str = "",
    paths: Sequence[str] = (),
    context: str = "",
) -> Occasion:
    limits.require_within("paths", len(paths), limits.PATHS, "paths")
    limits.require_within("task", limits.utf8_size(task), limits.DRAFT_BYTES)
    task = task[: limits.TASK_CHARS_RANKED]
    of_files = {language_of(path) for path in paths}
    resolved = contexts.resolve(contexts.context_key(context), known_contexts)
    relative = tuple(map(project.relative, paths))
    # A folder could hold any file, so it rules nothing out.
    has_folder = "" in of_files
    target = Target(() if has_folder else relative, () if has_folder else tuple(sorted(of_files)), resolved.meant)
    inside = [f"{path.rstrip('/')}/*" for path in relative if not language_of(path)]
    return Occasion(
        target,
        [dimension for dimension in DIMENSIONS if dimension in dimensions or not dimensions],
        task,
        languages_named(task) | of_files,
        (*relative, *inside, *map(project.relative, paths_in(task))),
        resolved.possible or (() if context else contexts.named_in(task, known_contexts)),
        has_context=bool(context),
    )


def occasion_of_action(project: Project, paths: Sequence[str], languages: Sequence[str]) -> Occasion:
    """A tool call brings its files' and its own languages' rules forward, and rules nothing out."""
    named = frozenset({*map(language_of, paths), *languages}) - {""}
    return Occasion(named=named, named_paths=tuple(map(project.relative, paths)))
