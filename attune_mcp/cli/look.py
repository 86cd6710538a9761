"""Commands that only show."""

import json
import sys
from argparse import Namespace
from collections import defaultdict
from contextlib import suppress
from typing import TYPE_CHECKING

from attune_mcp.cli.terminal import say, say_json, sparkline
from attune_mcp.operations import history, upkeep
from attune_mcp.operations.call import Call
from attune_mcp.taste.axes import DIMENSIONS
from attune_mcp.taste.axis_table import AXES
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.text import counted, when
from attune_mcp.tools.wording.rules import OFFER_OF_CHECKS

if TYPE_CHECKING:
    from attune_mcp.operations.overview import AxisView
    from attune_mcp.operations.status import BlockCost, Status

_TRENDS = {"accept rate": "accept_rate", "left standing": "left_standing", "edit distance": "edit_distance"}
_BAR = 21
_POINTS_SHOWN = 10


def _block_line(block: "BlockCost") -> str:
    size = f"{block.bytes:,} of {block.budget:,} bytes (about {block.bytes // 4:,} tokens)"
    cost = f"{counted(block.rules, 'rule')} in {size}"
    groups = ", ".join(f"{count:,} {name}" for name, count in list(block.left_out.items())[:_POINTS_SHOWN])
    return f"{cost}; handed over only when they matter: {groups}" if groups else cost


def _needs(state: "Status") -> None:
    for axis in state.silenced:
        say(("yellow", "Silent   "), f"{axis}: you deleted its statement from the page")
    for point in state.conflicts[:_POINTS_SHOWN]:
        say(("yellow", "Conflict "), f"{point.problem}. ", ("accent", point.fix))
    for line in state.new_lines[:_POINTS_SHOWN]:
        say(("yellow", "New line "), f'"{line.text}" in {line.file}')
    if state.to_review:
        waiting = ", ".join(f"{kind}: {count:,}" for kind, count in state.to_review.items())
        say(("yellow", "Review   "), f"{waiting}. ", ("accent", "attune review"))
    for path in state.waiting_packages:
        say(("yellow", "Waiting  "), f"{path} has no effect until you trust it. ", ("accent", "attune packages trust"))
    for problem in state.problems:
        say(("red", "Damage   "), problem)


def status(call: Call, arguments: Namespace) -> None:
    from attune_mcp.operations.status import status

    upkeep.roll_up_signals(call)
    state = status(call)
    if arguments.json:
        return say_json(state)
    off = (
        "off in this project (attune on --project)"
        if state.enabled
        else "off: nothing is served or learned (attune on)"
    )
    say(("bold", "Attune is "), ("green", "on") if state.enabled_here else ("yellow", off))
    say(("dim", "Data     "), f"{state.home} ({counted(state.events, 'event')})")
    say(("dim", "Project  "), state.project or "none here")
    say(("dim", "Axes     "), f"{state.axes} of {len(AXES)} known")
    say(("dim", "Rules    "), f"{state.rules:,} in force, {state.checked:,} checked, ranked by {state.ranking}")
    say(("dim", "Served   "), _block_line(state.block))
    if state.without_check:
        say(("dim", "Checks   "), f"{counted(state.without_check, 'rule')} without one. {OFFER_OF_CHECKS}")
    _needs(state)
    if not state.events:
        first_steps = 'attune install, attune learn "...", attune import, attune scan, attune onboard'
        say("\nStart with any of: ", ("accent", first_steps))
    return None


def _axis_row(axis: "AxisView") -> None:
    poles, mark, middle = AXES[axis.id], round(axis.position / 100 * (_BAR - 1)), _BAR // 2
    known = axis.confidence is not None or axis.override is not None
    cells = ["━" if min(mark, middle) <= cell <= max(mark, middle) else "─" for cell in range(_BAR)]
    cells[mark] = "◆" if axis.override is not None else "●" if known else "┼"
    standing = "silent" if axis.silent else "set by hand" if axis.override is not None else axis.confidence
    say(
        ("" if known else "dim", f"  {poles.left.label:>16} "),
        ("accent" if known else "dim", "".join(cells)),
        ("" if known else "dim", f" {poles.right.label:<16}"),
        ("dim", f"{axis.id} {f'{axis.position}, {standing}' if known else ''}".rstrip()),
    )
    for context, position in axis.contexts.items():
        say(("dim", f"{'':19}for {context}: {position}"))


def profile(call: Call, arguments: Namespace) -> None:
    from attune_mcp.cli.rules import show_rules
    from attune_mcp.operations.overview import profile_view
    from attune_mcp.operations.rule_views import Listing

    view = profile_view(call)
    if arguments.json:
        return say_json(view)
    for dimension in DIMENSIONS:
        axes = [axis for axis in view.axes if axis.dimension == dimension]
        items = [item for item in view.items if item.dimension == dimension]
        if not items and not any(axis.evidence_count or axis.override is not None for axis in axes):
            say(("bold", dimension.title()), ("dim", f"  nothing yet: attune onboard {dimension}"))
            continue
        say(("bold", dimension.title()))
        for axis in axes:
            _axis_row(axis)
        for item in items:
            say(("dim", f"  {item.id}  "), item.text, ("dim", "  (disliked)" * item.disliked))
    if not (view.rules or view.suggestions):
        say(("bold", "Rules"), ("dim", '  none yet: attune learn "..."'))
    return show_rules(Listing(view.rules, view.suggestions))


def _entries(entries: list[history.Entry]) -> None:
    for entry in entries:
        say(("dim", f"{when(entry.at)}  "), ("accent", f"{entry.action:<9}"), entry.summary)


def events(call: Call, arguments: Namespace) -> None:
    upkeep.roll_up_signals(call)
    entries = history.recent(call, arguments.limit)
    if arguments.json:
        return say_json(entries)
    return _entries(entries) if entries else say("No events yet.")


def why(call: Call, arguments: Namespace) -> None:
    from attune_mcp.operations.why import why
    from attune_mcp.tools.wording.evidence import explained

    answer = explained(why(call, arguments.id))
    if arguments.json:
        return say_json(answer)
    say("\n".join(answer.summary))
    return _entries(answer.evidence)


def evaluate(call: Call, arguments: Namespace) -> None:
    from attune_mcp.operations.health import evaluate

    upkeep.roll_up_signals(call)
    report = evaluate(call)
    if arguments.json:
        return say_json(report)
    by_kind = defaultdict(list)
    for point in report.points:
        by_kind[point.kind].append(point)
    for kind, points in by_kind.items():
        say(("bold", f"{kind.capitalize()} ({len(points):,})"))
        for point in points[:_POINTS_SHOWN]:
            say(f"  {point.problem}\n    ", ("accent", point.fix))
    say(("bold", "Arms"), "" if report.arms else "  no rewards yet")
    for kind, arms in report.arms.items():
        ranked = sorted(arms.items(), key=lambda item: -item[1].mean)
        say(f"  {kind:<9}", ", ".join(f"{arm} {tally.mean:+.2f} ({tally.rewards})" for arm, tally in ranked))
    say(("bold", "Trend"), "  by day with feedback" if report.trend else "  no drafts judged yet")
    for label, field in _TRENDS.items():
        values = [getattr(point, field) for point in report.trend[-60:]]
        if known := [value for value in values if value is not None]:
            say(f"  {label:<14}", ("accent", sparkline(values)), f"  {known[0]:.0%} → {known[-1]:.0%}")
    return None


def statusline(call: Call, _arguments: Namespace) -> None:
    if not sys.stdin.isatty():
        with suppress(ValueError, KeyError, TypeError):
            call = call._replace(folder=str(json.loads(sys.stdin.buffer.read())["cwd"]))
    try:
        shelf = call.shelf()
        axes = sum(state.side is not None for state in shelf.profile.axes.values())
        line = f"{counted(len(shelf.rules), 'rule')} ({len(shelf.checked):,} checked) · {axes} of 30 axes"
        say(f"Attune: {line if call.is_on(call.project()) else 'off'}")
    except AttuneError:
        say("Attune: run attune doctor")
