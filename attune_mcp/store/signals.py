"""Signals wait here until they are rolled into an event, so that the log does not grow with every command.

Adding one takes no lock, since every shell command's hook does it.
"""

import os
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import msgspec

from attune_mcp.store import files
from attune_mcp.taste.decay import day_of
from attune_mcp.taste.events import Tallied
from attune_mcp.taste.rewards import Outcome

_LONGEST_WAIT_SECONDS = 3_600
_MOST_WAITING = 500


class Waiting(msgspec.Struct, omit_defaults=True):
    id: str
    at: float
    signal: Outcome
    task: str = ""
    arm: str = ""
    distance: float = 0.0
    edit: str = ""


def local_day(at: float) -> int:
    """The trend goes by the person's own calendar."""
    return day_of(at + time.localtime(at).tm_gmtoff)


def tallies(waiting: list[Waiting], now: float) -> list[Tallied]:
    groups: dict[tuple[int, str, str], list[Waiting]] = {}
    for entry in waiting:
        groups.setdefault((local_day(entry.at), entry.task, entry.arm), []).append(entry)
    return [
        Tallied(
            dict(Counter(entry.signal for entry in entries)),
            task,
            arm,
            round(sum(entry.distance for entry in entries), 3),
            tuple(entry.edit for entry in entries if entry.edit),
            0 if day == day_of(now) else day,
        )
        for (day, task, arm), entries in groups.items()
    ]


class Signals:
    def __init__(self, home: Path) -> None:
        self.path = home / "signals.jsonl"
        self.taken_path = home / "signals.taken"

    def add(
        self, at: float, signal: Outcome, served: tuple[str, str], distance: float, edit: str, *, durable: bool
    ) -> None:
        entry = Waiting(os.urandom(4).hex(), round(at), signal, *served, distance, edit)
        files.append_json(self.path, entry, durable=durable)

    def has_edit(self, key: str) -> bool:
        return any(
            entry.edit == key for path in (self.taken_path, self.path) for entry in files.load_lines(path, Waiting)
        )

    def take(self) -> list[Waiting]:
        """Set the waiting signals aside, so that new ones are safe meanwhile. The caller holds the lock."""
        if not self.taken_path.exists():  # else a crash has left some
            with suppress(OSError):
                self.path.rename(self.taken_path)
        return files.load_lines(self.taken_path, Waiting)

    def drop_taken(self) -> None:
        self.taken_path.unlink(missing_ok=True)

    @property
    def are_waiting(self) -> bool:
        return self.path.exists() or self.taken_path.exists()

    def are_overdue(self, now: float) -> bool:
        waiting = files.load_lines(self.path, Waiting)
        return bool(waiting) and (len(waiting) > _MOST_WAITING or now - waiting[0].at > _LONGEST_WAIT_SECONDS)
