"""Commands that move rules in, out and between machines."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from attune_mcp.cli import terminal
from attune_mcp.cli.terminal import say, say_json
from attune_mcp.operations.attune import Attune
from attune_mcp.operations.sharing.team import waiting_packages
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.text import counted

if TYPE_CHECKING:
    from attune_mcp.operations.sharing.importing import ImportReport


def _show(report: "ImportReport", verb: str, most: int | None = 200) -> None:
    for rule in report.added[:most]:
        say(("accent", f"  {rule.id}  "), rule.text, ("dim", f"  ({rule.scope}{', checked' * rule.checked})"))
    armed = sum(rule.checked for rule in report.added)
    axes = f", and {counted(report.axes, 'axis position')}" if report.axes else ""
    say(
        f"{verb} {counted(len(report.added), 'rule')} ({armed:,} armed){axes}; {report.known:,} already known; "
        f"{len(report.skipped):,} skipped."
    )
    for reason, count in report.reasons():
        say(("dim", f"  {count:,} skipped: {reason}"))


def import_files(attune: Attune, arguments: Namespace) -> None:
    from attune_mcp.operations.sharing import importing

    paths = arguments.files
    if not paths:
        if not (found := importing.candidate_files(attune)):
            raise AttuneError("No rule files were found here or in your home folder. Name one: attune import FILE.")
        otherwise = f"Name the files to import. These were found: {', '.join(map(str, found))}."
        paths = terminal.choose_many("Import which files?", {str(path): path for path in found}, otherwise)
    report = importing.import_files(attune, paths, dry_run=arguments.dry_run)
    if arguments.json:
        return say_json(report)
    _show(report, "Would add" if arguments.dry_run else "Added")
    return say("`attune undo` takes this import back.") if report.added and not arguments.dry_run else None


def export(attune: Attune, arguments: Namespace) -> None:
    from attune_mcp.operations.sharing.exporting import export

    done = export(
        attune,
        arguments.to,
        arguments.output,
        minimum=arguments.min_confidence,
        include_global=arguments.include_global,
        name=arguments.name,
    )
    if done.path is None:
        sys.stdout.write(done.text)
        return
    say(f"Wrote {counted(done.rules, 'preference')} to {done.path}.")
    if done.withheld:
        say(f"{done.withheld:,} of your global ones stayed out of the repository; --include-global adds them.")


def _trust(attune: Attune, named: str | None) -> None:
    from attune_mcp.operations.sharing.packages import add_package

    waiting = [Path(named)] if named else waiting_packages(attune.profile, attune.project())
    for path in waiting:
        reviewed = ""
        if not named:
            _, report, reviewed = add_package(attune, path, in_project=True, dry_run=True)
            _show(report, f"{path} would add", None)
            if not terminal.confirm(
                "Trust exactly this content?", f"To trust it, run: attune packages trust {path}.", default=False
            ):
                continue
        name, report, _ = add_package(attune, path, in_project=True, expected=reviewed)
        _show(report, f"Trusted {name}, which added", 200 if named else 0)
    if not waiting:
        say("No package is waiting.")


def packages(attune: Attune, arguments: Namespace) -> None:
    from attune_mcp.operations.sharing import packages

    if arguments.action in ("add", "remove") and not arguments.target:
        raise AttuneError(
            f"Say what to {arguments.action}: attune packages {arguments.action} "
            f"{'FILE' if arguments.action == 'add' else 'NAME'}."
        )
    if arguments.action == "trust":
        return _trust(attune, arguments.target)
    if arguments.action == "add":
        name, report, _ = packages.add_package(attune, Path(arguments.target), in_project=arguments.project)
        return say_json(report) if arguments.json else _show(report, f"Installed {name}, which added")
    if arguments.action == "remove":
        packages.remove_package(attune, arguments.target, in_project=arguments.project)
        return say(f"Removed {arguments.target}, and the rules that only it held.")
    installed, waiting = (
        packages.list_packages(attune),
        [str(path) for path in waiting_packages(attune.profile, attune.project())],
    )
    if arguments.json:
        return say_json({"installed": installed, "waiting": waiting})
    for package in installed:
        say(("accent", package.name), f"  {package.scope}, {counted(package.rules, 'rule')}")
    for path in waiting:
        say(("yellow", "waiting  "), path, ("dim", "  attune packages trust"))
    return None if installed or waiting else say("No packages.")


def sync(attune: Attune, arguments: Namespace) -> None:
    from attune_mcp.operations.sharing.sync import sync

    done = sync(attune, arguments.remote)
    say("\n".join([f"In step: received {counted(done.received, 'event')} and sent {done.sent:,}.", *done.remarks]))
