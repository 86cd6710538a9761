"""Commands that change the profile."""

import sys
from argparse import Namespace
from pathlib import Path

from attune_mcp.cli import terminal
from attune_mcp.cli.terminal import say, say_json
from attune_mcp.operations import history
from attune_mcp.operations.call import Call
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.text import counted
from attune_mcp.tools.wording.evidence import reversal_in_words


def set_axis(call: Call, arguments: Namespace) -> None:
    from attune_mcp.operations.axes import set_override
    from attune_mcp.tools.wording.axes import override_in_words

    say(override_in_words(set_override(call, arguments.axis, arguments.position)))


def undo(call: Call, _arguments: Namespace) -> None:
    say(reversal_in_words("Undid", history.undo(call)))


def redo(call: Call, _arguments: Namespace) -> None:
    say(reversal_in_words("Redid", history.redo(call)))


def erase(call: Call, arguments: Namespace) -> None:
    from attune_mcp.operations import erasing

    if bool(arguments.id) == arguments.all:
        raise AttuneError("Name one id, or pass --all.")
    question = "Erase every rule, axis and page, your own notes included? It cannot be undone."
    if arguments.all and not arguments.yes and not terminal.confirm(question, "Pass --yes to go ahead.", default=False):
        return say("Nothing changed.")
    done = erasing.erase_everything(call) if arguments.all else erasing.erase(call, arguments.id)
    say(f"Erased {done.id or 'everything'} from Attune's data. Other machines follow when they sync.")
    say("An erase cannot be undone, and does not reach files that you exported.")
    if done.damaged_lines:
        say(f"{counted(done.damaged_lines, 'damaged line')} of the log went with it.")
    return say(f"The same words are still in force as {', '.join(done.same_words)}.") if done.same_words else None


def _progress(done: int, total: int) -> None:
    if sys.stderr.isatty() and (done % 10 == 0 or done + 1 == total):
        sys.stderr.write("\r\x1b[K" if done + 1 == total else f"\rReading file {done + 1:,} of {total:,}")


def scan(call: Call, arguments: Namespace) -> None:
    from attune_mcp.operations.scan import scan

    report = scan(
        call, arguments.folder or call.project().root or Path(), dry_run=arguments.dry_run, progress=_progress
    )
    if arguments.json:
        return say_json(report)
    say(f"Read {counted(report.lines, 'line')} in {counted(report.files, 'file')}.")
    for rule in report.rules:
        outcome = rule.outcome + f", but {rule.outranked_by} outranks it" * bool(rule.outranked_by)
        say(("accent", f"  {rule.id}  "), rule.text, ("dim", f"  ({rule.counts}; {outcome})"))
    for split in report.unclear:
        say(("dim", f"  no clear majority in {split}"))
    new = counted(sum(rule.outcome == "new" for rule in report.rules), "new rule")
    return say(f"Would learn {new}; nothing changed." if arguments.dry_run else f"Learned {new} for this project.")


def decay(call: Call, arguments: Namespace) -> None:
    from attune_mcp.operations.health import decay

    faded = decay(call, dry_run=arguments.dry_run)
    if arguments.json:
        return say_json(faded)
    for rule in faded:
        outcome = ("  would retire" if arguments.dry_run else "  retired") * rule.retired
        say(("accent", f"{rule.id}  "), f"{rule.was:.2f} → {rule.now:.2f}  {rule.text}", ("yellow", outcome))
    return None if faded else say("Nothing has faded.")
