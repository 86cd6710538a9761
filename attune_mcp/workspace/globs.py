"""Match a project's paths against globs in gitignore syntax."""

from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec


@lru_cache(maxsize=1024)
def glob_matcher(globs: tuple[str, ...]) -> "GitIgnoreSpec":
    from pathspec import GitIgnoreSpec  # slow to import, and most rules have no paths

    return GitIgnoreSpec.from_lines(globs, backend="re2")


@lru_cache(maxsize=4096)
def matches(globs: tuple[str, ...], path: str) -> bool:
    return glob_matcher(globs).match_file(path.encode(errors="replace").decode())
