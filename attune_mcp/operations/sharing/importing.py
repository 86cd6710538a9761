"""Bring in the rule files that a person already has."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from attune_mcp.operations.attune import Link
from attune_mcp.operations.call import Call, Write
from attune_mcp.operations.sharing import linked_files
from attune_mcp.operations.sharing.additions import Additions, ImportReport, read_all
from attune_mcp.operations.sharing.reading import Contents, read_rules
from attune_mcp.operations.sharing.sources import Home, Scope, home_of
from attune_mcp.taste.axis_table import AXES
from attune_mcp.taste.events import Change, Followed, Selected, Stated


class _File(NamedTuple):
    home: Home
    contents: Contents
    lines: list[Stated]
    link: Link | None


def _read(
    call: Call, path: Path, scope: Scope | None, may_leave: Callable[[Path], bool], report: ImportReport
) -> _File:
    path = Path(os.path.abspath(path))  # noqa: PTH100  # a link is followed anew each time
    home = home_of(call, path, scope)
    link = linked_files.link_for(call, path, home)

    def is_allowed(target: Path) -> bool:
        if str(target) not in link.outside and may_leave(target):
            link.outside.append(str(target))
        return str(target) in link.outside

    contents = read_rules(path, home, call.project(), is_allowed)
    if not (contents.is_rule_file and path.is_file()):  # a package or a pipe is taken once
        return _File(home, contents, read_all(contents.entries, "", report), None)
    link.stamps = contents.stamps
    return _File(home, contents, read_all(contents.entries, link.holder, report), link)


def _changes(write: Write, files: list[_File], report: ImportReport) -> list[Change]:
    additions, profile = Additions(write.book, report), write.profile
    before: list[Change] = []
    for file in files:
        if file.link:
            before += linked_files.changes_for(write, file.link, file.lines, additions, report)
            before += [] if file.link.holder in profile.followed else [Followed(file.link.holder)]
        for line in () if file.link else file.lines:
            additions.take(line)
    sides = {axis.id: axis.side for file in files if file.contents.package for axis in file.contents.package.axes}
    selected = [Selected(key, side) for key, side in sides.items() if key in AXES and key not in profile.axes]
    report.axes = len(selected)
    return [*before, *additions.changes.values(), *selected]


def import_files(
    call: Call,
    paths: Sequence[Path],
    *,
    dry_run: bool = False,
    scope: Scope | None = None,
    may_leave: Callable[[Path], bool] = lambda _: False,
) -> ImportReport:
    """`may_leave` is asked before a project's file imports one from outside the project."""
    report = ImportReport()
    files = [_read(call, path, scope, may_leave, report) for path in dict.fromkeys(paths)]
    if dry_run:
        _changes(Write(call.attune), files, report)
        return report
    with call.writing() as write:
        if changes := _changes(write, files, report):
            used = {change.said.project for change in changes if isinstance(change, Stated)}
            homes = [*(file.home.project for file in files), call.project()]
            write.record("import", changes, *(project for project in homes if project.id in used))
        for link in filter(None, (file.link for file in files)):
            linked_files.save_link(call, link)
    return report
