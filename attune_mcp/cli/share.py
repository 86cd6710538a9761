"""Commands that move rules in, out and between machines."""

import sys
from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from attune_mcp.cli import terminal
from attune_mcp.cli.terminal import say, say_json
from attune_mcp.operations.call import Call
from attune_mcp.operations.sharing.team import waiting_packages
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.text import counted
from attune_mcp.tools.wording.rules import OFFER_OF_CHECKS

if TYPE_CHECKING:
    from attune_mcp.operations.sharing.additions import ImportReport


_SKIPS_SHOWN = 20


def _show(report: "ImportReport", verb: str, most: int | None = 200) -> None:
    for rule in report.added[:most]:
        say(("accent", f"  {rule.id}  "), rule.text, ("dim", f"  ({rule.scope}{', checked' * rule.checked})"))
    armed = sum(rule.checked for rule in report.added)
    axes = f", and {counted(report.axes, 'axis position')}" if report.axes else ""
    say(
        f"{verb} {counted(len(report.added), 'rule')} ({armed:,} armed){axes}; {report.known:,} already known; "
        f"{len(report.skipped):,} skipped."
    )
    if any(rule.scope == "project" for rule in report.added):
        say(("dim", "Project rules apply here only. For rules that hold everywhere, import with --global."))
    if report.retired:
        say(f"{counted(report.retired, 'rule')} retired, no longer being in the file.")
    for reason, count in report.reasons():
        say(("dim", f"  {count:,} skipped: {reason}"))
        texts = [each.text for each in report.skipped if each.reason == reason]
        for text in texts[:_SKIPS_SHOWN]:
            say(("dim", f"      {text[:100]}"))
        if count > _SKIPS_SHOWN:
            say(("dim", f"      and {count - _SKIPS_SHOWN:,} more; --json lists all"))


def _may_leave(arguments: Namespace, target: Path) -> bool:
    if arguments.allow_outside or arguments.json or not terminal.is_interactive():
        return bool(arguments.allow_outside)
    return terminal.confirm(f"This project's file imports {target}, from outside it. Read that too?", default=False)


def import_files(call: Call, arguments: Namespace) -> None:
    from attune_mcp.operations.sharing import importing, sources

    paths = arguments.files
    if not paths:
        if not (found := sources.candidate_files(call)):
            raise AttuneError("No rule files were found here or in your home folder. Name one: attune import FILE.")
        otherwise = f"Name the files to import. These were found: {', '.join(map(str, found))}."
        paths = terminal.choose_many("Import which files?", {str(path): path for path in found}, otherwise)
    scope: sources.Scope | None = "project" if arguments.project else "global" if arguments.everywhere else None
    may_leave = partial(_may_leave, arguments)
    report = importing.import_files(call, paths, dry_run=arguments.dry_run, scope=scope, may_leave=may_leave)
    if arguments.json:
        return say_json(report)
    _show(report, "Would add" if arguments.dry_run else "Added")
    if arguments.dry_run or not report.added:
        return None
    say("Later changes to a rule file are followed. `attune undo` takes this import back.")
    return say(f"Checks were read from the wording, which can miss or misread a rule. {OFFER_OF_CHECKS}")


def export(call: Call, arguments: Namespace) -> None:
    from attune_mcp.operations.sharing.exporting import export

    done = export(
        call,
        arguments.to,
        arguments.output,
        minimum=arguments.min_confidence,
        include_global=arguments.include_global,
        include_private=arguments.include_private,
        name=arguments.name,
    )
    if done.path is None:
        sys.stdout.write(done.text)
        return
    say(f"Wrote {counted(done.rules, 'preference')} to {done.path}.")
    if done.withheld_global:
        say(
            f"{done.withheld_global:,} of your global ones stayed out of the project's files; "
            "--include-global adds them."
        )
    if done.withheld_private:
        say(f"{done.withheld_private:,} from your private files stayed out; --include-private adds them.")


def _trust(call: Call, named: str | None) -> None:
    from attune_mcp.operations.sharing.packages import add_package

    waiting = [Path(named)] if named else waiting_packages(call.profile, call.project())
    for path in waiting:
        reviewed = ""
        if not named:
            _, reviewed, report = add_package(call, path, in_project=True, dry_run=True)
            _show(report, f"{path} would add", None)
            if not terminal.confirm(
                "Trust exactly this content?", f"To trust it, run: attune packages trust {path}.", default=False
            ):
                continue
        name, _, report = add_package(call, path, in_project=True, expected=reviewed)
        _show(report, f"Trusted {name}, which added", 200 if named else 0)
    if not waiting:
        say("No package is waiting.")


def packages(call: Call, arguments: Namespace) -> None:
    from attune_mcp.operations.sharing import packages

    if arguments.action in ("add", "remove") and not arguments.target:
        raise AttuneError(
            f"Say what to {arguments.action}: attune packages {arguments.action} "
            f"{'FILE' if arguments.action == 'add' else 'NAME'}."
        )
    if arguments.action == "trust":
        return _trust(call, arguments.target)
    if arguments.action == "add":
        name, _, report = packages.add_package(call, Path(arguments.target), in_project=arguments.project)
        return say_json(report) if arguments.json else _show(report, f"Installed {name}, which added")
    if arguments.action == "remove":
        packages.remove_package(call, arguments.target, in_project=arguments.project)
        return say(f"Removed {arguments.target}, and the rules that only it held.")
    installed, waiting = (
        packages.list_packages(call),
        [str(path) for path in waiting_packages(call.profile, call.project())],
    )
    if arguments.json:
        return say_json({"installed": installed, "waiting": waiting})
    for package in installed:
        say(("accent", package.name), f"  {package.scope}, {counted(package.rules, 'rule')}")
    for path in waiting:
        say(("yellow", "waiting  "), path, ("dim", "  attune packages trust"))
    return None if installed or waiting else say("No packages.")


def sync(call: Call, arguments: Namespace) -> None:
    from attune_mcp.operations.sharing.sync import sync

    done = sync(call, arguments.remote)
    say(f"In step: received {counted(done.received, 'event')} and sent {done.sent:,}.")
    if done.has_erased:
        say("Another machine erased something, so it is gone from this disk too.")
    for path in done.kept_pages:
        say(f"Notes were deleted on another machine. The page as it was is kept in {path}.")
    for problem in done.page_problems:
        say(problem)
