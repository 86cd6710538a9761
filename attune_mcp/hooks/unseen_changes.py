"""Find what a turn's shell commands did to files, where that could not be read beforehand. It needs git."""

import os
import zlib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from attune_mcp.hooks.conversation import Conversation
from attune_mcp.hooks.proposals import Proposal, text_on_disk
from attune_mcp.taste.text import plain_newlines
from attune_mcp.workspace import disk, git_activity
from attune_mcp.workspace.git import GitError, git

if TYPE_CHECKING:
    from attune_mcp.operations.check import Finding

_MOST_FILES = 200  # more than this is a generator's work or an install
_MOST_MOVED = 50
_INSTALLED = ("--exclude=site-packages/", "--exclude=node_modules/")
_DIFF = ("--no-optional-locks", "diff", "--name-only", "-z")
_EMPTY_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904"


def _mark(line: str) -> int:
    """Enough to know a line again, and too little to recover it."""
    return zlib.crc32(line.strip().encode(errors="replace")) & 0xFFFF


def _names_in(listed: bytes) -> list[str]:
    return [os.fsdecode(name) for name in listed.split(b"\0") if name and _is_text(name)]


def _changed_since(commit: str, root: Path) -> list[str]:
    listed = git(*_DIFF, "--diff-filter=d", commit, folder=root)
    return _names_in(listed + git("ls-files", "-z", "--others", "--exclude-standard", *_INSTALLED, folder=root))


def _is_text(name: bytes) -> bool:
    return name.decode(errors="replace").encode() == name


def note_as_seen(talk: Conversation, path: Path) -> None:
    """Whatever this file holds now was there before the commands, or has been checked."""
    marks = sorted({_mark(line) for line in (text_on_disk(path) or "").split("\n")})
    talk.session.put("turn", f"seen {path}", [disk.stamp(path), marks])


def take_snapshot(talk: Conversation, root: Path) -> None:
    commit = _EMPTY_TREE
    with suppress(GitError):  # there is no commit yet
        commit = git("rev-parse", "--verify", "HEAD", folder=root).decode().strip()
    with suppress(GitError):
        changed = _changed_since(commit, root)
        talk.session.put(
            "turn", "tree", [commit, git_activity.reflog_size(root)] if len(changed) <= _MOST_FILES else []
        )
        for name in changed if len(changed) <= _MOST_FILES else ():
            note_as_seen(talk, root / name)


def _text_at(commit: str, name: str, root: Path) -> str | None:
    with suppress(GitError):  # the file is new
        return plain_newlines(git("show", f"{commit}:{name}", folder=root).decode("utf-8-sig", errors="replace"))
    return None


@lru_cache(maxsize=1)
def _removed_lines(commit: str, root: Path) -> set[str]:
    """Those of the files that are gone, which are no news in a file that was only moved."""
    names = _names_in(git(*_DIFF, "--no-renames", "--diff-filter=D", commit, folder=root))
    return {line for name in names[:_MOST_MOVED] for line in (_text_at(commit, name, root) or "").split("\n")}


def _findings_in(talk: Conversation, root: Path, name: str, commit: str) -> list["Finding"]:
    from attune_mcp.hooks.checking import report_on
    from attune_mcp.workspace.listing import written_text

    path = root / name
    stamp, marks = talk.session.get("turn", f"seen {path}") or (None, [])
    if (stamp and tuple(stamp) == disk.stamp(path)) or not (text := written_text(path)):
        return []
    before, text = _text_at(commit, name, root), plain_newlines(text)
    known = set(marks)
    report, lines = report_on(talk, Proposal(path, before, text)), text.split("\n")
    # A tool may change a protected file, as a package manager does its lock file.
    findings = (finding for finding, detail in zip(report.findings, report.details, strict=True) if not detail.is_guard)
    new = [finding for finding in findings if _mark(lines[finding.line - 1]) not in known]
    moved = _removed_lines(commit, root) if new and before is None else ()
    return [finding for finding in new if lines[finding.line - 1] not in moved]


def findings_since_snapshot(talk: Conversation) -> list["Finding"]:
    (commit, reflog_size), root = talk.session.take("turn", "tree"), talk.project.root
    if root is None or git_activity.left_the_commit(root, reflog_size):  # other people's work has come in
        return []
    changed = _changed_since(commit, root)
    if len(changed) > _MOST_FILES:
        return []
    return [each for name in changed for each in _findings_in(talk, root, name, commit)]
