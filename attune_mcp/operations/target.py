"""What a piece of work is, as far as a rule's limits care: its files, languages and contexts."""

from typing import NamedTuple

from attune_mcp.taste.readings import covers
from attune_mcp.taste.rules import Rule
from attune_mcp.workspace.globs import matches


def takes_in(paths: tuple[str, ...], except_paths: tuple[str, ...], path: str) -> bool:
    return (not paths or matches(paths, path)) and not (except_paths and matches(except_paths, path))


class Target(NamedTuple):
    """An empty field is unknown."""

    paths: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    contexts: tuple[str, ...] = ()
    is_test: bool = False

    def is_governed_by(self, rule: Rule, instead_of: Rule | None = None) -> bool:
        """Whether the rule surely covers all of this work, or all of it that `instead_of` would."""
        said, other = rule.said, instead_of.said if instead_of else None
        if said.context not in ("", *self.contexts, other.context if other else ""):
            return False
        if not (
            covers(rule.languages, self.languages) or (instead_of and covers(rule.languages, instead_of.languages))
        ):
            return False
        excepted = said.except_paths + rule.reading.except_paths
        if self.paths:
            return all(takes_in(said.paths, excepted, path) for path in self.paths)
        also_excepted = other.except_paths if other else ()
        return covers(said.paths, other.paths if other else ()) and set(excepted) <= set(also_excepted)


ANY_WORK = Target()
