"""What a rule is, and how two rules relate."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Literal, get_args

import msgspec

from attune_mcp.taste.axes import DIMENSIONS, Dimension
from attune_mcp.taste.readings import COMMIT, NO_CHECK, PATTERN, PROSE, Category, Check, Reading, covers
from attune_mcp.taste.text import digest
from attune_mcp.taste.words import fingerprint

Source = Literal["user", "assistant", "imported", "inferred"]
Status = Literal["active", "suggested", "replaced", "forgotten", "retired", "erased"]
Level = Literal["block", "warn", "off"]
LEVELS: tuple[Level, ...] = get_args(Level)

BLOCKS_AT = 0.85
STARTING_CONFIDENCE: dict[Source, float] = {"user": 0.90, "assistant": 0.75, "imported": 0.70, "inferred": 0.60}
# Evidence moves confidence within these bounds: only the person can make a rule block, or drop one they stated.
CONFIDENCE_RANGE: dict[Source, tuple[float, float]] = {
    "user": (BLOCKS_AT, 0.98),
    "assistant": (0.60, 0.80),
    "imported": (0.0, 0.80),
    "inferred": (0.0, 0.80),
}
# Of two opposed rules, the higher holds. Edits raise a conflict with what was said; they do not settle it.
_RANKS = {
    ("project", "stated"): 6,
    ("project", "imported"): 5,
    ("project", "scanned"): 4,
    ("global", "stated"): 3,
    ("global", "imported"): 2,
    ("project", "inferred"): 1,
    ("global", "scanned"): 0,
    ("global", "inferred"): 0,
}
_DIMENSIONS_OF: dict[Category, tuple[Dimension, ...]] = {
    "writing": ("writing",),
    "music": ("music",),
    "visual": ("visual",),
    "ui": ("visual", "building"),
    "general": DIMENSIONS,
}


class Origin(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """Where an imported line stood."""

    file: str = ""
    headings: tuple[str, ...] = ()
    has_title: bool = False  # the first heading is the title of the whole document
    goes_on: bool = False  # other lines complete it or make exceptions, so alone it arms nothing
    private: bool = False  # the file is one that its project does not share
    about: tuple[str, ...] = ()  # the file's programming languages, or its kinds of text, unless it could be for any


class Statement(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """What was given, and nothing that was worked out from it."""

    text: str
    project: str = ""
    category: Category | None = None
    paths: tuple[str, ...] = ()
    except_paths: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    context: str = ""
    checks: tuple[Check, ...] = ()  # a named convention stands in for the words' own checks; a pattern adds to them
    origin: Origin | None = None
    pinned: bool = False
    level: Level | None = None

    @property
    def headings(self) -> tuple[str, ...]:
        return self.origin.headings if self.origin else ()

    @property
    def about(self) -> tuple[str, ...]:
        return self.origin.about if self.origin else ()

    @property
    def wording(self) -> str:
        """The same for texts that differ only in case, spacing or punctuation."""
        return wording_of(self.text)

    @property
    def line_key(self) -> str:
        """Two digests with a dash between: of what the line says, and of how it is spelt and headed."""
        says = digest(self.text.casefold().rstrip("."), *self.paths, self.context, *self.except_paths, length=8)
        return f"{says}-{digest(self.text, *self.headings, length=6)}"

    @property
    def basis(self) -> str:
        """A digest of all that a reading rests on, so that none is ever applied to other words."""
        given = (self.text, self.category, self.languages, self.context, self.headings, self.checks, *self.about)
        return digest(msgspec.json.encode(given).decode(), length=6)


class Rule(msgspec.Struct, omit_defaults=True, gc=False):
    id: str
    said: Statement
    source: Source
    confidence: float
    reading: Reading = Reading()
    wording: str = ""
    status: Status = "active"
    replaced_by: str = ""
    scanned: str = ""  # the counts that a scan found
    suggested_in: str = ""  # the piece of work that it was inferred from
    holders: tuple[str, ...] = ()  # the packages and files that hold an imported rule; "" holds it for good
    checkouts: tuple[str, ...] = ()  # the clones of its project in which it was stated
    unconfirmed: tuple[Check, ...] = ()  # checks that the person has not seen, which only warn
    order: int = 0
    used: int = 0  # by its project's count of days in use
    upheld: int = 0
    overruled: int = 0

    @property
    def text(self) -> str:
        return self.said.text

    @property
    def project(self) -> str:
        return self.said.project

    @property
    def scope(self) -> Literal["global", "project"]:
        return "project" if self.said.project else "global"

    @property
    def category(self) -> Category:
        return self.said.category or self.reading.category

    @property
    def languages(self) -> tuple[str, ...]:
        return self.said.languages or self.reading.languages

    @staticmethod
    def _for_its_texts(check: Check) -> Check:
        """Where the rule's words name kinds of prose, a check for all text is none for commits."""
        is_for_all_text = {PROSE, COMMIT} <= set(check.languages)
        languages = tuple(each for each in check.languages if each != COMMIT)
        return msgspec.structs.replace(check, languages=languages) if is_for_all_text else check

    @property
    def checks(self) -> tuple[Check, ...]:
        given = tuple(map(self._for_its_texts, self.said.checks)) if self.reading.only_in else self.said.checks
        if all(check.convention == PATTERN for check in given):
            return self.reading.checks + given
        return tuple(check for check in given if check != NO_CHECK)

    @property
    def is_stated(self) -> bool:
        return self.source in ("user", "assistant")

    @property
    def place(self) -> tuple[object, ...]:
        """Rules in the same place apply to the same work, languages apart."""
        return self.said.project, self.said.paths, self.said.except_paths, self.said.context

    @property
    def precedence(self) -> tuple[int, bool, bool, bool, int]:
        """Which of two opposed rules holds: by scope and source, then the narrower, then the newer."""
        kind = "stated" if self.is_stated else "scanned" if self.scanned and self.source == "inferred" else self.source
        return (
            _RANKS[self.scope, kind],
            bool(self.said.context),
            bool(self.said.paths),
            bool(self.languages),
            self.order,
        )

    def is_repeated_by(self, other: "Rule") -> bool:
        is_alike = (self.wording, self.place, self.languages) == (other.wording, other.place, other.languages)
        lost_its_headings = self.source == "imported" and self.said.origin is None
        is_framed = (self.reading.framed or other.reading.framed) and not lost_its_headings
        return is_alike and (not is_framed or self.said.headings == other.said.headings)

    def opposes(self, older: "Rule") -> bool:
        return any(mine.opposes(theirs) for mine in self.reading.stances for theirs in older.reading.stances)

    def supersedes(self, older: "Rule") -> bool:
        """Whether this newer rule takes the older one's place, leaving it nowhere to apply."""
        if self.place != older.place or not (self.is_stated or older.source == "inferred"):
            return False
        for mine in self.reading.stances:
            for theirs in filter(mine.opposes, older.reading.stances):
                takes_in = not older.is_stated and covers(mine.languages, theirs.languages)
                if takes_in or set(mine.languages) == set(theirs.languages):
                    return True
        return False


def split_globs(globs: Sequence[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Globs in gitignore syntax as the paths and the excepted paths, unless a later one takes an exception back."""
    paths = tuple(takewhile(lambda glob: not glob.startswith("!"), globs))
    excepted = tuple(glob[1:] for glob in globs if glob.startswith("!"))
    if paths and len(paths) + len(excepted) < len(globs):
        return tuple(globs), ()
    paths = tuple(glob for glob in globs if not glob.startswith("!"))
    return () if "**" in paths else paths, excepted


def wording_of(text: str) -> str:
    return digest(fingerprint(text), length=8)


def dimensions_of(category: Category) -> tuple[Dimension, ...]:
    return _DIMENSIONS_OF.get(category, ("building",))


def first_id(said: Statement, *salt: str) -> str:
    """The id that a new statement gets and then keeps. Two machines that hear the same words give the same one."""
    limits = (said.project, " ".join(said.paths), " ".join(said.languages), said.context, *said.except_paths)
    return "r" + digest(fingerprint(said.text), *limits, *salt, length=8)
