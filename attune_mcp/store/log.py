"""The event log, and the snapshot that spares reading all of it."""

import os
from collections.abc import Callable, Iterable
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
from attune_mcp.taste.rulebook import Rulebook
from attune_mcp.workspace import disk

_MIN_TAIL_BYTES = 64_000
_HEAD_BYTES = 100


class Snapshot(msgspec.Struct):
    v: int
    written_by: str
    log_inode: int
    cursor: Cursor
    profile: Profile


class Head(msgspec.Struct):
    """The last event that was acknowledged. A log that lacks it has been cut short."""

    id: str
    events: int


class _Reach(msgspec.Struct):
    events: int


class _AnySnapshot(msgspec.Struct):
    """What a snapshot of any format says of the log that it was made from."""

    profile: _Reach


def _decode_older(line: bytes) -> Event:
    from attune_mcp.store import format1

    return format1.decode_event(line)


class EventLog:
    def __init__(self, home: Path, look: disk.Look) -> None:
        self._look = look
        self.file = LineFile(home / "events.jsonl", Event, _decode_older)
        self.snapshot_path = home / "profile.json"
        self.kept_snapshot_path = home / "profile.before-damage.json"
        self._head_path = home / "events.head"
        self._lost_path = home / "events.lost"
        self._follower = Follower(self.file)
        self._book: Rulebook | None = None
        self._snapshot_due_at = 0
        self._lost_events = 0

    def book(self) -> Rulebook:
        """The fold of everything written so far, by any process."""
        if self._book and self._look.has_seen(self):
            return self._book
        book, self._book = self._book, None  # stays None if reading fails
        news = self._follower.news() if book else []
        if news is None:  # edited or replaced, so the snapshot is no guide either
            book = self._replay()
        elif book is None or not fold.extend(book, news):
            book = self._from_snapshot() or self._replay()
        self._book = book
        self._look.note(self)
        return book

    def profile(self) -> Profile:
        return self.book().profile

    def _acknowledged(self) -> int:
        head = files.load_json(self._head_path, Head)
        return head.events if head else 0

    def _from_snapshot(self) -> Rulebook | None:
        acknowledged = self._acknowledged()  # before the log, which a writer may be adding to
        snapshot, log = files.load_json(self.snapshot_path, Snapshot), disk.stamp(self.file.path)
        if not snapshot or not log or (snapshot.written_by, snapshot.log_inode) != (__version__, log[0]):
            return None
        self._follower.cursor, self._follower.stamp = snapshot.cursor, None
        self._plan_snapshot()
        book, news = Rulebook(snapshot.profile), self._follower.news()
        return book if news is not None and fold.extend(book, news) and book.profile.events >= acknowledged else None

    def _replay(self) -> Rulebook:
        snapshot = files.load_json(self.snapshot_path, _AnySnapshot)
        expected = max(self._acknowledged(), snapshot.profile.events if snapshot else 0)
        events = self._follower.from_start()
        damaged = len(self._follower.cursor.damaged)
        self._lost_events = max(0, expected - len(events) - damaged)
        if not events and (damaged or (snapshot and expected)):
            raise AttuneError(
                f"{self.file.path} is missing or damaged throughout. Restore it from a backup, "
                "or move it and profile.json away to start afresh (attune sync can then refill it)."
            )
        self._snapshot_due_at = 0
        return fold.replay(events)

    def _plan_snapshot(self) -> None:
        # The gap grows with the snapshot, so that its cost for each write stays constant.
        size = (disk.stamp(self.snapshot_path) or (0, 0))[1]
        self._snapshot_due_at = self._follower.cursor.offset + max(_MIN_TAIL_BYTES, size // 4)

    @property
    def snapshot_is_due(self) -> bool:
        return self._book is not None and self._follower.cursor.offset > self._snapshot_due_at

    def _keep_signs_of_loss(self) -> None:
        """Before anything is written over a log that was cut short, keep all that shows what it held."""
        if self._lost_events:
            head = files.load_json(self._head_path, Head)
            files.replace_file(self._lost_path, msgspec.json.encode(Head(head.id if head else "", self._lost_events)))
            if self._follower.file.torn_tail(self._follower.cursor):
                files.append_to(self.file.path, b"\n")  # the half line then counts as damage, which is kept
            with suppress(FileNotFoundError):
                self.snapshot_path.replace(self.kept_snapshot_path)
            self._head_path.unlink(missing_ok=True)
            self._lost_events = 0

    def save_snapshot(self) -> None:
        """The caller holds the lock. A snapshot only saves time, so failing to write one is no fault."""
        with suppress(OSError):
            self._keep_signs_of_loss()
            profile, log = self.profile(), self._follower.stamp
            snapshot = Snapshot(FORMAT, __version__, log[0] if log else 0, self._follower.cursor, profile)
            files.replace_file(self.snapshot_path, msgspec.json.encode(snapshot), durable=False)
        self._plan_snapshot()

    def _mark_head(self, head: Head) -> None:
        """Written in place and never flushed: it may lag the log, which is harmless, but can never lead it."""
        with suppress(OSError):
            descriptor = os.open(self._head_path, os.O_WRONLY | os.O_CREAT | files.BINARY, 0o600)
            with os.fdopen(descriptor, "wb", buffering=0) as file:
                file.write(msgspec.json.encode(head).ljust(_HEAD_BYTES))

    def append(self, events: list[Event], *, durable: bool = True) -> None:
        """The caller holds the lock."""
        self.book()
        self._keep_signs_of_loss()
        self._look.afresh()
        book = self.book()
        self._follower.append(*events, durable=durable)
        if not fold.extend(book, events):
            self._book = None
        if durable:
            self._mark_head(Head(events[-1].id, self.profile().events))

    def history(self, mentioning: Iterable[str] = ()) -> list[Event]:
        """All events or, many times faster, those whose lines hold any of these words."""
        if not (words := [word.encode() for word in mentioning]):
            return in_order(self.file.read(Cursor()))
        return in_order(filter(None, map(self.file.decode, self.file.lines_holding(words))))

    def latest(self, count: int) -> list[Event]:
        """The last events, without reading the whole log."""
        size, window = (disk.stamp(self.file.path) or (0, 0))[1], 400 * count
        while len(found := self.file.read(Cursor(offset=max(0, size - window)))) < count and window < size:
            window *= 4
        return found[-count:]

    def damaged_lines(self) -> list[bytes]:
        return self.file.damaged_lines(self._follower.cursor)

    def end(self) -> Cursor:
        """How far the log now reaches."""
        self.book()
        return msgspec.structs.replace(self._follower.cursor, damaged=[])

    def rewrite(self, extra: Iterable[Event], keeps_damaged: Callable[[bytes], bool]) -> int:
        """Merge events in and apply tombstones to the file itself. Returns how many damaged lines it dropped.

        The caller holds the lock.
        """
        self.book()
        self._keep_signs_of_loss()
        cursor = Cursor()
        history = without_erased(in_order(chain(extra, self.file.read(cursor))))
        damaged = self.file.damaged_lines(cursor)
        kept = list(filter(keeps_damaged, damaged))
        stale = (self.snapshot_path, self._head_path, *files.leftovers(self.snapshot_path))
        for path in (*stale, *files.leftovers(self.file.path)):
            path.unlink(missing_ok=True)
        files.replace_file(self.file.path, chain(kept, encode_lines(history)))
        self._follower.skip_to_end(lines=len(kept) + len(history), damaged=len(kept))
        self._book, self._snapshot_due_at = fold.replay(history), 0
        self._mark_head(Head(history[-1].id, len(history)))
        return len(damaged) - len(kept)

    def _still_lost(self) -> int:
        lost = files.load_json(self._lost_path, Head)
        is_back = lost and lost.id and any(event.id == lost.id for event in self.history([lost.id]))
        return self._lost_events or (lost.events if lost and not is_back else 0)

    @property
    def is_damaged(self) -> bool:
        return bool(self._follower.cursor.damaged or self._lost_events)

    def complaints(self) -> list[str]:
        found = self.file.complaints(self._follower.cursor)
        if lost := self._still_lost():
            sign = self._head_path if self._lost_events else self._lost_path
            found.append(
                f"events.jsonl has lost {lost:,} of its latest events. Restore it from a backup or run attune sync, "
                f"or accept the loss by deleting {sign.name}."
            )
        return found

    def verify(self) -> bool:
        """Read the whole log again, and say whether the snapshot agreed with it."""
        believed = self.profile()
        self._book = self._replay()
        return believed == self._book.profile
