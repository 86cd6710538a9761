"""Read the person's files, and tell cheaply that one has changed."""

import sys
from contextlib import suppress
from pathlib import Path

from attune_mcp.taste import limits
from attune_mcp.taste.errors import AttuneError, describe

Stamp = tuple[int, int, int, int] | None

_STATX_BIRTH_MASK, _STATX_BIRTH_FIELD, _AT_WORKING_FOLDER = 0x800, slice(80, 92), -100


def stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


class Look:
    """While it lasts, a file that is asked about again and again is looked at once."""

    def __init__(self) -> None:
        self._seen: set[object] | None = None

    def __enter__(self) -> None:
        self._seen = set()

    def __exit__(self, *_: object) -> None:
        self._seen = None

    def has_seen(self, reader: object) -> bool:
        return reader in (self._seen or ())

    def note(self, reader: object) -> None:
        if (seen := self._seen) is not None:
            seen.add(reader)

    def afresh(self) -> None:
        if seen := self._seen:
            seen.clear()


def birth(folder: Path) -> str:
    """What stays the same when a folder is moved, and differs for a new one at its path. Inodes alone are reused."""
    status = folder.stat()
    if sys.platform != "linux":
        return f"{status.st_ino} {getattr(status, 'st_birthtime', status.st_ctime)}"
    import ctypes  # Python does not yet give the birth time on Linux

    result = ctypes.create_string_buffer(256)
    if statx := getattr(ctypes.CDLL(None), "statx", None):
        statx(_AT_WORKING_FOLDER, bytes(folder), 0, _STATX_BIRTH_MASK, result)
    return f"{status.st_ino} {result.raw[_STATX_BIRTH_FIELD].hex()}"


def as_text(data: bytes, name: str, max_bytes: int, *, keep_bom: bool = False) -> str:
    limits.require_within(name, len(data), max_bytes)
    with suppress(UnicodeDecodeError):
        if b"\0" not in data:
            return data.decode("utf-8" if keep_bom else "utf-8-sig")
    raise AttuneError(f"{name} is not UTF-8 text. Save it as UTF-8 and try again.")


def read_text(path: Path, max_bytes: int, *, keep_bom: bool = False) -> str:
    """A person's file as text, with its line endings as they are."""
    try:
        limits.require_within(str(path), path.stat().st_size, max_bytes)
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)  # a pipe or device has no size to check first
    except OSError as error:
        raise AttuneError(f"Cannot read {path} ({error.strerror or describe(error)}).") from error
    return as_text(data, str(path), max_bytes, keep_bom=keep_bom)
