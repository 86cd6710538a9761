"""Keep the pages and the profile in step, in both directions."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from attune_mcp.formats import page_text
from attune_mcp.store.pages import Page
from attune_mcp.store.store import Store
from attune_mcp.taste import limits
from attune_mcp.taste.axes import DIMENSIONS, SIDES, Dimension, Side, axes_of
from attune_mcp.taste.directives import is_echo, without_blocks
from attune_mcp.taste.errors import AttuneError, describe
from attune_mcp.taste.events import Change, Overridden, Selected, Silenced
from attune_mcp.taste.leaning import side_at
from attune_mcp.taste.profile import Profile
from attune_mcp.taste.secrets import holds_secret
from attune_mcp.taste.text import inert, visible

_READER_WAIT_SECONDS = 0.5
_NOTES_READ = 200


class PageView(NamedTuple):
    notes: tuple[str, ...] = ()
    muted: frozenset[str] = frozenset()  # deleted by hand, where that could not be recorded yet
    problem: str = ""


def sides_of(profile: Profile, dimension: Dimension) -> dict[str, Side]:
    if not profile.axes:
        return {}
    states = ((axis.id, profile.axes.get(axis.id)) for axis in axes_of(dimension))
    return {axis_id: side for axis_id, state in states if state and (side := state.side)}


def _servable(notes: list[str]) -> tuple[str, ...]:
    lines = (visible(note) for note in notes[:_NOTES_READ])
    return tuple(
        inert(line) for line in lines if line and not is_echo(line) and not holds_secret(line[: limits.ANSWER_CHARS])
    )


class PageKeeper:
    def __init__(self, store: Store) -> None:
        self._store = store

    def _hand_edits(self, profile: Profile, dimension: Dimension) -> list[Change]:
        page, verified = self._store.pages.read(dimension), self._store.pages.verified(dimension)
        edits: list[Change] = []
        for axis in axes_of(dimension) if page.text is not None and profile.axes else ():
            if (state := profile.axes.get(axis.id)) is None or state.position is None:
                continue
            on_page = [side for side in SIDES if (axis.id, side) in page.statements]
            if state.side and verified.get(axis.id) == state.side and state.side not in on_page:
                # Typing the opposite statement in its place is a choice; deleting it asks for silence.
                edits += (
                    [Overridden(axis.id, None), Selected(axis.id, on_page[0])] if on_page else [Silenced(axis.id, True)]
                )
            elif state.silent and axis.id not in verified and side_at(state.position) in on_page:
                edits.append(Silenced(axis.id, False))
        return edits

    def settle(self, dimension: Dimension) -> None:
        """Record what the person did to a page, then make it state the profile."""
        with self._store.locked():
            if edits := self._hand_edits(self._store.log.profile(), dimension):
                self._store.record("page", edits)
            self._store.pages.merge(dimension, sides_of(self._store.log.profile(), dimension))

    def try_settle(self, dimensions: Iterable[Dimension] = DIMENSIONS) -> list[str]:
        """Settle what can be settled, and say what cannot."""
        problems = []
        for dimension in dimensions:
            try:
                self.settle(dimension)
            except AttuneError as error:
                problems.append(error.cause)
        return problems

    def _is_settled(self, profile: Profile, dimension: Dimension, page: Page) -> bool:
        sides = sides_of(profile, dimension)
        is_stated = set(sides.items()) <= page.statements and self._store.pages.verified(dimension) == sides
        return is_stated and not self._hand_edits(profile, dimension)

    def view(self, profile: Profile, dimension: Dimension) -> PageView:
        """A page for a reader, who gets an answer even if the page cannot be read or mended."""
        try:
            page = self._store.pages.read(dimension)
        except AttuneError as error:
            return PageView(problem=error.cause)
        except OSError as error:
            return PageView(problem=f"Cannot read the {dimension} page ({describe(error)}).")
        known: tuple[Page, PageView] | None = profile.from_axes.get(("page", dimension))
        if known and known[0] is page:
            return known[1]
        is_settled = self._is_settled(profile, dimension, page)
        if not is_settled:
            with suppress(AttuneError), self._store.locked(wait=_READER_WAIT_SECONDS):
                self.settle(dimension)
                profile, page, is_settled = self._store.log.profile(), self._store.pages.read(dimension), True
        edits = [] if is_settled else self._hand_edits(profile, dimension)
        managed = {*sides_of(profile, dimension), *self._store.pages.verified(dimension)}
        notes = _servable(page_text.notes_on(without_blocks(page.text), dimension, managed)) if page.text else ()
        view = PageView(notes, frozenset(edit.axis for edit in edits if isinstance(edit, Silenced) and edit.silent))
        if is_settled:
            profile.from_axes["page", dimension] = page, view
        return view
