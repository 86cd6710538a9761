"""What this machine remembers between syncs."""

from pathlib import Path

import msgspec

from attune_mcp.store import files
from attune_mcp.taste.axes import Dimension


class SyncState(msgspec.Struct):
    """The remote, and digests of the pages' own lines as they were when both sides last agreed."""

    remote: str = ""
    version: str = ""
    notes: dict[Dimension, list[str]] = {}

    @classmethod
    def load(cls, home: Path) -> "SyncState":
        return files.load_json(home / "sync.json", cls) or cls()

    def save(self, home: Path) -> None:
        files.replace_file(home / "sync.json", msgspec.json.encode(self))

    @classmethod
    def forget_notes(cls, home: Path, dimension: Dimension) -> None:
        state = cls.load(home)
        if state.notes.pop(dimension, None):
            state.save(home)
