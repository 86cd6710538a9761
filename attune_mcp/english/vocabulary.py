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
    alien_to: tuple[str, ...] = ()  # languages whose custom it goes against, so that a rule must name them


class Leeway(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An exception that a convention's check can honour."""

    words: str
    title: str = ""  # what then stands, as an answer names it
    spares: str = ""  # matches the lines that may then stand; empty if the check spares them anyway
    holding: str = ""  # or matches the whole of a place that may stand
    genres: tuple[str, ...] = ()  # or the kinds of draft in which it may stand
    names_it: bool = False  # the words are themselves what may stand
    narrows: bool = False  # the words name what the rule is about, wherever they stand


class Topic(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    sides: Mapping[str, Side]
    languages: tuple[str, ...]
    also_in: tuple[str, ...] = ()  # languages where it applies only if the rule names them
    category: Category = "style"
    unless: tuple[str, ...] = ()
    subject: str = ""
    purpose: str = ""  # words for all that it is used for; a ban "for" anything else is on some of its uses
    exceptions: Mapping[str, Leeway] = {}
    remedies: Mapping[str, str] = {}  # what its fix is to write, by the words in which a rule asks for that
    leaves: Mapping[str, str] = {}  # what its check passes over, each with the words of a rule that asks for that too
    limit: bool = False
    is_a_minimum: bool = False  # its limit is one to reach
    formatting: bool = False
    only_when_named: bool = False
    stated: bool = False  # its words say what is wanted, with no verb such as "use"
    outranks: bool = False  # where its words overlap another convention's, it alone is meant
    has_examples: bool = False  # what a rule for it quotes is an example, and no ban of its own
    not_in_tests: bool = False  # nobody means it for tests
    is_a_word_list: bool = False  # a rule that lists its own words means those
    reaches_code: bool = False  # a rule on it that names no place is for code as well as text
    is_layout: bool = False  # what suits one kind of text would not suit another
    stands_at: str = ""  # if it has one place: the "opening" or "closing" of a text, or a sentence's "stop"
    any_genre: bool = False  # "every script" is its subject, and no limit on it

    @property
    def shapes_a_text(self) -> bool:
        return self.is_layout or self.id.startswith("markdown.") or (self.limit and self.category == "writing")

    @property
    def subject_words(self) -> str:
        """A pattern for its subject, which matches nothing if it has none."""
        return rf"\b(?:{self.subject or '$^'})\b"


class Genre(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A kind of draft, such as an email or a script."""

    id: str
    title: str
    words: str  # how sentences, headings and contexts name it
    as_subject: str = ""  # words that name it only where they open a sentence
    is_code: bool = False
    is_a_format: bool = False  # a file is one whatever it is written for
    paths: str = ""  # matches the lower-case path of such a file
    holds: str = ""  # matches its text
    includes: tuple[str, ...] = ()


class Vocabulary(NamedTuple):
    topics: tuple[Topic, ...]
    genres: tuple[Genre, ...]
    programming: Mapping[str, tuple[str, ...]]  # each name, and the languages that it means
    formats: Mapping[str, tuple[str, ...]]
    also_words: frozenset[str]  # names such as "go", which mean a language only in some places
    mentions: Mapping[str, tuple[str, ...]]
    parsed: tuple[str, ...]  # the languages whose imports and calls can be found
