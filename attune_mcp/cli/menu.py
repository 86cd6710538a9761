"""A bare `attune`: every everyday action behind the arrow keys."""

from argparse import Namespace
from collections.abc import Callable

from attune_mcp.cli import terminal
from attune_mcp.cli.arguments import EXPORTS
from attune_mcp.cli.main import run
from attune_mcp.operations.call import Call
from attune_mcp.taste.axis_table import AXES

Words = list[str] | None


def _learn(call: Call) -> Words:
    if not (text := terminal.ask("The rule, in one sentence:")):
        return None
    scope = terminal.choose("Where?", {"Everywhere": [], "In this project": ["--project"]}) if call.project().id else []
    return ["learn", *scope, "--", text]


def _on_a_rule(call: Call) -> Words:
    rules = {f"{rule.id}  {rule.text[:80]}": rule.id for rule in call.profile.rules_in(call.project().id)}
    if not (key := terminal.choose("Which rule?", {"Back": "", **rules})):
        return None
    actions = {"Explain it": "why", "Reword it": "edit", "Make it block": "confirm", "Forget it": "forget"}
    if (action := terminal.choose("Do what?", actions)) != "edit":
        return [action, key]
    return ["edit", key, f"--text={text}"] if (text := terminal.ask("The rule, in one sentence:")) else None


def _set(_call: Call) -> Words:
    axis = AXES[terminal.choose("Which axis?", {key: key for key in AXES})]
    position = terminal.ask(f"0 ({axis.left.label}) to 100 ({axis.right.label}), or empty to clear:")
    return ["set", axis.id, *position.split()] if position.isdecimal() or not position else None


def _check(_call: Call) -> Words:
    return ["check", "--", terminal.ask("Which file or folder?") or "."]


def _export(_call: Call) -> Words:
    return ["export", "--to", terminal.choose("As what?", {form: form for form in EXPORTS})]


def _sync(_call: Call) -> Words:
    return ["sync", "--", terminal.ask("The git remote, or empty for the last one:")]


_ACTIONS: dict[str, list[str] | Callable[[Call], Words]] = {
    "Show my profile": ["profile"],
    "Teach a rule": _learn,
    "Explain, reword, confirm or forget a rule": _on_a_rule,
    "Review what waits for me": ["review"],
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
    "Turn on or off": lambda call: ["off" if call.settings.enabled else "on"],
}


def menu(call: Call, _arguments: Namespace) -> None:
    run(["status"])
    while action := terminal.choose("What next?", {**_ACTIONS, "Quit": None}):
        if words := action if isinstance(action, list) else action(call):
            run(words)
            terminal.ask("Press Enter to go on.")
