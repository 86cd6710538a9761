"""Commands that only show."""

import json
import sys
from argparse import Namespace
from collections import defaultdict
from contextlib import suppress
from typing import TYPE_CHECKING

from attune_mcp.cli.terminal import say, say_json, sparkline
from attune_mcp.operations import health, history, overview
from attune_mcp.operations.attune import Attune
from attune_mcp.taste.axes import DIMENSIONS, table
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.text import counted, when

if TYPE_CHECKING:
    from attune_mcp.operations.overview import AxisView

_BAR = 21
_POINTS_SHOWN = 10


def status(attune: Attune, arguments: Namespace) -> None:
    state = health.status(attune)
    if arguments.json:
        return say_json(state)
    say(
        ("bold", "Attune is "),
        ("green", "on") if state["enabled"] else ("yellow", "off: nothing is served or learned (attune on)"),
    )
    say(("dim", "Data     "), f"{state['home']} ({counted(state['events'], 'event')})")
    say(("dim", "Project  "), state["project"] or "none here")
    say(("dim", "Axes     "), f"{state['axes']} of {len(table())} known")
    say(
        ("dim", "Rules    "), f"{state['rules']:,} in force, {state['checked']:,} checked, ranked by {state['ranking']}"
    )
    for axis in state["silenced"]:
        say(("yellow", "Silent   "), f"{axis}: you deleted its statement from the page")
    for point in state["conflicts"][:_POINTS_SHOWN]:
        say(("yellow", "Conflict "), f"{point.problem}. ", ("accent", point.fix))
    for path in state["waiting_packages"]:
        say(("yellow", "Waiting  "), f"{path} has no effect until you trust it. ", ("accent", "attune packages trust"))
    for problem in state["problems"]:
        say(("red", "Damage   "), problem)
    if not state["events"]:
        say(
            "\nStart with any of: ",
            ("accent", 'attune install, attune learn "...", attune import, attune scan, attune onboard'),
        )
    return None


def _axis_row(axis: "AxisView") -> None:
    poles, mark, middle = table()[axis.id], round(axis.position / 100 * (_BAR - 1)), _BAR // 2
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


def profile(attune: Attune, arguments: Namespace) -> None:
    view = overview.profile_view(attune)
    if arguments.json:
        return say_json(view)
    for dimension in DIMENSIONS:
        axes = [axis for axis in view["axes"] if axis.dimension == dimension]
        items = [item for item in view["items"] if item["dimension"] == dimension]
        if not items and not any(axis.evidence_count or axis.override is not None for axis in axes):
            say(("bold", dimension.title()), ("dim", f"  nothing yet: attune onboard {dimension}"))
            continue
        say(("bold", dimension.title()))
        for axis in axes:
            _axis_row(axis)
        for item in items:
            say(("dim", f"  {item['id']}  "), item["text"])
    say(("bold", "Rules"), ("dim", "" if view["rules"] else '  none yet: attune learn "..."'))
    for rule in view["rules"]:
        effect = "blocks" if rule.blocks else "warns" if rule.checked else "unchecked"
        effect = effect if rule.served else f"yields to {rule.outranked_by}" if rule.outranked_by else "faded"
        facts = ", ".join(
            [
                rule.scope,
                *rule.languages,
                *rule.paths,
                *filter(None, [rule.context]),
                rule.source,
                f"{rule.confidence:.2f}",
                effect,
            ]
        )
        say(("accent", f"  {rule.id}  "), rule.text, ("dim", f"  ({facts})"))
    return None


def _entries(entries: list[history.Entry]) -> None:
    for entry in entries:
        say(("dim", f"{when(entry.at)}  "), ("accent", f"{entry.action:<9}"), entry.summary)


def events(attune: Attune, arguments: Namespace) -> None:
    entries = history.recent(attune, arguments.limit)
    if arguments.json:
        return say_json(entries)
    return _entries(entries) if entries else say("No events yet.")


def why(attune: Attune, arguments: Namespace) -> None:
    from attune_mcp.operations.why import why

    answer = why(attune, arguments.id)
    if arguments.json:
        return say_json(answer)
    say("\n".join(answer["summary"]))
    return _entries(answer["evidence"])


def evaluate(attune: Attune, arguments: Namespace) -> None:
    report = health.evaluate(attune)
    if arguments.json:
        return say_json(report)
    by_kind = defaultdict(list)
    for point in report["points"]:
        by_kind[point.kind].append(point)
    for kind, points in by_kind.items():
        say(("bold", f"{kind.capitalize()} ({len(points):,})"))
        for point in points[:_POINTS_SHOWN]:
            say(f"  {point.problem}\n    ", ("accent", point.fix))
    say(("bold", "Arms"), "" if report["arms"] else "  no rewards yet")
    for kind, arms in report["arms"].items():
        ranked = sorted(arms.items(), key=lambda item: -item[1]["mean"])
        say(f"  {kind:<9}", ", ".join(f"{arm} {tally['mean']:+.2f} ({tally['rewards']})" for arm, tally in ranked))
    say(("bold", "Trend"), "  by day with feedback" if report["trend"] else "  no drafts judged yet")
    for label, field in (("accept rate", "accept_rate"), ("edit distance", "edit_distance")):
        values = [getattr(point, field) for point in report["trend"][-60:]]
        if known := [value for value in values if value is not None]:
            say(f"  {label:<14}", ("accent", sparkline(values)), f"  {known[0]:.0%} → {known[-1]:.0%}")
    return None


def statusline(attune: Attune, _arguments: Namespace) -> None:
    if not sys.stdin.isatty():
        with suppress(ValueError, KeyError, TypeError):
            attune.folder = str(json.loads(sys.stdin.buffer.read())["cwd"])
    try:
        shelf = attune.shelf(attune.project())
        axes = sum(state.side is not None for state in shelf.profile.axes.values())
        line = f"{counted(len(shelf.rules), 'rule')} ({len(shelf.checked):,} checked) · {axes} of 30 axes"
        say(f"Attune: {line if attune.settings.enabled else 'off'}")
    except AttuneError:
        say("Attune: run attune doctor")
