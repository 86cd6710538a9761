"""Which project a folder belongs to, worked out from git's own files without running git."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.events import REMOTE_KEY
from attune_mcp.taste.profile import Profile
from attune_mcp.taste.text import digest
from attune_mcp.workspace import disk

CLIENT_FOLDERS = (".codex", ".claude", ".cursor", ".gemini", ".copilot", ".commandcode", ".clew", ".vscode", ".attune")
_MAX_CLONE_DEPTH = 4
_NETWORK_REMOTE = r"(?!file:|\.)(?:\w+://)?(?:[^@/]+@)?([^/:\\]{2,})(?::\d+(?=/))?[:/](.+?)(?:\.git)?/*"

BirthAt = Callable[[Path], str]  # the `checkout` last seen at a plain folder's path on this machine, if any


class Project(NamedTuple):
    id: str = ""
    root: Path | None = None
    own_keys: tuple[str, ...] = ()  # these name this clone or folder alone; the last survives a move
    remote_keys: tuple[str, ...] = ()  # these name what it was cloned from
    remote: str = ""  # a digest of that address
    former: str = ""  # the project that it belonged to, if it has just taken another remote

    @property
    def checkout(self) -> str:
        return self.own_keys[-1] if self.own_keys else ""

    @property
    def keys(self) -> tuple[str, ...]:
        return *self.remote_keys, *self.own_keys

    def relative(self, path: str) -> str:
        """A path as the project's globs see it."""
        path = path.replace("\\", "/")
        if self.root and Path(path).is_absolute():
            for candidate in (Path(path).parent.resolve() / Path(path).name, Path(os.path.normpath(path))):
                with suppress(ValueError):
                    return candidate.relative_to(self.root).as_posix()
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


def _remotes(root: Path) -> dict[str, str]:
    config = _read(shared_git_folder(root) / "config")
    found = re.findall(r'(?m)^\s*\[remote "([^"]+)"\][^\[]*?^\s*url\s*=\s*"?([^"\n]+)', config)
    return {name: address.strip() for name, address in found}


def _network_key(address: str) -> str:
    found = re.fullmatch(_NETWORK_REMOTE, address)
    return REMOTE_KEY + _key(found[1].lower(), found[2].lower().lstrip("/")) if found else ""


def _local_folder(root: Path, address: str) -> Path:
    return (root / Path(address.removeprefix("file://")).expanduser()).resolve()


def is_repository_of(root: Path, address: str) -> bool:
    """Whether an address names this repository or any of its remotes, which other people may read."""

    def identity(base: Path, each: str) -> object:
        folder = _local_folder(base, each)
        return shared_git_folder(folder) if folder.exists() else _network_key(each) or folder

    own = [shared_git_folder(root), *(identity(root, each) for each in _remotes(root).values())]
    return (root / ".git").exists() and identity(Path(), address) in own


def _repository(root: Path, depth: int = 0) -> Project:
    folder, remotes = shared_git_folder(root), _remotes(root)
    # Git writes `description` once, so its time tells this repository from an earlier one at the same path.
    born = (disk.stamp(folder / "description") or (0, 0, 0))[2]
    own = (_key("path", folder, born), *([_key("inode", folder.stat().st_ino, born)] if born else []))
    address = remotes.get("origin") or next(iter(remotes.values()), "")
    if key := _network_key(address):
        return Project("", root, own, (key,), key)
    if address and depth < _MAX_CLONE_DEPTH:  # a clone of a repository on this disk is that repository's project
        origin = _local_folder(root, address)
        return Project("", root, own, _repository(origin, depth + 1).keys, _key("remote", origin))
    return Project("", root, own)


@lru_cache(maxsize=64)
def _cached_repository(root: Path, _config: disk.Stamp) -> Project:
    return _repository(root)


@lru_cache(maxsize=64)
def _candidates(folder: str) -> list[tuple[Path, Path, bool]]:
    """The folder and those above it that could be a project, each with its git marker and whether it needs one."""
    start, home = Path(folder).expanduser().resolve(), Path.home().resolve()
    shared = {home, *home.parents, *(Path(os.environ.get(name) or "/tmp").resolve() for name in ("TMPDIR", "TEMP"))}
    clients = [home / name for name in CLIENT_FOLDERS]
    chain = [path for path in (start, *start.parents) if path not in (*shared, *clients, path.parent)]
    in_client = any(start.is_relative_to(client) for client in clients)
    return [(path, path / ".git", in_client) for path in chain]


def _folder_keys(root: Path, birth_at: BirthAt) -> tuple[str, ...]:
    """A plain folder is known by its birth, and by its path until another folder takes its place there."""
    born = _key("born", disk.birth(root))
    return (_key("folder", root), born) if birth_at(root) in ("", born) else (born,)


def _known(keys: tuple[str, ...], profile: Profile) -> str:
    return next((profile.projects[key] for key in keys if key in profile.projects), "")


def _with_id(found: Project, profile: Profile, birth_at: BirthAt) -> Project:
    found = found._replace(remote_keys=tuple(key for key in found.remote_keys if key not in profile.former_remotes))
    own, by_remote = _known(found.own_keys, profile), _known(found.remote_keys, profile)
    has_left = profile.checkouts.get(found.checkout, "") not in ("", found.remote)
    if own and has_left and own != by_remote:
        return found._replace(id=by_remote or _key("parted", found.checkout, found.remote), former=own)
    if not own and found.root and profile.projects:  # it may have been a plain folder before `git init`
        folder_keys = _folder_keys(found.root, birth_at)
        own = _known(folder_keys[-1:] if found.remote else folder_keys, profile)
    return found._replace(id=by_remote or own or found.keys[0])


def identify(folder: str, profile: Profile, birth_at: BirthAt = lambda _: "", *, named: bool = True) -> Project:
    """A plain folder is a project only once someone has named it: a host may start a server anywhere."""
    if not folder or "${" in folder:
        return NO_PROJECT
    candidates = _candidates(folder)
    for root, marker, _ in candidates:
        if marker.exists():
            return _with_id(_cached_repository(root, disk.stamp(shared_git_folder(root) / "config")), profile, birth_at)
    roots = [root for root, _, needs_git in candidates if not needs_git and (named or profile.projects)]
    plain = [Project("", root, _folder_keys(root, birth_at)) for root in roots if root.is_dir()]
    for found in plain:
        if known := _known(found.own_keys[::-1], profile):
            return found._replace(id=known)
    return plain[0]._replace(id=plain[0].checkout) if named and plain else NO_PROJECT


def folder_named(folder: str) -> str:
    """The folder that a `project` argument means."""
    try:
        path = Path(folder).expanduser()
        exists = "${" in folder or path.exists()
    except (OSError, ValueError, RuntimeError):
        exists = False
    if not exists:
        raise AttuneError("The project must be the path of a folder that exists. Give its full path, or leave it out.")
    return str(path.parent) if path.is_file() else folder


def folder_from_host() -> str:
    """The project folder that the environment names, by Attune's own variable or else the host's."""
    folders = (os.environ.get(name, "") for name in ("ATTUNE_PROJECT", "CLAUDE_PROJECT_DIR"))
    return next((folder for folder in folders if folder and "${" not in folder), "")


def working_folder() -> str:
    with suppress(OSError):
        return str(Path.cwd())
    return ""


def branch_of(root: Path | None) -> str:
    """Empty if there is none, or it cannot be read without running git."""
    with suppress(OSError, ValueError):
        head = (own_git_folder(root) / "HEAD").read_text("utf-8") if root else ""
        return head.partition("ref: refs/heads/")[2].strip().removesuffix(".invalid")
    return ""
