"""What a rule is, and how two rules relate."""

from typing import Literal, get_args

import msgspec

from attune_mcp.taste.axes import DIMENSIONS, Dimension
from attune_mcp.taste.text import digest
from attune_mcp.taste.words import fingerprint

Category = Literal[
    "style", "architecture", "tooling", "testing", "naming", "security", "performance", "ui", "workflow",
    "writing", "music", "visual", "general",
]  # fmt: skip
Source = Literal["user", "assistant", "imported", "inferred"]
Status = Literal["active", "replaced", "forgotten", "retired", "erased"]
Files = Literal["all", "tests", "source"]
CATEGORIES: tuple[Category, ...] = get_args(Category)

PATTERN = "pattern"  # in place of a convention, for a check that someone wrote
BLOCKS_AT = 0.85
STARTING_CONFIDENCE: dict[Source, float] = {"user": 0.90, "assistant": 0.75, "imported": 0.70, "inferred": 0.60}
# Evidence moves confidence within these bounds: only the person can make a rule block, or drop one they stated.
CONFIDENCE_RANGE: dict[Source, tuple[float, float]] = {
    "user": (BLOCKS_AT, 0.98),
    "assistant": (0.60, 0.80),
    "imported": (0.0, 0.80),
    "inferred": (0.0, 0.80),
}
_DIMENSIONS_OF: dict[Category, tuple[Dimension, ...]] = {
    "writing": ("writing",),
    "music": ("music",),
    "visual": ("visual",),
    "ui": ("visual", "building"),
    "general": DIMENSIONS,
}


class Check(msgspec.Struct, frozen=True, omit_defaults=True):
    """One side of a convention to hold drafts to. A side that starts with `!` bans that form alone."""

    convention: str
    side: str
    languages: tuple[str, ...]
    value: str = ""
    files: Files = "all"
    advisory: bool = False  # an assistant added it to a blocking rule, so it only warns until confirmed

    def blocks_at(self, confidence: float) -> bool:
        return confidence >= BLOCKS_AT and not self.advisory


class Stance(msgspec.Struct, frozen=True, omit_defaults=True):
    """A position on a topic, for spotting contradictions. `within` holds the words that narrow it."""

    topic: str
    side: str
    languages: tuple[str, ...] = ()
    within: tuple[str, ...] = ()
    supplants: bool = False

    def opposes(self, older: "Stance") -> bool:
        if self.topic != older.topic or self.side == older.side:
            return False
        if "!" in (self.side[0], older.side[0]) and self.side.lstrip("!") != older.side.lstrip("!"):
            return False
        if self.languages and older.languages and set(self.languages).isdisjoint(older.languages):
            return False
        mine, theirs = set(self.within), set(older.within)
        return mine == theirs or (self.side == "no" and mine < theirs) or (self.supplants and theirs < mine)


class Rule(msgspec.Struct, omit_defaults=True):
    id: str
    text: str
    source: Source
    confidence: float
    category: Category = "general"
    project: str = ""
    paths: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    context: str = ""
    checks: tuple[Check, ...] = ()
    stances: tuple[Stance, ...] = ()
    scanned: str = ""  # the counts that a scan found
    packages: tuple[str, ...] = ()  # what holds an imported rule; "" is a plain import
    # Kept by the fold:
    status: Status = "active"
    replaced_by: str = ""
    order: int = 0
    used: float = 0.0
    upheld: int = 0
    overruled: int = 0

    @property
    def scope(self) -> str:
        return "project" if self.project else "global"

    @property
    def is_stated(self) -> bool:
        return self.source in ("user", "assistant")

    @property
    def precedence(self) -> tuple[int, int, int]:
        """Which of two opposed rules holds: by scope and source, then the narrower, then the newer."""
        if self.source == "inferred" and not (self.scanned and self.project):
            tier = 1 if self.project else 0  # edits raise a conflict with what was said; they do not settle it
        else:
            tier = (4 if self.project else 1) + (2 if self.is_stated else 1 if self.source == "imported" else 0)
        return tier, bool(self.context) * 4 + bool(self.paths) * 2 + bool(self.languages), self.order

    def blocks_at(self, confidence: float) -> bool:
        return any(check.blocks_at(confidence) for check in self.checks)

    def opposes(self, older: "Rule") -> bool:
        return any(mine.opposes(theirs) for mine in self.stances for theirs in older.stances)

    def supersedes(self, older: "Rule") -> bool:
        """Whether this newer rule takes the older one's place, leaving it nowhere to apply."""
        if (self.project, self.paths, self.context) != (older.project, older.paths, older.context):
            return False
        if not self.is_stated and older.source != "inferred":
            return False
        return any(
            mine.opposes(theirs)
            and (
                mine.languages == theirs.languages or (not older.is_stated and covers(mine.languages, theirs.languages))
            )
            for mine in self.stances
            for theirs in older.stances
        )


def covers(wider: tuple[str, ...], narrower: tuple[str, ...]) -> bool:
    """Whether one list of limits includes another. An empty list is no limit."""
    return not wider or (bool(narrower) and set(narrower) <= set(wider))


def dimensions_of(category: Category) -> tuple[Dimension, ...]:
    return _DIMENSIONS_OF.get(category, ("building",))


def rule_id(text: str, project: str, paths: tuple[str, ...], languages: tuple[str, ...], context: str) -> str:
    """The same on every machine, so a repeat is one rule wherever it was said."""
    return "r" + digest(fingerprint(text), project, " ".join(paths), " ".join(languages), context, length=8)
