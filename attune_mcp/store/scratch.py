"""Small files that only help: hook sessions, last reads, the last hook fault. Losing one loses no taste."""

from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from attune_mcp.store import files
from attune_mcp.taste.text import digest
from attune_mcp.workspace import disk

Value = TypeVar("Value", bound=msgspec.Struct)


def remove_folder(folder: Path) -> None:
    for file in folder.rglob("*"):
        if not file.is_symlink():
            file.chmod(0o700)  # Windows will not delete git's read-only files
    if folder.exists():
        import shutil  # slow to import, and rarely needed

        shutil.rmtree(folder)


class Scratch(Generic[Value]):
    def __init__(self, folder: Path, value_type: type[Value]) -> None:
        self._folder = folder
        self._type = value_type

    def _path(self, key: str) -> Path:
        return self._folder / f"{digest(key)}.json"

    def get(self, key: str) -> Value | None:
        return files.load_json(self._path(key), self._type)

    def all(self) -> list[Value]:
        return [value for path in sorted(self._folder.glob("*.json")) if (value := files.load_json(path, self._type))]

    def put(self, key: str, value: Value) -> None:
        files.replace_file(self._path(key), msgspec.json.encode(value), durable=False)


class SideFile(Generic[Value]):
    """One record that stays on this machine, read again whenever it changes."""

    def __init__(self, path: Path, value_type: type[Value]) -> None:
        self.path = path
        self._type = value_type
        self._stamp: disk.Stamp = None
        self._value = value_type()

    def get(self) -> Value:
        if (now := disk.stamp(self.path)) != self._stamp:
            self._value, self._stamp = files.load_json(self.path, self._type) or self._type(), now
        return self._value

    def put(self, value: Value, *, durable: bool = True) -> None:
        self._stamp = (0, 0, 0, 0)  # whatever happens, what is on the disk is read again
        files.replace_file(self.path, msgspec.json.encode(value), durable=durable)
