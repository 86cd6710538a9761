"""Onboarding: the questions, and the verified write of the answers."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from attune_mcp.formats.page_text import statement_in
from attune_mcp.operations import evidence, requests
from attune_mcp.operations.attune import OFF, Attune
from attune_mcp.operations.evidence import Payload
from attune_mcp.store.journal import Submission, SubmissionStatus
from attune_mcp.taste.axes import DIMENSIONS, Dimension, axes_of, table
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

    def in_words(self) -> str:
        head = f"{self.status}: request {self.request_id}, dimension {self.dimension}, page {self.page}"
        statements = [f"- {statement}" for statement in self.statements]
        return "\n".join(filter(None, [head, self.reason and f"Reason: {self.reason}", *statements, *self.notes]))


def new_request_id() -> str:
    return os.urandom(8).hex()


def questions(attune: Attune, dimension: Dimension | None) -> str:
    if not attune.settings.enabled:
        raise AttuneError(OFF)
    lines = [
        f"request_id: {new_request_id()}",
        "Unless the app has opened for the user, show them each pair and let them pick or skip. Never answer for them.",
        "Then call submit_onboarding, once for each dimension, each with a request_id of its own.",
    ]
    for name in [dimension] if dimension else DIMENSIONS:
        lines.append(f"\n{name.title()}")
        for axis in axes_of(name):
            lines.append(f"{axis.id}: {axis.question}")
            for side, pole in (("left", axis.left), ("right", axis.right)):
                lines.append(f"  {side} ({pole.label}): " + pole.example.replace("\n", "\n    "))
    return "\n".join(lines)


def _statements(changes: Iterable[Change]) -> list[str]:
    return [table()[c.axis].pole(c.side).statement for c in changes if isinstance(c, Selected)]


def _journal(attune: Attune, entry: Submission, status: SubmissionStatus, reason: str = "") -> Submission:
    entry = replace(entry, status=status, reason=reason, updated_at=attune.clock())
    attune.store.journal.record(entry)
    return entry


def _verify(attune: Attune, entry: Submission) -> list[str]:
    """Prove that each statement still in force is on the page, and name those that are passed over."""
    attune.pages.settle(entry.dimension)
    on_page, notes = attune.store.pages.read(entry.dimension).statements, []
    for statement in entry.statements:
        if (stated := statement_in(statement)) is None:
            continue
        state = attune.profile.axes.get(stated[0])
        if state is None or state.side != stated[1]:
            why = "deleted from the page" if state and state.silent else "replaced"
            why = "masked by an override" if state and state.override is not None and not state.silent else why
            notes.append(f'Passed over, as it is now {why}: "{statement}"')
        elif stated not in on_page:
            raise AttuneError(f'"{statement}" was not on the page when it was read back.')
    return notes


def _finish(attune: Attune, entry: Submission, notes: list[str]) -> Acknowledgment:
    """Verify a recorded submission. One that was persisted stays so."""
    try:
        notes = notes + _verify(attune, entry)
        if entry.status != "persisted":
            entry = _journal(attune, entry, "persisted")
    except (AttuneError, OSError) as error:
        cause = (
            error.cause if isinstance(error, AttuneError) else f"The journal could not be written ({describe(error)})."
        )
        if entry.status == "persisted":
            return _acknowledge(attune, entry, [*notes, f"It could not be verified again just now. {cause}"])
        entry = _fail(attune, entry, f"{cause} The answers are in the profile. {_RETRY}")
    return _acknowledge(attune, entry, notes)


def _fail(attune: Attune, entry: Submission, reason: str) -> Submission:
    with suppress(OSError):
        return _journal(attune, entry, "failed", reason)
    return replace(entry, status="failed", reason=reason)


def _acknowledge(attune: Attune, entry: Submission, notes: list[str]) -> Acknowledgment:
    page = str(attune.store.pages.path(entry.dimension))
    return Acknowledgment(entry.request_id, entry.status, entry.dimension, page, entry.statements, entry.reason, notes)


def _submit(attune: Attune, payload: Payload) -> Acknowledgment:
    requests.require_valid_id(payload.request_id)
    encoded = json.dumps(msgspec.to_builtins(payload), ensure_ascii=False, separators=(",", ":")).encode(
        errors="replace"
    )
    if too_large := evidence.overflows(payload, encoded):
        raise AttuneError(f"Over the limits: {'; '.join(too_large)}. Shorten these and send it again.")
    changes, notes = evidence.derive(payload)
    fingerprint, now = digest(encoded.decode(), length=20), attune.clock()
    with attune.writing() as profile:
        is_recorded = requests.is_replay(profile.requests.get(payload.request_id), fingerprint)
        entry = attune.store.journal.submissions().get(payload.request_id)
        requests.is_replay(entry.digest if entry else None, fingerprint)
        if entry is None or not is_recorded:
            entry = Submission(
                FORMAT, payload.request_id, payload.dimension, _statements(changes), fingerprint, "accepted", now, now
            )
            attune.store.journal.record(entry)
        if not is_recorded:
            try:
                attune.pages.try_settle([payload.dimension])
                attune.store.record("onboard", changes, payload.request_id, fingerprint)
            except AttuneError as error:
                return _acknowledge(attune, _fail(attune, entry, f"{error} {_RETRY}"), [])
        return _finish(attune, entry, notes)


def submit(attune: Attune, payload: Payload) -> Acknowledgment:
    """Journal, record, merge one page, read it back, journal again. Anything short of that is `failed`."""
    try:
        return _submit(attune, payload)
    except AttuneError as error:
        return Acknowledgment(
            payload.request_id[:64], "failed", payload.dimension, f"taste-{payload.dimension}.md", [], str(error)
        )


def _entry_from_log(attune: Attune, request_id: str) -> Submission | None:
    """The log is the truth, so a lost journal loses no submission."""
    for event in attune.store.log.history([request_id]) if request_id in attune.profile.requests else ():
        if event.request == request_id and event.action == "onboard":
            axes = [table()[change.axis] for change in event.changes if hasattr(change, "axis")]
            named = (change.dimension for change in event.changes if hasattr(change, "dimension"))
            dimension = axes[0].dimension if axes else next(named, DIMENSIONS[0])
            return Submission(
                FORMAT, request_id, dimension, _statements(event.changes), event.digest, "accepted", event.at, event.at
            )
    return None


def submission_status(attune: Attune, request_id: str) -> Acknowledgment:
    requests.require_valid_id(request_id)
    with attune.writing(even_when_off=True) as profile:
        entry = attune.store.journal.submissions().get(request_id) or _entry_from_log(attune, request_id)
        if entry is None:
            raise AttuneError("No submission has that request_id. Send it with submit_onboarding.")
        if entry.status != "failed" and request_id not in profile.requests:
            entry = _fail(attune, entry, f"The write was interrupted before the answers were recorded. {_RETRY}")
        return _acknowledge(attune, entry, []) if entry.status == "failed" else _finish(attune, entry, [])
