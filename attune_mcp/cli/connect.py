"""Commands that connect assistants and the ranking model."""

from argparse import Namespace

from attune_mcp.cli import terminal
from attune_mcp.cli.terminal import say
from attune_mcp.install import installer
from attune_mcp.install.registry import hosts
from attune_mcp.operations.attune import Attune
from attune_mcp.taste.errors import AttuneError

NEXT_STEPS = {
    "Import the rule files that you already have": ["import"],
    "Learn this project's conventions from its code": ["scan"],
    "Rank rules by meaning (downloads a 23 MB model)": ["model", "install"],
    "Answer this-or-that questions": ["onboard"],
}


def _report(changes: list[installer.FileChange], *, dry_run: bool) -> None:
    """Only paths are shown: a host's files hold other servers' keys."""
    for change in changes:
        verb = "remove" if change.new is None else "create" if change.old is None else "update"
        say(f"  {f'would {verb}' if dry_run else f'{verb}d'} {change.path}")


def _connect(attune: Attune, name: str, arguments: Namespace) -> None:
    changes = installer.install(attune, name, dry_run=arguments.dry_run, statusline=arguments.statusline)
    _report(changes, dry_run=arguments.dry_run)
    if not changes:
        say(f"{name} is already connected.")
    elif not arguments.dry_run:
        say(("green", f"Connected {name}. "), hosts()[name].afterwards)


def install(attune: Attune, arguments: Namespace) -> None:
    from attune_mcp.cli.main import run

    names = [arguments.host]
    if arguments.host is None:
        if not (
            found := [name for name, host in hosts().items() if host.folder.exists() or host.servers_file.exists()]
        ):
            raise AttuneError(f"No assistant was found. Name one: attune install {{{','.join(hosts())}}}.")
        otherwise = f"Found {', '.join(found)}; name one, as in: attune install {found[0]}."
        names = terminal.choose_many("Connect which assistants?", {name: name for name in found}, otherwise)
    for name in names:
        _connect(attune, name, arguments)
    if arguments.dry_run or not names:
        return
    say("Attune works from here on. Each of these makes it better sooner:")
    for offer, words in NEXT_STEPS.items():
        if arguments.host:
            say(("accent", f"  attune {' '.join(words):<14}"), offer)
        elif terminal.confirm(f"{offer}?", default=False):
            run(words)


def uninstall(attune: Attune, arguments: Namespace) -> None:
    changes = installer.uninstall(attune, arguments.host, dry_run=arguments.dry_run)
    _report(changes, dry_run=arguments.dry_run)
    if not changes or not arguments.dry_run:
        say(
            f"{arguments.host} {'is disconnected' if changes else 'was not connected'}. Your profile stays in "
            f"{attune.store.home}."
        )


def model(attune: Attune, arguments: Namespace) -> None:
    if arguments.action == "remove":
        attune.ranker.remove()
        return say("Rules are now ranked by words.")
    attune.ranker.install(arguments.source, attune.shelf(attune.project()))
    return say("The model is installed. Rules are now ranked by words and meaning.")
