"""The languages, read from the TOML files beside this one. docs/architecture.md describes an entry."""

import re
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from attune_mcp.checks.data_files import load_folder, load_toml
from attune_mcp.taste.readings import COMMIT, PROSE


class Language(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: str
    kind: Literal["code", "format", "text"] = "format"
    grammar: str = ""  # ast-grep's name for it
    like: str = ""  # the language whose `kinds`, `embeds` and `formatters` it shares
    covers: tuple[str, ...] = ()
    holds: tuple[str, ...] = ()  # the languages of the text inside such a file
    embeds: tuple[str, ...] = ()  # those that may stand in its strings or its instructions
    file_style: str = ""  # the case that its files must be named in, whatever the rule
    is_also_a_word: bool = False
    names: tuple[str, ...] = ()
    extensions: tuple[str, ...] = ()
    files: tuple[str, ...] = ()
    mentions: tuple[str, ...] = ()  # frameworks and terms that show a rule to be about it
    hallmarks: tuple[str, ...] = ()  # words that only hint at it, so that a file with one may be about it too
    formatters: tuple[str, ...] = ()  # files, or `file:word`, that show a project to format it by tool
    inline_tests: str = ""  # matches the tests inside a source file
    data: str = ""  # matches what such a file holds that is no code, such as the page around PHP
    surroundings: tuple[str, ...] = ()  # code with `…` for an expression, a type or a member that is misread alone
    has_two_quotes: bool = False  # a string means the same in either
    is_parsed_loosely: bool = False  # its grammar can take text for code, so no convention's fix is certain
    not_code: str = ""  # matches its comments and strings, for checks that do not go by a syntax tree
    kinds: dict[str, tuple[str, ...]] = {}  # the grammar's node kinds for each role that shared checks look at

    @property
    def has_comments(self) -> bool:
        return "comment" in self.kinds or bool(self.not_code)


@cache
def languages() -> dict[str, Language]:
    entries = load_folder(Path(__file__).parent, ".toml", load_toml)
    table = {}
    for key, entry in sorted(entries.items()):
        model = entries.get(entry.get("like", ""), {})
        shared: dict[str, object] = {name: model[name] for name in ("kinds", "embeds", "formatters") if name in model}
        table[key] = msgspec.convert({"id": key, **shared, **entry}, Language)
    return table


@cache
def _by_extension() -> dict[str, str]:
    return {extension: each.id for each in languages().values() for extension in each.extensions}


@cache
def _by_file_name() -> list[tuple[str, str]]:
    return [(pattern, each.id) for each in languages().values() for pattern in each.files]


def find_language(key: str) -> Language:
    """A language that has no file is known by its name alone."""
    return languages().get(key) or Language(key, key)


def language_named(name: str) -> str:
    name = name.strip().lower().lstrip(".")
    if name in languages():
        return name
    by_name = (each.id for each in languages().values() if name in each.names or name == each.title.lower())
    return next(by_name, _by_extension().get(name, name))


def language_of(path: str) -> str:
    """The language of a file, or nothing for a folder or a bare name."""
    name = path.replace("\\", "/").rpartition("/")[2].lower()
    for pattern, key in _by_file_name():
        if name[:1] == pattern[0] and fnmatchcase(name, pattern):
            return key
    extension = name[1:].rpartition(".")[2] if "." in name[1:] else ""
    return _by_extension().get(extension, extension)


def languages_of_files(globs: tuple[str, ...]) -> tuple[str, ...]:
    """Nothing, unless each glob is for one kind of file."""
    found = tuple(map(language_of, globs))
    return tuple(each for key in found for each in meant_by(key)) if all(key in languages() for key in found) else ()


def language_of_script(text: str) -> str:
    """By the program that its first line names."""
    found = re.match(r"#! ?\S*/(?:env (?:-S )?)?([a-z]+)", text)
    return language if found and (language := language_named(found[1])) in languages() else ""


def meant_by(key: str) -> tuple[str, ...]:
    """What a rule for this language covers."""
    return key, *find_language(key).covers


@cache
def in_group(name: str) -> tuple[str, ...]:
    """The languages that a catalogue entry means by a name."""
    groups = {
        "js": meant_by("javascript"),
        "text": (PROSE, COMMIT),
        "code": tuple(each.id for each in languages().values() if "function" in each.kinds),
    }
    return groups.get(name, (name,))


def title(key: str) -> str:
    return find_language(key).title


def titles(keys: tuple[str, ...]) -> list[str]:
    """With one name for all the languages that the shared checks know."""
    code = set(in_group("code"))
    if code <= set(keys):
        return ["all code", *(title(key) for key in keys if key not in code)]
    return [title(key) for key in keys]
