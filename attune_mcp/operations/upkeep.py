"""What no call asks for: catching up before an answer, and the chores that can wait until after it."""

from contextlib import suppress
from pathlib import Path

from attune_mcp.operations import membership
from attune_mcp.operations.call import Call
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.events import Reread, Used
from attune_mcp.taste.readings import READER_VERSION
from attune_mcp.taste.rules import Rule
from attune_mcp.workspace import disk

_WAIT_SECONDS = 0.2  # an answer is worth more than being quite up to date


def _due_for_reading(call: Call) -> list[Rule]:
    book, (read_book, read_count) = call.attune.book, call.attune.read_through
    rules = book.profile.rules
    recent = map(rules.__getitem__, set(book.changed[read_count:])) if book is read_book else rules.values()
    due = [rule for rule in recent if rule.reading.reader < READER_VERSION and rule.status != "erased"]
    if not due:
        call.attune.read_through = book, len(book.changed)
    return due


def _read_again(call: Call) -> None:
    if not (due := _due_for_reading(call)):
        return
    from attune_mcp.operations.statements import reading_of

    with call.aside():
        readings = {rule.id: Reread(rule.id, rule.said.basis, reading_of(rule.said, rule.source)) for rule in due}
    with call.locked(_WAIT_SECONDS):
        if still_due := [readings[rule.id] for rule in _due_for_reading(call) if rule.id in readings]:
            call.store.record("reread", still_due)


def _follow_links(call: Call) -> None:
    for link in call.attune.links.get().by_path.values():
        has_changed = any(disk.stamp(Path(name)) != stamp for name, stamp in link.stamps.items())
        if has_changed and link.holder in call.profile.followed:
            from attune_mcp.operations.sharing.linked_files import follow

            with suppress(AttuneError):  # `status` names a linked file that cannot be read
                follow(call._replace(lock_wait=_WAIT_SECONDS), link)


def roll_up_signals(call: Call, wait: float = _WAIT_SECONDS) -> None:
    if call.store.signals.are_waiting:
        with suppress(AttuneError), call.locked(wait):
            call.store.record("signal", [])


def catch_up(call: Call) -> None:
    """Take in a newer reader and changed rule files. A fault here is left for the operation itself to report."""
    with suppress(AttuneError, OSError):
        if call.may_read_english:
            _read_again(call)
        if call.settings.enabled:
            _follow_links(call)


def tidy(call: Call) -> None:
    """None of this is promised, so none of it fails or waits."""
    attune = call.attune
    with suppress(AttuneError, OSError):
        if attune.unsaved_use or call.store.log.snapshot_is_due:
            with call.locked(wait=0):
                while attune.unsaved_use:
                    project, ids = attune.unsaved_use.popitem()
                    has_rules = project.id and project.id in attune.profile.days_in_use
                    links = membership.links(attune, project) if has_rules else []
                    call.store.record("use", [*links, Used(tuple(sorted(ids)), project.id if has_rules else "")])
        if call.store.signals.are_overdue(attune.clock()):
            roll_up_signals(call)
        while attune.unsaved_reads:
            attune.last_reads.put(*attune.unsaved_reads.popitem())
        if "ranker" in vars(attune):
            attune.ranker.save()
