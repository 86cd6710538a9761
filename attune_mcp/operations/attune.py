"""What every operation works with: the store, the clock, the project, and what is cached between calls."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

import msgspec

from attune_mcp.operations.page_keeper import PageKeeper
from attune_mcp.operations.ranking import Ranker
from attune_mcp.store.scratch import Scratch
from attune_mcp.store.settings import Settings
from attune_mcp.store.store import Store, default_home
from attune_mcp.taste.decay import DAY
from attune_mcp.taste.errors import AttuneError, describe
from attune_mcp.taste.events import Used
from attune_mcp.taste.profile import Profile
from attune_mcp.taste.rules import Rule
from attune_mcp.taste.shelf import Shelf
from attune_mcp.workspace import projects
from attune_mcp.workspace.projects import Project

OFF = "Attune is off, so nothing is served or learned. The user can turn it on with `attune on`."
_HOUR = 3_600
_SHELVES_KEPT = 8


class LastRead(msgspec.Struct):
    client: str
    at: float
    ref: str


class Attune:
    def __init__(self, home: Path | None = None, *, folder: str = "", clock: Callable[[], float] = time.time) -> None:
        self.store = Store(home or default_home(), clock)
        self.clock = clock
        self.folder = folder
        self.folder_is_named = True
        self.client = ""
        self.pages = PageKeeper(self.store)
        self.ranker = Ranker(self.store)
        self._shelves: dict[str, tuple[object, Shelf]] = {}
        self._used: dict[Project, set[str]] = {}
        self._reads: dict[str, LastRead] = {}
        self._saved_reads: dict[str, LastRead] = {}

    @property
    def profile(self) -> Profile:
        try:
            return self.store.log.profile()
        except OSError as error:
            raise AttuneError(f"Cannot read the profile ({describe(error)}). Check {self.store.home}.") from error

    @property
    def settings(self) -> Settings:
        return self.store.settings.current()

    def project(self, named: str = "", *, near: str = "") -> Project:
        """The project that was named, else this process's, else the one that holds the file `near`."""
        if named:
            return projects.named_project(named, self.profile)
        project = projects.identify(self.folder, self.profile, named=self.folder_is_named)
        if not project.id and "\0" not in near and Path(near).is_absolute():
            return projects.identify(str(Path(near).parent), self.profile, named=False)
        return project

    @contextmanager
    def writing(self, *, even_when_off: bool = False) -> Iterator[Profile]:
        if not (even_when_off or self.settings.enabled):
            raise AttuneError(OFF)
        with self.store.locked():
            yield self.profile

    def confidence(self, rule: Rule) -> float:
        return self._confidence(self.profile, self.settings)(rule)

    def _confidence(self, profile: Profile, settings: Settings) -> Callable[[Rule], float]:
        now = self.clock()
        return (
            (lambda rule: profile.confidence(rule, now)) if settings.decay_enabled else (lambda rule: rule.confidence)
        )

    def shelf(self, project: Project) -> Shelf:
        profile, settings, now = self.profile, self.settings, self.clock()
        key = (settings, now // _HOUR, profile.time_in(project.id, now) // _HOUR)
        built_for, shelf = self._shelves.get(project.id, (None, None))
        if shelf is None or built_for != key or shelf.profile is not profile:
            if len(self._shelves) >= _SHELVES_KEPT:
                self._shelves.clear()
            shelf = Shelf(profile, project.id, self._confidence(profile, settings), settings.min_confidence)
            self._shelves[project.id] = key, shelf
        shelf.catch_up()
        return shelf

    def note_use(self, profile: Profile, project: Project, rules: Iterable[Rule]) -> None:
        """Remember use until `upkeep`, at most once a day for a rule or a project."""
        now = self.clock()
        due = {rule.id for rule in rules if abs(profile.idle_for(rule, now)) >= DAY}
        clock = profile.clocks.get(project.id)
        if due or (clock and (abs(now - clock.last_active) >= DAY or project.links(profile))):
            self._used.setdefault(project, set()).update(due)

    @cached_property
    def last_reads(self) -> Scratch[LastRead]:
        return Scratch(self.store.home / "clients", LastRead)

    def note_read(self, ref: str) -> None:
        if self.client:
            self._reads[self.client] = LastRead(self.client, self.clock(), ref)

    def last_ref(self) -> str:
        read = self._reads.get(self.client) or self.last_reads.get(self.client)
        return read.ref if read else ""

    def upkeep(self) -> None:
        """What can wait until the answer has gone. None of it is promised, so none of it fails or waits."""
        with suppress(AttuneError, OSError):
            if self._used or self.store.log.snapshot_is_due:
                with self.store.locked(wait=0):
                    while self._used:
                        project, ids = self._used.popitem()
                        links = project.links(self.profile) if project.id in self.profile.clocks else []
                        self.store.record("use", [*links, Used(tuple(sorted(ids)), project.id)])
            for client, read in self._reads.items():
                if self._saved_reads.get(client) is not read:
                    self.last_reads.put(client, read)
                    self._saved_reads[client] = read
            self.ranker.save()
