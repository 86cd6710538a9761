"""What a submission would keep, and how a draft would fare. Nothing is written."""

from copy import deepcopy

import msgspec

from attune_mcp.operations import evidence
from attune_mcp.operations.call import Call
from attune_mcp.operations.check import Finding, Report, check_draft
from attune_mcp.operations.fixing import with_fixes
from attune_mcp.operations.page_keeper import sides_of
from attune_mcp.taste import events as ev
from attune_mcp.taste.axis_table import AXES
from attune_mcp.taste.fold import move_axis
from attune_mcp.taste.profile import Profile


class Outlook(msgspec.Struct):
    statements: list[str]  # what the page would say on each axis that the submission touches
    masked: list[str]  # picks that a position set by hand keeps off the page
    names: list[str]
    measures_a_sample: bool
    keeps_anything: bool


class DraftToTry(msgspec.Struct):
    text: str
    path: str = ""
    language: str = ""
    context: str = ""


class Trial(msgspec.Struct):
    verdict: str
    findings: list[Finding]
    remarks: list[str]
    fixed: str | None
    closeness: float | None
    to_come_closer: list[str]


def outlook(call: Call, payload: evidence.Payload) -> Outlook:
    changes, scratch = evidence.derive(payload).changes, Profile(axes=deepcopy(call.profile.axes))
    moves = [change for change in changes if isinstance(change, ev.Selected | ev.Measured)]
    for move in moves:
        move_axis(scratch, move)
    sides, touched = sides_of(scratch, payload.dimension), {move.axis for move in moves}
    picks = (move for move in moves if isinstance(move, ev.Selected))
    return Outlook(
        [AXES[axis].pole(side).statement for axis, side in sides.items() if axis in touched],
        [AXES[pick.axis].pole(pick.side).statement for pick in picks if sides.get(pick.axis) != pick.side],
        [change.text for change in changes if isinstance(change, ev.Named)],
        any(isinstance(change, ev.Sampled) for change in changes),
        bool(changes),
    )


def trial(call: Call, draft: DraftToTry) -> Trial:
    def check(text: str, *, review: bool = False) -> Report:
        return check_draft(call, text, path=draft.path, language=draft.language, context=draft.context, review=review)

    report = check(draft.text, review=True)
    fixed, voice = with_fixes(draft.text, report, check), report.voice
    return Trial(
        report.verdict,
        report.findings,
        report.skipped,
        fixed.text if fixed.mended else None,
        voice.score if voice else None,
        voice.changes if voice else [],
    )
