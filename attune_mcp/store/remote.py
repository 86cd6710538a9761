"""The git remote that carries data between machines. Git only moves files; merging is Attune's."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from attune_mcp.store import files
from attune_mcp.store.scratch import remove_folder
from attune_mcp.workspace.git import git

BRANCH = "refs/heads/attune"
_WITHOUT_CONTENT = "--filter=blob:none"
# A repository on this disk answers through a process that we start, so we can let it leave content out.
_LOCAL_SERVER = "git -c uploadpack.allowFilter=true -c uploadpack.allowAnySHA1InWant=true upload-pack"


class Remote:
    """A throwaway copy of some files of the branch's last commit, so that nothing stays for `erase` to miss."""

    def __init__(self, address: str, transit: Path) -> None:
        self._address = address
        self._folder = transit / os.urandom(4).hex()
        self._head = ""

    def _git(self, *arguments: str, data: bytes = b"") -> bytes:
        return git(*arguments, folder=self._folder, data=data)

    def _name(self, *arguments: str, data: bytes = b"") -> str:
        return self._git(*arguments, data=data).decode().strip()

    def listing(self) -> dict[str, str]:
        """Each file on the branch, with git's name for its content."""
        self.close()
        files.make_folder(self._folder)
        self._git("init", "--quiet", "--bare", "--template=")
        self._git("config", "--", "remote.origin.url", self._address)
        if Path(self._address.removeprefix("file://")).is_dir():
            self._git("config", "remote.origin.uploadpack", _LOCAL_SERVER)
        self._head = ""
        if not self._git("ls-remote", "origin", BRANCH):
            return {}
        self._git("fetch", "--quiet", "--no-tags", "--depth=1", _WITHOUT_CONTENT, "origin", BRANCH)
        self._head = self._name("rev-parse", "FETCH_HEAD")
        rows = (row.split(maxsplit=3) for row in self._name("ls-tree", self._head).splitlines())
        return {name: blob for _, _, blob, name in rows}

    def read(self, blobs: Iterable[str]) -> dict[str, bytes]:
        if not (wanted := list(dict.fromkeys(blobs))):
            return {}
        names = "".join(f"{blob}\n" for blob in wanted).encode()
        missing = self._name("rev-list", "--objects", "--missing=print", self._head)
        if any(f"?{blob}" in missing for blob in wanted):  # a host that cannot leave content out has sent it all
            unasked = ("-c", "fetch.negotiationAlgorithm=noop")
            self._git(*unasked, "fetch", "--quiet", "--no-tags", _WITHOUT_CONTENT, "--stdin", "origin", data=names)
        output, start, content = self._git("cat-file", "--batch", data=names), 0, {}
        for blob in wanted:
            header_end = output.index(b"\n", start)
            end = header_end + 1 + int(output[start:header_end].split()[2])
            content[blob], start = output[header_end + 1 : end], end + 1
        return content

    def add(self, content: bytes) -> str:
        return self._name("hash-object", "-w", "--stdin", data=content)

    def push(self, listing: Mapping[str, str]) -> None:
        """Add a commit on top of what was fetched. It fails if another machine got there first."""
        rows = "".join(f"100644 blob {blob}\t{name}\n" for name, blob in listing.items())
        tree = self._name("mktree", "--missing", data=rows.encode())
        commit = self._name("commit-tree", tree, "-m", "Sync", *(("-p", self._head) if self._head else ()))
        self._git("push", "--quiet", "--no-thin", "origin", f"{commit}:{BRANCH}")

    def close(self) -> None:
        remove_folder(self._folder)
