"""The event log, and the snapshot that spares reading all of it."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import chain
from pathlib import Path

import msgspec

from attune_mcp import __version__
from attune_mcp.store import files
from attune_mcp.store.lines import Cursor, Follower, LineFile, encode_lines
from attune_mcp.taste import fold
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.events import FORMAT, Event
from attune_mcp.taste.history import in_order, without_erased
from attune_mcp.taste.profile import Profile

_MIN_TAIL_BYTES = 64_000


class Snapshot(msgspec.Struct):
    v: int
    written_by: str
    log_inode: int
    cursor: Cursor
    profile: Profile


class EventLog:
    def __init__(self, home: Path) -> None:
        self.file = LineFile(home / "events.jsonl", Event)
        self.snapshot_path = home / "profile.json"
        self.kept_snapshot_path = home / "profile.before-damage.json"
        self._follower = Follower(self.file)
        self._profile: Profile | None = None
        self._snapshot_due_at = 0
        self._lost_events = False

    def profile(self) -> Profile:
        """The fold of everything written so far, by any process."""
        profile, self._profile = self._profile, None  # stays None if reading fails
        news = self._follower.news() if profile else []
        if news is None:  # edited or replaced, so the snapshot is no guide either
            profile = self._replay()
        elif profile is None or not fold.extend(profile, news):
            profile = self._from_snapshot() or self._replay()
        self._profile = profile
        return profile

    def _from_snapshot(self) -> Profile | None:
        snapshot, log = files.load_json(self.snapshot_path, Snapshot), files.stamp(self.file.path)
        if not snapshot or not log or (snapshot.written_by, snapshot.log_inode) != (__version__, log[0]):
            return None
        self._follower.cursor, self._follower.stamp = snapshot.cursor, None
        self._plan_snapshot()
        news = self._follower.news()
        return snapshot.profile if news is not None and fold.extend(snapshot.profile, news) else None

    def _replay(self) -> Profile:
        snapshot = files.load_json(self.snapshot_path, Snapshot)  # before the log, which a writer may be adding to
        profile = fold.replay(self._follower.from_start())
        self._lost_events = bool(snapshot and snapshot.profile.order > profile.order)
        if not profile.events and (self._lost_events or self._follower.cursor.damaged):
            raise AttuneError(
                f"{self.file.path} is missing or damaged throughout. Restore it from a backup, "
                "or move it and profile.json away to start afresh (attune sync can then refill it)."
            )
        self._snapshot_due_at = 0
        return profile

    def _plan_snapshot(self) -> None:
        # The gap grows with the snapshot, so that its cost for each write stays constant.
        size = (files.stamp(self.snapshot_path) or (0, 0))[1]
        self._snapshot_due_at = self._follower.cursor.offset + max(_MIN_TAIL_BYTES, size // 4)

    @property
    def snapshot_is_due(self) -> bool:
        return self._profile is not None and self._follower.cursor.offset > self._snapshot_due_at

    def save_snapshot(self) -> None:
        """The caller holds the lock. A snapshot only saves time, so failing to write one is no fault."""
        profile, log = self.profile(), self._follower.stamp
        with suppress(OSError):
            if self._lost_events:
                self.snapshot_path.replace(self.kept_snapshot_path)
                self._lost_events = False
            snapshot = Snapshot(FORMAT, __version__, log[0] if log else 0, self._follower.cursor, profile)
            files.replace_file(self.snapshot_path, msgspec.json.encode(snapshot), durable=False)
        self._plan_snapshot()

    def append(self, event: Event, *, durable: bool = True) -> None:
        """The caller holds the lock."""
        profile = self.profile()
        self._follower.append(event, durable=durable)
        if not fold.extend(profile, [event]):
            self._profile = None

    def history(self, mentioning: Iterable[str] = ()) -> list[Event]:
        """All events or, many times faster, those whose lines hold any of these words."""
        if not (words := [word.encode() for word in mentioning]):
            return in_order(self.file.read(Cursor()))
        return in_order(filter(None, map(self.file.decode, self.file.lines_holding(words))))

    def latest(self, count: int) -> list[Event]:
        """The last events, without reading the whole log."""
        size, window = (files.stamp(self.file.path) or (0, 0))[1], 400 * count
        while len(found := self.file.read(Cursor(offset=max(0, size - window)))) < count and window < size:
            window *= 4
        return found[-count:]

    def rewrite(self, extra: Iterable[Event], *, keep_damage: bool = True) -> None:
        """Merge events in and apply tombstones to the file itself. The caller holds the lock."""
        cursor = Cursor()
        history = without_erased(in_order(chain(extra, self.file.read(cursor))))
        damage = self.file.damaged_lines(cursor) if keep_damage else []
        for stale in (self.snapshot_path, *files.leftovers(self.snapshot_path), *files.leftovers(self.file.path)):
            stale.unlink(missing_ok=True)
        files.replace_file(self.file.path, chain(damage, encode_lines(history)))
        self._profile = self._replay()

    @property
    def is_damaged(self) -> bool:
        return bool(self._follower.cursor.damaged) or self._lost_events

    def complaints(self) -> list[str]:
        found = self.file.complaints(self._follower.cursor)
        if self._lost_events or files.stamp(self.kept_snapshot_path):
            found.append(
                "events.jsonl has lost its latest events. Restore it from a backup, or accept the loss by deleting "
                f"{(self.snapshot_path if self._lost_events else self.kept_snapshot_path).name}, which still "
                "shows them."
            )
        return found

    def verify(self) -> bool:
        """Read the whole log again, and say whether the snapshot agreed with it."""
        believed = self.profile()
        self._profile = self._replay()
        return believed == self._profile
