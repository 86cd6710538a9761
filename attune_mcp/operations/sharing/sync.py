"""Keep machines in step through a git remote. Logs merge by event id; page notes merge line by line."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from attune_mcp.operations.attune import Attune
from attune_mcp.operations.page_keeper import sides_of
from attune_mcp.store import page_text
from attune_mcp.store.lines import encode_lines
from attune_mcp.store.remote import GitError, Remote
from attune_mcp.store.sync_state import SyncState
from attune_mcp.taste.axes import DIMENSIONS, Dimension
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.events import Erased, Event
from attune_mcp.taste.history import for_travel
from attune_mcp.taste.secrets import holds_secret

_EVENTS, _NOTES = "events.jsonl", "notes.json"
_RETRIES = 3
Notes = dict[Dimension, list[str]]


class Synced(NamedTuple):
    received: int
    sent: int
    problems: list[str]


def _address(given: str, state: SyncState) -> str:
    address = given or state.remote
    if not address:
        raise AttuneError("No remote is set. Name an empty git repository of your own: attune sync REMOTE.")
    if re.search(r"(?i)^https?://[^/]*@", address) and (
        holds_secret(address) or re.search(r"://[^/]*:[^/]*@", address)
    ):
        raise AttuneError(
            "The remote's address holds a secret. Leave it out, and let git's credential helper supply it."
        )
    return str(Path(address).resolve()) if Path(address).exists() else address


def _decode(attune: Attune, content: dict[str, bytes]) -> tuple[list[Event], Notes]:
    events = [attune.store.log.file.decode(line) for line in content.get(_EVENTS, b"").splitlines() if line.strip()]
    with suppress(ValueError):
        if None not in events:
            return list(filter(None, events)), msgspec.json.decode(content.get(_NOTES, b"{}"), type=Notes)
    raise AttuneError(
        "The remote's attune branch is damaged. Revert its last commit, or delete the branch, and sync again."
    )


def _local_notes(attune: Attune, dimension: Dimension) -> list[str]:
    page = attune.store.pages.read(dimension).text or ""
    lines = page_text.own_lines(page, dimension, sides_of(attune.profile, dimension))
    return list(dict.fromkeys(line for line in lines if not holds_secret(line)))


def _take_events(attune: Attune, theirs: list[Event]) -> tuple[list[Event], int]:
    """Merge the remote's events in. Returns the whole history, and how many of its events are new here."""
    log = attune.store.log
    history = log.history()
    known = {event.id for event in history}
    if news := [event for event in theirs if event.id not in known]:
        wiped_at = max((e.order for e in history if Erased() in e.changes), default=0)
        tombstones = [c for e in news if e.order > wiped_at for c in e.changes if isinstance(c, Erased)]
        if tombstones:
            attune.store.erase_side_files(everything=Erased() in tombstones)
        log.rewrite(news)
        history = log.history()
    return history, sum(event.id not in known for event in history)


def _merged_notes(local: list[str], base: list[str], theirs: list[str]) -> list[str]:
    """A line goes only if one side deleted it since the last sync."""
    deleted_here, before = set(base) - set(local), set(base)
    return list(
        dict.fromkeys(
            [line for line in theirs if line not in deleted_here] + [line for line in local if line not in before]
        )
    )


def _apply_notes(attune: Attune, dimension: Dimension, seen: list[str], merged: list[str]) -> None:
    """Change only what the merge changed, so that a line typed meanwhile survives."""
    gone, page = set(seen) - set(merged), attune.store.pages.read(dimension).text or page_text.blank_page(dimension)
    if not gone and set(merged) <= set(seen):
        return
    lines = [line for line in page_text.split_lines(page) if line.rstrip() not in gone]
    index = len(lines)
    for note in reversed(merged):
        present = [at for at, line in enumerate(lines) if line.rstrip() == note]
        index = present[0] if present else index
        if not present and note not in seen:
            page_text.insert_line(lines, index, note, page)
    attune.store.pages.rewrite(dimension, page_text.join_lines(lines, page))


def _round(attune: Attune, remote: Remote, address: str) -> Synced:
    content = remote.fetch()
    their_events, their_notes = _decode(attune, content)
    with attune.writing(even_when_off=True):
        for dimension in DIMENSIONS:
            attune.pages.settle(dimension)
        history, received = _take_events(attune, their_events)
        problems = attune.pages.try_settle()
        state = SyncState.load(attune.store.home)
        their_ids = {event.id for event in their_events}
        if any(Erased() in event.changes and event.id not in their_ids for event in history):
            their_notes = {}  # everything was erased here since the last sync
        # Against a new or emptied remote, nothing can have been deleted.
        bases = state.notes if state.remote == address and _NOTES in content else {}
        local = {dimension: _local_notes(attune, dimension) for dimension in DIMENSIONS}
    notes = {d: _merged_notes(local[d], bases.get(d, []), their_notes.get(d, [])) for d in DIMENSIONS}
    merged = {
        _EVENTS: b"".join(encode_lines(map(for_travel, history))),
        _NOTES: msgspec.json.format(msgspec.json.encode(notes)),
    }
    if merged != content:
        remote.push(merged)
    with attune.writing(even_when_off=True):
        for dimension in DIMENSIONS:
            _apply_notes(attune, dimension, local[dimension], notes[dimension])
        SyncState(address, notes).save(attune.store.home)
    return Synced(received, sum(event.id not in their_ids for event in history), problems)


def sync(attune: Attune, given: str = "") -> Synced:
    address = _address(given, SyncState.load(attune.store.home))
    remote = Remote(address, attune.store.home)
    try:
        for _ in range(_RETRIES):
            try:
                return _round(attune, remote, address)
            except GitError as error:
                if error.command != "push":  # a refused push may only mean that another machine was first
                    raise
        return _round(attune, remote, address)
    except GitError as error:
        raise AttuneError(error.cause, kept="Nothing was lost; run it again when the remote can be reached.") from error
    finally:
        remote.close()
