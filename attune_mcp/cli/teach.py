"""Commands that change the profile."""

import sys
from argparse import Namespace
from pathlib import Path

from attune_mcp.cli import terminal
from attune_mcp.cli.terminal import say, say_json
from attune_mcp.operations import history
from attune_mcp.operations.attune import OFF, Attune
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.rules import CATEGORIES
from attune_mcp.taste.text import counted


def set_axis(attune: Attune, arguments: Namespace) -> None:
    from attune_mcp.operations.axes import set_override

    say(set_override(attune, arguments.axis, arguments.position))


def learn(attune: Attune, arguments: Namespace) -> None:
    from attune_mcp.operations.rules import learn_rule
    from attune_mcp.operations.written_check import WrittenCheck

    if arguments.category not in (None, *CATEGORIES):
        raise AttuneError(f"--category must be one of: {', '.join(CATEGORIES)}.")
    if arguments.pattern and not (arguments.bad and arguments.good):
        raise AttuneError("--pattern needs --bad and --good, to show that it works.")
    say(
        learn_rule(
            attune,
            " ".join(arguments.text),
            "user",
            in_project=arguments.project,
            category=arguments.category,
            paths=arguments.path,
            language=arguments.language,
            context=arguments.context,
            replaces=arguments.replaces,
            check=arguments.pattern
            and WrittenCheck(arguments.language or "prose", arguments.pattern, arguments.bad, arguments.good),
        )
    )


def confirm(attune: Attune, arguments: Namespace) -> None:
    from attune_mcp.operations.rules import confirm_rule

    say(confirm_rule(attune, arguments.id))


def forget(attune: Attune, arguments: Namespace) -> None:
    from attune_mcp.operations.rules import forget

    say(forget(attune, arguments.id))


def undo(attune: Attune, _arguments: Namespace) -> None:
    say(history.undo(attune))


def erase(attune: Attune, arguments: Namespace) -> None:
    from attune_mcp.operations.rules import resolve_id

    if bool(arguments.id) == arguments.all:
        raise AttuneError("Name one id, or pass --all.")
    question = "Erase every rule, axis and page, your own notes included? It cannot be undone."
    if arguments.all and not arguments.yes and not terminal.confirm(question, "Pass --yes to go ahead.", default=False):
        return say("Nothing changed.")
    key = "" if arguments.all else resolve_id(attune.profile, arguments.id)
    history.erase(attune, key)
    return say(f"Erased {key or 'everything'} from this disk. Other machines follow when they sync.")


def _progress(done: int, total: int) -> None:
    if sys.stderr.isatty() and (done % 10 == 0 or done + 1 == total):
        sys.stderr.write("\r\x1b[K" if done + 1 == total else f"\rReading file {done + 1:,} of {total:,}")


def scan(attune: Attune, arguments: Namespace) -> None:
    from attune_mcp.operations.scan import scan

    report = scan(
        attune, arguments.folder or attune.project().root or Path(), dry_run=arguments.dry_run, progress=_progress
    )
    if arguments.json:
        return say_json(report)
    say(f"Read {counted(report.lines, 'line')} in {counted(report.files, 'file')}.")
    for rule in report.rules:
        say(("accent", f"  {rule.id}  "), rule.text, ("dim", f"  ({rule.counts}; {rule.outcome})"))
    for split in report.unclear:
        say(("dim", f"  no clear majority in {split}"))
    new = counted(sum(rule.outcome.startswith("new") for rule in report.rules), "new rule")
    return say(f"Would learn {new}; nothing changed." if arguments.dry_run else f"Learned {new} for this project.")


def decay(attune: Attune, arguments: Namespace) -> None:
    from attune_mcp.operations.health import decay

    faded = decay(attune, dry_run=arguments.dry_run)
    if arguments.json:
        return say_json(faded)
    for rule in faded:
        outcome = ("  would retire" if arguments.dry_run else "  retired") * rule.retired
        say(("accent", f"{rule.id}  "), f"{rule.was:.2f} → {rule.now:.2f}  {rule.text}", ("yellow", outcome))
    return None if faded else say("Nothing has faded.")


def switch(attune: Attune, arguments: Namespace) -> None:
    with attune.store.locked():
        attune.store.settings.set_enabled(arguments.command == "on")
    say("Attune is on." if attune.settings.enabled else OFF.replace("The user", "You"))
