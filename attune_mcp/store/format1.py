"""Read the events of data format 1 as today's. Their ids and their order stay as they were."""

import msgspec

from attune_mcp.taste import events as ev
from attune_mcp.taste.readings import PATTERN, Category, Check, Reading, Stance
from attune_mcp.taste.rewards import Signal
from attune_mcp.taste.rules import Source, Statement, split_globs

_CHAIN = "format 1"  # its events were ordered as one chain, whichever machine wrote them


class _Rule(msgspec.Struct):
    id: str
    text: str
    source: Source
    confidence: float
    category: Category = "general"
    project: str = ""
    paths: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    context: str = ""
    checks: tuple[Check, ...] = ()
    stances: tuple[Stance, ...] = ()
    scanned: str = ""
    packages: tuple[str, ...] = ()


class _Added(msgspec.Struct, tag="added", tag_field="kind"):
    rule: _Rule
    replaces: tuple[str, ...] = ()


class _Observed(msgspec.Struct, tag="observed", tag_field="kind"):
    id: str
    weight: float
    rule: _Rule | None = None


class _Signalled(msgspec.Struct, tag="signalled", tag_field="kind"):
    signal: Signal
    task_kind: str = ""
    arm: str = ""
    distance: float | None = None


_Unchanged = ev.AxisChange | ev.Named | ev.Dropped | ev.Weighed | ev.Used | ev.Packaged | ev.Undone | ev.Erased
_Change = _Unchanged | ev.Linked | _Added | _Observed | _Signalled


class _Event(msgspec.Struct):
    id: str
    order: int
    at: float
    machine: str
    action: str
    changes: tuple[_Change, ...]
    request: str = ""
    digest: str = ""


_DECODER = msgspec.json.Decoder(_Event)


def _stated(rule: _Rule, replaces: tuple[str, ...] = ()) -> ev.Stated:
    """Format 1 kept what was given and what was read in one record. What was read becomes a reading that is due."""
    is_given = rule.source == "inferred" or any(rule.packages)
    given = tuple(check for check in rule.checks if is_given or check.convention == PATTERN)
    read = tuple(check for check in rule.checks if check not in given)
    # A category that could only have come from the wording's checks is left to the reader.
    has_own_category = rule.category != "general" and (not read or rule.category == "writing")
    paths, except_paths = split_globs(rule.paths)
    category = rule.category if has_own_category else None
    said = Statement(rule.text, rule.project, category, paths, except_paths, rule.languages, rule.context, given)
    reading = Reading(category=rule.category, checks=read, stances=rule.stances)
    return ev.Stated(rule.id, said, rule.source, rule.confidence, reading, replaces, rule.packages, rule.scanned)


def _change(change: _Change, edits: tuple[str, ...]) -> ev.Change:
    match change:
        case _Added():
            return _stated(change.rule, change.replaces)
        case _Observed():
            return ev.Observed(change.id, change.weight, _stated(change.rule) if change.rule else None)
        case _Signalled():
            return ev.Tallied({change.signal: 1}, change.task_kind, change.arm, change.distance or 0.0, edits)
        case ev.Linked():
            return ev.Linked(change.keys, leaves_remote=True)
    return change


def decode_event(line: bytes) -> ev.Event:
    old = _DECODER.decode(line)
    request, _, edit = old.request.partition("edit:")
    changes = tuple(_change(change, (edit,) if edit else ()) for change in old.changes)
    return ev.Event(
        ev.FORMAT, old.id, old.order, old.at, old.machine, old.action, changes, request, old.digest, shared_chain=_CHAIN
    )
