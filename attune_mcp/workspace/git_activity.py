"""Tell what git did to a file from what a person did to it."""

import re
from contextlib import suppress
from pathlib import Path

from attune_mcp.taste.errors import AttuneError
from attune_mcp.workspace import disk, projects

_BRINGS_IN = rb"\t(?:pull|merge|rebase|cherry-pick|revert|am\b|commit \(merge\))"
_SWITCHES = rb"^(\w+) (?!\1)\w+ [^\t]*\t(?:checkout|reset)"


def _reflog(root: Path) -> Path:
    return projects.own_git_folder(root) / "logs" / "HEAD"


def reflog_size(root: Path | None) -> int:
    return ((root and disk.stamp(_reflog(root))) or (0, 0))[1]


def _moves_since(root: Path | None, size: int) -> bytes:
    with suppress(OSError), _reflog(root or Path("/")).open("rb") as log:
        log.seek(size)
        return log.read()
    return b""


def left_the_commit(root: Path | None, size: int) -> bool:
    """Whether the working tree has since followed git to another commit."""
    return bool(re.search(_BRINGS_IN + b"|" + _SWITCHES, _moves_since(root, size), re.MULTILINE))


def wrote(root: Path | None, path: Path, size: int) -> bool:
    """Git stores content before it checks it out, whereas a person's edit is stored after it is made, if at all."""
    from attune_mcp.workspace.git import git

    if root is None or not (root / ".git").exists():
        return False
    if re.search(_BRINGS_IN, _moves_since(root, size)):
        return True
    with suppress(AttuneError):  # git fails if it has no such content
        blob = git("hash-object", "--", str(path), folder=root).decode().strip()
        git("cat-file", "-e", blob, folder=root)
        stored, written = (
            disk.stamp(projects.shared_git_folder(root) / "objects" / blob[:2] / blob[2:]),
            disk.stamp(path),
        )
        return not (stored and written) or stored[2] < written[2]
    return False
