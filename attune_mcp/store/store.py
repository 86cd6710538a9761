"""The data folder, and the lock that orders its writers."""

import os
import stat
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from attune_mcp.store import files
from attune_mcp.store.journal import Journal
from attune_mcp.store.log import EventLog
from attune_mcp.store.pages import Pages
from attune_mcp.store.scratch import remove_folder
from attune_mcp.store.settings import SettingsFile
from attune_mcp.taste.axes import DIMENSIONS
from attune_mcp.taste.errors import AttuneError, describe
from attune_mcp.taste.events import FORMAT, Change, Event

if TYPE_CHECKING:
    from filelock import BaseFileLock

LOCK_WAIT_SECONDS = 10.0


def default_home() -> Path:
    named = os.environ.get("ATTUNE_HOME", "")
    # A relative name hangs from the home folder, so that every working directory finds the same store.
    return Path.home() / Path(named if named and "${" not in named else ".attune").expanduser()


class Store:
    def __init__(self, home: Path, clock: Callable[[], float]) -> None:
        self.home = home
        self.cache = home / "cache"
        self.transit = home / "transit"
        self.clock = clock
        self.lock_wait = LOCK_WAIT_SECONDS
        self.log = EventLog(home)
        self.journal = Journal(home)
        self.settings = SettingsFile(home)
        self.pages = Pages(home, self.settings)

    @cached_property
    def _lock(self) -> "BaseFileLock":
        from filelock import FileLock  # slow to import, and reading needs no lock

        files.make_folder(self.home)
        if (mode := stat.S_IMODE(self.home.stat().st_mode)) & 0o077 and not mode & stat.S_ISVTX:
            self.home.chmod(mode & 0o700)
        return FileLock(self.home / "lock", mode=0o600)

    @contextmanager
    def locked(self, wait: float | None = None) -> Iterator[None]:
        """Be the only writer. It nests."""
        wait = self.lock_wait if wait is None else wait
        try:
            files.make_folder(self.home)
            self._lock.acquire(timeout=wait, poll_interval=0.002)
        except TimeoutError:
            raise AttuneError(
                f"Another Attune process has held {self.home / 'lock'} for {wait:g} seconds. "
                "Resume or end that process, then try again."
            ) from None
        except OSError as error:
            raise self._unwritable(error) from error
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
    def machine(self) -> str:
        """This folder's name among the machines that sync. The caller holds the lock."""
        path = self.home / "machine"
        if not files.stamp(path):
            files.replace_file(path, os.urandom(4).hex().encode())
        return path.read_bytes()[:8].decode("ascii", errors="ignore")

    def new_event(self, action: str, changes: Iterable[Change], request: str = "", digest: str = "") -> Event:
        now = self.clock()
        order = max(int(now * 1_000_000), self.log.profile().order + 1)
        return Event(
            FORMAT, os.urandom(8).hex(), order, round(now, 3), self.machine, action, tuple(changes), request, digest
        )

    def record(self, action: str, changes: Iterable[Change], request: str = "", digest: str = "") -> None:
        """Append one event. Unless it only notes use, it is on the disk when this returns."""
        with self.locked():
            self.log.append(self.new_event(action, changes, request, digest), durable=action != "use")

    def marker(self) -> str:
        """Differs whenever the profile, a page or a setting may have changed. It opens no file."""
        paths = (self.log.file.path, self.journal.path, self.settings.path, *map(self.pages.path, DIMENSIONS))
        return str(hash(tuple(files.stamp(path) or () for path in paths)))

    def erase_side_files(self, *, everything: bool) -> None:
        """Remove what may hold a copy of erased text. The caller holds the lock."""
        self.log.kept_snapshot_path.unlink(missing_ok=True)
        for folder in ("cache", "packages", "sessions", *(["clients"] if everything else [])):
            remove_folder(self.home / folder)
        if everything:
            self.pages.blank_all()
            self.journal.path.unlink(missing_ok=True)

    def save_package(self, key: str, content: bytes | None) -> None:
        """Keep a readable copy of an installed package, or drop it."""
        path = self.home / "packages" / f"{key}.json"
        if content is None:
            path.unlink(missing_ok=True)
        else:
            files.replace_file(path, content)

    def token(self) -> str:
        """The bearer token of the HTTP server, made on first use."""
        path = self.home / "token"
        with self.locked():
            if not path.exists() or not path.read_bytes().strip():
                files.replace_file(path, os.urandom(24).hex().encode())
            return files.read_text(path, 1_000).strip()
