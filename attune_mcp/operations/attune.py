"""What lives as long as the process: the store, and what is kept between calls to save time."""

import time
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from attune_mcp.operations.turn import Turn
from attune_mcp.store.store import Store, default_home
from attune_mcp.taste.errors import AttuneError, describe
from attune_mcp.taste.profile import Profile
from attune_mcp.taste.rulebook import Rulebook
from attune_mcp.workspace.projects import Project

if TYPE_CHECKING:
    from attune_mcp.operations.page_keeper import PageKeeper
    from attune_mcp.operations.ranking import Ranker
    from attune_mcp.operations.shelf import Shelf

_SHELVES_KEPT = 8
_LANGUAGES_KEPT_SECONDS = 60


class LastRead(msgspec.Struct):
    client: str
    at: float
    ref: str


class Checkouts(msgspec.Struct):
    """The clone or plain folder last seen at each path on this machine."""

    by_path: dict[str, str] = {}


class Link(msgspec.Struct, omit_defaults=True):
    """An imported file that Attune follows."""

    path: str
    holder: str
    root: str = ""  # of its project
    folder: str = ""  # that it speaks for, from there
    is_personal: bool = True  # its new lines apply without review
    is_private: bool = False
    stamps: dict[str, tuple[int, int, int, int] | None] = {}  # of it and of the files that it imports
    has_text: bool = True  # it has been neither deleted nor emptied
    outside: list[str] = []  # the files beyond its project that the person let it import
    settled: dict[str, str] = {}  # for each line's digest, its rule's id; a refused line has none


class Links(msgspec.Struct):
    by_path: dict[str, Link] = {}


class Attune:
    def __init__(self, home: Path | None = None, *, clock: Callable[[], float] = time.time) -> None:
        self.store = Store(home or default_home(), clock)
        self.clock = clock
        self.turn = Turn()
        self.checkouts = self.store.side_file("checkouts", Checkouts)
        self.links = self.store.side_file("links", Links)
        self.last_reads = self.store.scratch("clients", LastRead)
        self.unsaved_reads: dict[str, LastRead] = {}
        self.unsaved_use: dict[Project, set[str]] = {}
        self.read_through: tuple[Rulebook | None, int] = (None, 0)  # no reading was due among these changes
        self._shelves: dict[str, tuple[object, Shelf]] = {}
        self._languages: dict[Path, tuple[float, frozenset[str]]] = {}

    @property
    def book(self) -> Rulebook:
        try:
            return self.store.log.book()
        except OSError as error:
            raise AttuneError(f"Cannot read the profile ({describe(error)}). Check {self.store.home}.") from error

    @property
    def profile(self) -> Profile:
        return self.book.profile

    @cached_property
    def pages(self) -> "PageKeeper":
        from attune_mcp.operations.page_keeper import PageKeeper

        return PageKeeper(self.store)

    @cached_property
    def ranker(self) -> "Ranker":
        from attune_mcp.operations.ranking import Ranker

        return Ranker(self.store)

    def shelf(self, project: Project) -> "Shelf":
        from attune_mcp.operations.shelf import Shelf

        book, settings = self.book, self.store.settings.current()
        key = (settings, book.profile.age_of(""), book.profile.age_of(project.id))
        built_for, shelf = self._shelves.get(project.id, (None, None))
        if shelf is None or built_for != key or shelf.book is not book:
            if len(self._shelves) >= _SHELVES_KEPT:
                self._shelves.clear()
            shelf = Shelf(book, project.id, settings.min_confidence, decays=settings.decay_enabled)
            self._shelves[project.id] = key, shelf
        shelf.catch_up()
        return shelf

    def languages_held(self, root: Path) -> frozenset[str]:
        from attune_mcp.workspace.listing import languages_held

        now = self.clock()
        if root not in self._languages or abs(now - self._languages[root][0]) > _LANGUAGES_KEPT_SECONDS:
            self._languages[root] = now, languages_held(root)
        return self._languages[root][1]
