"""The conventions, read from the TOML files beside this one. docs/architecture.md describes an entry."""

from functools import cache
from pathlib import Path

import msgspec

from attune_mcp.taste.languages import PARSED
from attune_mcp.taste.rules import Category

_GROUPS = ("javascript", "typescript", "python", "code", "naming", "tooling", "prose")
_SHORT_NAMES = {"js": ("javascript", "typescript"), "code": PARSED, "text": ("prose", "commit")}


def languages_in(names: str) -> tuple[str, ...]:
    return tuple(language for name in names.split() for language in _SHORT_NAMES.get(name, (name,)))


class Finder(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Nodes of `kind` whose text (or `field`'s) starts with `match`. With no kind, `match` searches the text."""

    kind: str = ""
    field: str = ""
    match: str = ""
    parent: str = ""
    only: str = ""


class Side(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One form of a convention. With a `rule` it can be enforced: every other form is then a finding."""

    example: str = ""
    words: str = ""
    find: tuple[Finder, ...] = ()
    name: str = ""
    rule: str = ""
    fix: str = ""
    tolerates: tuple[str, ...] = ()
    means: str = ""
    rare: bool = False
    files: tuple[str, ...] = ()


class Convention(msgspec.Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    id: str
    sides: dict[str, Side]
    scope: str = msgspec.field(name="in")
    category: Category = "style"
    also_in: str = ""  # languages where it applies only if the rule names them
    detect: dict[str, str] = {}
    unless: str = ""
    subject: str = ""
    limit: bool = False
    formatting: bool = False
    only_when_named: bool = False
    scan: bool = False
    learn: bool = True

    @property
    def languages(self) -> tuple[str, ...]:
        return languages_in(self.scope)

    def wrong_forms(self, side: str) -> list[str]:
        if side.startswith("!"):
            return [side[1:]]
        return [form for form in self.sides if form != side and form not in self.sides[side].tolerates]


@cache
def _group(name: str) -> dict[str, Convention]:
    entries = msgspec.toml.decode(Path(__file__).with_name(f"{name}.toml").read_bytes())
    shared = entries.pop("shared", {})
    return {
        f"{name}.{key}": msgspec.convert({"id": f"{name}.{key}", **shared, **entry}, Convention)
        for key, entry in entries.items()
    }


def find_convention(convention_id: str) -> Convention | None:
    """An id starts with its file's name, so that a check reads only the files it needs."""
    group = convention_id.partition(".")[0]
    return _group(group).get(convention_id) if group in _GROUPS else None


@cache
def conventions() -> tuple[Convention, ...]:
    return tuple(convention for group in _GROUPS for convention in _group(group).values())


@cache
def countable_in(language: str) -> tuple[Convention, ...]:
    return tuple(c for c in conventions() if language in c.languages and not c.limit)
