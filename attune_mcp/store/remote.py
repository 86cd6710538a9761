"""The git remote that carries data between machines. Git only moves files; merging is Attune's."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

from attune_mcp.store import files
from attune_mcp.store.scratch import remove_folder
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.text import visible

BRANCH = "refs/heads/attune"
_SECONDS = 120
_SETTINGS = (
    "user.name=Attune",
    "user.email=attune@localhost",
    "commit.gpgSign=false",
    "push.gpgSign=false",
    f"core.hooksPath={os.devnull}",
    "gc.auto=0",
    "maintenance.auto=false",
)
_KEPT_VARIABLES = ("GIT_SSH", "GIT_ASKPASS", "GIT_CONFIG", "GIT_SSL", "GIT_TERMINAL", "GIT_EXEC")


class GitError(AttuneError):
    def __init__(self, command: str, cause: str) -> None:
        super().__init__(f"git {command} {cause}")
        self.command = command


def git(*arguments: str, folder: Path, data: bytes = b"") -> bytes:
    """Run git on this folder, whatever repository the caller's environment points at."""
    environment = {k: v for k, v in os.environ.items() if not k.startswith("GIT_") or k.startswith(_KEPT_VARIABLES)}
    command = ["git", *(part for setting in _SETTINGS for part in ("-c", setting)), *arguments]
    try:
        done = subprocess.run(command, cwd=folder, input=data, capture_output=True, env=environment, timeout=_SECONDS)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise GitError(arguments[0], f"did not run to its end ({type(error).__name__}). Is git installed?") from error
    if done.returncode:
        raise GitError(arguments[0], f"failed: {visible(done.stderr.decode(errors='replace'))[:300]}")
    return done.stdout


class Remote:
    """A throwaway shallow copy of the branch: no history stays on this disk for `erase` to miss."""

    def __init__(self, address: str, transit: Path) -> None:
        self._address = address
        self._folder = transit / os.urandom(4).hex()
        self._head = ""

    def _git(self, *arguments: str, data: bytes = b"") -> bytes:
        return git(*arguments, folder=self._folder, data=data)

    def fetch(self) -> dict[str, bytes]:
        self.close()
        files.make_folder(self._folder)
        self._git("init", "--quiet", "--bare", "--template=")
        self._head = ""
        if not self._git("ls-remote", "--", self._address, BRANCH):
            return {}
        self._git("fetch", "--quiet", "--depth=1", "--", self._address, BRANCH)
        self._head = self._git("rev-parse", "FETCH_HEAD").decode().strip()
        names = self._git("ls-tree", "--name-only", self._head).decode().split()
        return {name: self._git("cat-file", "blob", f"{self._head}:{name}") for name in names}

    def push(self, content: Mapping[str, bytes]) -> None:
        """Add a commit on top of what was fetched. It fails if another machine got there first."""
        blobs = {
            name: self._git("hash-object", "-w", "--stdin", data=data).decode().strip()
            for name, data in content.items()
        }
        listing = "".join(f"100644 blob {blob}\t{name}\n" for name, blob in blobs.items())
        tree = self._git("mktree", data=listing.encode()).decode().strip()
        commit = (
            self._git("commit-tree", tree, "-m", "Sync", *(("-p", self._head) if self._head else ())).decode().strip()
        )
        self._git("push", "--quiet", "--", self._address, f"{commit}:{BRANCH}")

    def close(self) -> None:
        remove_folder(self._folder)
