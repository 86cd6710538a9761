"""`attune check`: hold files to the rules."""

import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from attune_mcp.cli.terminal import say, say_json
from attune_mcp.operations import check_files
from attune_mcp.operations.call import Call
from attune_mcp.operations.check_files import FilesReport, Input, Options
from attune_mcp.taste import limits
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.text import counted
from attune_mcp.tools.wording.findings import found_in_words

_ALL_SHOWN_UP_TO = 100
_SHOWN_FOR_A_RULE = 5
_BLOCKED, _INCOMPLETE = 1, 2


def _standard_input() -> str:
    data = sys.stdin.buffer.read(limits.DRAFT_BYTES + 1)
    limits.require_within("Standard input", len(data), limits.DRAFT_BYTES)
    return data.decode("utf-8-sig", errors="replace")


def _inputs(call: Call, arguments: Namespace) -> Iterator[Input]:
    if arguments.fix and (arguments.staged or Path("-") in arguments.files):
        raise AttuneError("--fix changes files in the working folder, so it goes with neither --staged nor -.")
    root = call.project().root
    if not arguments.files and root is None:
        raise AttuneError("This folder is in no project. Name the files to check.")
    if arguments.staged:
        return check_files.staged_inputs(root or Path(), arguments.files)
    return check_files.inputs_at(arguments.files or [check_files.from_here(root or Path())], _standard_input)


def _show_findings(report: FilesReport, *, show_all: bool) -> None:
    is_long, seen = len(report.findings) > _ALL_SHOWN_UP_TO and not show_all, Counter[str]()
    for found in report.findings:
        seen[found.rule] += 1
        if not is_long or seen[found.rule] <= _SHOWN_FOR_A_RULE:
            severity = ("red" if found.severity == "block" else "yellow", found.severity)
            say(
                f"{found.path}:{found.line}:{found.column}: ",
                severity,
                f" {found_in_words(found)} ",
                ("dim", f"[{found.rule}]"),
            )
    if is_long:
        say(("bold", "By rule"), ("dim", f"  (above are the first {_SHOWN_FOR_A_RULE} of each; --all shows every one)"))
        messages = {found.rule: found.message for found in report.findings}
        for rule, count in seen.most_common():
            say(f"{count:>7,}  {messages[rule]} ", ("dim", f"[{rule}]"))


def _show(report: FilesReport, *, show_all: bool) -> None:
    summary = f": {counted(len(report.findings), 'finding')} in {counted(report.checked, 'file')}"
    summary += f"; fixed {report.fixed:,}" * bool(report.fixed)
    summary += f"; {len({skip.path for skip in report.skipped}):,} not fully checked" * bool(report.skipped)
    summary += f"; no rule has a check for {counted(report.uncovered, 'file')}" * bool(report.uncovered)
    say(("bold", report.verdict), summary)
    _show_findings(report, show_all=show_all)
    for skip in report.skipped:
        say(f"{skip.path}: ", ("yellow", "skipped"), f" {skip.reason}")
    for caveat in report.caveats:
        say(("dim", caveat))
    if report.verdict == "UNCHECKED" and not report.skipped:
        say(("dim", "`attune rules --unchecked` lists the rules to review by eye."))


def check(call: Call, arguments: Namespace) -> int:
    options = Options(arguments.language, arguments.context, fix=arguments.fix)
    if arguments.package:
        from attune_mcp.operations.sharing.packages import blocking_shelf

        options = options._replace(shelf=blocking_shelf(arguments.package))
    report = check_files.check_files(call, _inputs(call, arguments), options)
    if arguments.json:
        say_json(report)
    else:
        _show(report, show_all=arguments.all)
    return _BLOCKED if report.verdict == "BLOCK" else _INCOMPLETE if report.skipped else 0
