"""What the reader is told about conventions and languages. The catalogue supplies it."""

from collections.abc import Mapping
from typing import NamedTuple

import msgspec

from attune_mcp.taste.readings import Category


class Side(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    words: tuple[str, ...] = ()  # how normalised sentences name it
    says: str = ""  # a sentence that asks for it; only such a side can be enforced
    means: str = ""
    rare: bool = False


class Leeway(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An exception that a convention's check can honour."""

    words: str
    spares: str = ""  # matches the lines that may then stand; empty if the check spares them anyway


class Topic(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    sides: Mapping[str, Side]
    languages: tuple[str, ...]
    also_in: tuple[str, ...] = ()  # languages where it applies only if the rule names them
    category: Category = "style"
    unless: tuple[str, ...] = ()
    subject: str = ""
    exceptions: Mapping[str, Leeway] = {}
    limit: bool = False
    formatting: bool = False
    only_when_named: bool = False


class Vocabulary(NamedTuple):
    topics: tuple[Topic, ...]
    programming: Mapping[str, tuple[str, ...]]  # each name, and the languages that it means
    formats: Mapping[str, tuple[str, ...]]
    also_words: frozenset[str]  # names such as "go", which mean a language only in some places
    mentions: Mapping[str, tuple[str, ...]]
    parsed: tuple[str, ...]  # the languages whose imports and calls can be found
