"""Tell what git did to a file from what a person did to it."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.text import plain_newlines
from attune_mcp.workspace import disk, projects

_BRINGS_IN = rb"\t(?:pull|merge|rebase|cherry-pick|revert|am\b|commit \(merge\))"
_SWITCHES = rb"^(\w+) (?!\1)\w+ [^\t]*\t(?:checkout|reset)"


def _reflog(root: Path) -> bytes:
    """A reftable has no file to read, so git is asked for the same lines, the oldest first."""
    folder = projects.own_git_folder(root)
    if not (folder / "reftable").is_dir():
        with suppress(OSError):
            return (folder / "logs" / "HEAD").read_bytes()
        return b""
    from attune_mcp.workspace.git import git

    with suppress(AttuneError):
        moves = [line.split(b" ", 1) for line in git("reflog", "--format=%H %gs", folder=root).splitlines()][::-1]
        steps = zip([[b"0"], *moves], moves, strict=False)
        return b"".join(b"%s %s \t%s\n" % (earlier[0], move[0], move[-1]) for earlier, move in steps)
    return b""


def reflog_size(root: Path | None) -> int:
    return len(_reflog(root)) if root else 0


def _moves_since(root: Path | None, size: int) -> bytes:
    return _reflog(root)[size:] if root else b""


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


def stored_text(root: Path | None, path: Path, is_wanted: Callable[[str], bool]) -> str:
    """A version of the file from the index or one of the last two commits, if it is the one that is wanted."""
    from attune_mcp.workspace.git import git

    for revision in ("", "HEAD", "HEAD~") if root and (root / ".git").exists() else ():
        with suppress(AttuneError):
            data = git("show", f"{revision}:./{path.name}", folder=path.parent)
            if is_wanted(text := plain_newlines(data.decode(errors="replace"))):
                return text
    return ""
