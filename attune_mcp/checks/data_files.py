"""Load a folder of data files. Parsing them would be a quarter of a hook's time, so the result is cached."""

import marshal
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any


def load_toml(text: str) -> dict[str, Any]:
    import tomllib  # slow to import, and rarely needed

    return tomllib.loads(text)


def _stamps(folder: str, suffix: str) -> dict[str, tuple[int, int]]:
    stamps: dict[str, tuple[int, int]] = {}
    for entry in os.scandir(folder):
        if entry.is_dir() and not entry.name.startswith("_"):
            stamps |= _stamps(entry.path, suffix)
        elif entry.name.endswith(suffix):
            stamps[entry.path] = entry.stat().st_size, entry.stat().st_mtime_ns
    return stamps


def load_folder(folder: Path, suffix: str, parse: Callable[[str], Any]) -> dict[str, Any]:
    """Each file's content by its path from the folder, with dots for slashes and no suffix."""
    stamps, kept = _stamps(str(folder), suffix), folder / "__pycache__" / f"data.{sys.implementation.cache_tag}.bin"
    with suppress(OSError, ValueError, EOFError):
        kept_stamps, kept_contents = marshal.loads(kept.read_bytes())
        if kept_stamps == stamps:
            return dict(kept_contents)
    paths = sorted(map(Path, stamps))
    contents = {
        ".".join(path.relative_to(folder).with_suffix("").parts): parse(path.read_text("utf-8")) for path in paths
    }
    with suppress(OSError):  # a read-only installation only does without
        if not sys.dont_write_bytecode:
            unfinished = kept.with_suffix(f".{os.getpid()}")
            unfinished.write_bytes(marshal.dumps((stamps, contents)))
            unfinished.replace(kept)
    return contents
