"""The pages on disk, and the verified write."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

import msgspec

from attune_mcp.formats import page_text
from attune_mcp.store import files
from attune_mcp.store.settings import SettingsFile
from attune_mcp.store.sync_state import SyncState
from attune_mcp.taste import limits
from attune_mcp.taste.axes import DIMENSIONS, Dimension, Side
from attune_mcp.taste.errors import AttuneError, describe

Writer = Callable[[Path, bytes], None]


class Page(NamedTuple):
    text: str | None  # None if there is no file
    statements: set[tuple[str, Side]]


class Pages:
    def __init__(self, home: Path, settings: SettingsFile, writer: Writer = files.replace_file) -> None:
        self._home = home
        self._settings = settings
        self._writer = writer
        self._verified_path = home / "pages.json"
        self._paths: dict[tuple[str, Dimension], Path] = {}
        self._read: dict[Path, tuple[files.Stamp, Page]] = {}

    def path(self, dimension: Dimension) -> Path:
        key = self._settings.current().pages_dir, dimension
        if key not in self._paths:
            self._paths[key] = self._home / Path(key[0] or "memory/concepts").expanduser() / f"taste-{dimension}.md"
        return self._paths[key]

    def read(self, dimension: Dimension) -> Page:
        path = self.path(dimension)
        now = files.stamp(path)
        if path not in self._read or self._read[path][0] != now:
            text = files.read_text(path, limits.PAGE_BYTES, keep_bom=True) if now else None
            self._read[path] = now, Page(text, page_text.statements_on(text) if text else set())
        return self._read[path][1]

    def _all_verified(self) -> dict[Dimension, tuple[str, dict[str, Side]]]:
        # Without this record nothing counts as deleted, which loses nothing.
        return files.load_json(self._verified_path, dict[Dimension, tuple[str, dict[str, Side]]]) or {}

    def verified(self, dimension: Dimension) -> dict[str, Side]:
        """The statements last seen on this machine's page. Only these can count as deleted by the person."""
        pages_dir, sides = self._all_verified().get(dimension, ("", {}))
        return sides if pages_dir == self._settings.current().pages_dir else {}

    def _other_pages(self, dimension: Dimension) -> dict[Dimension, files.Stamp]:
        return {other: files.stamp(self.path(other)) for other in DIMENSIONS if other != dimension}

    def rewrite(self, dimension: Dimension, text: str) -> None:
        """Write one page, and prove by reading back that it, and no other, now holds the text."""
        path, others = self.path(dimension), self._other_pages(dimension)
        try:
            self._writer(path, text.encode())
            written = path.read_bytes() if path.exists() else None
        except OSError as error:
            raise AttuneError(f"The {dimension} page could not be written ({describe(error)}).") from error
        finally:
            self._read.pop(path, None)
        if changed := [other for other, now in self._other_pages(dimension).items() if now != others[other]]:
            raise AttuneError(f"Writing the {dimension} page also changed the {changed[0]} page. Keep them apart.")
        if written != text.encode():
            raise AttuneError(f"The statements were not on {path} when it was read back. Check what else writes it.")

    def merge(self, dimension: Dimension, sides: Mapping[str, Side]) -> None:
        """Make the page state these sides. The caller holds the lock."""
        verified, old = self.verified(dimension), self.read(dimension).text
        if old is None:
            SyncState.forget_notes(self._home, dimension)  # a lost page is not a person deleting its notes
        if old is not None or sides:
            wanted: page_text.Wanted = {**dict.fromkeys(verified), **sides}
            new = page_text.merge(page_text.blank_page(dimension) if old is None else old, dimension, wanted)
            if new != old:
                self.rewrite(dimension, new)
        if verified != sides:
            record = self._all_verified() | {dimension: (self._settings.current().pages_dir, dict(sides))}
            try:
                files.replace_file(self._verified_path, msgspec.json.encode(record))
            except OSError as error:
                raise AttuneError(f"The {dimension} page could not be verified ({describe(error)}).") from error

    def blank_all(self) -> None:
        """Emptied, not removed: a sync then takes the notes for deleted rather than lost."""
        self._verified_path.unlink(missing_ok=True)
        for dimension in DIMENSIONS:
            for file in files.leftovers(self.path(dimension).resolve()):
                file.unlink()
            if self.path(dimension).exists():
                files.replace_file(self.path(dimension), page_text.blank_page(dimension).encode())
