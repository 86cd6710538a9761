"""The data folder, and the lock that orders its writers."""

import os
import stat
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import msgspec

from attune_mcp.store import files, machine
from attune_mcp.store.journal import Journal
from attune_mcp.store.log import EventLog
from attune_mcp.store.notebook import Notebook
from attune_mcp.store.scratch import Scratch, SideFile, remove_folder
from attune_mcp.store.settings import SettingsFile
from attune_mcp.store.signals import Signals, tallies
from attune_mcp.taste.axes import DIMENSIONS
from attune_mcp.taste.errors import AttuneError, describe
from attune_mcp.taste.events import DELIBERATE, FORMAT, Change, Event
from attune_mcp.taste.text import digest
from attune_mcp.workspace import disk

if TYPE_CHECKING:
    from filelock import BaseFileLock

    from attune_mcp.store.pages import Pages

LOCK_WAIT_SECONDS = 10.0
_SESSION_SECONDS = 30 * 86_400
_POLL_SECONDS = 0.002
# Folders that may hold a copy of what `erase` removes, and that are made again as they are needed.
_COPIES = ("cache", "packages", "sessions")

Value = TypeVar("Value", bound=msgspec.Struct)
Waiting = Callable[[], AbstractContextManager[Callable[[], None]]]  # around a wait; it gives what to call between tries


def default_home() -> Path:
    named = os.environ.get("ATTUNE_HOME", "")
    # A relative name hangs from the home folder, so that every working directory finds the same store.
    return Path.home() / Path(named if named and "${" not in named else ".attune").expanduser()


class Store:
    def __init__(self, home: Path, clock: Callable[[], float]) -> None:
        self.home = home
        self.cache = home / "cache"
        self.transit = home / "transit"
        self.model = home / "model"
        self.clock = clock
        self.look = disk.Look()
        self.log = EventLog(home, self.look)
        self.signals = Signals(home)
        self.journal = Journal(home)
        self.settings = SettingsFile(home, self.look)
        self.last_deliberate = ""  # the id of this process's latest event that can be taken back

    @cached_property
    def pages(self) -> "Pages":
        from attune_mcp.store.pages import Pages  # it reads the table of axes, which most hooks can do without

        return Pages(self.home, self.settings)

    def scratch(self, folder: str, value_type: type[Value]) -> Scratch[Value]:
        return Scratch(self.home / folder, value_type)

    def notebook(self, name: str) -> Notebook:
        return Notebook(self.home / "sessions" / f"{digest(name)}.jsonl")

    def prune_sessions(self) -> None:
        for path in (self.home / "sessions").rglob("*.*"):
            with suppress(OSError):
                if self.clock() - path.stat().st_mtime > _SESSION_SECONDS:
                    path.unlink()

    def side_file(self, name: str, value_type: type[Value]) -> SideFile[Value]:
        return SideFile(self.home / f"{name}.json", value_type)

    @cached_property
    def _lock(self) -> "BaseFileLock":
        from filelock import FileLock  # slow to import, and reading needs no lock

        files.make_folder(self.home)
        if (mode := stat.S_IMODE(self.home.stat().st_mode)) & 0o077 and not mode & stat.S_ISVTX:
            self.home.chmod(mode & 0o700)
        return FileLock(self.home / "lock", mode=0o600)

    def _try_lock(self) -> bool:
        try:
            files.make_folder(self.home)
            self._lock.acquire(blocking=False)
        except TimeoutError:
            return False
        except OSError as error:
            raise self._unwritable(error) from error
        return True

    def _wait_for_lock(self, wait: float, waiting: Waiting) -> None:
        deadline = time.monotonic() + wait
        with waiting() as between_tries:
            while time.monotonic() < deadline:
                time.sleep(_POLL_SECONDS)
                between_tries()
                if self._try_lock():
                    return
        raise AttuneError(
            f"Another Attune process has held {self.home / 'lock'} for {wait:g} seconds. "
            "Resume or end that process, then try again."
        )

    @contextmanager
    def locked(
        self, wait: float = LOCK_WAIT_SECONDS, waiting: Waiting = lambda: nullcontext(lambda: None)
    ) -> Iterator[None]:
        """Be the only writer. It nests."""
        if not self._try_lock():
            self._wait_for_lock(wait, waiting)
        self.look.afresh()
        try:
            yield
            if self._lock.lock_counter == 1 and self.log.snapshot_is_due:
                self.log.save_snapshot()
        except OSError as error:
            raise self._unwritable(error) from error
        finally:
            self._lock.release()

    def _unwritable(self, error: OSError) -> AttuneError:
        return AttuneError(f"Cannot write to {self.home} ({describe(error)}). Free space or mend its permissions.")

    @cached_property
    def machine(self) -> machine.Machine:
        """The caller holds the lock."""
        return machine.identify(self.home, self.log.profile().heads)

    def new_event(self, action: str, changes: Iterable[Change]) -> Event:
        now, profile, own = self.clock(), self.log.profile(), self.machine.id
        order, named = max(int(now * 1_000_000), profile.order + 1), profile.witnessed.get(own, {})
        seen = {chain: head for chain, head in profile.heads.items() if chain != own and named.get(chain) != head}
        return Event(FORMAT, os.urandom(6).hex(), order, round(now, 3), own, action, tuple(changes), seen=seen or None)

    def record(
        self, action: str, changes: Iterable[Change], request: tuple[str, str] = ("", ""), checkout: str = ""
    ) -> None:
        """Append one event, with the signals that were waiting. Unless it only notes use, it is then on the disk.

        `request` is an id and the digest of its payload. The caller holds the lock.
        """
        event = self.new_event(action, changes)
        event.request, event.digest, event.checkout = *request, checkout
        may_be_in_log = self.signals.taken_path.exists()
        waiting = self.signals.take()
        # An event is named for its last signal, so that after a crash none is counted twice.
        if waiting and not (may_be_in_log and any(e.id.startswith(waiting[-1].id) for e in self.log.latest(1))):
            event.changes += tuple(tallies(waiting, event.at))
            event.id = waiting[-1].id + event.id[:4]
        if event.changes or action != "signal":
            self.log.append([event], durable=action != "use" or bool(waiting))
        if action in (*DELIBERATE, "undo", "redo"):
            self.last_deliberate = event.id
        if waiting or may_be_in_log:
            self.signals.drop_taken()

    def marker(self) -> str:
        """Differs whenever the profile, a page or a setting may have changed. It opens no file."""
        paths = (self.log.file.path, self.journal.path, self.settings.path, *map(self.pages.path, DIMENSIONS))
        return str(hash(tuple(disk.stamp(path) or () for path in paths)))

    def erase_side_files(self, *, everything: bool, during_sync: bool = False) -> None:
        """Remove what may hold a copy of erased text. The caller holds the lock."""
        self.log.kept_snapshot_path.unlink(missing_ok=True)
        for folder in _COPIES:
            remove_folder(self.home / folder)
        if not during_sync:
            remove_folder(self.transit)
        if everything:
            remove_folder(self.home / "clients")
            self.pages.blank_all()
            self.signals.path.unlink(missing_ok=True)
            self.signals.drop_taken()
            for name in (self.journal.path.name, "links.json", "checkouts.json", "swaps.json", "events.lost"):
                (self.home / name).unlink(missing_ok=True)

    def save_package(self, key: str, content: bytes | None) -> None:
        """Keep a readable copy of an installed package, or drop it."""
        path = self.home / "packages" / f"{key}.json"
        if content is None:
            path.unlink(missing_ok=True)
        else:
            files.replace_file(path, content)

    @property
    def token_path(self) -> Path:
        return self.home / "token"

    def token(self) -> str:
        """The bearer token of the HTTP server, made on first use."""
        with self.locked():
            if not self.token_path.exists() or not self.token_path.read_bytes().strip():
                files.replace_file(self.token_path, os.urandom(24).hex().encode())
            return disk.read_text(self.token_path, 1_000).strip()
