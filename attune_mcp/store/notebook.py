"""Small tables that hooks keep between events. Losing one loses no taste.

Hooks run side by side with no lock, so each appends only what it changed.
"""

from pathlib import Path
from typing import Any

import msgspec

from attune_mcp.store import files

Entry = tuple[str, str, Any]  # table, key, and the value or None for a removal

_SAVES_BEFORE_PACKING = 50


class Notebook:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._tables: dict[str, dict[str, Any]] = {}
        self._unsaved: list[Entry] = []
        saves = files.load_lines(path, list[Entry])
        self._saves = len(saves)
        for entries in saves:
            for entry in entries:
                self._apply(*entry)

    def _apply(self, table: str, key: str, value: Any) -> None:
        rows = self._tables.setdefault(table, {})
        rows.pop(key, None)  # so that the newest is last
        if value is not None:
            rows[key] = value

    def table(self, table: str) -> dict[str, Any]:
        return self._tables.get(table, {})

    def get(self, table: str, key: str = "") -> Any:
        return self.table(table).get(key)

    def put(self, table: str, key: str, value: Any) -> None:
        if self.get(table, key) != value:
            self._apply(table, key, value)
            self._unsaved.append((table, key, value))

    def take(self, table: str, key: str = "") -> Any:
        value = self.get(table, key)
        self.put(table, key, None)
        return value

    def trim(self, table: str, keep: int = 0) -> None:
        """Remove all but the newest rows."""
        keys = list(self.table(table))
        for key in keys[: max(0, len(keys) - keep)]:
            self.put(table, key, None)

    def save(self, *, may_pack: bool = False) -> None:
        """Packing could lose what another hook appends meanwhile, so it is for the quiet moment of a prompt."""
        if may_pack and self._saves > _SAVES_BEFORE_PACKING:
            entries = [(table, key, value) for table, rows in self._tables.items() for key, value in rows.items()]
            files.replace_file(self._path, msgspec.json.encode(entries), durable=False)
        elif self._unsaved:
            files.append_json(self._path, self._unsaved, durable=False)
        self._unsaved = []
