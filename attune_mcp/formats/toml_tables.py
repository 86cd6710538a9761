"""Add or remove one table of a TOML file as text, so that no other line or comment moves."""

import re
import tomllib
from typing import Any

import tomlkit


def _rest(text: str, group: str, name: str) -> dict[str, Any]:
    document = tomllib.loads(text)
    return document | {group: {key: value for key, value in document.get(group, {}).items() if key != name}}


def without_table(text: str, group: str, name: str) -> str:
    kept: list[str] = []
    is_ours = False
    for line in text.splitlines(keepends=True):
        if re.match(r"\s*\[\[?[\w\"'. -]+\]", line) and not line.rstrip().endswith(","):
            is_ours = bool(re.match(rf"\s*\[\s*{group}\.[\"']?{name}[\"']?\s*[.\]]", line))
            if is_ours and kept and not kept[-1].strip():
                kept.pop()
        if not is_ours or line.lstrip()[:1] in ("", "#"):
            kept.append(line)
    remainder = "".join(kept) if text.endswith("\n") else "".join(kept).rstrip("\r\n")
    if name in tomllib.loads(remainder).get(group, {}) or _rest(remainder, group, name) != _rest(text, group, name):
        raise ValueError(f"{group}.{name} is not a table of its own; remove it by hand")
    return remainder


def with_table(text: str, group: str, name: str, value: Any) -> str:
    text = without_table(text, group, name)
    table = tomlkit.dumps({group: {name: value}})
    added = table if not text else f"\n{table}" if text.endswith("\n") else f"\n\n{table.rstrip()}"
    text += added.replace("\n", "\r\n") if "\r\n" in text else added
    tomllib.loads(text)  # an inline table cannot be added to
    return text
