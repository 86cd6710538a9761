"""What a piece of work is, as far as a rule's limits care: its files, languages and context."""

from functools import lru_cache
from typing import TYPE_CHECKING

import msgspec

from attune_mcp.taste.rules import Rule, covers

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec


@lru_cache(maxsize=1024)
def glob_matcher(globs: tuple[str, ...]) -> "GitIgnoreSpec":
    from pathspec import GitIgnoreSpec  # slow to import, and most rules have no paths

    return GitIgnoreSpec.from_lines(globs, backend="re2")


@lru_cache(maxsize=4096)
def matches(globs: tuple[str, ...], path: str) -> bool:
    return glob_matcher(globs).match_file(path)


class Target(msgspec.Struct, frozen=True):
    """An empty field is unknown, and rules out nothing."""

    paths: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    context: str = ""

    def may_involve(self, paths: tuple[str, ...], languages: tuple[str, ...]) -> bool:
        if languages and self.languages and set(languages).isdisjoint(self.languages):
            return False
        return not (paths and self.paths) or any(matches(paths, path) for path in self.paths)

    def is_governed_by(self, rule: Rule, instead_of: Rule | None = None) -> bool:
        """Whether the rule surely covers all of this work, or all of it that `instead_of` would."""
        other = instead_of or Rule("", "", "user", 0.0)
        in_paths = bool(self.paths) and (not rule.paths or all(matches(rule.paths, path) for path in self.paths))
        return (
            rule.context in ("", self.context, other.context)
            and (in_paths or covers(rule.paths, other.paths))
            and (covers(rule.languages, self.languages) or covers(rule.languages, other.languages))
        )
