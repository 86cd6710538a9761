"""Keep machines in step through a git remote. Logs merge by event id; page notes merge line by line.

The remote holds events in files that never change, so a sync reads only the files that are new to it and adds one.
"""

import re
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from attune_mcp.operations import upkeep
from attune_mcp.operations.call import Call
from attune_mcp.operations.sharing import note_sync
from attune_mcp.store.lines import Cursor, encode_lines
from attune_mcp.store.remote import Remote
from attune_mcp.store.scratch import remove_folder
from attune_mcp.store.sync_state import SyncState, sync_state
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.events import Erased, Event, Stated
from attune_mcp.taste.history import CLOCK_TOLERANCE, for_travel
from attune_mcp.taste.secrets import holds_secret
from attune_mcp.workspace import projects
from attune_mcp.workspace.git import GitError

_FIRST, _NOTES = "events.jsonl", "notes.json"
_RETRIES = 3
_EVENTS_IN_A_FILE = 20_000
_MOST_FILES = 500  # past this, they are packed anew
_DAMAGED = "The remote's attune branch is damaged. Revert its last commit, or delete the branch, and sync again."


class Synced(NamedTuple):
    received: int
    sent: int
    has_erased: bool
    kept_pages: list[Path]  # copies of the pages from which it deleted notes
    page_problems: tuple[str, ...]


class _Exchange(NamedTuple):
    received: list[Event]
    sent: int
    to_send: list[Event]
    is_whole: bool  # `to_send` takes the place of all the remote's files
    end: Cursor


def _counted(events: list[Event]) -> int:
    """Those that the person would know as changes."""
    return sum(event.action not in ("use", "clock", "reread") for event in events)


def _address(call: Call, given: str, state: SyncState) -> str:
    address = given or state.remote
    if not address:
        raise AttuneError("No remote is set. Name an empty git repository of your own: attune sync REMOTE.")
    has_password = re.search(r"://[^/]*:[^/]*@", address)
    if re.search(r"(?i)^https?://[^/]*@", address) and (has_password or holds_secret(address)):
        raise AttuneError(
            "The remote's address holds a secret. Leave it out, and let git's credential helper supply it."
        )
    root = call.project().root
    if given and root and projects.is_repository_of(root, address):
        raise AttuneError(
            "That is this project's own repository or one of its remotes, which others may read. Name a private one, "
            "or run this from another folder."
        )
    return str(Path(address).resolve()) if Path(address).exists() else address


def _events_in(call: Call, contents: list[bytes]) -> list[Event]:
    lines = (line for content in contents for line in content.splitlines() if line.strip())
    events = list(map(call.store.log.file.decode, lines))
    if None in events:
        raise AttuneError(_DAMAGED)
    return list(filter(None, events))


def _tombstones(events: list[Event]) -> list[Erased]:
    return [change for event in events for change in event.changes if isinstance(change, Erased)]


def _may_be_erased(event: Event, tombstones: list[Erased]) -> bool:
    """Another machine may still have spoken of what was erased here."""
    ids = {getattr(change, "id", "") for change in event.changes} - {""}
    has_headings = any(isinstance(change, Stated) and change.said.headings for change in event.changes)
    return any(
        each.id in ids or event.order <= each.through.get(event.machine, 0) or (each.wording and has_headings)
        for each in tombstones
    )


def _take_in(call: Call, news: list[Event]) -> None:
    log = call.store.log
    if tombstones := _tombstones(news):
        call.store.erase_side_files(everything=False, during_sync=True)
        call.store.pages.drop_copies()
        erased = [each.id.encode() for each in tombstones]
        log.rewrite(news, lambda line: not any(key in line for key in erased))
    elif news and (own := _tombstones(log.history(['"erased"']))) and any(_may_be_erased(each, own) for each in news):
        log.rewrite(news, lambda _: True)
    elif news:
        log.append(news)


def _exchange(call: Call, theirs: list[Event], since: Cursor | None) -> _Exchange:
    """Merge the remote's new events in. With no `since`, `theirs` is all that it has. The caller holds the lock."""
    log = call.store.log
    start = replace(since) if since else Cursor()
    unsent = {event.id: event for event in log.file.read(start)}
    their_ids = {event.id: event for event in theirs}
    news = [event for key, event in their_ids.items() if key not in unsent]
    before = log.end()
    _take_in(call, news)
    if call.profile.time > call.attune.clock() + CLOCK_TOLERANCE:
        call.store.record("clock", [])  # it shows every machine that those events are dated ahead
    is_rewritten = not log.file.continues(before)
    if since and not is_rewritten:
        own = [event for event in (*unsent.values(), *log.file.read(before)) if event.id not in their_ids]
        return _Exchange(news, _counted(own), own, False, log.end())
    history = log.history()
    own = [event for event in history if event.id not in their_ids]
    is_stale = since or any(their_ids[e.id] != for_travel(e) for e in history if e.id in their_ids)
    is_whole = bool(is_stale or len(history) - len(own) < len(their_ids) or not theirs)
    sent = _counted([event for event in own if event.id in unsent])
    return _Exchange(news, sent, history if is_whole else own, is_whole, log.end())


def _files_of(remote: Remote, events: list[Event], *, is_whole: bool) -> dict[str, str]:
    """The first file keeps the name that format 1 used, so that an older Attune sees that it must be upgraded."""
    chunks = [events[at : at + _EVENTS_IN_A_FILE] for at in range(0, len(events), _EVENTS_IN_A_FILE)]
    blobs = [remote.add(b"".join(encode_lines(map(for_travel, chunk)))) for chunk in chunks or [[]] * is_whole]
    return {_FIRST if is_whole and not at else f"events-{blob[:12]}.jsonl": blob for at, blob in enumerate(blobs)}


def _round(call: Call, remote: Remote, address: str) -> Synced:
    listing, state = remote.listing(), sync_state(call.store.home).get()
    if listing and _FIRST not in listing:
        raise AttuneError("The remote has a branch named attune that is not Attune's. Name another repository.")
    segments = {name: blob for name, blob in listing.items() if name.startswith("events")}
    # Only what is new can be moved if neither side has been rewritten since they last agreed.
    is_unbroken = state.sent and state.segments and set(state.segments) <= set(segments.values())
    since = state.sent if is_unbroken and state.sent and call.store.log.file.continues(state.sent) else None
    unknown = [blob for blob in segments.values() if not since or blob not in state.segments]
    contents = remote.read([*unknown, *filter(None, [listing.get(_NOTES)])])
    theirs = _events_in(call, [contents[blob] for blob in unknown])
    is_older = any(contents[blob].startswith(b'{"v":1,') for blob in unknown)
    their_notes = note_sync.decode(contents.pop(listing.get(_NOTES, ""), b"{}"), _DAMAGED)
    contents.clear()
    with call.writing(even_when_off=True) as write:
        write.record("signal", [])
        if since and not call.store.log.file.continues(since):
            raise GitError("push", "was overtaken by an erase")  # the next round starts afresh
        exchange = _exchange(call, theirs, since)
        if not exchange.is_whole and (is_older or len(segments) > _MOST_FILES):
            exchange = exchange._replace(to_send=call.store.log.history(), is_whole=True)
        call.attune.pages.settle_all()
        local = note_sync.travelling(call)
        state = sync_state(call.store.home).get()
    notes = note_sync.merged(local, state, their_notes)
    segments = {} if exchange.is_whole else segments
    segments |= _files_of(remote, exchange.to_send, is_whole=exchange.is_whole)
    if (wanted := segments | {_NOTES: remote.add(note_sync.encode(notes))}) != listing:
        remote.push(wanted)
    erased = _tombstones(exchange.received)
    with call.writing(even_when_off=True) as write:
        kept = note_sync.apply(call, local, notes, keeps_copy=all(each.id for each in erased))
        agreed = SyncState(address, *note_sync.agreed(notes), set(), sorted(segments.values()), exchange.end)
        sync_state(call.store.home).put(agreed)
    if erased:
        remove_folder(call.store.transit)
    return Synced(_counted(exchange.received), exchange.sent, bool(erased), kept, tuple(write.page_problems.values()))


def sync(call: Call, given: str = "") -> Synced:
    address = _address(call, given, sync_state(call.store.home).get())
    call.note_project(call.project())
    upkeep.tidy(call)
    remote = Remote(address, call.store.transit)
    try:
        for _ in range(_RETRIES):
            try:
                return _round(call, remote, address)
            except GitError as error:
                if error.command != "push":  # a refused push may only mean that another machine was first
                    raise
        return _round(call, remote, address)
    except GitError as error:
        raise AttuneError(error.cause, kept="Nothing was lost; run it again when the remote can be reached.") from error
    finally:
        remote.close()
