"""Add or remove one table or top-level key of a TOML file as text, so that no other line or comment moves."""

import tomllib
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from typing import Any

import tomlkit

Key = tuple[str, ...]


def _key_of(parsed: Any) -> Key:
    inner = next(iter(parsed.values())) if isinstance(parsed, dict) and len(parsed) == 1 else None
    return () if inner is None else (*parsed, *_key_of(inner))


def _statements(text: str) -> Iterator[tuple[Key, str]]:
    """Each header, assignment, comment or blank line, with the whole key that it sets. A value may run over lines."""
    table: Key = ()
    statement = ""
    for line in text.splitlines(keepends=True):
        statement += line
        with suppress(tomllib.TOMLDecodeError):
            key = _key_of(tomllib.loads(statement))
            is_header = statement.lstrip().startswith("[")
            table = key if is_header else table
            yield key if is_header or not key else (*table, *key), statement
            statement = ""


def _holds(text: str, key: Key) -> bool:
    value: Any = tomllib.loads(text)
    for name in key:
        value = value.get(name) if isinstance(value, dict) else None
    return value is not None


def without_entry(text: str, key: Key) -> str:
    kept: list[str] = []
    for own_key, statement in _statements(text):
        if own_key[: len(key)] != key:
            kept.append(statement)
        elif statement.lstrip().startswith("[") and kept and not kept[-1].strip():
            kept.pop()
    remainder = "".join(kept) if text.endswith("\n") else "".join(kept).rstrip("\r\n")
    if _holds(remainder, key):
        raise ValueError(f"{'.'.join(key)} is not a table of its own; remove it by hand")
    return remainder


def with_entry(text: str, key: Key, value: Any) -> str:
    text, newline = without_entry(text, key), "\r\n" if "\r\n" in text else "\n"
    entry = tomlkit.dumps(reduce(lambda inner, name: {name: inner}, reversed(key), value))
    if not isinstance(value, dict):  # it must come before the first table
        return entry.replace("\n", newline) + text
    added = entry if not text else f"\n{entry}" if text.endswith("\n") else f"\n\n{entry.rstrip()}"
    text += added.replace("\n", newline)
    tomllib.loads(text)  # an inline table cannot be added to
    return text
