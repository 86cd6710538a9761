"""Onboarding: the questions, and the verified write of the answers."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from attune_mcp.formats.page_text import statement_in
from attune_mcp.operations import evidence, requests
from attune_mcp.operations.call import Call
from attune_mcp.operations.evidence import Payload
from attune_mcp.operations.statements import context_name
from attune_mcp.store.journal import Submission, SubmissionStatus
from attune_mcp.taste.axes import DIMENSIONS
from attune_mcp.taste.axis_table import AXES
from attune_mcp.taste.errors import AttuneError, describe
from attune_mcp.taste.events import FORMAT, Change, Selected
from attune_mcp.taste.text import digest

_RETRY = "Send the same submission again with the same request_id."


class Acknowledgment(msgspec.Struct, omit_defaults=True):
    request_id: str
    status: SubmissionStatus
    dimension: str
    page: str
    statements: list[str]
    reason: str = ""
    notes: list[str] = []


def new_request_id() -> str:
    return os.urandom(8).hex()


def _statements(changes: Iterable[Change]) -> list[str]:
    return [AXES[c.axis].pole(c.side).statement for c in changes if isinstance(c, Selected)]


def _journal(call: Call, entry: Submission, status: SubmissionStatus, reason: str = "") -> Submission:
    entry = replace(entry, status=status, reason=reason, updated_at=call.attune.clock())
    call.store.journal.record(entry)
    return entry


def _verify(call: Call, entry: Submission) -> list[str]:
    """Prove that each statement still in force is on the page, and name those that are passed over."""
    call.attune.pages.settle(entry.dimension)
    on_page, notes = call.store.pages.read(entry.dimension).statements, []
    for statement in entry.statements:
        if (stated := statement_in(statement)) is None:
            continue
        state = call.profile.axes.get(stated[0])
        if state is None or state.side != stated[1]:
            why = "deleted from the page" if state and state.silent else "replaced"
            why = "masked by an override" if state and state.override is not None and not state.silent else why
            notes.append(f'Passed over, as it is now {why}: "{statement}"')
        elif stated not in on_page:
            raise AttuneError(f'"{statement}" was not on the page when it was read back.')
    return notes


def _finish(call: Call, entry: Submission, notes: list[str]) -> Acknowledgment:
    """Verify a recorded submission. One that was persisted stays so."""
    try:
        notes = notes + _verify(call, entry)
        if entry.status != "persisted":
            entry = _journal(call, entry, "persisted")
    except (AttuneError, OSError) as error:
        cause = (
            error.cause if isinstance(error, AttuneError) else f"The journal could not be written ({describe(error)})."
        )
        if entry.status == "persisted":
            return _acknowledge(call, entry, [*notes, f"It could not be verified again just now. {cause}"])
        entry = _fail(call, entry, f"{cause} The answers are in the profile. {_RETRY}")
    return _acknowledge(call, entry, notes)


def _fail(call: Call, entry: Submission, reason: str) -> Submission:
    with suppress(OSError):
        return _journal(call, entry, "failed", reason)
    return replace(entry, status="failed", reason=reason)


def _acknowledge(call: Call, entry: Submission, notes: list[str]) -> Acknowledgment:
    page = str(call.store.pages.path(entry.dimension))
    return Acknowledgment(entry.request_id, entry.status, entry.dimension, page, entry.statements, entry.reason, notes)


def _submit(call: Call, payload: Payload) -> Acknowledgment:
    requests.require_valid_id(payload.request_id)
    payload = replace(
        payload, context=context_name(payload.context, call.shelf().contexts() if payload.context else ())
    )
    # An absent context is left out, so that a request keeps the digest under which it was stored.
    fields = {name: value for name, value in msgspec.to_builtins(payload).items() if value != ""}
    encoded = json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    if too_large := evidence.overflows(payload, encoded):
        raise AttuneError(f"Over the limits: {'; '.join(too_large)}. Shorten these and send it again.")
    changes, notes = evidence.derive(payload)
    fingerprint, now = digest(encoded.decode(), length=20), call.attune.clock()
    with call.writing() as write:
        is_recorded = requests.is_replay(write.profile.requests.get(payload.request_id), fingerprint)
        entry = call.store.journal.submissions().get(payload.request_id)
        requests.is_replay(entry.digest if entry else None, fingerprint)
        if entry is None or not is_recorded:
            entry = Submission(
                FORMAT, payload.request_id, payload.dimension, _statements(changes), fingerprint, "accepted", now, now
            )
            call.store.journal.record(entry)
        if not is_recorded:
            try:
                call.store.pages.require_writable(payload.dimension)  # so that a failure leaves nothing served
                write.record("onboard", changes, request=(payload.request_id, fingerprint))
            except AttuneError as error:
                return _acknowledge(call, _fail(call, entry, f"{error.cause} Nothing changed. {_RETRY}"), [])
            except OSError as error:
                reason = f"The answers could not be written ({describe(error)}). Nothing changed. {_RETRY}"
                return _acknowledge(call, _fail(call, entry, reason), [])
        return _finish(call, entry, notes)


def submit(call: Call, payload: Payload) -> Acknowledgment:
    """Journal, record, merge one page, read it back, journal again. Anything short of that is `failed`."""
    try:
        return _submit(call, payload)
    except AttuneError as error:
        return Acknowledgment(
            payload.request_id[:64], "failed", payload.dimension, f"taste-{payload.dimension}.md", [], str(error)
        )


def _entry_from_log(call: Call, request_id: str) -> Submission | None:
    """The log is the truth, so a lost journal loses no submission."""
    for event in call.store.log.history([request_id]) if request_id in call.profile.requests else ():
        if event.request == request_id and event.action == "onboard":
            axes = [AXES[change.axis] for change in event.changes if hasattr(change, "axis")]
            named = (change.dimension for change in event.changes if hasattr(change, "dimension"))
            dimension = axes[0].dimension if axes else next(named, DIMENSIONS[0])
            return Submission(
                FORMAT, request_id, dimension, _statements(event.changes), event.digest, "accepted", event.at, event.at
            )
    return None


def submission_status(call: Call, request_id: str) -> Acknowledgment:
    requests.require_valid_id(request_id)
    with call.writing(even_when_off=True) as write:
        entry = call.store.journal.submissions().get(request_id) or _entry_from_log(call, request_id)
        if entry is None:
            raise AttuneError("No submission has that request_id. Send it with submit_onboarding.")
        if entry.status != "failed" and request_id not in write.profile.requests:
            entry = _fail(call, entry, f"The write was interrupted before the answers were recorded. {_RETRY}")
        return _acknowledge(call, entry, []) if entry.status == "failed" else _finish(call, entry, [])
