"""A host's configuration file, edited in memory so that nothing is written unless every file parses."""

import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from attune_mcp.formats import jsonc, toml_tables
from attune_mcp.taste.errors import AttuneError
from attune_mcp.workspace import disk

_MAX_BYTES = 64 * 1_048_576
_FILE, _DOCUMENT = "(file)", "(document)"  # among what was created: the file itself, or all that it holds


def _was_null(path: tuple[str, ...]) -> str:
    return f"{'/'.join(path)} (null)"


class Config:
    def __init__(self, path: Path, created: list[str]) -> None:
        """`created` names the containers that Attune made here, which are the only ones that it takes away again."""
        self.path = path
        self.created = created
        self.original = disk.read_text(path, _MAX_BYTES, keep_bom=True) if path.exists() else None
        self._is_toml = path.suffix == ".toml"
        self._blank = "" if self._is_toml else "{}\n"
        self._text = (self.original or "").removeprefix("\ufeff")
        if not self._text.strip():
            self._text = self._blank
            created.append(_FILE if self.original is None else _DOCUMENT)
        self.get()

    @property
    def result(self) -> str | None:
        """The new content, or None if the file should not exist."""
        if self._text.strip() == self._blank.strip() and {_FILE, _DOCUMENT} & set(self.created):
            if self.path.is_symlink():  # it has since moved, as into a dotfiles repository, so the link must stay
                return self._text
            return None if _FILE in self.created else ""
        return "\ufeff" * (self.original or "").startswith("\ufeff") + self._text

    @contextmanager
    def _parsing(self) -> Iterator[None]:
        try:
            yield
        except (ValueError, RecursionError) as error:
            raise AttuneError(f"{self.path} does not parse: {error}. Mend it and try again.") from error

    def get(self, *path: str, kind: type = dict) -> Any:
        with self._parsing():
            value: Any = tomllib.loads(self._text) if self._is_toml else jsonc.load(self._text)
            for depth, step in enumerate(path, 1):
                if (value := value.get(step)) is None:
                    return None
                if not isinstance(value, kind if depth == len(path) else dict):
                    raise ValueError(f"{step} is not of the expected type")
        return value

    def _ensure(self, path: tuple[str, ...], empty: object) -> None:
        if path and self.get(*path, kind=type(empty)) is None:
            self.put(path, empty)
            self.created.append("/".join(path))

    def put(self, path: tuple[str, ...], value: object) -> None:
        if self.get(*path, kind=object) == value:
            return
        if self._is_toml:
            with self._parsing():
                self._text = toml_tables.with_entry(self._text, path, value)
            return
        self._ensure(path[:-1], {})
        if path[-1] not in self.get(*path[:-1]):
            self._text = jsonc.append(self._text, path[:-1], value, path[-1])
            return
        if self.get(*path, kind=object) is None:
            self.created.append(_was_null(path))
        self._text = jsonc.set_value(self._text, path, value)

    def push(self, path: tuple[str, ...], value: object) -> None:
        self._ensure(path, [])
        self._text = jsonc.append(self._text, path, value)

    def _prune(self, path: tuple[str, ...]) -> None:
        if path and "/".join(path) in self.created and not self.get(*path, kind=object):
            self.delete(path)

    def delete(self, path: tuple[str, ...]) -> None:
        if self.get(*path, kind=object) is None:
            return
        if self._is_toml:
            with self._parsing():
                self._text = toml_tables.without_entry(self._text, path)
        elif _was_null(path) in self.created:
            self._text = jsonc.set_value(self._text, path, None)
        else:
            self._text = jsonc.remove(self._text, path)
            self._prune(path[:-1])

    def discard(self, path: tuple[str, ...], is_ours: Callable[[Any], bool]) -> None:
        """Remove our items from a list, and from the list of hooks inside any item that we share with others."""
        for index, item in reversed(list(enumerate(self.get(*path, kind=list) or []))):
            nested = item.get("hooks") if isinstance(item, dict) else None
            ours = [at for at, hook in enumerate(nested) if is_ours(hook)] if isinstance(nested, list) else []
            if is_ours(item) or (ours and len(ours) == len(nested or ())):
                self._text = jsonc.remove(self._text, (*path, index))
            else:
                for at in reversed(ours):
                    self._text = jsonc.remove(self._text, (*path, index, "hooks", at))
        self._prune(path)
