"""The pages on disk, and the verified write."""

from collections.abc import Callable, Mapping
from itertools import product
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from attune_mcp.formats import page_text
from attune_mcp.store import files
from attune_mcp.store.scratch import SideFile, remove_folder
from attune_mcp.store.settings import SettingsFile
from attune_mcp.store.sync_state import sync_state
from attune_mcp.taste import limits
from attune_mcp.taste.axes import DIMENSIONS, Dimension, Side
from attune_mcp.taste.errors import AttuneError, describe
from attune_mcp.workspace import disk

Writer = Callable[[Path, bytes], None]


class Page(NamedTuple):
    text: str | None  # None if there is no file, or it was emptied: either is a loss, not a choice
    statements: set[tuple[str, Side]]


class PageFolders(msgspec.Struct):
    """Every `pagesDir` that pages were written to, so that `erase` can reach them all."""

    used: set[str] = set()


class Pages:
    def __init__(self, home: Path, settings: SettingsFile, writer: Writer = files.replace_file) -> None:
        self._home = home
        self._settings = settings
        self._writer = writer
        self._verified_path = home / "pages.json"
        self._folders = SideFile(home / "page-folders.json", PageFolders)
        self._sync_state = sync_state(home)
        self._before_sync = home / "memory" / "before-sync"
        self._paths: dict[tuple[str, Dimension], Path] = {}
        self._read: dict[Path, tuple[disk.Stamp, Page]] = {}

    def path(self, dimension: Dimension, folder: str | None = None) -> Path:
        key = self._settings.current().pages_dir if folder is None else folder, dimension
        if key not in self._paths:
            self._paths[key] = self._home / Path(key[0] or "memory/concepts").expanduser() / f"taste-{dimension}.md"
        return self._paths[key]

    def read(self, dimension: Dimension) -> Page:
        path = self.path(dimension)
        now = disk.stamp(path)
        if path not in self._read or self._read[path][0] != now:
            text = disk.read_text(path, limits.PAGE_BYTES, keep_bom=True) if now else None
            text = text if text and text.strip(page_text.BOM + " \t\r\n") else None
            self._read[path] = now, Page(text, page_text.statements_on(text) if text else set())
        return self._read[path][1]

    def _all_verified(self) -> dict[Dimension, tuple[str, dict[str, Side]]]:
        # Without this record nothing counts as deleted, which loses nothing.
        return files.load_json(self._verified_path, dict[Dimension, tuple[str, dict[str, Side]]]) or {}

    def verified(self, dimension: Dimension) -> dict[str, Side]:
        """The statements last seen on this machine's page. Only these can count as deleted by the person."""
        pages_dir, sides = self._all_verified().get(dimension, ("", {}))
        return sides if pages_dir == self._settings.current().pages_dir else {}

    def _other_pages(self, dimension: Dimension) -> dict[Dimension, disk.Stamp]:
        return {other: disk.stamp(self.path(other)) for other in DIMENSIONS if other != dimension}

    def _note_folder(self) -> None:
        folder, used = self._settings.current().pages_dir, self._folders.get().used
        if folder and folder not in used:
            self._folders.put(PageFolders(used | {folder}))

    def keep_copy(self, dimension: Dimension) -> Path:
        """Keep a page as it is, before a sync deletes lines from it."""
        copy = self._before_sync / self.path(dimension).name
        files.replace_file(copy, (self.read(dimension).text or "").encode())
        return copy

    def drop_copies(self) -> None:
        remove_folder(self._before_sync)

    def rewrite(self, dimension: Dimension, text: str) -> None:
        """Write one page, and prove by reading back that it, and no other, now holds the text."""
        path, others = self.path(dimension), self._other_pages(dimension)
        try:
            self._note_folder()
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
        state = self._sync_state.get()
        if old is None and state.notes.get(dimension) and dimension not in state.lost_pages:
            self._sync_state.put(replace(state, lost_pages=state.lost_pages | {dimension}))
        if old is not None:
            self._note_folder()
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

    def require_writable(self, dimension: Dimension) -> None:
        """Only a write can prove it, so the page is written as it is. The caller holds the lock."""
        text = self.read(dimension).text
        self.rewrite(dimension, page_text.blank_page(dimension) if text is None else text)

    def blank_all(self) -> None:
        """Emptied, not removed: a sync then takes the notes for deleted rather than lost."""
        state, current = self._sync_state.get(), self._settings.current().pages_dir
        earlier = {folder for folder, _ in self._all_verified().values()} | self._folders.get().used
        self._verified_path.unlink(missing_ok=True)
        self.drop_copies()
        for folder, dimension in product({"", current, *earlier}, DIMENSIONS):
            path = self.path(dimension, folder)
            for file in files.leftovers(path.resolve()):
                file.unlink()
            if path.exists() or (folder == current and state.notes.get(dimension)):
                files.replace_file(path, page_text.blank_page(dimension).encode())
        if state.lost_pages:
            self._sync_state.put(replace(state, lost_pages=set()))
