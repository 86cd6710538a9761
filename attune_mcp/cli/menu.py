"""A bare `attune`: every everyday action behind the arrow keys."""

from argparse import Namespace
from collections.abc import Callable

from attune_mcp.cli import terminal
from attune_mcp.cli.arguments import EXPORTS
from attune_mcp.cli.main import run
from attune_mcp.operations.attune import Attune
from attune_mcp.taste.axes import table

Words = list[str] | None


def _learn(attune: Attune) -> Words:
    if not (text := terminal.ask("The rule, in one sentence:")):
        return None
    scope = (
        terminal.choose("Where?", {"Everywhere": [], "In this project": ["--project"]}) if attune.project().id else []
    )
    return ["learn", *scope, "--", text]


def _on_a_rule(attune: Attune) -> Words:
    rules = {f"{rule.id}  {rule.text[:80]}": rule.id for rule in attune.profile.active_rules(attune.project().id)}
    if not (key := terminal.choose("Which rule?", {"Back": "", **rules})):
        return None
    return [terminal.choose("Do what?", {"Explain it": "why", "Make it block": "confirm", "Forget it": "forget"}), key]


def _set(_attune: Attune) -> Words:
    axis = table()[terminal.choose("Which axis?", {key: key for key in table()})]
    position = terminal.ask(f"0 ({axis.left.label}) to 100 ({axis.right.label}), or empty to clear:")
    return ["set", axis.id, *position.split()] if position.isdecimal() or not position else None


def _check(_attune: Attune) -> Words:
    return ["check", "--", terminal.ask("Which file or folder?") or "."]


def _export(_attune: Attune) -> Words:
    return ["export", "--to", terminal.choose("As what?", {form: form for form in EXPORTS})]


def _sync(_attune: Attune) -> Words:
    return ["sync", "--", terminal.ask("The git remote, or empty for the last one:")]


_ACTIONS: dict[str, list[str] | Callable[[Attune], Words]] = {
    "Show my profile": ["profile"],
    "Teach a rule": _learn,
    "Explain, confirm or forget a rule": _on_a_rule,
    "Answer this-or-that questions": ["onboard"],
    "Set an axis by hand": _set,
    "Check a file": _check,
    "Open the app": ["ui"],
    "Scan this project": ["scan"],
    "Import rule files": ["import"],
    "Export": _export,
    "Trust this project's packages": ["packages", "trust"],
    "Sync with my other machines": _sync,
    "Connect an assistant": ["install"],
    "Recent events": ["events"],
    "Undo the last change": ["undo"],
    "Profile health": ["eval"],
    "Retire faded rules": ["decay"],
    "Diagnose": ["doctor"],
    "Turn on or off": lambda attune: ["off" if attune.settings.enabled else "on"],
}


def menu(attune: Attune, _arguments: Namespace) -> None:
    run(["status"])
    while action := terminal.choose("What next?", {**_ACTIONS, "Quit": None}):
        if words := action if isinstance(action, list) else action(attune):
            run(words)
            terminal.ask("Press Enter to go on.")
