"""Commands that connect assistants and the ranking model."""

from argparse import Namespace

from attune_mcp.cli import terminal
from attune_mcp.cli.terminal import say
from attune_mcp.hooks.host import READ_ONLY_TOOLS
from attune_mcp.hooks.hosts import hosts
from attune_mcp.install import installer
from attune_mcp.operations.call import Call
from attune_mcp.taste.errors import AttuneError

NEXT_STEPS = {
    "Import the rule files that you already have": ["import"],
    "Learn this project's conventions from its code": ["scan"],
    "Rank rules by meaning (downloads a 23 MB model)": ["model", "install"],
    "Answer this-or-that questions": ["onboard"],
}


def _report(done: installer.Done, *, dry_run: bool) -> None:
    """Only paths are shown: a host's files hold other servers' keys."""
    for change in done.changes:
        verb = "remove" if change.new is None else "create" if change.old is None else "update"
        say(f"  {f'would {verb}' if dry_run else f'{verb}d'} {change.path}")
    for path in done.skills_left:
        say(f"  left {path} as it is, since it is not as Attune wrote it")


def _connect(call: Call, name: str, arguments: Namespace) -> None:
    host = hosts()[name]
    done = installer.install(call.store, host, dry_run=arguments.dry_run, statusline=arguments.statusline)
    _report(done, dry_run=arguments.dry_run)
    if not done.changes:
        say(f"{name} is already connected.")
    elif not arguments.dry_run:
        say(("green", f"Connected {name}. "), host.afterwards)
        if host.lets_tools_run:
            say(f"Attune's read-only tools ({', '.join(READ_ONLY_TOOLS)}) will run there without a prompt.")


def install(call: Call, arguments: Namespace) -> None:
    from attune_mcp.cli.main import run

    names = [arguments.host]
    if arguments.host is None:
        if not (found := [name for name, host in hosts().items() if installer.is_found(host)]):
            raise AttuneError(f"No assistant was found. Name one: attune install {{{','.join(hosts())}}}.")
        otherwise = f"Found {', '.join(found)}; name one, as in: attune install {found[0]}."
        names = terminal.choose_many("Connect which assistants?", {name: name for name in found}, otherwise)
    for name in names:
        _connect(call, name, arguments)
    if arguments.dry_run or not names:
        return
    say("Attune works from here on. Each of these makes it better sooner:")
    for offer, words in NEXT_STEPS.items():
        if arguments.host:
            say(("accent", f"  attune {' '.join(words):<14}"), offer)
        elif terminal.confirm(f"{offer}?", default=False):
            run(words)


def uninstall(call: Call, arguments: Namespace) -> None:
    done = installer.uninstall(call.store, hosts()[arguments.host], dry_run=arguments.dry_run)
    _report(done, dry_run=arguments.dry_run)
    changes = done.changes
    if not changes or not arguments.dry_run:
        say(
            f"{arguments.host} {'is disconnected' if changes else 'was not connected'}. Your profile stays in "
            f"{call.store.home}."
        )


def model(call: Call, arguments: Namespace) -> None:
    if arguments.action == "remove":
        call.attune.ranker.remove()
        return say("Rules are now ranked by words.")
    call.attune.ranker.install(arguments.source, call.shelf())
    return say("The model is installed. Rules are now ranked by words and meaning.")
