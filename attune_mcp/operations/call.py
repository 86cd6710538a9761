"""One call's context, which every operation takes, and the transaction in which it writes."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from attune_mcp.operations import membership
from attune_mcp.operations.attune import Attune, LastRead
from attune_mcp.operations.turn import Cancelled
from attune_mcp.store.settings import Settings
from attune_mcp.store.store import LOCK_WAIT_SECONDS, Store
from attune_mcp.taste.axes import Dimension
from attune_mcp.taste.decay import day_of
from attune_mcp.taste.errors import AttuneError, OffError
from attune_mcp.taste.events import Change
from attune_mcp.taste.profile import Profile
from attune_mcp.taste.rulebook import Rulebook
from attune_mcp.taste.rules import Rule, Source
from attune_mcp.workspace import projects
from attune_mcp.workspace.projects import NO_PROJECT, Project

if TYPE_CHECKING:
    from attune_mcp.operations.shelf import Shelf


class Write:
    """What an operation may do while it is the only writer."""

    def __init__(self, attune: Attune) -> None:
        self._attune = attune
        self.page_problems: dict[Dimension, str] = {}  # known once the transaction has ended

    @property
    def book(self) -> Rulebook:
        return self._attune.book

    @property
    def profile(self) -> Profile:
        return self._attune.profile

    def record(
        self, action: str, changes: Iterable[Change], *within: Project, request: tuple[str, str] = ("", "")
    ) -> None:
        """One event. `within` names the projects that its changes concern."""
        known = [project for project in dict.fromkeys(within) if project.id]
        links = [change for project in known for change in membership.links(self._attune, project)]
        self._attune.store.record(action, [*links, *changes], request, known[0].checkout if known else "")


class Call(NamedTuple):
    attune: Attune
    folder: str = ""
    folder_is_named: bool = True  # by the person or the host, and not merely where a process started
    speaker: Source = "user"
    client: str = ""
    conversation: str = ""
    person_agreed: bool = False  # to what this call asked them through the host
    lock_wait: float = LOCK_WAIT_SECONDS
    may_read_english: bool = True  # hooks leave that to the next command or tool call
    is_cancelled: Callable[[], bool] = lambda: False

    @property
    def store(self) -> Store:
        return self.attune.store

    @property
    def profile(self) -> Profile:
        return self.attune.profile

    @property
    def settings(self) -> Settings:
        return self.attune.store.settings.current()

    def shelf(self, project: Project | None = None) -> "Shelf":
        return self.attune.shelf(self.project() if project is None else project)

    def project_at(self, folder: str, *, named: bool) -> Project:
        project = membership.identify(self.attune, folder, named=named)
        if membership.is_out_of_date(self.attune, project):
            with suppress(AttuneError), self.locked():
                membership.bring_up_to_date(self.attune, project)
            return membership.identify(self.attune, folder, named=named)
        return project

    def project(self, named: str = "") -> Project:
        if named:
            return self.project_at(projects.folder_named(named), named=True)
        return self.project_at(self.folder, named=self.folder_is_named)

    def project_of(self, path: str, named: str = "") -> Project:
        """A file is judged by the project that holds it. Only one that lies in none falls to the call's."""
        own = self.project(named)
        if not path or "\0" in path:
            return own
        file = (own.root or Path(self.folder)) / path.replace("\\", "/")
        holder = self.project_at(str(file.parent), named=False) if file.is_absolute() else NO_PROJECT
        return holder if holder.id else own

    def is_on(self, project: Project = NO_PROJECT) -> bool:
        return self.settings.enabled and not (project.id and project.id in self.profile.switched_off)

    def require_on(self, project: Project = NO_PROJECT) -> None:
        if not self.is_on(project):
            raise OffError(only_here=self.settings.enabled)

    def stop_if_cancelled(self) -> None:
        if self.is_cancelled():
            raise Cancelled

    @contextmanager
    def aside(self) -> Iterator[Callable[[], None]]:
        """For slow work and waits. It gives what to call between steps."""
        with self.attune.turn.aside():
            yield self.stop_if_cancelled

    def locked(self, wait: float | None = None) -> AbstractContextManager[None]:
        return self.store.locked(self.lock_wait if wait is None else wait, self.aside)

    @contextmanager
    def writing(self, *, even_when_off: bool = False) -> Iterator[Write]:
        """The one write transaction. Hand edits to the pages come first in the log, and the pages then follow it."""
        if not even_when_off:
            self.require_on()
        with self.locked():
            self.stop_if_cancelled()
            self.attune.pages.settle_all()
            write = Write(self.attune)
            yield write
            write.page_problems = self.attune.pages.settle_all()

    def note_use(self, profile: Profile, project: Project, rules: Iterable[Rule]) -> None:
        """Remember use until the upkeep, at most once a day for a rule or a project."""
        today, days = day_of(self.attune.clock()), profile.days_in_use
        is_new_day = any(today not in days[clock] for clock in {"", project.id} if clock in days)
        due = {rule.id for rule in rules if rule.source != "user" and (is_new_day or profile.idle_days(rule) > 0)}
        if due or is_new_day:
            self.attune.unsaved_use.setdefault(project, set()).update(due)
        self.note_project(project)

    def note_project(self, project: Project) -> None:
        """Remember that a project with rules has gained a remote or a clone."""
        if project.id and project.id in self.profile.days_in_use and not membership.is_linked(self.attune, project):
            self.attune.unsaved_use.setdefault(project, set())

    def note_read(self, ref: str) -> None:
        if self.client:
            self.attune.unsaved_reads[self.client] = LastRead(self.client, self.attune.clock(), ref)

    def last_ref(self) -> str:
        read = self.attune.unsaved_reads.get(self.client) or self.attune.last_reads.get(self.client)
        return read.ref if read else ""
