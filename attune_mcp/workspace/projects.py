"""Which project a folder belongs to, worked out from git's own files without running git."""

import os
import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from attune_mcp.store import files
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.events import REMOTE_KEY, Linked
from attune_mcp.taste.profile import Profile
from attune_mcp.taste.text import digest

_CLIENT_FOLDERS = (".codex", ".claude", ".cursor", ".gemini", ".vscode", ".attune")
_MAX_CLONE_DEPTH = 4
_NETWORK_REMOTE = r"(?!file:|\.)(?:\w+://)?(?:[^@/]+@)?([^/:\\]{2,})(?::\d+(?=/))?[:/](.+?)(?:\.git)?/*"


class Project(NamedTuple):
    id: str = ""
    root: Path | None = None
    keys: tuple[str, ...] = ()

    def links(self, profile: Profile) -> list[Linked]:
        """What to record so that each of the project's keys finds its rules from now on."""
        is_linked = all(profile.projects.get(key) == self.id for key in self.keys)
        return [] if is_linked else [Linked(tuple(dict.fromkeys((self.id, *self.keys))))]

    def relative(self, path: str) -> str:
        """A path as the project's globs see it."""
        path = path.replace("\\", "/")
        if self.root and Path(path).is_absolute():
            with suppress(ValueError, OSError):
                return Path(path).resolve().relative_to(self.root).as_posix()
        return path.removeprefix("./").lstrip("/")


NO_PROJECT = Project()


def _key(*parts: object) -> str:
    return "p" + digest(*map(str, parts), length=11)


def _read(path: Path) -> str:
    with suppress(OSError):
        return path.read_text("utf-8", errors="replace").strip()
    return ""


def own_git_folder(root: Path) -> Path:
    marker = root / ".git"
    if marker.is_file():
        return root / _read(marker).removeprefix("gitdir:").strip()
    return marker if marker.is_dir() else root


def shared_git_folder(root: Path) -> Path:
    """The folder that a repository's worktrees share."""
    own = own_git_folder(root)
    return own if own.name == ".git" else (own / _read(own / "commondir")).resolve()


def _remote(config: str) -> str:
    remotes = dict(re.findall(r'(?m)^\s*\[remote "([^"]+)"\][^\[]*?^\s*url\s*=\s*"?([^"\n]+)', config))
    return str(remotes.get("origin") or next(iter(remotes.values()), "")).strip()


def _network_key(remote: str) -> str:
    address = re.fullmatch(_NETWORK_REMOTE, remote)
    return REMOTE_KEY + _key(address[1].lower(), address[2].lower().lstrip("/")) if address else ""


def is_repository_of(project: Project, address: str) -> bool:
    is_its_folder = Path(address).resolve() == project.root and Path(address, ".git").exists()
    return is_its_folder or _network_key(address) in project.keys


def _repository_keys(root: Path, depth: int = 0) -> tuple[str, ...]:
    folder = shared_git_folder(root)
    # Git writes `description` once, so its time tells this repository from an earlier one at the same path.
    born = (files.stamp(folder / "description") or (0, 0, 0))[2]
    keys = [_key("path", folder, born)]
    if born:
        keys.append(_key("inode", folder.stat().st_ino, born))  # survives a move
    remote = _remote(_read(folder / "config"))
    if remote_key := _network_key(remote):
        return remote_key, *keys
    if remote and depth < _MAX_CLONE_DEPTH:  # a clone of a repository on this disk is that repository's project
        return *_repository_keys((root / remote.removeprefix("file://")).resolve(), depth + 1), *keys
    return tuple(keys)


@lru_cache(maxsize=64)
def _cached_keys(root: Path, _config: files.Stamp) -> tuple[str, ...]:
    return _repository_keys(root)


@lru_cache(maxsize=64)
def _candidates(folder: str) -> list[tuple[Path, Path, str]]:
    """The folder and those above it that could be a project, each with its git marker and its key as a plain folder."""
    start, home = Path(folder).expanduser().resolve(), Path.home().resolve()
    shared = {home, *home.parents, *(Path(os.environ.get(name) or "/tmp").resolve() for name in ("TMPDIR", "TEMP"))}
    clients = [home / name for name in _CLIENT_FOLDERS]
    chain = [
        path for path in (start, *start.parents) if path not in shared and path != path.parent and path not in clients
    ]
    in_client = any(start.is_relative_to(client) for client in clients)
    return [(path, path / ".git", "" if in_client else _key("folder", path)) for path in chain]


def identify(folder: str, profile: Profile, *, named: bool = True) -> Project:
    """A plain folder is a project only once someone has named it: a host may start a server anywhere."""
    if not folder or "${" in folder:
        return NO_PROJECT
    candidates = _candidates(folder)
    for root, marker, folder_key in candidates:
        if marker.exists():
            every_key = _cached_keys(root, files.stamp(shared_git_folder(root) / "config"))
            keys = tuple(key for key in every_key if key not in profile.former_remotes)
            known = (profile.projects[key] for key in (*keys, folder_key) if key in profile.projects)
            return Project(next(known, keys[0]), root, keys)
    plain = [(root, key) for root, _, key in candidates if key]
    for root, key in [candidate for candidate in plain if candidate[1] in profile.projects] or plain * named:
        return Project(profile.projects.get(key, key), root, (key,))
    return NO_PROJECT


def named_project(folder: str, profile: Profile) -> Project:
    try:
        path = Path(folder).expanduser()
        exists = "${" in folder or path.exists()
    except (OSError, ValueError, RuntimeError):
        exists = False
    if not exists:
        raise AttuneError("The project must be the path of a folder that exists. Give its full path, or leave it out.")
    return identify(str(path.parent) if path.is_file() else folder, profile)


def folder_from_host() -> str:
    """The project folder that the environment names, by Attune's own variable or else the host's."""
    folders = (os.environ.get(name, "") for name in ("ATTUNE_PROJECT", "CLAUDE_PROJECT_DIR"))
    return next((folder for folder in folders if folder and "${" not in folder), "")


def working_folder() -> str:
    with suppress(OSError):
        return str(Path.cwd())
    return ""
