"""Durable writes."""

import errno
import os
import stat
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

Loaded = TypeVar("Loaded")
BINARY = getattr(os, "O_BINARY", 0)


def flush(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # there, fsync leaves the data in the drive's cache
        import fcntl

        fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def flush_folder(folder: Path) -> None:
    if sys.platform != "win32":  # Windows cannot open a folder, and journals names by itself
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(mode=0o700, exist_ok=True)
        flush_folder(folder.parent)


def leftovers(path: Path) -> list[Path]:
    """Unfinished copies of a file, from writers that were killed."""
    return list(path.parent.glob(f".{path.name}.*.tmp"))


def _move_into_place(temporary: Path, path: Path) -> None:
    for _ in range(50 if sys.platform == "win32" else 0):  # there, a reader blocks the move for as long as it reads
        with suppress(PermissionError):
            temporary.replace(path)
            return
        time.sleep(0.02)
    temporary.replace(path)


def replace_file(path: Path, data: bytes | Iterable[bytes], *, durable: bool = True, mode: int = 0o600) -> None:
    """Swap in new content all at once, through any symlink and keeping the file's permissions."""
    path = Path(os.path.realpath(path))
    make_folder(path.parent)
    if path.exists():
        if not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
        mode = stat.S_IMODE(path.stat().st_mode)
    temporary = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        with os.fdopen(os.open(temporary, os.O_WRONLY | os.O_CREAT | os.O_EXCL | BINARY, 0o600), "wb") as file:
            file.writelines([data] if isinstance(data, bytes) else data)
            file.flush()
            if durable:
                flush(file.fileno())
        temporary.chmod(mode)
        _move_into_place(temporary, path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        temporary.unlink(missing_ok=True)
    if durable:
        flush_folder(path.parent)


def append_to(path: Path, data: bytes) -> None:
    with path.open("ab") as file:
        file.write(data)


def load_json(path: Path, shape: type[Loaded]) -> Loaded | None:
    """One of Attune's own files that it can do without, or None if it is missing or damaged."""
    with suppress(OSError, ValueError):
        return msgspec.json.decode(path.read_bytes(), type=shape)
    return None


def append_json(path: Path, value: object, *, durable: bool) -> None:
    """Add one line in one write, so that writers need no lock. It starts a line, in case the last is torn."""
    make_folder(path.parent)
    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND | BINARY, 0o600)
    try:
        is_new = durable and not os.fstat(descriptor).st_size
        os.write(descriptor, b"\n" + msgspec.json.encode(value))
        if durable:
            flush(descriptor)
    finally:
        os.close(descriptor)
    if is_new:
        flush_folder(path.parent)


def load_lines(path: Path, shape: type[Loaded]) -> list[Loaded]:
    """The lines that are whole, in a file that Attune can do without."""
    values, decoder = [], None
    with suppress(OSError):
        for line in filter(None, path.read_bytes().splitlines()):
            decoder = decoder or msgspec.json.Decoder(shape)
            with suppress(ValueError):
                values.append(decoder.decode(line))
    return values
