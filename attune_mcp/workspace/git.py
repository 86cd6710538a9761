"""Run git. Only commands and hooks do; the server starts no process."""

import os
import subprocess
from pathlib import Path

from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.text import visible

_SECONDS = 120
_SETTINGS = (
    "user.name=Attune",
    "user.email=attune@localhost",
    "commit.gpgSign=false",
    "push.gpgSign=false",
    f"core.hooksPath={os.devnull}",
    "core.fsmonitor=false",
    "gc.auto=0",
    "maintenance.auto=false",
)
_KEPT_VARIABLES = ("GIT_SSH", "GIT_ASKPASS", "GIT_CONFIG", "GIT_SSL", "GIT_TERMINAL", "GIT_EXEC")


class GitError(AttuneError):
    def __init__(self, command: str, cause: str) -> None:
        super().__init__(f"git {command} {cause}")
        self.command = command


def git(*arguments: str, folder: Path, data: bytes = b"", own_index: bool = False) -> bytes:
    """Run git on this folder, whatever repository the caller's environment points at.

    `own_index` keeps the index that the caller was given, as a commit hook is by `git commit -a`.
    """
    kept = (*_KEPT_VARIABLES, *["GIT_INDEX_FILE"] * own_index)
    environment = {k: v for k, v in os.environ.items() if not k.startswith("GIT_") or k.startswith(kept)}
    command = ["git", *(part for setting in _SETTINGS for part in ("-c", setting)), *arguments]
    verb = next(word for word in arguments if word[0] != "-" and "=" not in word)
    try:
        done = subprocess.run(command, cwd=folder, input=data, capture_output=True, env=environment, timeout=_SECONDS)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise GitError(verb, f"did not run to its end ({type(error).__name__}). Is git installed?") from error
    if done.returncode:
        raise GitError(verb, f"failed: {visible(done.stderr.decode(errors='replace'))[:300]}")
    return done.stdout
