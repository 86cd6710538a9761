"""The conventions, one YAML file each in the folders beside this one. docs/architecture.md describes an entry."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from attune_mcp.checks.data_files import load_folder
from attune_mcp.checks.exemptions import Exemption
from attune_mcp.checks.languages import in_group
from attune_mcp.english.vocabulary import Side, Topic


def languages_in(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(language for name in names for language in in_group(name))


class Finder(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One way to find a form: an ast-grep rule, a regular expression, or whole phrases in any letter case."""

    only: tuple[str, ...] = msgspec.field(default=(), name="in")
    rule: dict[str, Any] | None = None
    grammar: str = ""  # the only one that has the rule's kinds
    at: str = ""  # the field of the matched node to point at
    regex: str = ""  # a match that ends in a group named `spared` is passed over
    phrases: tuple[str, ...] = ()
    as_typed: bool = False  # search what is otherwise blanked too: code and links in prose, comments in SQL
    wraps: bool = False  # its words may run on into the next line, as `phrases` may
    whole_files: bool = False  # not snippets, which may leave out what a file must have
    needs: tuple[str, ...] = ()  # without one of these texts there is nothing to search for
    unless: str = ""  # a regular expression that, found anywhere, calls the search off


class Form(Side, frozen=True):
    """One side of a convention. If it can be enforced, every other form is then a finding."""

    name: str = ""
    advice: str = ""
    fixer: str = ""
    swaps: dict[str, str] = {}  # a fix as data: what the whole of a finding may match, and what then replaces it
    find: tuple[Finder, ...] = ()
    tolerates: tuple[str, ...] = ()
    files: tuple[str, ...] = ()
    example: str = ""
    examples: dict[str, str] = {}


class Convention(Topic, frozen=True):
    sides: Mapping[str, Form]
    detect: dict[str, str] = {}
    scan: bool = False
    counts: str = ""  # for a limit, the convention whose `used` form it counts
    once: bool = False  # it is about the whole file, so its first place stands for all
    learn: bool = True
    learns_only: str = ""  # the one form that edits teach, so that a habit is never wider than its evidence
    exempt: dict[str, Exemption] = {}  # each under the name of what it spares
    unfixed: dict[str, Exemption] = {}  # where a finding stands, but its fix would not be certain
    own_words: bool = False  # it is about how the writer speaks, and so not about those whom they quote
    heuristic: bool = False  # its findings may be wrong, so they never block

    @property
    def can_except(self) -> tuple[str, ...]:
        """The exceptions that can be asked for by name. Some keys name what is left instead, and are not offered."""
        effective = ((key, each) for key, each in self.exceptions.items() if each.spares or each.holding)
        return tuple(key for key, each in effective if not each.narrows or each.title.startswith(key))

    def wrong_forms(self, side: str) -> list[str]:
        if side.startswith("!"):
            return [side[1:]]
        return [form for form in self.sides if form != side and form not in self.sides[side].tolerates]


def load_yaml(text: str) -> Any:
    import yaml  # slow to import, and only checks need it

    return yaml.load(text, yaml.CSafeLoader)


@cache
def _entries() -> dict[str, Any]:
    return load_folder(Path(__file__).parent, ".yml", load_yaml)


@cache
def _load(convention_id: str) -> Convention:
    entry = dict(_entries()[convention_id])
    entry["languages"] = languages_in(entry.pop("in"))
    entry["also_in"] = languages_in(entry.get("also_in", ()))
    return msgspec.convert({"id": convention_id, **entry}, Convention)


def find_convention(convention_id: str) -> Convention | None:
    """A check reads only the files that it needs."""
    return _load(convention_id) if convention_id in _entries() else None


@cache
def conventions() -> tuple[Convention, ...]:
    return tuple(map(_load, _entries()))


@cache
def countable_in(language: str) -> tuple[Convention, ...]:
    return tuple(each for each in conventions() if language in each.languages and not each.limit)
