"""What this machine remembers between syncs."""

from pathlib import Path

import msgspec

from attune_mcp.store.lines import Cursor
from attune_mcp.store.scratch import SideFile
from attune_mcp.taste.axes import Dimension


class SyncState(msgspec.Struct):
    remote: str = ""
    version: str = ""  # of the notes, when both sides last agreed
    notes: dict[Dimension, list[str]] = {}  # digests of the pages' own lines at that time
    lost_pages: set[Dimension] = set()  # their missing lines are to be brought back, not deleted
    segments: list[str] = []  # the remote's files of events that this machine has taken in
    sent: Cursor | None = None  # all of the log up to here is in those


def sync_state(home: Path) -> SideFile[SyncState]:
    return SideFile(home / "sync.json", SyncState)
