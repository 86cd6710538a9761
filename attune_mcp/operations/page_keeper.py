"""Keep the pages and the profile in step, in both directions."""

from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from attune_mcp.formats import page_text
from attune_mcp.store.pages import Page
from attune_mcp.store.store import Store
from attune_mcp.taste.axes import DIMENSIONS, SIDES, Dimension, Side
from attune_mcp.taste.axis_table import AXES_OF
from attune_mcp.taste.directives import AxisLine, axis_lines, without_blocks
from attune_mcp.taste.errors import AttuneError, describe
from attune_mcp.taste.events import Change, Overridden, Selected, Silenced
from attune_mcp.taste.leaning import side_at
from attune_mcp.taste.profile import Profile
from attune_mcp.taste.text import inert, visible

if TYPE_CHECKING:
    from attune_mcp.operations.call import Call

_NOTES_READ = 1_000


class PageView(NamedTuple):
    axes: tuple[AxisLine, ...] = ()
    notes: tuple[str, ...] = ()
    muted: frozenset[str] = frozenset()  # deleted by hand, where that could not be recorded yet
    problem: str = ""


def sides_of(profile: Profile, dimension: Dimension) -> dict[str, Side]:
    if not profile.axes:
        return {}
    states = ((axis.id, profile.axes.get(axis.id)) for axis in AXES_OF[dimension])
    return {axis_id: side for axis_id, state in states if state and (side := state.side)}


def _servable(notes: list[str]) -> tuple[str, ...]:
    if not notes:
        return ()
    from attune_mcp.taste.echo import is_echo

    return tuple(inert(line) for line in map(visible, notes) if line and not is_echo(line))


def _is_current(known: tuple[Page, Profile, int], page: Page, profile: Profile) -> bool:
    return known[0] is page and known[1] is profile and known[2] == profile.axes_revision


class PageKeeper:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._settled: dict[Dimension, tuple[Page, Profile, int]] = {}
        self._views: dict[Dimension, tuple[Page, Profile, int, PageView]] = {}

    def _hand_edits(self, profile: Profile, dimension: Dimension) -> list[Change]:
        page, verified = self._store.pages.read(dimension), self._store.pages.verified(dimension)
        edits: list[Change] = []
        for axis in AXES_OF[dimension] if page.text is not None and profile.axes else ():
            if (state := profile.axes.get(axis.id)) is None or state.position is None:
                continue
            on_page = [side for side in SIDES if (axis.id, side) in page.statements]
            is_gone = state.side and verified.get(axis.id) == state.side and state.side not in on_page
            if is_gone and on_page:  # typing the opposite statement in its place is a choice
                edits += [Overridden(axis.id, None), Selected(axis.id, on_page[0])]
            elif is_gone:
                edits.append(Silenced(axis.id, True))
            elif state.silent and axis.id not in verified and side_at(state.position) in on_page:
                edits.append(Silenced(axis.id, False))
        return edits

    def settle(self, dimension: Dimension) -> None:
        """Record what the person did to a page, then make it state the profile. The caller holds the lock."""
        pages, log = self._store.pages, self._store.log
        known, profile = self._settled.pop(dimension, None), log.profile()
        if known and _is_current(known, pages.read(dimension), profile):
            self._settled[dimension] = known
            return
        if edits := self._hand_edits(profile, dimension):
            self._store.record("page", edits)
            profile = log.profile()
        sides = sides_of(profile, dimension)
        pages.merge(dimension, sides)
        if set(sides.items()) <= (page := pages.read(dimension)).statements:
            self._settled[dimension] = page, profile, profile.axes_revision

    def settle_all(self) -> dict[Dimension, str]:
        """Settle what can be settled, and say what cannot."""
        problems = {}
        for dimension in DIMENSIONS:
            try:
                self.settle(dimension)
            except AttuneError as error:
                problems[dimension] = error.cause
            except OSError as error:
                problems[dimension] = f"The {dimension} page could not be kept up ({describe(error)})."
        return problems

    def _is_settled(self, profile: Profile, dimension: Dimension, page: Page) -> bool:
        sides = sides_of(profile, dimension)
        is_stated = set(sides.items()) <= page.statements and self._store.pages.verified(dimension) == sides
        return is_stated and not self._hand_edits(profile, dimension)

    def view(self, call: "Call", dimension: Dimension) -> PageView:
        """A page for a reader, who gets an answer at once even if the page cannot be read or mended."""
        profile = self._store.log.profile()
        try:
            page = self._store.pages.read(dimension)
        except (AttuneError, OSError) as error:
            cause = error.cause if isinstance(error, AttuneError) else f"Cannot read a page ({describe(error)})."
            return PageView(tuple(axis_lines(AXES_OF[dimension], profile.axes)), problem=cause)
        known = self._views.get(dimension)
        if known and _is_current(known[:3], page, profile):
            return known[3]
        is_settled = self._is_settled(profile, dimension, page)
        if not is_settled:
            with suppress(AttuneError), call.locked(wait=0):
                self.settle(dimension)
                profile, page, is_settled = self._store.log.profile(), self._store.pages.read(dimension), True
        edits = [] if is_settled else self._hand_edits(profile, dimension)
        muted = frozenset(edit.axis for edit in edits if isinstance(edit, Silenced) and edit.silent)
        sides = sides_of(profile, dimension)
        managed = {*sides, *self._store.pages.verified(dimension)}
        notes = page_text.notes_on(without_blocks(page.text), dimension, managed) if page.text else []
        notes = [note for note in notes[:_NOTES_READ] if not page_text.goes_against(note, sides)]
        axes = axis_lines((axis for axis in AXES_OF[dimension] if axis.id not in muted), profile.axes)
        view = PageView(tuple(axes), _servable(notes), muted)
        if is_settled:
            self._views[dimension] = page, profile, profile.axes_revision, view
        return view

    def problems(self, call: "Call") -> list[str]:
        """Take in hand edits to the pages, and name any page that cannot be read."""
        return [problem for dimension in DIMENSIONS if (problem := self.view(call, dimension).problem)]
