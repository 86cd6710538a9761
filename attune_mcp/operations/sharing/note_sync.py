"""The part of a sync that carries the person's own lines of each page."""

import os
from pathlib import Path

import msgspec

from attune_mcp.formats import page_text
from attune_mcp.formats.note_merge import digests, merge_lines, pairing
from attune_mcp.operations.call import Call
from attune_mcp.operations.page_keeper import sides_of
from attune_mcp.store.sync_state import SyncState
from attune_mcp.taste.axes import DIMENSIONS, Dimension
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.secrets import secret_rows

_VERSIONS_KEPT = 2_000

Lines = dict[Dimension, list[str]]


class Notes(msgspec.Struct):
    """`versions` names each state that the pages have been in, so a rolled-back remote shows."""

    versions: list[str] = []
    pages: Lines = {}


def decode(content: bytes, complaint: str) -> Notes:
    try:
        return msgspec.json.decode(content, type=Notes)
    except ValueError as error:
        raise AttuneError(complaint) from error


def encode(notes: Notes) -> bytes:
    return msgspec.json.format(msgspec.json.encode(notes))


def _own_lines(call: Call, dimension: Dimension) -> tuple[str, list[str], dict[int, str]]:
    """A page, its lines, and by index those that travel: all but Attune's statements and secrets."""
    page, managed = call.store.pages.read(dimension).text or "", sides_of(call.profile, dimension)
    lines = page_text.split_lines(page)
    secret = secret_rows(lines)
    own = ((at, line) for at, line in enumerate(lines) if (page_text.statement_in(line) or "-")[0] not in managed)
    return page, lines, {at: line.rstrip("\r\n") for at, line in own if at not in secret}


def travelling(call: Call) -> Lines:
    return {dimension: list(_own_lines(call, dimension)[2].values()) for dimension in DIMENSIONS}


def merged(local: Lines, state: SyncState, theirs: Notes) -> Notes:
    # A missing line is a deletion only if the remote descends from what this machine last saw, and no page was lost.
    descends = state.version in theirs.versions
    bases = {name: lines for name, lines in state.notes.items() if descends and name not in state.lost_pages}
    pages = {name: merge_lines(local[name], bases.get(name, []), theirs.pages.get(name, [])) for name in DIMENSIONS}
    return theirs if pages == theirs.pages else Notes([*theirs.versions[-_VERSIONS_KEPT:], os.urandom(6).hex()], pages)


def agreed(notes: Notes) -> tuple[str, Lines]:
    """The version and the digests to remember."""
    return "".join(notes.versions[-1:]), {name: digests(lines) for name, lines in notes.pages.items()}


def _apply_to_page(
    call: Call, dimension: Dimension, seen: list[str], target: list[str], *, keeps_copy: bool
) -> Path | None:
    page, lines, own = _own_lines(call, dimension)
    current = list(own.values())
    wanted = merge_lines(current, digests(seen), target)  # a line typed meanwhile survives
    if wanted == current:
        return None
    kept, places, index = pairing(wanted, current), list(own), len(lines)
    deleted = set(places) - {places[at] for at in kept.values()}
    loses_words = any(lines[at].strip() for at in deleted)
    copy = call.store.pages.keep_copy(dimension) if keeps_copy and loses_words else None
    for at in deleted:
        lines[at] = ""
    for number, line in reversed(list(enumerate(wanted))):
        if number in kept:
            index = places[kept[number]]
        else:
            page_text.insert_line(lines, index, line, page)
    call.store.pages.rewrite(dimension, page_text.join_lines(lines, page))
    return copy


def apply(call: Call, seen: Lines, notes: Notes, *, keeps_copy: bool) -> list[Path]:
    """Make the pages hold the merged notes. Returns the copies of those from which a line was deleted."""
    copies = (_apply_to_page(call, name, seen[name], notes.pages[name], keeps_copy=keeps_copy) for name in DIMENSIONS)
    return list(filter(None, copies))
