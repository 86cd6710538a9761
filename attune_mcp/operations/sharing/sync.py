"""Keep machines in step through a git remote. Logs merge by event id; page notes merge line by line."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from attune_mcp.formats import page_text
from attune_mcp.formats.note_merge import digests, merge_lines, pairing
from attune_mcp.operations.attune import Attune
from attune_mcp.operations.page_keeper import sides_of
from attune_mcp.store.lines import encode_lines
from attune_mcp.store.remote import GitError, Remote
from attune_mcp.store.sync_state import SyncState
from attune_mcp.taste.axes import DIMENSIONS, Dimension
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.events import Event
from attune_mcp.taste.history import for_travel
from attune_mcp.taste.secrets import holds_secret
from attune_mcp.workspace import projects

_EVENTS, _NOTES = "events.jsonl", "notes.json"
_RETRIES = 3
_VERSIONS_KEPT = 2_000


class Notes(msgspec.Struct):
    """The pages' own lines. `versions` names each state that they have been in, so a rolled-back remote shows."""

    versions: list[str] = []
    pages: dict[Dimension, list[str]] = {}


class Synced(NamedTuple):
    received: int
    sent: int
    remarks: list[str]


def _address(attune: Attune, given: str) -> str:
    address = given or SyncState.load(attune.store.home).remote
    if not address:
        raise AttuneError("No remote is set. Name an empty git repository of your own: attune sync REMOTE.")
    if re.search(r"(?i)^https?://[^/]*@", address) and (
        holds_secret(address) or re.search(r"://[^/]*:[^/]*@", address)
    ):
        raise AttuneError(
            "The remote's address holds a secret. Leave it out, and let git's credential helper supply it."
        )
    if given and projects.is_repository_of(attune.project(), address):
        raise AttuneError(
            "That is this project's own repository, which others may read. Name a private one, or run this from "
            "another folder."
        )
    return str(Path(address).resolve()) if Path(address).exists() else address


def _decode(attune: Attune, content: dict[str, bytes]) -> tuple[list[Event], Notes]:
    if content and _EVENTS not in content:
        raise AttuneError("The remote has a branch named attune that is not Attune's. Name another repository.")
    events = [attune.store.log.file.decode(line) for line in content.get(_EVENTS, b"").splitlines() if line.strip()]
    with suppress(ValueError):
        if None not in events:
            return list(filter(None, events)), msgspec.json.decode(content.get(_NOTES, b"{}"), type=Notes)
    raise AttuneError(
        "The remote's attune branch is damaged. Revert its last commit, or delete the branch, and sync again."
    )


def _travelling(attune: Attune, dimension: Dimension) -> tuple[str, list[str], dict[int, str]]:
    """A page, its lines, and by index those that travel: all but Attune's statements and secrets."""
    page, managed = attune.store.pages.read(dimension).text or "", sides_of(attune.profile, dimension)
    lines = page_text.split_lines(page)
    own = ((at, line) for at, line in enumerate(lines) if (page_text.statement_in(line) or "-")[0] not in managed)
    return page, lines, {at: line.rstrip("\r\n") for at, line in own if not holds_secret(line)}


def _take_events(attune: Attune, theirs: list[Event]) -> tuple[list[Event], list[Event]]:
    """Merge the remote's events in. Returns the whole history, and those of its events that are new here."""
    log = attune.store.log
    history = log.history()
    known = {event.id for event in history}
    if news := [event for event in theirs if event.id not in known]:
        if any(event.action == "erase" for event in news):
            attune.store.erase_side_files(everything=False)
        log.rewrite(news)
        history = log.history()
    return history, [event for event in history if event.id not in known]


def _apply_notes(attune: Attune, dimension: Dimension, seen: list[str], merged: list[str]) -> None:
    page, lines, own = _travelling(attune, dimension)
    current = list(own.values())
    wanted = merge_lines(current, digests(seen), merged)  # a line typed meanwhile survives
    if wanted == current:
        return
    kept = pairing(wanted, current)
    places, index = list(own), len(lines)
    for at in set(places) - {places[at] for at in kept.values()}:
        lines[at] = ""
    for number, line in reversed(list(enumerate(wanted))):
        if number in kept:
            index = places[kept[number]]
        else:
            page_text.insert_line(lines, index, line, page)
    attune.store.pages.rewrite(dimension, page_text.join_lines(lines, page))


def _round(attune: Attune, remote: Remote, address: str) -> Synced:
    content = remote.fetch()
    their_events, theirs = _decode(attune, content)
    with attune.writing(even_when_off=True):
        for dimension in DIMENSIONS:
            attune.pages.settle(dimension)
        history, received = _take_events(attune, their_events)
        remarks = attune.pages.try_settle()
        state = SyncState.load(attune.store.home)
        local = {dimension: list(_travelling(attune, dimension)[2].values()) for dimension in DIMENSIONS}
    # A missing line is a deletion only if the remote descends from what this machine last saw.
    bases = state.notes if state.version in theirs.versions else {}
    pages = {d: merge_lines(local[d], bases.get(d, []), theirs.pages.get(d, [])) for d in DIMENSIONS}
    notes = theirs if pages == theirs.pages else Notes([*theirs.versions[-_VERSIONS_KEPT:], os.urandom(6).hex()], pages)
    merged = {
        _EVENTS: b"".join(encode_lines(map(for_travel, history))),
        _NOTES: msgspec.json.format(msgspec.json.encode(notes)),
    }
    if merged != content:
        remote.push(merged)
    with attune.writing(even_when_off=True):
        for dimension in DIMENSIONS:
            _apply_notes(attune, dimension, local[dimension], pages[dimension])
        SyncState(address, "".join(notes.versions[-1:]), {d: digests(pages[d]) for d in DIMENSIONS}).save(
            attune.store.home
        )
    if any(event.action == "erase" for event in received):
        remarks.append("What was erased on another machine is now erased here too.")
    their_ids = {event.id for event in their_events}
    return Synced(len(received), sum(event.id not in their_ids for event in history), remarks)


def sync(attune: Attune, given: str = "") -> Synced:
    address = _address(attune, given)
    attune.note_use(attune.profile, attune.project(), ())  # records a remote that the project has gained
    attune.upkeep()
    remote = Remote(address, attune.store.transit)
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
